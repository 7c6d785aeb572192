import type { Command } from 'commander';
import { isSkirmish, REFEREE, type Seat } from '../../kernel/index.ts';
import { roundWord } from '../../kernel/phrases.ts';
import { refuseToOverwrite, writeWhole } from '../../platform/files.ts';
import { isCampaign, type CampaignGame } from '../../rulesets/meta-campaign/index.ts';
import { exportedWith } from '../../server/campaigns/pending.ts';
import { openWithOptions, seatNamed, withGameOptions, type GameOptions } from '../game-options.ts';
import { missionTables } from '../mission-text.ts';
import { print, progress } from '../output.ts';
import { describeResult, positionJson, unitTable } from '../position.ts';

interface ShowOptions extends GameOptions {
  seat?: string;
  png?: string;
}

export function showCommand(command: Command): void {
  command
    .argument('<game>')
    .option('--seat <side>', 'only what this side knows')
    .option('--png <file>', 'draw the map');
  withGameOptions(command).action(show);
}

async function show(source: string, options: ShowOptions): Promise<void> {
  const { game } = await openWithOptions(source, options);
  const { ruleset } = game;
  const seat = seatNamed(game, options.seat);
  const view = game.view(seat);

  if (options.png !== undefined) {
    await refuseToOverwrite(options.png, [source]);
    const { scenePng } = await import('../../platform/png.ts');
    await writeWhole(options.png, await scenePng(ruleset.scene(view), { pictures: game.pictures }));
    progress(`The map is in ${options.png}.`);
  }

  // The round just finished is what led here.
  const { seen } = game.replay(seat, { round: view.round - 1, entries: 0 });
  const position = positionJson(game, seat, seen);
  print(options, position, () =>
    [
      `${game.scenario.title} (${(isCampaign(game) ? game.state.data.edition?.title : undefined) ?? ruleset.title}), ${roundWord(ruleset)} ${view.round}`,
      unitTable(position.units, ruleset.scene(view).board.grid),
      ...(isCampaign(game) ? [...missionTables(game.view(seat)), ...notesOf(game, seat)] : []),
      ...(isSkirmish(ruleset) ? (ruleset.warnings?.(view) ?? []) : []).map(({ text }) => `Warning: ${text}`),
      seat === REFEREE && position.units.length === 0
        ? 'It has no units yet. Give each side some, and it can be played.'
        : view.result
          ? describeResult(game, view, view.result)
          : ruleset.prompt(view, seat).title,
    ].join('\n\n'),
  );
}

function notesOf(game: CampaignGame, seat: Seat): string[] {
  const notes = seat === REFEREE && (exportedWith(game)?.notes ?? game.scenario.notes)?.trim();
  return notes ? [`The GM's notes\n${notes}`] : [];
}
