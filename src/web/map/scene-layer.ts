import type { Scene } from '../../kernel/index.ts';
import { browserEasel, MapPainter, paintCoordinates, type Viewport } from '../../render/index.ts';
import type { Camera } from './camera.ts';
import { pictureSources } from './pictures.ts';

/** The one canvas of a map, painted at most once a frame. */
export class SceneLayer {
  readonly #canvas: HTMLCanvasElement;
  readonly #camera: Camera;
  readonly #painter: MapPainter;
  readonly #onPaint: (viewport: Viewport) => void;
  #pictureUrl: ((hash: string) => string) | undefined;
  #scene: Scene | undefined;
  #frame = 0;
  #removed = false;

  constructor(canvas: HTMLCanvasElement, camera: Camera, onPaint: (viewport: Viewport) => void) {
    this.#onPaint = onPaint;
    this.#canvas = canvas;
    this.#camera = camera;
    const sources = pictureSources((hash) => this.#pictureUrl?.(hash), this.#schedule);
    this.#painter = new MapPainter(browserEasel, { ...sources, redraw: this.#schedule });
    camera.leaflet.on('move zoom', this.#schedule);
  }

  show(scene: Scene, pictureUrl?: (hash: string) => string): void {
    this.#scene = scene;
    this.#pictureUrl = pictureUrl;
    this.#schedule();
  }

  paint(): void {
    const context = this.#canvas.getContext('2d');
    const { viewport } = this.#camera;
    if (!context || !this.#scene || viewport.width === 0 || viewport.height === 0) return;
    const width = Math.round(viewport.width * viewport.ratio);
    const height = Math.round(viewport.height * viewport.ratio);
    if (this.#canvas.width !== width || this.#canvas.height !== height) Object.assign(this.#canvas, { width, height });
    this.#painter.paint(context, this.#scene, viewport, { rulers: true });
    paintCoordinates(context, this.#scene.board.grid, viewport);
    this.#onPaint(viewport);
    // Where the map lies, for whatever drives the page from outside and cannot look at a canvas.
    this.#canvas.dataset.viewport = [viewport.scale, ...viewport.origin].join(' ');
  }

  remove(): void {
    this.#removed = true;
    cancelAnimationFrame(this.#frame);
  }

  readonly #schedule = (): void => {
    if (this.#frame !== 0 || this.#removed) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      this.paint();
    });
  };
}

/** The painter keeps the labels that it has drawn, so their font must be here before the first. */
export const mapFont: Promise<unknown> = Promise.allSettled(
  [600, 700].map((weight) => document.fonts.load(`${weight} 12px "Barlow Semi Condensed"`)),
);
