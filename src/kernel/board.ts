import {
  extent,
  labelSpan,
  legs,
  onMap,
  parseLabel,
  pointNamed,
  roundPoint,
  tileAt,
  type Grid,
  type Point,
  type Segment,
  type Tile,
} from '../geometry/index.ts';
import { addTiles, costOf, patchesOf } from './areas.ts';
import { InputError, type DataPath } from './errors.ts';
import { checkLayout, layoutOf } from './layout.ts';
import { LIMITS } from './limits.ts';
import type { AreaFile, MapFile, PlaceFile } from './scenario.ts';
import { unknownWord } from './words.ts';

/** A scenario's map, checked. It is never changed in place: a campaign's GM replaces it whole. */
export interface Board {
  grid: Grid;
  theme: NonNullable<MapFile['theme']>;
  /** The tiles of each terrain kind, in ascending order. A tile may have several kinds. What a kind does is the ruleset's affair. */
  terrain: Record<string, Tile[]>;
  walls: Segment[];
  doors: Door[];
  places: { name: string; at: Point }[];
  /** A picture by its hash, and where it lies in inches. */
  picture?: { hash: string; box: readonly [x: number, y: number, width: number, height: number] };
}

export interface Door {
  id: string;
  from: Point;
  to: Point;
  /** Whether it stands open when the game starts. */
  open: boolean;
}

/** What a ruleset's maps are like. */
export interface BoardRules {
  /** Inches across a tile. */
  size: number;
  /** The first is the default. */
  shapes: readonly [Grid['shape'], ...Grid['shape'][]];
  /** The terrain kinds that it knows. `map.blocked` is short for the kind `blocked`. */
  terrain: readonly string[];
}

export function readBoard(map: MapFile, rules: BoardRules): Board {
  const shape = map.grid ?? rules.shapes[0];
  if (!rules.shapes.includes(shape)) {
    throw new InputError(`This game's grid is ${rules.shapes.join(' or ')}, not ${shape}.`, ['map', 'grid']);
  }
  const size = shape === 'none' ? 1 : rules.size;
  const grid: Grid = {
    shape,
    columns: map.columns,
    rows: map.rows,
    size,
    labels: map.labels ?? 'letters',
    ...layoutOf(map),
  };
  checkLayout(grid);
  const board: Board = {
    grid,
    theme: map.theme ?? 'temperate',
    terrain: readTerrain(grid, map, rules.terrain),
    walls: (map.walls ?? []).flatMap((wall) => legs(wall.map(roundPoint))),
    doors: (map.doors ?? []).map(({ id, from, to, open = false }) => ({
      id,
      from: roundPoint(from),
      to: roundPoint(to),
      open,
    })),
    places: Object.entries(map.places ?? {}).map(([name, place]) => ({
      name,
      at: readPlace(grid, place, ['map', 'places', name]),
    })),
  };
  if (board.walls.length > LIMITS.walls) {
    throw new InputError(`A map may have at most ${LIMITS.walls} lengths of wall.`, ['map', 'walls']);
  }
  if (map.image !== undefined) board.picture = { hash: map.image, box: map.imageBox ?? [0, 0, ...extent(grid)] };
  return board;
}

function readTerrain(grid: Grid, map: MapFile, kinds: readonly string[]): Board['terrain'] {
  const terrain: Board['terrain'] = {};
  const survey = { tiles: 0 };
  const paint = (kind: string, areas: readonly AreaFile[], path: DataPath) => {
    if (!kinds.includes(kind)) throw new InputError(unknownWord('terrain', kind, kinds), path);
    terrain[kind] = ascending([...(terrain[kind] ?? []), ...readTiles(grid, areas, path, survey)]);
  };
  for (const [kind, areas] of Object.entries(map.terrain ?? {})) paint(kind, areas, ['map', 'terrain', kind]);
  if (map.blocked) paint('blocked', map.blocked, ['map', 'blocked']);
  return terrain;
}

const ascending = (tiles: Tile[]) => [...new Set(tiles)].sort((a, b) => a - b);

/** The point that a file's label or `[x, y]` stands for. */
export function readPlace(grid: Grid, place: PlaceFile, path: DataPath): Point {
  if (typeof place === 'object') {
    if (onMap(grid, place)) return roundPoint(place);
    const inches = extent(grid).join(' by ');
    throw new InputError(`[${place.join(', ')}] is off the map, which is ${inches} inches.`, path);
  }
  if (typeof place === 'number' && place < 100 && grid.labels === 'numbers') {
    throw new InputError(`${place} is only half of a tile. Put a tile with a comma in quotes, such as "3,16".`, path);
  }
  // A program that reads YAML for itself has 304 for an unquoted 0304.
  const text = typeof place === 'number' && grid.labels === 'numbers' ? String(place).padStart(4, '0') : String(place);
  const point = pointNamed(grid, text);
  if (point) return point;
  const fault = parseLabel(grid, text) ? `${text} is off the map` : `"${text}" is not a tile of this map`;
  throw new InputError(`${fault}, which runs from ${labelSpan(grid)}.`, path);
}

/** The tiles that have been looked at, for lists of areas that share one limit. */
export interface Survey {
  tiles: number;
}

/** The tiles of a file's areas, in ascending order. */
export function readTiles(
  grid: Grid,
  areas: readonly AreaFile[],
  path: DataPath,
  survey: Survey = { tiles: 0 },
): Tile[] {
  const patches = areas.flatMap((area, index) => {
    const own = patchesOf(grid, area, (place) => tileAt(grid, readPlace(grid, place, [...path, index])));
    for (const patch of own) survey.tiles += costOf(patch);
    if (survey.tiles <= LIMITS.areaTiles) return own;
    const reason = `The areas up to here span more than ${LIMITS.areaTiles} tiles in all. Use fewer, or simpler ones.`;
    throw new InputError(reason, [...path, index]);
  });
  const tiles = new Set<Tile>();
  for (const patch of patches) addTiles(grid, patch, tiles);
  return ascending([...tiles]);
}
