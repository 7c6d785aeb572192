import { countersOn, type Base } from '../../campaign/pictures/bases.ts';
import { Lookout, stamped, type Stencil } from '../../campaign/pictures/find/stencils.ts';
import { pixelsNear, type Raster } from '../../campaign/pictures/find/raster.ts';
import { clamp } from '../../geometry/clamp.ts';
import { boxAround, centreOf, distance, shift, type Box, type Grid } from '../../geometry/index.ts';
import type { Mark, Scene } from '../../kernel/index.ts';
import { sum } from '../../kernel/lists.ts';
import { blank, discard } from '../../render/easel.ts';
import { paintMarksOver, paintMarksUnder } from '../../render/marks/marks.ts';
import { stageFor } from '../../render/stage.ts';
import { layoutOf } from '../../render/tokens/layout.ts';
import { nodeEasel } from '../painters.ts';
import type { Placed, Window } from './warp.ts';

/** Pixels across a token in the bot's answer, and on a page that is zoomed out or in. Lines keep in proportion only from 13 to 50. */
const TOKEN_SIZES = [34, 12, 56, 63, 70, 78, 87, 97, 108];
/** The share of a mark that a picture must have. A person's line along the same way strays, and has another head. */
const SHARE = { plain: 0.85, partly: 0.6, worthAnotherZoom: 0.35 };
/** With so many arrows plain to see it is a map of intentions, where labels and crossings hide parts of the rest. */
const CROWD = 3;

/**
 * A base's `view` with those of this round's marks that a picture shows, in each way that they may be drawn. A map of intentions
 * changes with every order, and the bot's answer has only its own, so each mark is looked for by itself.
 */
export function withOurMarks(picture: Placed, view: Raster, base: Base, ours: readonly Mark[]): Raster[] {
  const { scene, frame } = base;
  const inView = ours.filter((mark) => pixelsOf(picture, boxOf(scene.board.grid, [mark])));
  if (inView.length === 0) return [];
  const token = layoutOf(scene.tokens).usualSize ?? scene.board.grid.size / 2;
  const drawn = (marks: Mark[], scale: number) => stencilOf(picture, { ...scene, marks }, scale);
  const covered = countersOn(picture.toMap, base.counters).flatMap(({ at, size }) =>
    pixelsNear(picture, at, 0.6 * size),
  );
  const lookout = new Lookout(picture, view, new Set(covered));
  let suspected = inView.filter((mark) => lookout.suspects(drawn([mark], frame.scale)));

  let best = { shown: [] as Mark[], total: 0, scale: 0 };
  for (const scale of new Set([frame.scale, ...TOKEN_SIZES.map((size) => size / token)])) {
    if (suspected.length === 0) break;
    const apart = suspected.map((mark) => drawn([mark], scale));
    // Arrows that end together stop short, and lie over one another.
    const shares = lookout.sharesOf(apart, [apart, [drawn(inView, scale)]]);
    const having = (least: number) => suspected.filter((_, index) => (shares[index] ?? 0) >= least);
    const plain = having(SHARE.plain);
    const isCrowded = plain.filter(({ kind }) => kind === 'path').length >= CROWD;
    const shown = having(SHARE.partly).filter((mark) => isCrowded || mark.kind !== 'path' || plain.includes(mark));
    const total = sum(shares.filter((share) => share >= SHARE.partly));
    if (total > best.total) best = { shown, total, scale };
    // A map has one zoom, so a closer one that fits worse has gone past it.
    else if (scale > best.scale && total < best.total - 1) break;
    suspected = having(SHARE.worthAnotherZoom);
    if (plain.length === suspected.length) break;
  }
  const { shown, scale } = best;
  if (shown.length === 0) return [];
  const ways = [shown.map((mark) => drawn([mark], scale)), [drawn(shown, scale)]];
  return ways.map((stencils) => stamped(view, stencils));
}

/** The inches that some marks may reach, with their bows and heads. */
function boxOf(grid: Grid, marks: readonly Mark[]): Box {
  const points = marks.flatMap((mark) => {
    if (mark.kind === 'path') return mark.points;
    if (mark.kind === 'ring') return [-1, 1].map((way) => shift(mark.at, [way, way], mark.radius));
    return mark.kind === 'tiles' ? mark.tiles.map((tile) => centreOf(grid, tile)) : [mark.at];
  });
  const [left, top, right, bottom] = boxAround(points);
  return boxAround(points, grid.size + distance([left, top], [right, bottom]) / 3);
}

/** The part of a window that some inches cover, if any. */
function pixelsOf({ width, height, toMap: [inches, , east, , , south] }: Window, box: Box): Box | undefined {
  const across = (x: number) => clamp(Math.round((x - east) / inches), 0, width);
  const down = (y: number) => clamp(Math.round((y - south) / inches), 0, height);
  const part: Box = [across(box[0]), down(box[1]), across(box[2]), down(box[3])];
  return part[2] > part[0] && part[3] > part[1] ? part : undefined;
}

/** A scene's marks alone in a window, as they look on a map of `scale` pixels an inch. */
function stencilOf(window: Window, scene: Scene, scale: number): Stencil {
  const [inches, , east, , , south] = window.toMap;
  const [left, top, right, bottom] = pixelsOf(window, boxOf(scene.board.grid, scene.marks)) ?? [0, 0, 1, 1];
  const [width, height, ratio] = [right - left, bottom - top, 1 / (inches * scale)];
  const origin = [east + (left - 0.5) * inches, south + (top - 0.5) * inches] as const;
  const context = blank(nodeEasel, width, height);
  context.scale(ratio, ratio);
  context.lineCap = context.lineJoin = 'round';
  const stage = stageFor(nodeEasel, context, scene, {
    scale,
    origin,
    width: width / ratio,
    height: height / ratio,
    ratio,
  });
  paintMarksUnder(stage);
  paintMarksOver(stage);
  const { data } = context.getImageData(0, 0, width, height);
  discard(context.canvas);
  return { left, top, width, height, data: new Uint8Array(data.buffer, data.byteOffset, data.length) };
}
