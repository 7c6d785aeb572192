import {
  COMPASS,
  distance,
  extent,
  roundInches,
  roundPoint,
  type Compass,
  type Grid,
  type Point,
} from '../../geometry/index.ts';
import { InputError, matchWord, must, unknownWord, writePlace } from '../../kernel/index.ts';
import type { KnownPoint } from '../../rulesets/meta-campaign/index.ts';
import { placeText, readTypedPlace } from '../scenario-file.ts';
import type { TabletopToken } from './tokens.ts';

/** One spot, known both ways. */
export interface Anchor {
  /** A token's name, or `X,Z` on the table. */
  table: string;
  /** A tile, or `[x, y]` in inches. */
  map: string;
}

/** How a table lies under a map. */
export interface Alignment {
  toMap: (table: Point) => Point;
  toTable: (map: Point) => Point;
  facingOf: (heading: number) => Compass;
  headingOf: (facing: Compass) => number;
  /** The anchors with no token in them, which hold after the tokens have moved. */
  anchors: Anchor[];
  /** The same as numbers, to keep with a campaign. With no anchors it is the two centres, which hold if the map is resized. */
  points: KnownPoint[];
  description: string;
}

/** Points as complex numbers, so that one product both turns and scales. */
const times = ([a, b]: Point, [c, d]: Point): Point => [a * c - b * d, a * d + b * c];
const over = (point: Point, [c, d]: Point): Point => times(point, [c / (c * c + d * d), -d / (c * c + d * d)]);
const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
/** The table's Z runs north, and the map's y south. */
const flip = ([x, z]: Point): Point => [x, -z];
const degrees = (angle: number) => ((angle % 360) + 360) % 360;

/** Two anchors fix the scale and the turn. One only shifts the table, and with none its centre is the map's. */
export function lineUp(grid: Grid, tokens: readonly TabletopToken[], anchors: readonly Anchor[] = []): Alignment {
  if (anchors.length > 2) throw new InputError('Two known points line a table up: give no more.');
  const known = anchors.map(({ table, map }) => ({ table: tablePoint(tokens, table), map: readTypedPlace(grid, map) }));
  const [width, height] = extent(grid);
  const [first = { table: [0, 0] as Point, map: [width / 2, height / 2] as Point }, second] = known;
  if (second && Math.min(distance(first.table, second.table), distance(first.map, second.map)) < 0.1) {
    throw new InputError('The two known points must be apart, on the table and on the map.');
  }
  const factor: Point = second ? over(minus(second.map, first.map), flip(minus(second.table, first.table))) : [1, 0];
  const turn = (Math.atan2(factor[1], factor[0]) * 180) / Math.PI;
  const scale = Number(distance([0, 0], factor).toPrecision(3));
  const turned =
    Math.abs(turn) < 0.5 ? 'with +Z north' : `turned ${Math.abs(turn).toFixed(0)}° ${turn > 0 ? '' : 'anti'}clockwise`;
  const from = ["The table's centre is taken as the map's", 'Lined up from one point', 'Lined up from two points'];
  return {
    toMap: (table) => roundPoint(plus(first.map, times(flip(minus(table, first.table)), factor))),
    toTable: (map) => plus(first.table, flip(over(minus(map, first.map), factor))),
    facingOf: (heading) => must(COMPASS[Math.round(degrees(heading + turn) / 45) % 8]),
    headingOf: (facing) => degrees(roundInches(COMPASS.indexOf(facing) * 45 - turn)),
    anchors: known.map(({ table }, index) => ({ table: table.join(','), map: must(anchors[index]).map })),
    points: (second ? [first, second] : [first]).map(({ table, map }) => ({ table: [...table], map: [...map] })),
    description: `${from[known.length] ?? ''}: an inch of table is ${scale} on the map, ${turned}.`,
  };
}

/** The points that were kept with a campaign, as they would be typed. */
export function anchorsAt(grid: Grid, points: readonly KnownPoint[] = []): Anchor[] {
  return points.map(({ table, map }) => ({ table: table.join(','), map: placeText(writePlace(grid, map)) }));
}

function tablePoint(tokens: readonly TabletopToken[], text: string): Point {
  const [, x, z] = /^\s*(-?\d{1,7}(?:\.\d+)?(?:e-\d+)?) ?, ?(-?\d{1,7}(?:\.\d+)?(?:e-\d+)?)\s*$/i.exec(text) ?? [];
  if (x !== undefined) return [Number(x), Number(z)];
  const ids = tokens.map(({ id }) => id);
  const token = tokens[ids.indexOf(matchWord(text.trim(), ids) ?? '')];
  if (!token) throw new InputError(unknownWord('token', text, ids));
  return token.at;
}
