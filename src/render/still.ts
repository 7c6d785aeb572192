import type { Box } from '../geometry/index.ts';
import type { Scene } from '../kernel/index.ts';
import { blank, inchesInView, toPixels, type Context, type Easel, type Viewport } from './easel.ts';

/** How far a still may be stretched or shrunk before it is too poor to show. */
const MOST_STRETCH = 3;
/** The least share of it, or of the view, that must overlap the other. */
const LEAST_OVERLAP = 0.4;

/** A copy of a finished frame, which stands in for a crowded map while the view is moving. */
export class Still {
  readonly #copy: Context;
  readonly #scene: Scene;
  readonly #viewport: Viewport;

  /** Copies a canvas, over the `last` still where that is the same size. */
  constructor(easel: Easel, canvas: HTMLCanvasElement, scene: Scene, viewport: Viewport, last?: Still) {
    const spare = last && last.#copy;
    const fits = spare?.canvas.width === canvas.width && spare.canvas.height === canvas.height;
    this.#copy = fits ? spare : blank(easel, canvas.width, canvas.height);
    this.#copy.globalCompositeOperation = 'copy';
    this.#copy.drawImage(canvas, 0, 0);
    this.#scene = scene;
    this.#viewport = { ...viewport };
  }

  serves(scene: Scene, viewport: Viewport): boolean {
    const parts = ['board', 'tokens', 'marks', 'fixtures', 'seenTiles'] as const;
    const [left, top, right, bottom] = this.boxIn(viewport);
    const stretch = viewport.scale / this.#viewport.scale;
    const overlap = (from: number, to: number, length: number) =>
      (Math.min(to, length) - Math.max(from, 0)) / Math.min(to - from, length);
    return (
      parts.every((part) => scene[part] === this.#scene[part]) &&
      Math.max(stretch, 1 / stretch) <= MOST_STRETCH &&
      Math.min(overlap(left, right, viewport.width), overlap(top, bottom, viewport.height)) >= LEAST_OVERLAP
    );
  }

  /** Where it lies in another viewport, in pixels. */
  boxIn(viewport: Viewport): Box {
    const [left, top, right, bottom] = inchesInView(this.#viewport);
    return [...toPixels(viewport, [left, top]), ...toPixels(viewport, [right, bottom])];
  }

  paint(context: Context, viewport: Viewport): void {
    const [left, top, right, bottom] = this.boxIn(viewport);
    context.drawImage(this.#copy.canvas, left, top, right - left, bottom - top);
  }
}
