import type { Command } from 'commander';
import { isRefusal, type OddsQuery } from '../../kernel/index.ts';
import { openWithOptions, seatNamed, withGameOptions, type GameOptions } from '../game-options.ts';
import { combatants, describeOdds } from '../odds-text.ts';
import { describeRefusal, EXIT, print } from '../output.ts';

interface OddsOptions extends GameOptions, Pick<OddsQuery, 'weapon' | 'manner' | 'against'> {
  seat?: string;
}

export function oddsCommand(command: Command): void {
  command
    .argument('<game>')
    .argument('<attacker>')
    .argument('<target>')
    .option(
      '--weapon <name>',
      'a weapon to use alone, or an item to spend; by default, whatever the attacker would use',
    )
    .option('--manner <word>', "the game's word for a way of attacking, such as sustain, assault or charge")
    .option('--against <word>', "in a campaign, the target's order, such as rush or evasive")
    .option('--seat <side>', 'from only what this side knows');
  withGameOptions(command).action(odds);
}

async function odds(source: string, attacker: string, target: string, options: OddsOptions): Promise<void> {
  const { game } = await openWithOptions(source, options);
  const view = game.view(seatNamed(game, options.seat));
  const query = {
    ...combatants(game.ruleset, view, attacker, target),
    weapon: options.weapon,
    manner: options.manner,
    against: options.against,
  };
  const answer = game.ruleset.odds(view, query);
  if (isRefusal(answer)) {
    print(options, { refused: answer }, () => describeRefusal(answer));
    process.exitCode = EXIT.refused;
  } else print(options, answer, () => `${query.attacker} at ${query.target}\n${describeOdds(answer)}`);
}
