import type { Command } from 'commander';
import { foughtIn, resultsOf, storyOf } from '../../formats/series.ts';
import { InputError } from '../../kernel/index.ts';
import { sideName } from '../../kernel/phrases.ts';
import { seriesOf } from '../../kernel/series.ts';
import { loadGame } from '../../platform/load.ts';
import { writeScenario } from '../../platform/scenario-files.ts';
import { nextBattle } from '../../platform/series.ts';
import { JSON_FLAG } from '../game-options.ts';
import { print, table, wrap, type JsonOption } from '../output.ts';

export function nextCommand(command: Command): void {
  command
    .argument('<saved>', 'a finished battle of a skirmish campaign')
    .requiredOption('-o, --output <next>', 'the scenario to write')
    .option(...JSON_FLAG)
    .action(goOn);
}

async function goOn(source: string, options: JsonOption & { output: string }): Promise<void> {
  const { output } = options;
  const game = await loadGame(source);
  if (!seriesOf(game.scenario)) throw new InputError(`${source} has no "series", so no battle follows it.`);
  const fought = foughtIn(game);
  if (!fought)
    throw new InputError(`${source} is not over. Play it to the end first: its result shapes the next battle.`);
  const file = await nextBattle(fought);
  if (file) await writeScenario(output, file, { picture: undefined, inputs: [source] });

  const [results, story] = [resultsOf(fought), storyOf(fought)];
  const scene = game.ruleset.scene(game.state);
  const rows = results.map(({ title, winner }, index) => [
    String(index + 1),
    title,
    winner === null ? 'a draw' : `won by ${sideName(scene, winner)}`,
  ]);
  const ending = file
    ? `Wrote ${output}: ${file.title ?? 'the next battle'}. Play it with "sandtable play ${output}".`
    : 'That was the last battle, so nothing was written.';
  print(options, { results, story, next: file && { title: file.title ?? null, written: output } }, () =>
    [table(rows), wrap(story), ending].filter(Boolean).join('\n\n'),
  );
}
