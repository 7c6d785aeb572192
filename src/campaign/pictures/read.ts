import { centreOf, distance, roundPoint, shift, tileAt, type Grid, type Point } from '../../geometry/index.ts';
import { lookUp, must, type Mark } from '../../kernel/index.ts';
import { profileOf, type Campaign } from '../../rulesets/meta-campaign/index.ts';
import { countersOn, type Base, type Counter } from './bases.ts';
import { shapesOf } from './classify/shapes.ts';
import { drawingOn, type Drawing, type Overlay } from './find/drawing.ts';
import { lightnessAt, pixelAt, pixelsNear, shareOf } from './find/raster.ts';
import type { Sketch } from './give/arrows.ts';
import { sketchesOf } from './give/marks.ts';
import { project, type Homography } from './place/homography.ts';
import type { DrawnMark } from './types.ts';

/** A picture that has been placed, and laid over the map that it fits best. */
export interface Laid {
  overlay: Overlay;
  /** From the overlay's pixels to inches. */
  toMap: Homography;
  base: Pick<Base, 'counters' | 'bare'>;
  /** The marks for this round's orders, if the picture shows any of them. */
  ours?: readonly Mark[];
  /** Why none of its marks is to be taken without asking. */
  doubt?: string | undefined;
}

/** In tiles: an end nearer than this to another tile may be meant for it. */
const EDGE = 0.04;
/** Our own arrows that are in the key's colours. */
const KEYED = ['advance', 'assault', 'maneuver', 'bombard'];

/** The marks that a person added for a side's units. `own` are that person's. */
export function marksOn(
  view: Campaign,
  { overlay, toMap, base, ours: given = [], doubt }: Laid,
  own: readonly string[] = [],
): DrawnMark[] {
  const { grid } = view.board;
  const isOurs = (id: string) => lookUp(view.units, id)?.side === view.viewer && must(view.units[id]).health > 0;
  const counters = countersOn(toMap, base.counters)
    .map((counter) => ({ ...counter, units: counter.units.filter(isOurs) }))
    .filter(({ at: [x, y], size }) => Math.min(x, y, overlay.width - x, overlay.height - y) > -size / 2);
  const drawing = drawingOn(overlay, base.bare ? counters : []);
  const ours = counters.filter(({ units }) => units.length > 0);
  const sketches = drawing.pens.flatMap((pen) =>
    sketchesOf(drawing, shapesOf(drawing, pen, ours), counters, ({ units }) => units.some((id) => flies(view, id))),
  );
  const stale = showsAnotherPosition(drawing, counters)
    ? 'The picture does not show the units where they are now.'
    : undefined;

  return sketches.flatMap((sketch): DrawnMark[] => {
    const fitting = unitsFor(view, sketch, own);
    const mine = fitting.filter((id) => own.includes(id));
    const candidates = mine.length > 0 ? mine : fitting;
    if (candidates.length === 0) return [];
    const points = sketch.points.map((point) => roundPoint(project(toMap, point)));
    const end = points.length > 1 ? points.at(-1) : undefined;
    if (end && given.some((mark) => repeats(grid, mark, { ...sketch, candidates, end }))) return [];
    const otherEnds = end ? tilesBeside(grid, end) : [];
    const stays = end && sketch.counters.some(({ at }) => tileAt(grid, project(toMap, at)) === tileAt(grid, end));
    const reason = [
      stale,
      doubt,
      sketch.doubt,
      sketch.counters.length === 0 && 'No line says which aircraft the X is for.',
      otherEnds.length > 0 && 'The line ends on the edge between tiles.',
      stays && 'The line ends in the tile that it starts in.',
    ].find((each) => typeof each === 'string');
    // A picture of some other position may have no order on it at all, so it must not make any unit hold.
    const unit = candidates.length === 1 && stale === undefined ? must(candidates[0]) : null;
    return [
      {
        kind: sketch.kind,
        points,
        unit,
        candidates,
        ...(reason !== undefined && { doubt: reason }),
        ...(otherEnds.length > 0 && { otherEnds }),
      },
    ];
  });
}

/** An arrow of ours that labels and crossings hid too much of is still known by whose it is and where it goes. */
function repeats(grid: Grid, ours: Mark, read: Pick<Sketch, 'kind'> & { candidates: string[]; end: Point }): boolean {
  if (ours.kind !== 'path' || !read.candidates.includes(ours.unit ?? '')) return false;
  const isAlike = read.kind === ours.style || (read.kind === 'move' && !KEYED.includes(ours.style));
  const end = must(ours.points.at(-1));
  // Ours stop short of a token at their end.
  return isAlike && (tileAt(grid, end) === tileAt(grid, read.end) || distance(end, read.end) < 0.6 * grid.size);
}

/** Only an aircraft lands or takes off, and an X by itself may be for any that the poster has. */
function unitsFor(view: Campaign, { kind, counters }: Sketch, own: readonly string[]): string[] {
  const units = counters.flatMap((counter) => counter.units);
  if (kind !== 'land' && kind !== 'take-off') return units;
  return (counters.length > 0 ? units : own).filter((id) => flies(view, id));
}

function flies(view: Campaign, id: string): boolean {
  const unit = lookUp(view.units, id);
  return unit?.side === view.viewer && unit.health > 0 && profileOf(view, unit).class === 'aircraft';
}

function tilesBeside(grid: Grid, end: Point): Point[] {
  const ways: Point[] = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ];
  const tiles = new Set(ways.map((way) => tileAt(grid, shift(end, way, EDGE * grid.size))));
  return [...tiles].filter((tile) => tile !== tileAt(grid, end)).map((tile) => centreOf(grid, tile));
}

/** Whether many of the tokens that should be in sight are missing, while the picture has labels that its base has not. */
function showsAnotherPosition(drawing: Drawing, counters: readonly Counter[]): boolean {
  const { picture, ground, hidden, tile } = drawing;
  const inSight = counters.filter(({ at }) => hidden[pixelAt(drawing, ...at)] === 0);
  const isMissing = ({ at, size }: Counter) =>
    shareOf(pixelsNear(drawing, at, 0.4 * size), (pixel) =>
      [0, 1, 2].every(
        (channel) => Math.abs((picture.data[4 * pixel + channel] ?? 0) - (ground.data[4 * pixel + channel] ?? 0)) < 30,
      ),
    ) > 0.6;
  const missing = inSight.filter(isMissing).length;
  const dark = drawing.ink.reduce(
    (count, strength, pixel) => count + Number(strength > 0 && lightnessAt(picture, pixel) < 60),
    0,
  );
  return missing >= 2 && missing > 0.25 * inSight.length && dark > 0.02 * missing * tile ** 2;
}
