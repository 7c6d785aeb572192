import {
  boxAround,
  compassVector,
  cornersOf,
  type Box,
  type Grid,
  type Point,
  type Tile,
} from '../../geometry/index.ts';
import type { Mark, TilesStyle } from '../../kernel/index.ts';
import type { Context } from '../easel.ts';
import { outerEdges } from '../outline.ts';
import { angleOf, circle, fill, polygons, stroke, trace } from '../pen.ts';
import { MARK } from './colours.ts';

interface AreaLook {
  name: string;
  colour: string;
  /** The opacity of its wash, as two hex digits. */
  wash: string;
  hatch?: 1 | -1;
  dashed?: boolean;
}

export const TILES_LOOKS: Record<TilesStyle, AreaLook> = {
  bombarded: { name: 'Under bombardment', colour: MARK.orange, wash: '38', hatch: 1 },
  covered: { name: 'Covered by fire', colour: MARK.orange, wash: '1f', dashed: true },
  reach: { name: 'Reach', colour: '#bfeaff', wash: '4d' },
  cover: { name: 'Cover', colour: MARK.green, wash: '26', dashed: true },
  smoke: { name: 'Smoke', colour: MARK.grey, wash: 'b3', dashed: true },
  zone: { name: 'Deployment zone', colour: MARK.cyan, wash: '1a', dashed: true },
  wave: { name: 'Wave to come', colour: '#ff6a55', wash: '1f', dashed: true },
  'enemy-fire': { name: 'The enemy can hit here', colour: MARK.red, wash: '24', hatch: 1 },
  'enemy-reach': { name: 'The enemy can move here', colour: MARK.violet, wash: '29' },
  effect: { name: 'Effect', colour: MARK.violet, wash: '2e', hatch: -1, dashed: true },
};

type Ring = Extract<Mark, { kind: 'ring' }>;

export const RING_LOOKS: Record<Ring['style'], AreaLook> = {
  reach: TILES_LOOKS.reach,
  range: { name: 'Range', colour: '#ff6a55', wash: '12', dashed: true },
  sight: { name: 'Sight', colour: MARK.cyan, wash: '00', dashed: true },
  rear: { name: 'Your rear: keep enemies out of it', colour: MARK.orange, wash: '59' },
  flank: { name: 'An enemy’s rear: attack from here', colour: MARK.yellow, wash: '40', dashed: true },
};

export interface Area {
  tiles: Point[][];
  edges: (readonly Point[])[];
}

export function areaOf(grid: Grid, tiles: readonly Tile[]): Area {
  return { tiles: tiles.map((tile) => cornersOf(grid, tile)), edges: outerEdges(grid, tiles, new Set(tiles)) };
}

/** Fills the current path with slanting lines. They keep to one lattice, so that neighbouring patches join. */
export function hatch(
  context: Context,
  [left, top, right, bottom]: Box,
  colour: string,
  gap: number,
  slant: 1 | -1,
): void {
  context.save();
  context.clip();
  context.beginPath();
  const [first, last] = slant === 1 ? [left + top, right + bottom] : [left - bottom, right - top];
  for (let line = Math.floor(first / gap) * gap; line <= last; line += gap) {
    // prettier-ignore
    trace(context, [[line - slant * top, top], [line - slant * bottom, bottom]]);
  }
  stroke(context, colour, gap * 0.2);
  context.restore();
}

function paintEdge(context: Context, { colour, dashed }: AreaLook, weight: number): void {
  const dashes = dashed ? [weight * 2, weight * 1.8] : [];
  stroke(context, '#171b2080', weight * 0.55 + 1.4, dashes);
  stroke(context, colour, weight * 0.55, dashes);
}

/** Draws an area whose points are pixels. */
export function paintArea(context: Context, style: TilesStyle, { tiles, edges }: Area, weight: number): void {
  const look = TILES_LOOKS[style];
  polygons(context, tiles);
  fill(context, look.colour + look.wash);
  if (look.hatch && tiles.length > 0)
    hatch(context, boxAround(tiles.flat()), `${look.colour}99`, weight * 3.2, look.hatch);
  context.beginPath();
  for (const edge of edges) trace(context, edge);
  paintEdge(context, look, weight);
}

export function paintRing(context: Context, { style, arc }: Ring, at: Point, radius: number, weight: number): void {
  const look = RING_LOOKS[style];
  if (arc) {
    const [middle, half] = [angleOf([0, 0], compassVector(arc.towards)), (arc.degrees * Math.PI) / 360];
    context.beginPath();
    context.moveTo(...at);
    context.arc(...at, Math.max(0, radius), middle - half, middle + half);
    context.closePath();
  } else circle(context, at, Math.max(0, radius));
  fill(context, look.colour + look.wash);
  paintEdge(context, look, weight);
}
