import { z } from 'zod';
import { DataFile } from '../../formats/document.ts';
import { openGame } from '../../formats/game-file.ts';
import { scenarioText, type ScenarioFile } from '../../formats/scenario-file.ts';
import { decodeText } from '../../formats/text.ts';
import { centreOf, distance, extent, labelAt, roundPoint, tileCount, type Point } from '../../geometry/index.ts';
import { InputError, isSave, type Game, type RuleSwitch, type Skirmish, type TypeCard } from '../../kernel/index.ts';
import type { ScenarioFiles } from '../imports/scenario-files.ts';
import { skirmishNamed } from './skirmish.ts';

const rosterSchema = z.array(z.looseObject({ id: z.coerce.string(), side: z.string(), type: z.string() }));

/** A scenario's `units`, as its file has them. */
export type Roster = z.infer<typeof rosterSchema>;

/** A scenario that is being looked over before a game, and whose forces can be changed. */
export interface EditableScenario extends ScenarioFiles {
  data: object;
  ruleset: Skirmish;
  game: Game;
  /** Null for a saved game. */
  roster: Roster | null;
}

/** The dice of a preview are never used. */
const open = (data: unknown) => openGame(data, { seed: 'preview' });

export async function readEditable({ file, picture }: ScenarioFiles): Promise<EditableScenario> {
  const source = new DataFile(file.name, decodeText(new Uint8Array(await file.arrayBuffer())));
  return source.read((read) => {
    const data = read as { map?: { image?: unknown }; units?: unknown };
    if (picture && !isSave(data) && typeof data.map === 'object') data.map.image ??= picture.name;
    const game = open(data);
    const roster = isSave(data) ? null : (rosterSchema.safeParse(data.units).data ?? null);
    const ruleset = skirmishNamed(game.ruleset.id);
    // A file may spell its ruleset loosely, but the ruleset's own readers take only the id.
    return { file, picture, data: { ...data, ruleset: ruleset.id }, game, roster, ruleset };
  });
}

/** The scenario with other forces. Throws an `InputError` if the rules do not allow them. */
export function withRoster(editable: EditableScenario, roster: Roster): EditableScenario {
  return withData({ ...editable, roster }, { ...editable.data, units: roster });
}

/** Each switch of the rules that has been set, by its name. */
export type Switched = Record<string, RuleSwitch['value']>;

export function withSwitches(editable: EditableScenario, switched: Switched): EditableScenario {
  const { rules } = editable.data as { rules?: object };
  return withData(editable, { ...editable.data, rules: { ...rules, ...switched } });
}

function withData(editable: EditableScenario, data: object): EditableScenario {
  return { ...editable, data, game: open(data), file: new File([JSON.stringify(data)], 'scenario.json') };
}

function placeFor({ ruleset, game }: EditableScenario, point: Point): string | Point {
  const { grid } = ruleset.scene(game.state).board;
  return grid.shape === 'none' ? roundPoint(point) : labelAt(grid, point);
}

/** A figure's entry, which is a place or a record, without its place. */
const unplaced = (figure: unknown) =>
  typeof figure === 'object' && !Array.isArray(figure) ? { ...figure, at: undefined } : {};

/** Figures that were placed singly fall in beside the first. */
export function withUnitAt(editable: EditableScenario, id: string, point: Point): EditableScenario {
  const placed = (unit: Roster[number]) => ({
    ...unit,
    at: placeFor(editable, point),
    ...(Array.isArray(unit.figures) && { figures: unit.figures.map(unplaced) }),
  });
  return withRoster(
    editable,
    (editable.roster ?? []).map((unit) => (unit.id === id ? placed(unit) : unit)),
  );
}

/** How many of the nearest free places are tried for a new unit. */
const PLACES_TRIED = 60;

/** Adds a unit at the nearest place that the rules allow: to its friends, or else to its side's edge of the map. */
export function withRecruit(editable: EditableScenario, side: string, type: TypeCard): EditableScenario {
  const roster = editable.roster ?? [];
  const { board, sides, tokens } = editable.ruleset.scene(editable.game.state);
  const [width, height] = extent(board.grid);
  const ownEdge: Point = [side === sides[0]?.id ? 0 : width, height / 2];
  const rally = tokens.find((token) => token.side === side)?.at ?? ownEdge;
  const stem = (type.id.split('-').at(-1) ?? type.id).toUpperCase().slice(0, 12);
  let number = 1;
  while (roster.some(({ id }) => id.toUpperCase() === `${stem}${number}`)) number++;
  const room = board.grid.shape === 'none' ? 2 : board.grid.size / 2;
  const places = Array.from({ length: tileCount(board.grid) }, (_, tile) => centreOf(board.grid, tile))
    .filter((place) => tokens.every(({ at }) => distance(at, place) > room))
    .sort((a, b) => distance(a, rally) - distance(b, rally));
  let refusal = new InputError('There is no room on the map for another unit.');
  for (const place of places.slice(0, PLACES_TRIED)) {
    try {
      return withRoster(editable, [
        ...roster,
        { id: `${stem}${number}`, side, type: type.id, at: placeFor(editable, place) },
      ]);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusal = error;
    }
  }
  throw refusal;
}

/** The scenario as a file to keep, so that a force need not be built twice. */
export function scenarioOf({ data, game }: EditableScenario): { name: string; text: string } {
  return { name: `${game.scenario.title}.yaml`, text: scenarioText(data as ScenarioFile, 'yaml') };
}
