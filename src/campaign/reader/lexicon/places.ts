import {
  COMPASS_STEP,
  compassVector,
  onMap,
  parseLabel,
  pointIn,
  roundPoint,
  shift,
  tileAt,
  tileIn,
  type Compass,
  type Grid,
  type Point,
} from '../../../geometry/index.ts';
import { continuesWord, textOf, type Lexeme } from './lexemes.ts';

/** A place as an order names it. `at` is null off the map. */
export interface Spot {
  text: string;
  at: Point | null;
  /** It is a tile as a whole, and not one point in it. */
  whole: boolean;
}

/** A move counted from wherever the unit then is. */
export interface Offset {
  text: string;
  way: Compass;
  length: number;
  measure: 'tiles' | 'inches';
}

export interface Label {
  spot: Spot;
  length: number;
  /** It may as well be a figure, like "1.5", "3/4" or "2, 3", so only the words round it make it a tile. */
  doubtful: boolean;
}

interface Spelling {
  /** Matched against the lexemes' keys, with a space wherever one was typed. */
  shape: RegExp;
  label: (parts: string[]) => string;
  doubtful?: (parts: string[]) => boolean;
  /** It is a label only if the map has such a tile. */
  onMap?: boolean;
}

const NO_MEASURE = String.raw`(?! ?(?:"|(?:tile|square|hex|inch|space|grid|speed|spd|fs|hit|hp|suppl|left|move|point)))`;
const joined = (parts: string[]) => parts.join('');
const pair = ([column, row]: string[]) => `${column ?? ''},${row ?? ''}`;
const unpadded = (parts: string[]) => !parts.some((part) => /^0\d/.test(part));

const SPELLINGS: Record<Grid['labels'], Spelling[]> = {
  letters: [
    { shape: /^([a-z])(\d{1,4})/, label: joined },
    { shape: /^([a-z]{2})(\d{1,4})/, label: joined, onMap: true },
    { shape: new RegExp(String.raw`^([a-z])-(\d{1,3})${NO_MEASURE}`), label: joined },
    { shape: new RegExp(String.raw`^([a-z]) (\d{1,3})(?![\d./])${NO_MEASURE}`), label: joined, onMap: true },
    { shape: /^\( ?([a-z]) ?, ?(\d{1,3}) ?\)/, label: joined },
    { shape: /^col(?:umn)? ([a-z]{1,2}),? row (\d{1,3})/, label: joined },
    { shape: /^(\d{1,3})([a-df-mo-rt-v])/, label: (parts) => joined(parts.toReversed()), onMap: true },
  ],
  numbers: [
    { shape: /^\(([0-2]),(5)\)/, label: pair, doubtful: () => true },
    { shape: /^[[(] ?(\d{1,3}) ?, ?(\d{1,3}) ?[\])]/, label: pair },
    { shape: /^(\d\d)(\d\d)(?!\d)/, label: pair },
    { shape: /^(\d{3})(\d{3})/, label: pair, onMap: true },
    {
      shape: /^(\d{1,3})\.(\d{1,3})/,
      label: pair,
      doubtful: ([a = '', b = '']) => a.length === 1 && /^(?:0|5|[27]5)$/.test(b),
    },
    { shape: /^(\d{1,3}):(\d{1,3})/, label: pair },
    {
      shape: new RegExp(String.raw`^(\d{1,3}),(\d{1,3})(?![.:]?\d)${NO_MEASURE}`),
      label: pair,
      doubtful: ([a, b]) => (a === '0' && b === '5') || b === '0',
    },
    {
      shape: new RegExp(String.raw`^(\d{1,3})-(\d{1,3})(?![.:]?\d)${NO_MEASURE}`),
      label: pair,
      doubtful: (parts) => parts.every((part) => part.length < 2),
    },
    {
      shape: new RegExp(String.raw`^(\d{1,3}) ?(?:,|/) ?(\d{1,3})(?![.:/]?\d)${NO_MEASURE}`),
      label: pair,
      doubtful: unpadded,
    },
    { shape: /^(\d\d)\.? (\d\d)(?![.:,/-]?\d)/, label: pair, doubtful: unpadded, onMap: true },
    { shape: /^x ?[=:]? ?(\d{1,3}) ?[,/]? ?y ?[=:]? ?(\d{1,3})/, label: pair },
    { shape: /^col(?:umn)? (\d{1,3}),? row (\d{1,3})/, label: pair },
  ],
  compass: [
    { shape: /^(\d{1,3} ?n) ?[/,-]? ?(\d{1,3} ?e)/, label: joined },
    { shape: /^(\d{1,3} ?e) ?[/,-]? ?(\d{1,3} ?n)/, label: joined },
    { shape: /^([ne])(\d{1,3}) ?[/,-]? ?([ne])(\d{1,3})/, label: ([a, b, c, d]) => joined([b, a, d, c].map(String)) },
  ],
};
const POINT = /^\[ ?(-?\d{1,6}(?:\.\d{1,9})?) ?, ?(-?\d{1,6}(?:\.\d{1,9})?) ?\]/;
const LONGEST_LABEL = 13;

/** The tile's label, or the point in inches, that starts at a lexeme. */
export function labelAt(grid: Grid, lexemes: readonly Lexeme[], from: number): Label | null {
  const first = lexemes[from];
  if (!first || !mayStartLabel(grid, first, lexemes[from + 1])) return null;
  const ends: number[] = [];
  let shape = '';
  for (const { key, glued } of lexemes.slice(from, from + LONGEST_LABEL)) {
    shape += ends.length > 0 && !glued ? ` ${key}` : key;
    ends.push(shape.length);
  }
  const spanned = (match: RegExpExecArray | null) => {
    const length = match ? ends.lastIndexOf(match[0].length) + 1 : 0;
    if (length === 0) return null;
    // "C4NE" and "B3toD3" are typed, but "D3x" and "104th" are no tiles.
    const runsOn =
      continuesWord(lexemes, from + length) && !/^(?:to|[ns][ew]?|[ew])$/.test(lexemes[from + length]?.key ?? '');
    return runsOn ? null : { length, text: textOf(lexemes.slice(from, from + length)).toUpperCase() };
  };

  for (const spelling of SPELLINGS[grid.labels]) {
    const match = spelling.shape.exec(shape);
    const span = spanned(match);
    if (!match || !span) continue;
    const parts = match.slice(1);
    const [column, row] = parseLabel(grid, spelling.label(parts).replaceAll(' ', '')) ?? [-1, -1];
    const tile = tileIn(grid, column, row);
    if (tile === null && spelling.onMap) continue;
    const spot = { text: span.text, at: tile === null ? null : pointIn(grid, tile), whole: true };
    return { spot, length: span.length, doubtful: spelling.doubtful?.(parts) ?? false };
  }
  const match = POINT.exec(shape);
  const span = spanned(match);
  if (!match || !span) return null;
  const at: Point = [Number(match[1]), Number(match[2])];
  return {
    spot: { text: span.text, at: onMap(grid, at) ? roundPoint(at) : null, whole: false },
    length: span.length,
    doubtful: false,
  };
}

function mayStartLabel({ labels }: Grid, { kind, key }: Lexeme, next: Lexeme | undefined): boolean {
  if (kind !== 'word') return kind === 'number' || key === '(' || key === '[';
  if (labels === 'numbers' && key !== 'x') return key.startsWith('col');
  return (key.length <= 2 && !!next && next.kind !== 'word') || key.startsWith('col');
}

export function sideOf(grid: Grid, { text, at }: Spot, way: Compass): Spot {
  return { text: `${text} ${way}`, at: at && pointIn(grid, tileAt(grid, at), way), whole: false };
}

/** Hexes lie in lines, so an odd number of them straight across those lines ends between two. */
export function splitsHexes({ shape, pointy }: Grid, { way, length, measure }: Offset): boolean {
  return shape === 'hex' && measure === 'tiles' && COMPASS_STEP[way][pointy ? 0 : 1] === 0 && length % 2 === 1;
}

export function stepFrom(grid: Grid, from: Point, offset: Offset): Spot {
  const stride = offset.measure === 'inches' ? compassVector(offset.way) : tileStride(grid, offset.way);
  const to = roundPoint(shift(from, stride, offset.length));
  return { text: offset.text, at: onMap(grid, to) ? to : null, whole: false };
}

const HEX_PITCH = Math.sqrt(3) / 2;

/** From a tile to its neighbour, so that two tiles north-east is two diagonal tiles. */
function tileStride({ shape, size, pointy }: Grid, way: Compass): Point {
  const [east, south] = COMPASS_STEP[way];
  if (shape !== 'hex' || (pointy ? south : east) === 0) return [east * size, south * size];
  return pointy ? [(east * size) / 2, south * size * HEX_PITCH] : [east * size * HEX_PITCH, (south * size) / 2];
}

export function sameTile(grid: Grid, a: Point | null | undefined, b: Point | null | undefined): boolean {
  return !!a && !!b && tileAt(grid, a) === tileAt(grid, b);
}
