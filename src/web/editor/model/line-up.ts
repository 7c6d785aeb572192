import {
  centreIn,
  distance,
  labelOf,
  parseLabel,
  roundInches,
  type Grid,
  type Point,
} from '../../../geometry/index.ts';
import { InputError, LIMITS, must } from '../../../kernel/index.ts';
import { followable } from '../../../kernel/layout.ts';
import type { ScenarioData } from './data.ts';
import { spellingsOf, type Spelling } from './printed.ts';
import type { Answers } from './questions.ts';
import { regrid } from './regrid.ts';
import { readTyped } from './spelling.ts';

/** A pixel of the picture, and what is printed on the tile whose centre it is, or its place in inches. */
export interface Landmark {
  pixel: Point;
  tile: string;
}

export interface LiningUp {
  /** The map as it is now, and the shapes that its game allows. */
  grid: Grid;
  shapes: readonly Grid['shape'][];
  picture: { width: number; height: number };
  landmarks: readonly [Landmark, Landmark];
  /** Whether the columns and rows are counted from the picture. */
  resize: boolean;
}

type Frame = [left: number, top: number, width: number, height: number];

/** One way in which the picture's map may be laid out. */
export interface Fit {
  grid: Grid;
  frame: Frame;
  answers: Answers;
  /** It needs the picture stretched, by more than an unsteady tap explains. */
  stretched: boolean;
}

/** Every grid that puts the two landmarks where they are, the likeliest first. Throws if there is none. */
export function fitsOf(survey: LiningUp): [Fit, ...Fit[]] {
  const { grid, landmarks } = survey;
  const inInches = grid.shape === 'none' || landmarks.some(({ tile }) => tile.trim().startsWith('['));
  const fits = inInches ? fitsInInches(survey) : fitsByLabel(survey);
  const [likeliest] = fits;
  if (!likeliest) {
    throw new InputError(
      `The marks do not lie as ${landmarks[0].tile} and ${landmarks[1].tile} do. Check both tiles' names.`,
    );
  }
  const allowed = ({ grid: { columns, rows } }: Fit) =>
    Math.min(columns, rows) >= 1 && Math.max(columns, rows) <= LIMITS.mapSide;
  if (allowed(likeliest)) return [likeliest, ...fits.slice(1).filter(allowed)];
  const { columns, rows } = likeliest.grid;
  throw new InputError(`That makes the map ${columns} by ${rows} tiles, and a side has 1 to ${LIMITS.mapSide}.`);
}

/** The picture is what the players go by, so a piece that the file puts on 03.16 stays on the tile of that name. */
export function lineUp(file: ScenarioData, before: Grid, { grid, frame }: Fit): ScenarioData {
  const { map, ...rest } = regrid(file, before, grid, 'names');
  return { ...rest, map: { ...map, imageBox: frame.map(roundInches) as Frame } };
}

function fitsInInches(survey: LiningUp): Fit[] {
  const { grid, resize } = survey;
  const laid = lay(survey, ({ tile }) => {
    const typed = readTyped(
      grid.shape === 'none' && /^[\d.\s]+,/.test(tile) ? `[${tile}]` : tile,
      { kind: 'place' },
      grid,
    );
    if (Array.isArray(typed)) return typed as [number, number];
    const cell = parseLabel(grid, tile);
    if (!cell) throw new InputError(`"${tile}" is neither inches, like [0, 0], nor a tile, like ${labelOf(grid, 0)}.`);
    return centreIn(grid, ...cell);
  });
  if (!laid) return [];
  const count = (axis: 0 | 1) => pictured(grid, laid.frame, axis)[1] + 1;
  return [{ ...laid, grid: resize ? { ...grid, columns: count(0), rows: count(1) } : grid, answers: {} }];
}

/** A map's highest number, and more. It is even, so a row is odd or even whichever edge it is counted from. */
const BEYOND = 1000;

function fitsByLabel(survey: LiningUp): Fit[] {
  const { grid: now, landmarks } = survey;
  const spellings = spellingsOf(now, [landmarks[0].tile, landmarks[1].tile]);
  const laid = trialsOf(survey, must(spellings[0]).labels).flatMap((trial) => {
    const found = lay(survey, ({ tile }) => centreIn(trial, ...must(parseLabel(trial, tile))));
    return found ? [{ trial, ...found }] : [];
  });
  // Among those that fit, the trials' own order stands. If none does, the GM's choice of tiles counts for more than the marks.
  const rank = ({ trial, stretched, miss }: (typeof laid)[number]) =>
    stretched ? miss + (trial.shape === now.shape ? 0 : BEYOND) : 0;
  return laid
    .sort((a, b) => rank(a) - rank(b))
    .flatMap(({ trial, frame, stretched }) =>
      cutsOf(survey, trial, frame).flatMap((cut) =>
        spellings.map((spelling) => ({ ...cutOut(survey, trial, frame, { ...cut, ...spelling }), stretched })),
      ),
    );
}

/** Each way of laying tiles, on a map that holds every number from 0. The map's present ways come first, and then the usual ones. */
function trialsOf({ grid, shapes }: LiningUp, labels: Grid['labels']): Grid[] {
  const either = <Value>(present: Value | undefined, ...values: Value[]) => [
    ...new Set([present ?? must(values[0]), ...values]),
  ];
  const hexes = either(grid.pointy, false, true).flatMap((pointy) =>
    (['first', 'second'] as const).map((shifted) => ({ shape: 'hex' as const, pointy, shifted })),
  );
  const tilings = either(grid.shape, ...shapes).flatMap((shape): Pick<Grid, 'shape'>[] =>
    shape === 'hex' ? hexes : shape === 'square' ? [{ shape }] : [],
  );
  const vast = { size: grid.size, labels, columns: BEYOND + 1, rows: BEYOND + 1, firstColumn: 0, firstRow: 0 };
  if (labels === 'compass') return tilings.map((tiling) => ({ ...vast, ...tiling, rowsFrom: 'bottom' }));
  return either(grid.rowFirst, false, true).flatMap((rowFirst) =>
    either(grid.rowsFrom, 'top' as const, 'bottom' as const).flatMap((rowsFrom) =>
      tilings.map((tiling) => ({ ...vast, ...tiling, rowFirst, rowsFrom })),
    ),
  );
}

/** Where the picture lies if each landmark is at the point given, or null if it would have to be mirrored. */
function lay(
  { grid: { size }, picture, landmarks: [first, second] }: LiningUp,
  pointOf: (landmark: Landmark) => Point,
) {
  const [from, to] = [pointOf(first), pointOf(second)];
  const length = distance(from, to);
  if (length < size / 4) throw new InputError('Mark two different tiles, as far apart as you can.');
  const inches: Point = [to[0] - from[0], to[1] - from[1]];
  const pixels: Point = [second.pixel[0] - first.pixel[0], second.pixel[1] - first.pixel[1]];
  // Over a tile or two, a tap's error is too much of the distance to give a scale.
  const scaleAlong = (axis: 0 | 1, other: 0 | 1) => {
    const short = Math.abs(inches[axis]) < Math.min(2 * size, Math.abs(inches[other]));
    return short ? inches[other] / pixels[other] : inches[axis] / pixels[axis];
  };
  const [across, down] = [scaleAlong(0, 1), scaleAlong(1, 0)];
  if (![across, down].every((scale) => scale > 0 && scale < Infinity)) return null;
  const frame: Frame = [
    from[0] - first.pixel[0] * across,
    from[1] - first.pixel[1] * down,
    picture.width * across,
    picture.height * down,
  ];
  // How far the second tile's centre is from the line of the two marks, with the picture unstretched.
  const miss = Math.abs(inches[0] * pixels[1] - inches[1] * pixels[0]) / distance([0, 0], pixels);
  return { frame, miss, stretched: miss > 0.2 * size + 0.005 * length };
}

/** The first and last columns (axis 0) or rows that the picture shows. Most of a tile counts, and a margin does not. */
function pictured(grid: Grid, frame: Frame, axis: 0 | 1): [first: number, last: number] {
  const centre = (index: number, line: number) =>
    (axis === 0 ? centreIn(grid, index, line) : centreIn(grid, line, index))[axis];
  const pitch = centre(1, 0) - centre(0, 0);
  const origin = (centre(0, 0) + centre(0, 1)) / 2;
  const margin = origin === centre(0, 0) ? 0.2 : 0.35;
  const [start, end] = axis === 0 ? [frame[0], frame[0] + frame[2]] : [frame[1], frame[1] + frame[3]];
  return [Math.ceil((start - origin) / pitch + margin), Math.floor((end - origin) / pitch - margin)];
}

type Cut = Required<Pick<Grid, 'firstColumn' | 'firstRow' | 'columns' | 'rows'>>;

/** The parts of a trial's vast map that may be the picture's. Room for a column 0 may be only a margin. */
function cutsOf({ grid, landmarks, resize }: LiningUp, trial: Grid, frame: Frame): Cut[] {
  const spans = (axis: 0 | 1): [first: number, count: number][] => {
    const printed = (index: number) => (axis === 1 && trial.rowsFrom === 'bottom' ? BEYOND - index : index);
    const marked = landmarks.map(({ tile }) => printed(must(parseLabel(trial, tile))[axis]));
    if (!resize) {
      const [first = 1, count] = axis === 0 ? [grid.firstColumn, grid.columns] : [grid.firstRow, grid.rows];
      return [[Math.min(grid.labels === trial.labels ? first : 1, ...marked), count]];
    }
    const shown = [...pictured(trial, frame, axis).map(printed), ...marked];
    const [least, most] = [Math.min(...shown), Math.max(...shown)];
    return firstsFrom(least, Math.min(...marked), trial.labels).map((first) => [first, most - first + 1]);
  };
  return spans(0).flatMap(([firstColumn, columns]) =>
    spans(1).map(([firstRow, rows]) => ({ firstColumn, columns, firstRow, rows })),
  );
}

/** What a map may count from, given the least number that its picture has room for and the least that was marked. */
function firstsFrom(room: number, marked: number, labels: Grid['labels']): number[] {
  if (marked === 0) return [0];
  // The picture's edge may have cut the first tile off.
  if (room === 2) return [2, 1];
  if (room > 0) return [room];
  return labels !== 'numbers' ? [1] : room === 0 ? [0, 1] : [1, 0];
}

function cutOut(
  { landmarks: [{ tile }] }: LiningUp,
  trial: Grid,
  frame: Frame,
  cut: Cut & Spelling,
): Omit<Fit, 'stretched'> {
  const topRow = cut.firstRow + (trial.rowsFrom === 'bottom' ? cut.rows - 1 : 0);
  const evens = trial.shifted === 'first';
  const leads = ((trial.pointy ? topRow : cut.firstColumn) % 2 === 0) === evens;
  const grid = followable({ ...trial, ...cut, shifted: leads ? 'first' : 'second' });
  const centre = (on: Grid) => centreIn(on, ...must(parseLabel(on, tile)));
  const [was, is] = [centre(trial), centre(grid)];
  const answers: Answers = {
    tiles: trial.shape === 'square' ? 'square' : trial.pointy ? 'pointy' : 'flat',
    order: trial.rowFirst ? 'row' : 'column',
    rowsFrom: trial.rowsFrom,
    ...(trial.shape === 'hex' && { [trial.pointy ? 'shiftedRows' : 'loweredColumns']: evens ? 'even' : 'odd' }),
    firstColumn: String(cut.firstColumn),
    firstRow: String(cut.firstRow),
    digits: String(cut.digits),
  };
  return { grid, answers, frame: [frame[0] + is[0] - was[0], frame[1] + is[1] - was[1], frame[2], frame[3]] };
}
