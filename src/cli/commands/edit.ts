import type { Command } from 'commander';
import { InputError, narrateReplay, REFEREE } from '../../kernel/index.ts';
import { refuseToOverwrite } from '../../platform/files.ts';
import { saveGame } from '../../platform/load.ts';
import { isCampaign } from '../../rulesets/meta-campaign/index.ts';
import { JSON_FLAG, openWithOptions, SEED_FLAG, type GameOptions } from '../game-options.ts';
import { GmFile, reportRefusal } from '../gm-file.ts';
import { print } from '../output.ts';
import { positionJson } from '../position.ts';

export function editCommand(command: Command): void {
  command
    .argument('<game>')
    .argument('<file>', 'a YAML list of commands, such as add-unit and move-unit; - is standard input')
    .requiredOption('-o, --output <next>', 'where to save the changed game')
    .option(...JSON_FLAG)
    .option(...SEED_FLAG)
    .action(edit);
}

async function edit(source: string, file: string, options: GameOptions & { output: string }): Promise<void> {
  const { game } = await openWithOptions(source, options);
  if (!isCampaign(game))
    throw new InputError(`Only a campaign can be edited, and this is a game of ${game.ruleset.title}.`);
  await refuseToOverwrite(options.output, [source, file]);

  const bookmark = game.bookmark();
  const refused = (await GmFile.read(file, game)).playList(game);
  if (refused) {
    reportRefusal(options, refused);
    return;
  }
  await saveGame(game, options.output);

  const replay = game.replay(REFEREE, bookmark);
  print(options, positionJson(game, REFEREE, replay.seen), () =>
    [
      ...narrateReplay(game.ruleset, replay).map(({ text }) => text),
      `The game is saved in ${options.output}, still in round ${game.state.round}.`,
    ].join('\n'),
  );
}
