import type { Command } from 'commander';
import { endOf, payOf, withFate, type Standings } from '../../campaign/season/index.ts';
import { counted } from '../../kernel/index.ts';
import { sideName } from '../../kernel/phrases.ts';
import { loadGame } from '../../platform/load.ts';
import type { PayoutRules } from '../../rulesets/meta-campaign/index.ts';
import { JSON_FLAG } from '../game-options.ts';
import { print, table, type JsonOption } from '../output.ts';
import { PAY_FLAG, seasonOf, unplayedText, type PayOption } from '../season.ts';

export function seasonCommand(command: Command): void {
  command
    .argument('<game>')
    .option(...PAY_FLAG)
    .option(...JSON_FLAG)
    .action(season);
}

async function season(source: string, options: JsonOption & PayOption): Promise<void> {
  const { sides, payout, state } = seasonOf(await loadGame(source), options);
  const paid = sides.map((side) => ({
    ...side,
    players: side.players.map((player) => ({ ...player, pay: payOf(player, side, payout).total })),
  }));
  print(options, { sides: paid, payout }, () =>
    sides
      .flatMap((side) => [
        `${sideName(state, side.side)}, after ${counted(side.rounds, 'round')}`,
        playersText(side, payout),
        ...unplayedText([side]),
        side.fallen.length === 0 ? 'Nobody fell.' : `The roll of the dead\n\n${rollText(side)}`,
      ])
      .join('\n\n'),
  );
}

function playersText(side: Standings, payout: PayoutRules): string {
  const rows = side.players.map((player) => {
    const { name, units, attended, due, damage, kills, assists } = player;
    const figures = [damage, kills, assists, withFate(player, 'destroyed').length, payOf(player, side, payout).total];
    return [name, units.map(({ id }) => id).join(', '), `${attended} of ${due}`, ...figures.map(String)];
  });
  return table([['player', 'units', 'attended', 'damage', 'kills', 'assists', 'lost', payout.currency], ...rows]);
}

const rollText = ({ fallen }: Standings) =>
  table(fallen.map((grave) => [grave.id, grave.type, grave.player ?? '', endOf(grave)]));
