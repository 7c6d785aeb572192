import { extent, type Box } from '../../geometry/index.ts';
import type { Scene } from '../../kernel/index.ts';
import {
  blank,
  devicePixels,
  discard,
  inchesInView,
  remembered,
  type Context,
  type Easel,
  type Viewport,
} from '../easel.ts';
import { paintPatch } from './art.ts';
import { Land } from './land.ts';
import { PanedPicture, type Backdrop } from './panes.ts';
import { Patch } from './patch.ts';

/** Pixels across a piece of cached ground. */
const PIECE = 512;
/** Across one of a close-up, which is then in one piece: what lies near a seam is painted on both sides of it. */
const CLOSE_UP_PIECE = 1024;
/** A megabyte each. */
const MOST_PIECES = 96;
/** Milliseconds that a frame may spend on new pieces. It always finishes the one that it has begun. */
const FRAME_BUDGET = 6;

/** A board that arrives again as a new object is still the same board. */
const fingerprint = remembered((part: object) => JSON.stringify(part));

/** A square of the map, at a `density` of device pixels an inch. */
interface Piece {
  density: number;
  column: number;
  row: number;
}

/** Any rectangle of the map, in its `pixels` at that density. */
interface Swatch {
  density: number;
  pixels: Box;
}

const keyOf = ({ density, pixels }: Swatch) => `${density} ${pixels.join()}`;

function swatchOf({ density, column, row }: Piece): Swatch {
  return { density, pixels: [column * PIECE, row * PIECE, (column + 1) * PIECE, (row + 1) * PIECE] };
}

/** One board's ground, painted in pieces at each sharpness that is asked for, and kept. */
export class Ground {
  readonly land: Land;
  readonly #easel: Easel;
  readonly #source: readonly unknown[];
  readonly #picture: Backdrop | undefined;
  readonly #pieces = new Map<string, HTMLCanvasElement>();
  #ofWholeMap: string[] = [];
  /** The panes that a piece was painted without. */
  readonly #lacking = new WeakMap<HTMLCanvasElement, string[]>();

  constructor(easel: Easel, scene: Scene, picture: Backdrop | undefined) {
    this.land = new Land(scene);
    this.#easel = easel;
    this.#picture = picture;
    this.#source = [fingerprint(scene.board), fingerprint(scene.looks), picture];
  }

  isFor({ board, looks }: Scene, picture: Backdrop | undefined): boolean {
    return [fingerprint(board), fingerprint(looks), picture].every((part, index) => part === this.#source[index]);
  }

  /**
   * Paints on a context that measures in device pixels. In a `hurry` it keeps to sharpnesses that double, and makes do
   * with blurred pieces when time runs out: then it returns false.
   */
  paint(context: Context, viewport: Viewport, hurry: boolean): boolean {
    if (hurry) return this.#paintHurriedly(context, viewport);
    this.#paintExactly(context, viewport);
    return true;
  }

  #paintHurriedly(context: Context, viewport: Viewport): boolean {
    const density = 2 ** Math.ceil(Math.log2(viewport.scale * viewport.ratio) - 0.1);
    const wanted = this.#piecesIn(inchesInView(viewport), density);
    const deadline = performance.now() + FRAME_BUDGET;
    let sharp = true;
    for (const piece of wanted) {
      const ready = this.#isCurrent(swatchOf(piece)) || performance.now() < deadline;
      if (ready) this.#dropIfStale(swatchOf(piece));
      this.#place(context, viewport, piece, ready ? piece : this.#standIn(piece));
      sharp &&= ready;
    }
    const most = Math.max(MOST_PIECES, wanted.length * 1.5);
    for (const key of this.#pieces.keys()) if (this.#pieces.size > most) this.#pieces.delete(key);
    return sharp;
  }

  /** Paints only what is in view. That serves only the same view again: the next frame of a film, or the next sheet of the whole map. */
  #paintExactly(context: Context, viewport: Viewport): void {
    const density = viewport.scale * viewport.ratio;
    const [width, height] = extent(this.land.grid);
    const view = inchesInView(viewport);
    const whole = view[0] <= 0 && view[1] <= 0 && view[2] >= width - 1 && view[3] >= height - 1;
    const [x, y] = [Math.round(-view[0] * density), Math.round(-view[1] * density)];
    const [across, down] = devicePixels(viewport);
    const right = Math.min(Math.ceil(width * density), across - x);
    const bottom = Math.min(Math.ceil(height * density), down - y);
    const side = whole ? PIECE : CLOSE_UP_PIECE;
    const keys: string[] = [];
    for (let top = Math.max(0, -y); top < bottom; top += side) {
      for (let left = Math.max(0, -x); left < right; left += side) {
        const swatch: Swatch = {
          density,
          pixels: [left, top, Math.min(left + side, right), Math.min(top + side, bottom)],
        };
        this.#dropIfStale(swatch);
        context.drawImage(this.#canvasOf(swatch), x + left, y + top);
        keys.push(keyOf(swatch));
      }
    }
    if (whole) this.#ofWholeMap = keys;
    const kept = new Set([...keys, ...this.#ofWholeMap]);
    for (const [key, canvas] of this.#pieces) if (!kept.has(key) && this.#pieces.delete(key)) discard(canvas);
  }

  /** Whether it is painted, and no pane that it lacked has come since. */
  #isCurrent(swatch: Swatch): boolean {
    const [canvas, picture] = [this.#pieces.get(keyOf(swatch)), this.#picture];
    if (!canvas) return false;
    return !(picture instanceof PanedPicture && this.#lacking.get(canvas)?.some((name) => picture.pane(name)));
  }

  #dropIfStale(swatch: Swatch): void {
    if (!this.#isCurrent(swatch)) this.#pieces.delete(keyOf(swatch));
  }

  #piecesIn([left, top, right, bottom]: Box, density: number): Piece[] {
    const [width, height] = extent(this.land.grid);
    const side = PIECE / density;
    const pieces: Piece[] = [];
    for (let row = Math.floor(Math.max(0, top) / side); row * side < Math.min(bottom, height); row++) {
      for (let column = Math.floor(Math.max(0, left) / side); column * side < Math.min(right, width); column++) {
        pieces.push({ density, column, row });
      }
    }
    return pieces;
  }

  /** The sharpest piece already painted that holds this one, or else the one that holds the whole map. */
  #standIn(piece: Piece): Piece {
    const whole = Math.max(...extent(this.land.grid)) * piece.density <= PIECE;
    if (whole || this.#pieces.has(keyOf(swatchOf(piece)))) return piece;
    return this.#standIn({ density: piece.density / 2, column: piece.column >> 1, row: piece.row >> 1 });
  }

  /** Fills a piece's place from `source`, which is that piece or a coarser one around it. */
  #place(context: Context, { scale, ratio, origin }: Viewport, piece: Piece, source: Piece): void {
    const part = (PIECE * source.density) / piece.density;
    const edge = (index: number, axis: 0 | 1) =>
      Math.round(((index * PIECE) / piece.density - origin[axis]) * scale * ratio);
    const [left, top] = [edge(piece.column, 0), edge(piece.row, 1)];
    const [width, height] = [edge(piece.column + 1, 0) - left, edge(piece.row + 1, 1) - top];
    const [x, y] = [piece.column * part - source.column * PIECE, piece.row * part - source.row * PIECE];
    context.drawImage(this.#canvasOf(swatchOf(source)), x, y, part, part, left, top, width, height);
  }

  /** The map keeps the pieces in the order of their last use. */
  #canvasOf(swatch: Swatch): HTMLCanvasElement {
    const key = keyOf(swatch);
    const canvas = this.#pieces.get(key) ?? this.#draw(swatch);
    this.#pieces.delete(key);
    this.#pieces.set(key, canvas);
    return canvas;
  }

  #draw({ density, pixels: [left, top, right, bottom] }: Swatch): HTMLCanvasElement {
    const context = blank(this.#easel, right - left, bottom - top);
    const [width, height] = extent(this.land.grid);
    const box: Box = [left / density, top / density, right / density, bottom / density];
    // A clip that cut through pixels would slow all that is drawn within it by half.
    context.rect(-left, -top, Math.ceil(width * density), Math.ceil(height * density));
    context.clip();
    context.setTransform(density, 0, 0, density, -left, -top);
    this.#lacking.set(
      context.canvas,
      paintPatch(new Patch(this.#easel, context, this.land, box, 1 / density), this.#picture),
    );
    return context.canvas;
  }
}
