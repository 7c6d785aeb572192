import type { Command } from 'commander';
import { commandsBetween } from '../../formats/changes.ts';
import { openGame } from '../../formats/game-file.ts';
import { mergeRoster } from '../../formats/roster/index.ts';
import { awaitsSides } from '../../formats/sides.ts';
import { InputError, isSave, REFEREE, validate } from '../../kernel/index.ts';
import { refuseToOverwrite } from '../../platform/files.ts';
import { embedPicture, readGameFile, saveGame } from '../../platform/load.ts';
import { writeScenario } from '../../platform/scenario-files.ts';
import { campaignFile, campaignFileSchema, isCampaign } from '../../rulesets/meta-campaign/index.ts';
import { JSON_FLAG } from '../game-options.ts';
import { reportRefusal } from '../gm-file.ts';
import { readRoster, withRosterOptions, type RosterOptions } from '../imports/options.ts';
import { mapPicture } from '../imports/pictures.ts';
import { rosterJson, rosterText } from '../imports/roster-text.ts';
import { print, type JsonOption } from '../output.ts';

export function rosterCommand(command: Command): void {
  command
    .argument('<game>')
    .argument('<file>', 'CSV, xlsx or JSON records; - is standard input')
    .option('-o, --output <next>', 'save the result: a scenario from a scenario, a saved game from a saved game');
  withRosterOptions(command)
    .option(...JSON_FLAG)
    .action(roster);
}

async function roster(
  source: string,
  path: string,
  options: RosterOptions & JsonOption & { output?: string },
): Promise<void> {
  const { output } = options;
  const opened = await readGameFile(source);
  const running = isSave(opened.data);
  const pictures = running ? {} : await embedPicture(opened);
  // A saved game has its own seed, and a scenario is written back as a scenario, with none.
  const game = opened.read((data) => openGame(data, { seed: '', pictures }));
  if (!isCampaign(game))
    throw new InputError(`Only a campaign takes a roster, and this is a game of ${game.ruleset.title}.`);
  const before = running
    ? { ...campaignFile(game.state), season: game.scenario.season }
    : opened.read((data) => validate(campaignFileSchema, { ...(data as object), ruleset: game.ruleset.id }));
  const { sheet, choices, others } = await readRoster(path, options);
  if (running && choices.friendly !== undefined) throw new InputError("A saved game's sides cannot be reordered.");
  const merge = mergeRoster(before, sheet, { ...choices, addSides: !running && awaitsSides(before) });
  const { callsign } = merge.columns;
  if (typeof callsign !== 'number') {
    throw new InputError(
      `${path}: ${merge.problems.map(({ reason }) => reason).join(' ')} Add --field callsign=HEADING.`,
    );
  }

  const inputs = [opened.name, path];
  if (output !== undefined && running) {
    await refuseToOverwrite(output, inputs);
    for (const command of commandsBetween(before, merge.file)) {
      const played = game.play(REFEREE, command);
      if (played.ok) continue;
      reportRefusal(options, { ...played.refusal, line: null });
      return;
    }
    await saveGame(game, output);
  } else if (output !== undefined) {
    await writeScenario(output, merge.file, { picture: mapPicture(game, before.map.image), inputs });
  }
  const ending = output === undefined ? 'Nothing was saved. To merge it, add -o NEXT.' : `Saved in ${output}.`;
  print(options, rosterJson(merge), () => `${rosterText(merge, sheet, others, before)}\n\n${ending}`);
}
