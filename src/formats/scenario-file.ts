import { Document, isCollection, isMap, isScalar, isSeq } from 'yaml';
import { parseLabel, type Compass, type Grid, type Point } from '../geometry/index.ts';
import { copy, InputError, readPlace, type MapFile, type PlaceFile } from '../kernel/index.ts';
import { layoutOf } from '../kernel/layout.ts';
import type { EditionName } from '../rulesets/meta-campaign/index.ts';
import { openGame, readScenario } from './game-file.ts';

export interface ScenarioUnit {
  id: string;
  side: string;
  type: string;
  at?: PlaceFile;
  health?: number;
  facing?: Compass;
}

/** What the scenario files of all four games have in common. */
export interface ScenarioFile {
  ruleset: string;
  /** A campaign's. */
  edition?: EditionName;
  title?: string;
  map: MapFile;
  sides: { id: string; name?: string; colour?: string }[];
  units?: ScenarioUnit[];
}

export function blankScenario(ruleset: string, map: MapFile, title?: string, edition?: EditionName): ScenarioFile {
  return copy({ ruleset, edition, title, map, sides: [{ id: 'blue' }, { id: 'red' }], units: [] });
}

/** A file's grid. How many inches a tile is depends on the game. */
export function gridOf({ ruleset, map }: Pick<ScenarioFile, 'ruleset' | 'map'>): Grid {
  const { columns, rows, grid, labels } = map;
  const game = openGame(blankScenario(ruleset, { columns, rows, grid, labels, ...layoutOf(map) }), { seed: '' });
  return game.ruleset.scene(game.state).board.grid;
}

/** The point that someone means by `B2` or `[18, 30]`. The brackets may be left off where it is not a tile's label. */
export function readTypedPlace(grid: Grid, text: string): Point {
  const [, x, y] = /^[[(]? ?(-?\d+(?:\.\d+)?) ?[,;] ?(-?\d+(?:\.\d+)?) ?[\])]?$/.exec(text.trim()) ?? [];
  return readPlace(grid, x === undefined || parseLabel(grid, text) ? text : [Number(x), Number(y)], []);
}

export const placeText = (place: PlaceFile): string =>
  typeof place === 'object' ? `[${place.join(', ')}]` : String(place);

/** A file that needs more than this is wrong as a whole, and each try reads it all again. */
const MOST_REFUSALS = 200;

/** Builds a file again and again until its ruleset takes it. `drop` leaves out the unit that was refused, or says that it cannot. */
export function untilAccepted<File extends ScenarioFile>(
  build: () => File,
  drop: (unit: NonNullable<File['units']>[number], reason: string) => boolean,
): File {
  for (let refusals = 0; ; refusals++) {
    const file = build();
    try {
      readScenario(file);
      return file;
    } catch (error) {
      if (!(error instanceof InputError) || refusals === MOST_REFUSALS) throw error;
      const [list, index] = error.path;
      const unit = list === 'units' && typeof index === 'number' ? file.units?.[index] : undefined;
      if (!unit || !drop(unit, error.message)) throw error;
    }
  }
}

const FIRST_FIELDS = ['$schema', 'ruleset', 'title', 'briefing', 'round', 'map', 'sides'];

/** A scenario as a person would write it, with a line for each unit, wall and door. */
export function scenarioText(file: ScenarioFile, format: 'yaml' | 'json'): string {
  const ordered = copy({ ...Object.fromEntries(FIRST_FIELDS.map((field) => [field, undefined])), ...file });
  if (format === 'json') return `${jsonText(ordered, '')}\n`;
  const document = new Document(ordered);
  keepOnLines(document.contents, 0);
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

function keepOnLines(node: unknown, depth: number): void {
  if (isSeq(node)) {
    node.flow = node.items.every((item) => isScalar(item));
    for (const item of node.items) if (isCollection(item)) item.flow = true;
  } else if (isMap(node)) {
    node.flow = depth > 1 && node.items.length <= 4 && node.items.every(({ value }) => isScalar(value));
    for (const { value } of node.items) keepOnLines(value, depth + 1);
  }
}

function jsonText(value: unknown, indent: string): string {
  if (typeof value !== 'object' || value === null || Object.keys(value).length === 0) return JSON.stringify(value);
  const inner = `${indent}  `;
  if (Array.isArray(value)) {
    if (value.every((item) => typeof item !== 'object')) return JSON.stringify(value);
    return `[\n${value.map((item) => inner + JSON.stringify(item)).join(',\n')}\n${indent}]`;
  }
  const fields = Object.entries(value).map(([key, item]) => `${inner}${JSON.stringify(key)}: ${jsonText(item, inner)}`);
  return `{\n${fields.join(',\n')}\n${indent}}`;
}
