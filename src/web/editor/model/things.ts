import { centreOf, distance, roundPoint, shift, tileAt, type Grid, type Point } from '../../../geometry/index.ts';
import { copy, InputError, LIMITS, readPlace, writePlace, type PlaceFile } from '../../../kernel/index.ts';
import { fieldsOf, freeName, idsIn, isFields, listOf, textOf, valueAt, withValue } from './data.ts';
import type { Fields, ScenarioData } from './data.ts';

/** The lists of a file whose entries stand on the map: what one is called, and the field that says where. */
export const THINGS = {
  units: { one: 'unit', many: 'Units', place: 'at' },
  structures: { one: 'structure', many: 'Structures', place: 'at' },
  objectives: { one: 'objective', many: 'Objectives', place: 'at' },
  bombarded: { one: 'bombarded tile', many: 'Bombarded tiles', place: 'tile' },
} as const;
export type ThingList = keyof typeof THINGS;
export const THING_LISTS = Object.keys(THINGS) as ThingList[];

export type ThingPath = readonly [list: ThingList, index: number];

export const thingAt = (file: ScenarioData, path: ThingPath): Fields => fieldsOf(valueAt(file, path));

export function thingsIn(file: ScenarioData, list: ThingList): ThingPath[] {
  return listOf(file[list]).map((_, index) => [list, index]);
}

export function nameOfThing({ id, kind, tile }: Fields): string {
  return textOf(id ?? kind ?? tile) || 'Unnamed';
}

/** The point that a file's place stands for, or null if it is none of this map's. */
export function pointOf(grid: Grid, place: unknown): Point | null {
  if (place === undefined) return null;
  try {
    return readPlace(grid, place as PlaceFile, []);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

const placeOfFigure = (figure: unknown) => (isFields(figure) ? figure.at : figure);

export function pointOfThing(grid: Grid, { at, tile, figures }: Fields): Point | null {
  return pointOf(grid, placeOfFigure(listOf(figures)[0]) ?? at ?? tile);
}

/** The centre of a point's tile or, on an open table, the nearest half inch. */
export function snapped(grid: Grid, point: Point): Point {
  if (grid.shape !== 'none') return centreOf(grid, tileAt(grid, point));
  return [Math.round(point[0] * 2) / 2, Math.round(point[1] * 2) / 2];
}

/** The units that need a place and have none, nor a zone to be spread over, as a roster leaves them. */
export function unplacedUnits(file: ScenarioData): number[] {
  const units = listOf(file.units).map(fieldsOf);
  const zones = new Set(Object.keys(fieldsOf(file.deployment)).map((name) => name.toLowerCase()));
  const riders = new Set(units.flatMap(({ passengers }) => listOf(passengers).map((id) => textOf(id).toLowerCase())));
  return units.flatMap(({ id, side, battlegroup, at, aboard, away, joins, enters, figures, layer, health }, index) => {
    const zoned = [side, battlegroup].some((name) => zones.has(textOf(name).toLowerCase()));
    const stated = (at ?? aboard ?? away ?? joins ?? enters ?? figures) !== undefined || layer === 'orbit' || zoned;
    const wipedOut = health === 0 && file.ruleset === 'arc-of-fire';
    return stated || wipedOut || riders.has(textOf(id).toLowerCase()) ? [] : index;
  });
}

/** Figures that are placed singly keep their formation. */
export function moveThing(file: ScenarioData, grid: Grid, path: ThingPath, to: Point): ScenarioData {
  const thing = thingAt(file, path);
  const start = thing.figures === undefined ? null : pointOfThing(grid, thing);
  if (!start) return withValue(file, [...path, THINGS[path[0]].place], writePlace(grid, to));
  const [x, y] = start;
  const follow = (place: unknown) => {
    const from = pointOf(grid, place);
    return from ? writePlace(grid, roundPoint(shift(from, [to[0] - x, to[1] - y]))) : place;
  };
  const figures = listOf(thing.figures).map((figure) =>
    isFields(figure) ? withValue(figure, ['at'], follow(figure.at)) : follow(figure),
  );
  return withValue(file, path, withValue({ ...thing, figures }, ['at'], follow(thing.at)));
}

/** Adds one at the end of its list, under a name of its own if it needs one. */
export function addThing(file: ScenarioData, list: ThingList, thing: Fields): ScenarioData {
  const stem =
    list === 'units'
      ? textOf(thing.type)
          .toUpperCase()
          .slice(0, LIMITS.idLength - 6)
      : textOf(thing.kind);
  const taken = THING_LISTS.flatMap((each) => idsIn(file, [each]));
  const id = list === 'bombarded' ? undefined : freeName(stem || THINGS[list].one, taken);
  return { ...file, [list]: [...listOf(file[list]), withValue({ id, ...thing }, ['id'], id)] };
}

/** A unit's passengers, or its hero, are set down where it stood, and whatever else names it forgets it. */
export function removeThing(file: ScenarioData, path: ThingPath): ScenarioData {
  const rest = withValue(file, path, undefined);
  if (path[0] !== 'units') return rest;
  const { id, at, enters, round, passengers } = thingAt(file, path);
  const units = listOf(rest.units).map((entry) => {
    const unit = fieldsOf(entry);
    if (unit.joins === id) return copy({ ...unit, joins: undefined, keep: undefined, at, enters, round });
    if (unit.aboard === id || listOf(passengers).includes(unit.id)) {
      return withValue(withValue(unit, ['aboard'], undefined), ['at'], at);
    }
    const riders = listOf(unit.passengers).filter((rider) => rider !== id);
    return withValue(unit, ['passengers'], riders.length > 0 ? riders : undefined);
  });
  return { ...rest, units, lastSeen: listOf(rest.lastSeen).filter((seen) => fieldsOf(seen).unit !== id) };
}

/** The structure, objective or bombarded tile nearest a point, within half a tile or an inch. */
export function fixtureNear(file: ScenarioData, grid: Grid, point: Point): ThingPath | null {
  let [nearest, least]: [ThingPath | null, number] = [null, Math.max(1, grid.size / 2)];
  for (const path of THING_LISTS.slice(1).flatMap((list) => thingsIn(file, list))) {
    const at = pointOfThing(grid, thingAt(file, path));
    if (at && distance(at, point) < least) [nearest, least] = [path, distance(at, point)];
  }
  return nearest;
}
