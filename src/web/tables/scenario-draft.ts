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
export interface ScenarioDraft extends ScenarioFiles {
  data: object;
  ruleset: Skirmish;
  game: Game;
  /** Null for a saved game. */
  roster: Roster | null;
}

/** The dice of a preview are never used. */
const open = (data: unknown) => openGame(data, { seed: 'preview' });

export async function readDraft({ file, picture }: ScenarioFiles): Promise<ScenarioDraft> {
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

/** The draft with other forces. Throws an `InputError` if the rules do not allow them. */
export function withRoster(draft: ScenarioDraft, roster: Roster): ScenarioDraft {
  return withData({ ...draft, roster }, { ...draft.data, units: roster });
}

/** Each switch of the rules that has been set, by its name. */
export type Switched = Record<string, RuleSwitch['value']>;

export function withSwitches(draft: ScenarioDraft, switched: Switched): ScenarioDraft {
  const { rules } = draft.data as { rules?: object };
  return withData(draft, { ...draft.data, rules: { ...rules, ...switched } });
}

function withData(draft: ScenarioDraft, data: object): ScenarioDraft {
  return { ...draft, data, game: open(data), file: new File([JSON.stringify(data)], 'scenario.json') };
}

function placeFor({ ruleset, game }: ScenarioDraft, point: Point): string | Point {
  const { grid } = ruleset.scene(game.state).board;
  return grid.shape === 'none' ? roundPoint(point) : labelAt(grid, point);
}

/** A figure's entry, which is a place or a record, without its place. */
const unplaced = (figure: unknown) =>
  typeof figure === 'object' && !Array.isArray(figure) ? { ...figure, at: undefined } : {};

/** Figures that were placed singly fall in beside the first. */
export function withUnitAt(draft: ScenarioDraft, id: string, point: Point): ScenarioDraft {
  const placed = (unit: Roster[number]) => ({
    ...unit,
    at: placeFor(draft, point),
    ...(Array.isArray(unit.figures) && { figures: unit.figures.map(unplaced) }),
  });
  return withRoster(
    draft,
    (draft.roster ?? []).map((unit) => (unit.id === id ? placed(unit) : unit)),
  );
}

/** How many of the nearest free places are tried for a new unit. */
const PLACES_TRIED = 60;

/** Adds a unit at the nearest place that the rules allow: to its friends, or else to its side's edge of the map. */
export function withRecruit(draft: ScenarioDraft, side: string, type: TypeCard): ScenarioDraft {
  const roster = draft.roster ?? [];
  const { board, sides, tokens } = draft.ruleset.scene(draft.game.state);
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
      return withRoster(draft, [
        ...roster,
        { id: `${stem}${number}`, side, type: type.id, at: placeFor(draft, place) },
      ]);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusal = error;
    }
  }
  throw refusal;
}

/** The draft as a file to keep, so that a force need not be built twice. */
export function scenarioOf({ data, game }: ScenarioDraft): { name: string; text: string } {
  return { name: `${game.scenario.title}.yaml`, text: scenarioText(data as ScenarioFile, 'yaml') };
}
