import {
  centreOf,
  columnOf,
  distance,
  distanceToSegment,
  extent,
  insidePolygon,
  labelSpan,
  legs,
  onMap,
  parseLabel,
  pointNamed,
  roundPoint,
  rowOf,
  tileAt,
  tileCount,
  within,
  type Grid,
  type Point,
  type Segment,
  type Tile,
} from '../geometry/index.ts';
import { InputError, type DataPath } from './errors.ts';
import type { AreaFile, MapFile, PlaceFile } from './scenario.ts';
import { unknownWord } from './words.ts';

/** A scenario's map, checked. It never changes during a game. */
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
  const grid: Grid = { shape, columns: map.columns, rows: map.rows, size, labels: map.labels ?? 'letters' };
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
  if (map.image !== undefined) board.picture = { hash: map.image, box: map.imageBox ?? [0, 0, ...extent(grid)] };
  return board;
}

function readTerrain(grid: Grid, map: MapFile, kinds: readonly string[]): Board['terrain'] {
  const terrain: Board['terrain'] = {};
  const paint = (kind: string, areas: readonly AreaFile[], path: DataPath) => {
    if (!kinds.includes(kind)) throw new InputError(unknownWord('terrain', kind, kinds), path);
    terrain[kind] = ascending([...(terrain[kind] ?? []), ...readTiles(grid, areas, path)]);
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
  // YAML reads an unquoted 0304 as the number 304.
  const text = typeof place === 'number' && grid.labels === 'numbers' ? String(place).padStart(4, '0') : String(place);
  const point = pointNamed(grid, text);
  if (point) return point;
  const fault = parseLabel(grid, text) ? `${text} is off the map` : `"${text}" is not a tile of this map`;
  throw new InputError(`${fault}, which runs from ${labelSpan(grid)}.`, path);
}

/** The tiles of a file's areas, in ascending order. */
export function readTiles(grid: Grid, areas: readonly AreaFile[], path: DataPath): Tile[] {
  const tiles = new Set<Tile>();
  areas.forEach((area, index) => {
    for (const tile of readArea(grid, area, [...path, index])) tiles.add(tile);
  });
  return ascending([...tiles]);
}

function readArea(grid: Grid, area: AreaFile, path: DataPath): Tile[] {
  const tileOf = (place: PlaceFile) => tileAt(grid, readPlace(grid, place, path));
  if (typeof area === 'string' && area.includes(':')) {
    const colon = area.indexOf(':');
    return block(grid, tileOf(area.slice(0, colon)), tileOf(area.slice(colon + 1)));
  }
  if (typeof area !== 'object' || Array.isArray(area)) return [tileOf(area)];

  const where = (holds: (centre: Point) => boolean) =>
    Array.from({ length: tileCount(grid) }, (_, tile) => tile).filter((tile) => holds(centreOf(grid, tile)));
  if ('circle' in area) return where((centre) => within(distance(centre, area.circle), area.radius));
  if ('polygon' in area) return where((centre) => insidePolygon(centre, area.polygon));
  if ('line' in area) {
    const line = legs(area.line);
    return where((centre) => line.some(([a, b]) => within(distanceToSegment(centre, a, b), area.width / 2)));
  }
  const [left, top, width, height] = area.box;
  return where(([x, y]) => x >= left && x <= left + width && y >= top && y <= top + height);
}

/** The rectangle of tiles with these two at opposite corners. */
function block(grid: Grid, a: Tile, b: Tile): Tile[] {
  const span = (of: typeof rowOf) => {
    const [first, last] = [of(grid, a), of(grid, b)];
    return Array.from({ length: Math.abs(last - first) + 1 }, (_, step) => Math.min(first, last) + step);
  };
  return span(rowOf).flatMap((row) => span(columnOf).map((column) => row * grid.columns + column));
}
