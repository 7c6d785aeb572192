import { blankScenario } from '../../../formats/scenario-file.ts';
import {
  copy,
  describePath,
  InputError,
  isSkirmish,
  REFEREE,
  type DataPath,
  type Scene,
} from '../../../kernel/index.ts';
import { fieldsOf, isFields, listOf, startsWith, textOf, valueAt, withValue, type ScenarioData } from './data.ts';
import { gameOf } from './games.ts';
import { unplacedUnits } from './things.ts';

export interface Mistake {
  path: DataPath;
  message: string;
}

interface Checked {
  mistakes: Mistake[];
  /** What the rules allow, and yet is unlikely to be meant. */
  warnings: Mistake[];
  /** The scenario without whatever is wrong with it. */
  scene: Scene;
}

/** What a ruleset makes of a file that it accepts. */
interface Accepted {
  scene: Scene;
  warnings: { unit: string; text: string }[];
}

/** Each reading costs as much as the first, so a file that is wrong throughout is not searched to the end. */
const MOST_READINGS = 120;
const MOST_UNITS_READ = 12_000;
/** Stands for a list's entry that was taken out, so that the others keep their places. */
const GAP = Symbol('gap');

/** The ruleset stops at its first mistake. So that is set aside and the file read again, until what is left can be drawn. */
export function check(file: ScenarioData): Checked {
  const unplaced = unplacedUnits(file);
  const mistakes = unplaced.map((index): Mistake => ({
    path: ['units', index, 'at'],
    message: 'It is not on the map yet.',
  }));
  // Setting something aside breaks whatever names it, which is no mistake of the user's.
  const missing = unplaced.map((index) => nameAt(file, ['units', index]));
  const excused: DataPath[] = [];
  let sound: ScenarioData = {
    ...file,
    units: listOf(file.units).map((unit, index) => (unplaced.includes(index) ? GAP : unit)),
  };
  const readings = Math.min(MOST_READINGS, Math.ceil(MOST_UNITS_READ / listOf(file.units).length));

  for (let reading = 0; reading < readings; reading++) {
    const result = tryReading(closeGaps(sound) as ScenarioData);
    if (!(result instanceof InputError)) {
      const warnings = result.warnings.map(({ unit, text }) => ({ path: pathOfUnit(file, unit), message: text }));
      return { mistakes, warnings, scene: result.scene };
    }
    const [path, { message }] = [pathAmongGaps(sound, result.path), result];
    const names = (name: string) => message.startsWith('There is no') && message.includes(`"${name}"`);
    if (missing.some(names)) excused.push(path.slice(0, 2));
    const known =
      mistakes.some((told) => startsWith(told.path, path)) || excused.some((part) => startsWith(path, part));
    if (!known) mistakes.push({ path, message });

    const culprit = statedPart(sound, path);
    if (culprit.length === 0 || describePath(culprit) === 'map') break;
    if (culprit.length === 2) missing.push(nameAt(file, culprit));
    sound = withValue(sound, culprit, typeof culprit.at(-1) === 'number' ? GAP : undefined);
    sound.sides ??= blankScenario(file.ruleset, file.map).sides;
  }
  return { mistakes, warnings: [], scene: bareScene(file) };
}

/** As much of a path as leads to something. A field that is missing can only be set aside with what lacks it. */
function statedPart(file: ScenarioData, path: DataPath): DataPath {
  return valueAt(file, path) === undefined ? statedPart(file, path.slice(0, -1)) : path;
}

/** What other parts of the file call the thing at a path. */
function nameAt(file: ScenarioData, path: DataPath): string {
  return textOf(fieldsOf(valueAt(file, path)).id ?? path.at(-1));
}

function pathOfUnit(file: ScenarioData, id: string): DataPath {
  return ['units', listOf(file.units).findIndex((unit) => fieldsOf(unit).id === id)];
}

function tryReading(file: ScenarioData): Accepted | InputError {
  try {
    return read(file);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function read(file: ScenarioData): Accepted {
  const { ruleset } = gameOf(file);
  const view = ruleset.view(ruleset.setup(ruleset.readScenario(file)), REFEREE);
  const scene = ruleset.scene(view);
  // Nobody has acted yet, though a game whose deck is still to be dealt draws them so.
  const tokens = scene.tokens.map((token) =>
    token.status === 'spent' ? copy({ ...token, status: undefined }) : token,
  );
  return { scene: { ...scene, tokens }, warnings: isSkirmish(ruleset) ? (ruleset.warnings?.(view) ?? []) : [] };
}

function bareScene({ ruleset, map }: ScenarioData): Scene {
  const { columns, rows, labels } = map;
  const bare = tryReading({ ...blankScenario(ruleset, map) });
  return (bare instanceof InputError ? read({ ...blankScenario(ruleset, { columns, rows, labels }) }) : bare).scene;
}

function closeGaps(value: unknown): unknown {
  if (Array.isArray(value)) return value.filter((entry) => entry !== GAP).map(closeGaps);
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, closeGaps(field)]));
}

/** A path in data whose gaps were closed, as a path in the data with them. */
function pathAmongGaps(data: unknown, [key, ...rest]: DataPath): DataPath {
  if (key === undefined) return [];
  const kept = listOf(data).flatMap((entry, index) => (entry === GAP ? [] : index));
  const step = typeof key === 'number' ? (kept[key] ?? key) : key;
  return [step, ...pathAmongGaps(valueAt(data, [step]), rest)];
}
