import type { Command } from 'commander';
import { carry } from '../../campaign/season/index.ts';
import { counted, InputError, isSave, listWords } from '../../kernel/index.ts';
import { embedPicture, loadGame, readGameFile } from '../../platform/load.ts';
import { writeScenario } from '../../platform/scenario-files.ts';
import { isCampaign } from '../../rulesets/meta-campaign/index.ts';
import { exportedWith } from '../../server/campaigns/pending.ts';
import { JSON_FLAG } from '../game-options.ts';
import { mapPicture } from '../imports/pictures.ts';
import { print, type JsonOption } from '../output.ts';

export function carryCommand(command: Command): void {
  command
    .argument('<saved>', 'the campaign that was played')
    .argument('<scenario>', 'the next one')
    .requiredOption('-o, --output <next>', 'the scenario to write')
    .option(...JSON_FLAG)
    .action(carryOn);
}

async function carryOn(source: string, next: string, options: JsonOption & { output: string }): Promise<void> {
  const { output } = options;
  const saved = await loadGame(source);
  if (!isCampaign(saved))
    throw new InputError(`Only a campaign's survivors are carried, and ${source} is a game of ${saved.ruleset.title}.`);
  const scenario = await readGameFile(next);
  const pictures = isSave(scenario.data) ? {} : await embedPicture(scenario);
  const { settings, claims } = exportedWith(saved) ?? {};
  const { file, side, survivors, fallen, notes } = scenario.read((data) => carry(saved, data, { ...settings, claims }));
  if (!saved.state.result)
    notes.unshift(`The campaign has not ended. These are the survivors as round ${saved.state.round} opens.`);

  const inputs = [source, scenario.name];
  const picture = await writeScenario(output, file, { picture: mapPicture({ pictures }, file.map.image), inputs });
  const written = picture === null ? [output] : [output, picture];
  print(options, { written, side, survivors, fallen, notes }, () =>
    [
      `Wrote ${listWords(written)}, with ${counted(survivors.length, 'survivor')} added to ${side}.`,
      ...(fallen.length > 0 ? [`On the roll of the dead: ${listWords(fallen)}.`] : []),
      ...notes,
    ].join('\n'),
  );
}
