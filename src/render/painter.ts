import { samePoint, type Point } from '../geometry/index.ts';
import type { Scene, Token } from '../kernel/index.ts';
import { rulerBoxes } from './coordinates.ts';
import { devicePixels, type Context, type Easel, type Viewport } from './easel.ts';
import { paintDoors } from './fixtures/doors.ts';
import { paintFarObjectives } from './fixtures/flags.ts';
import { paintFixtures } from './fixtures/fixtures.ts';
import { paintFog } from './ground/fog.ts';
import { Ground } from './ground/ground.ts';
import { LabelSpace, paintLabels } from './labels.ts';
import type { Backdrop } from './ground/panes.ts';
import { paintMarksOver, paintMarksUnder } from './marks/marks.ts';
import { paintEmptyNames, paintHeldNames, tileNamesOf } from './sheet/tile-names.ts';
import { stageFor, type Stage } from './stage.ts';
import { Still } from './still.ts';
import { paintHexNumbers } from './tokens/hex-numbers.ts';
import { paintSpecks, TokenPainter, tokensInView } from './tokens/tokens.ts';

interface PainterOptions {
  /** An uploaded picture by its hash, once it has loaded. */
  picture?: Stage['picture'] | undefined;
  /** The same for the map's own picture, which may be in panes. By default it is one more `picture`. */
  backdrop?: ((hash: string) => Backdrop | undefined) | undefined;
  /** Asks for another frame. Given this, the painter may hurry a frame and make it good in a later one. */
  redraw?: (() => void) | undefined;
}

interface FrameOptions {
  tileNames?: boolean;
  /** Keeps labels from where the rulers will go. */
  rulers?: boolean;
  /** The device pixel at which the view is set into a larger picture. By default it takes the whole canvas. */
  inset?: Point;
}

/** More tokens than this are not all drawn afresh while the view moves. */
const CROWD = 250;
/** Milliseconds for which the view must rest before they are. */
const REST = 120;

/** Draws scenes, keeping what it can from one frame to the next. */
export class MapPainter {
  readonly #easel: Easel;
  readonly #options: PainterOptions;
  readonly #tokens = new TokenPainter();
  #ground: Ground | undefined;
  #still: Still | undefined;
  #last: Viewport | undefined;
  #tokensShown = 0;
  /** Running for as long as a crowded view is on the move. */
  #restTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(easel: Easel, options: PainterOptions = {}) {
    this.#easel = easel;
    this.#options = options;
  }

  /** Gives the tokens that are large enough to be named, and were not. */
  paint(context: Context, scene: Scene, viewport: Viewport, options: FrameOptions = {}): Token[] {
    const stage = stageFor(this.#easel, context, scene, viewport, this.#options.picture);
    this.#watchMovement(stage);
    context.save();
    context.resetTransform();
    if (options.inset) {
      context.translate(...options.inset);
      context.beginPath();
      context.rect(0, 0, ...devicePixels(viewport));
      context.clip();
    } else context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.scale(viewport.ratio, viewport.ratio);
    context.lineCap = context.lineJoin = 'round';
    const still = this.#restTimer === undefined ? undefined : this.#still;
    let unnamed: Token[] = [];
    if (still?.serves(scene, viewport)) this.#paintHurriedly(stage, still);
    else unnamed = this.#paintFully(stage, options);
    context.restore();
    return unnamed;
  }

  #watchMovement({ scene, viewport }: Stage): void {
    const { redraw } = this.#options;
    const last = this.#last ?? viewport;
    this.#last = { ...viewport };
    const zooming = last.scale !== viewport.scale && scene.tokens.length > CROWD;
    const panning = !samePoint(last.origin, viewport.origin) && this.#tokensShown > CROWD;
    if (!redraw || !(zooming || panning)) return;
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => {
      this.#restTimer = undefined;
      redraw();
    }, REST);
  }

  #paintFully(stage: Stage, { tileNames, rulers, inset }: FrameOptions): Token[] {
    const { easel, context, scene, viewport } = stage;
    const { land } = this.#paintGround(stage, inset);
    paintDoors(stage);
    const captions = paintFixtures(stage, land);
    paintFog(stage);
    const markCaptions = paintMarksUnder(stage);
    const names = tileNames ? tileNamesOf(stage) : [];
    captions.push(...paintHeldNames(stage, names));
    const space = new LabelSpace(viewport);
    if (rulers) for (const box of rulerBoxes(viewport)) space.take(box);
    const shown = tokensInView(stage);
    this.#tokens.paint(stage, shown);
    const unnamed = paintLabels(
      stage,
      shown,
      [
        ...paintFarObjectives(stage),
        ...paintMarksOver(stage),
        ...paintHexNumbers(stage, shown),
        ...markCaptions,
        ...captions,
      ],
      space,
    );
    paintEmptyNames(stage, names, space);
    this.#tokensShown = shown.length;
    const crowded = this.#options.redraw && scene.tokens.length > CROWD;
    this.#still = crowded ? new Still(easel, context.canvas, scene, viewport, this.#still) : undefined;
    return unnamed;
  }

  /** Stretches the last full frame, with bare ground and plain shapes wherever it does not reach. */
  #paintHurriedly(stage: Stage, still: Still): void {
    const { context, viewport } = stage;
    const [left, top, right, bottom] = still.boxIn(viewport);
    if (left > 0 || top > 0 || right < viewport.width || bottom < viewport.height) {
      context.save();
      context.beginPath();
      context.rect(0, 0, viewport.width, viewport.height);
      context.rect(Math.ceil(left), Math.ceil(top), Math.floor(right - left) - 1, Math.floor(bottom - top) - 1);
      context.clip('evenodd');
      this.#paintGround(stage);
      paintFog(stage);
      context.restore();
      paintSpecks(
        context,
        tokensInView(stage).filter(({ at: [x, y] }) => x < left || x > right || y < top || y > bottom),
      );
    }
    still.paint(context, viewport);
  }

  #paintGround({ context, scene, viewport }: Stage, inset: Point = [0, 0]): Ground {
    const { redraw, backdrop = this.#options.picture } = this.#options;
    const picture = scene.board.picture && backdrop?.(scene.board.picture.hash);
    const ground = this.#ground?.isFor(scene, picture) ? this.#ground : new Ground(this.#easel, scene, picture);
    this.#ground = ground;
    context.save();
    context.setTransform(1, 0, 0, 1, ...inset);
    const sharp = ground.paint(context, viewport, redraw !== undefined);
    context.restore();
    if (!sharp) redraw?.();
    return ground;
  }
}
