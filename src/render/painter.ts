import type { Scene } from '../kernel/index.ts';
import { clamp, type Context, type Easel, type Viewport } from './easel.ts';
import { paintDoors } from './fixtures/doors.ts';
import { paintFixtures } from './fixtures/fixtures.ts';
import { paintFog } from './ground/fog.ts';
import { Ground } from './ground/ground.ts';
import { paintLabels } from './labels.ts';
import { paintMarksOver, paintMarksUnder } from './marks/marks.ts';
import type { Stage } from './stage.ts';
import { layoutOf } from './tokens/layout.ts';
import { TokenPainter, tokensInView } from './tokens/tokens.ts';

export interface PainterOptions {
  /** An uploaded picture by its hash, once it has loaded. */
  picture?: ((hash: string) => CanvasImageSource | undefined) | undefined;
  /** Asks for another frame. Given this, the painter never stalls a frame to finish the ground, but sharpens it later. */
  redraw?: (() => void) | undefined;
}

/** Draws scenes, keeping what it can from one frame to the next. */
export class MapPainter {
  readonly #easel: Easel;
  readonly #options: PainterOptions;
  readonly #tokens = new TokenPainter();
  #ground: Ground | undefined;

  constructor(easel: Easel, options: PainterOptions = {}) {
    this.#easel = easel;
    this.#options = options;
  }

  paint(context: Context, scene: Scene, viewport: Viewport): void {
    const layout = layoutOf(scene.tokens);
    const gauge = clamp((layout.usualSize ?? scene.board.grid.size / 2) * viewport.scale, 10, 56);
    const stage: Stage = { easel: this.#easel, context, viewport, scene, layout, gauge };
    context.save();
    context.resetTransform();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    const { redraw } = this.#options;
    const picture = scene.board.picture && this.#options.picture?.(scene.board.picture.hash);
    const ground = this.#ground?.isFor(scene, picture) ? this.#ground : new Ground(this.#easel, scene, picture);
    this.#ground = ground;
    if (!ground.paint(context, viewport, redraw !== undefined)) redraw?.();
    context.scale(viewport.ratio, viewport.ratio);
    context.lineCap = context.lineJoin = 'round';
    paintDoors(stage);
    const captions = paintFixtures(stage, ground.land);
    paintFog(stage);
    captions.push(...paintMarksUnder(stage));
    const shown = tokensInView(stage);
    this.#tokens.paint(stage, shown);
    paintLabels(stage, shown, [...paintMarksOver(stage), ...captions]);
    context.restore();
  }
}
