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
import { angleOf, circle, fill, FULL_TURN, polygons, stroke, trace } from '../pen.ts';
import { MARK } from './colours.ts';

interface AreaLook {
  name: string;
  colour: string;
  /** The opacity of its wash, as two hex digits. */
  wash: string;
  hatch?: 1 | -1;
  dashed?: boolean;
  /** It has a dot on each tile, in place of an edge. */
  dotted?: boolean;
  /** It is a pattern with no wash, drawn over every other area, so that both can be read. */
  overlay?: boolean;
}

export const TILES_LOOKS: Record<TilesStyle, AreaLook> = {
  bombarded: { name: 'Under bombardment', colour: MARK.orange, wash: '38', hatch: 1 },
  covered: { name: 'Covered by fire', colour: MARK.orange, wash: '1f', dashed: true },
  reach: { name: 'Reach', colour: '#bfeaff', wash: '4d' },
  cover: { name: 'Cover', colour: MARK.green, wash: '26', dashed: true },
  smoke: { name: 'Smoke', colour: MARK.grey, wash: 'b3', dashed: true },
  zone: { name: 'Deployment zone', colour: MARK.cyan, wash: '1a', dashed: true },
  wave: { name: 'Wave to come', colour: '#ff6a55', wash: '1f', dashed: true },
  'enemy-fire': { name: 'The enemy can hit here', colour: MARK.red, wash: '00', hatch: 1, overlay: true },
  'enemy-reach': { name: 'The enemy can move here', colour: MARK.purple, wash: '00', dotted: true, overlay: true },
  blast: { name: 'Caught in the blast', colour: MARK.orange, wash: '66' },
  effect: { name: 'Effect', colour: MARK.violet, wash: '2e', hatch: -1, dashed: true },
};

type Ring = Extract<Mark, { kind: 'ring' }>;

export const RING_LOOKS: Record<Ring['style'], AreaLook> = {
  reach: TILES_LOOKS.reach,
  blast: TILES_LOOKS.blast,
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
  casing?: string,
): void {
  context.save();
  context.clip();
  context.beginPath();
  const [first, last] = slant === 1 ? [left + top, right + bottom] : [left - bottom, right - top];
  for (let line = Math.floor(first / gap) * gap; line <= last; line += gap) {
    // prettier-ignore
    trace(context, [[line - slant * top, top], [line - slant * bottom, bottom]]);
  }
  if (casing) stroke(context, casing, gap * 0.1 + 1.6);
  stroke(context, colour, gap * (casing ? 0.1 : 0.2));
  context.restore();
}

function paintEdge(context: Context, { colour, dashed }: AreaLook, weight: number): void {
  const dashes = dashed ? [weight * 2, weight * 1.8] : [];
  stroke(context, '#171b2080', weight * 0.55 + 1.4, dashes);
  stroke(context, colour, weight * 0.55, dashes);
}

function paintDots(context: Context, tiles: Area['tiles'], colour: string): void {
  context.beginPath();
  for (const [left, top, right, bottom] of tiles.map((tile) => boxAround(tile))) {
    const [x, y, radius] = [(left + right) / 2, (top + bottom) / 2, Math.max(1.4, (right - left) * 0.11)];
    context.moveTo(x + radius, y);
    context.arc(x, y, radius, 0, FULL_TURN);
  }
  stroke(context, '#ffffffcc', 2);
  fill(context, colour);
}

/** Draws an area whose points are pixels. */
export function paintArea(context: Context, style: TilesStyle, { tiles, edges }: Area, weight: number): void {
  const look = TILES_LOOKS[style];
  polygons(context, tiles);
  fill(context, look.colour + look.wash);
  if (look.hatch && tiles.length > 0) {
    const box = boxAround(tiles.flat());
    if (look.overlay) hatch(context, box, look.colour, Math.max(13, weight * 3.6), look.hatch, '#ffffff59');
    else hatch(context, box, `${look.colour}99`, weight * 3.2, look.hatch);
  }
  if (look.dotted) return paintDots(context, tiles, look.colour);
  context.beginPath();
  for (const edge of edges) trace(context, edge);
  // Fire often ends at a wall, which a broad edge would hide.
  if (look.overlay) stroke(context, look.colour, 1.3);
  else paintEdge(context, look, weight);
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
