import { clamp } from '../../geometry/clamp.ts';
import { extent, type Box } from '../../geometry/index.ts';
import type { Scene } from '../../kernel/index.ts';
import { blank, discard, inchesInView, remembered, type Context, type Easel, type Viewport } from '../easel.ts';
import { paintPatch } from './art.ts';
import { Land } from './land.ts';
import { PanedPicture, type Backdrop } from './panes.ts';
import { Patch } from './patch.ts';

/** Pixels across a piece of cached ground. */
const PIECE = 512;
const WHOLE: Box = [0, 0, PIECE, PIECE];
/** Pixels painted beyond a view, for its edge to be smoothed with. */
const RIM = 3;
/** A megabyte each. */
const MOST_PIECES = 96;
/** Milliseconds that a frame may spend on new pieces. It always finishes the one that it has begun. */
const FRAME_BUDGET = 6;

/** A board that arrives again as a new object is still the same board. */
const fingerprint = remembered((part: object) => JSON.stringify(part));

interface Piece {
  /** Device pixels an inch. */
  density: number;
  column: number;
  row: number;
  /** The pixels of it that are painted, if not all are. */
  part?: Box;
}

const keyOf = ({ density, column, row, part = WHOLE }: Piece) => `${density} ${column} ${row} ${part.join()}`;

/** A piece with only what a view shows of it, and a rim. A close-up shows a fifth of the pieces that it touches. */
function trimmed(piece: Piece, [left, top, right, bottom]: Box): Piece {
  const edge = (inches: number, index: number, rim: number) =>
    clamp(Math.round(inches * piece.density) - index * PIECE + rim, 0, PIECE);
  const { column, row } = piece;
  return {
    ...piece,
    part: [edge(left, column, -RIM), edge(top, row, -RIM), edge(right, column, RIM), edge(bottom, row, RIM)],
  };
}

/** One board's ground, painted in square pieces at each sharpness that is asked for, and kept. */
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
    const exact = viewport.scale * viewport.ratio;
    const density = hurry ? 2 ** Math.ceil(Math.log2(exact) - 0.1) : exact;
    const view = inchesInView(viewport);
    const wanted = this.#piecesIn(view, density).map((piece) => (hurry ? piece : trimmed(piece, view)));
    const deadline = performance.now() + FRAME_BUDGET;
    let sharp = true;
    for (const piece of wanted) {
      const current = this.#isCurrent(piece);
      const ready = current || !hurry || performance.now() < deadline;
      if (ready && !current) this.#pieces.delete(keyOf(piece));
      this.#place(context, viewport, piece, ready ? piece : this.#standIn(piece));
      sharp &&= ready;
    }
    if (hurry) this.#keepLatest(Math.max(MOST_PIECES, wanted.length * 1.5));
    else this.#keepOnly(wanted, view);
    return sharp;
  }

  #keepLatest(count: number): void {
    for (const key of this.#pieces.keys()) if (this.#pieces.size > count) this.#pieces.delete(key);
  }

  /** Exact pieces serve only the same view again: the next frame of a film, or the next sheet of the whole map. */
  #keepOnly(wanted: readonly Piece[], [left, top, right, bottom]: Box): void {
    const [width, height] = extent(this.land.grid);
    const keys = wanted.map(keyOf);
    if (left <= 0 && top <= 0 && right >= width - 1 && bottom >= height - 1) this.#ofWholeMap = keys;
    const kept = new Set([...keys, ...this.#ofWholeMap]);
    for (const [key, canvas] of this.#pieces) if (!kept.has(key) && this.#pieces.delete(key)) discard(canvas);
  }

  /** Whether it is painted, and no pane that it lacked has come since. */
  #isCurrent(piece: Piece): boolean {
    const [canvas, picture] = [this.#pieces.get(keyOf(piece)), this.#picture];
    if (!canvas) return false;
    return !(picture instanceof PanedPicture && this.#lacking.get(canvas)?.some((name) => picture.pane(name)));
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
    if (whole || this.#pieces.has(keyOf(piece))) return piece;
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
    context.drawImage(this.#canvasOf(source), x, y, part, part, left, top, width, height);
  }

  /** The map keeps the pieces in the order of their last use. */
  #canvasOf(piece: Piece): HTMLCanvasElement {
    const key = keyOf(piece);
    const canvas = this.#pieces.get(key) ?? this.#draw(piece);
    this.#pieces.delete(key);
    this.#pieces.set(key, canvas);
    return canvas;
  }

  #draw({ density, column, row, part = WHOLE }: Piece): HTMLCanvasElement {
    const context = blank(this.#easel, PIECE, PIECE);
    const [width, height] = extent(this.land.grid);
    const inches = (index: number, pixels: number) => (index * PIECE + pixels) / density;
    const box: Box = [inches(column, part[0]), inches(row, part[1]), inches(column, part[2]), inches(row, part[3])];
    context.setTransform(density, 0, 0, density, -column * PIECE, -row * PIECE);
    context.beginPath();
    context.rect(0, 0, width, height);
    context.clip();
    this.#lacking.set(
      context.canvas,
      paintPatch(new Patch(this.#easel, context, this.land, box, 1 / density), this.#picture),
    );
    return context.canvas;
  }
}
