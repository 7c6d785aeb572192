import { DataFile } from '../formats/document.ts';
import { readScenario } from '../formats/game-file.ts';
import type { ScenarioFile } from '../formats/scenario-file.ts';
import { fitsResult, nextName, sequelOf, type Fought } from '../formats/series.ts';
import { InputError, lookUp, unknownWord, type Game } from '../kernel/index.ts';
import { seriesOf } from '../kernel/series.ts';
import { bundledNames, bundledPath } from './bundled.ts';
import { readText } from './files.ts';

/** A battle that the series holds, or else a bundled one. A name is never a path, since a server reads these too. */
async function battleNamed({ series: { battles = {} } }: Fought, name: string): Promise<unknown> {
  const held = lookUp(battles, name);
  if (held) return held;
  const names = await bundledNames();
  if (names.includes(name)) return new DataFile(name, await readText(bundledPath(name))).data;
  throw new InputError(unknownWord('battle', name, [...Object.keys(battles), ...names]), ['series']);
}

/** The scenario of the battle that follows, or null where the series ends. */
export async function nextBattle(fought: Fought): Promise<ScenarioFile | null> {
  const name = nextName(fought);
  if (name === undefined) return null;
  const data = await battleNamed(fought, name);
  try {
    return sequelOf(fought, data);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const where = error.path.length > 0 ? `At ${error.path.join('.')}: ` : '';
    throw new InputError(`"${name}" cannot follow ${fought.title}. ${where}${error.message}`, ['series']);
  }
}

/** Sets up what would follow each result, and on through the battles that the file holds, so that a mistake shows before play. */
async function expectLinked(
  { ruleset, scenario }: Pick<Game, 'ruleset' | 'scenario'>,
  seen = new Set<string>(),
): Promise<void> {
  const series = seriesOf(scenario);
  if (!series) return;
  const sides = ruleset.setup(scenario).sides.map(({ id }) => id);
  for (const winner of [...sides, null]) {
    const possible = (series.outcomes ?? []).filter((outcome) => fitsResult(outcome, winner));
    const sure = possible.filter(({ destroyed, survived }) => (destroyed ?? survived) === undefined);
    for (const tried of [undefined, ...possible.filter((outcome) => !sure.includes(outcome))]) {
      const outcomes = possible.filter((outcome) => outcome === tried || sure.includes(outcome));
      const fought = { ruleset: ruleset.id, sides, title: scenario.title, series, winner, outcomes };
      const [name, next] = [nextName(fought), await nextBattle(fought)];
      if (name === undefined || seen.has(name) || !lookUp(series.battles ?? {}, name)) continue;
      await expectLinked(readScenario(next), seen.add(name));
    }
  }
}

/** Throws, with the file's name and line, unless a scenario's series can go on whatever the result. */
export async function expectLinkedIn(file: DataFile, game: Pick<Game, 'ruleset' | 'scenario'>): Promise<void> {
  await expectLinked(game).catch((error: unknown) =>
    file.read(() => {
      throw error;
    }),
  );
}
