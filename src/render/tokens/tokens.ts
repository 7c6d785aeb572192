import { clamp } from '../../geometry/clamp.ts';
import { compassVector, type Point } from '../../geometry/index.ts';
import type { Token } from '../../kernel/index.ts';
import { inchesInView, toPixels, type Context } from '../easel.ts';
import { angleOf, block, fill, INK, PAPER, polar, polygons, stroke } from '../pen.ts';
import { liveryOf, type Livery } from '../sides.ts';
import { DIMMED, type Stage } from '../stage.ts';
import { drawSprite, FRAME_DEPTHS } from './symbols.ts';

/** A token in view, in pixels. */
export interface ShownToken {
  token: Token;
  livery: Livery;
  at: Point;
  size: number;
  /** From its middle to the top of its frame, and to the foot of its health bar. */
  above: number;
  below: number;
}

/** Pixels across, below which a token is a plain shape, and below which it shows no health or facing. */
const SYMBOL_FROM = 11;
export const DETAIL_FROM = 16;
const MOST_SPRITES = 1000;

const barHeight = (size: number) => clamp(size * 0.11, 2.5, 8);
const hasBar = ({ health, status }: Token) => health !== undefined && health.full > 1 && status !== 'destroyed';

export function tokensInView({ scene, layout, viewport }: Stage): ShownToken[] {
  const liveries = new Map<string, Livery>();
  return layout.index.touching(inchesInView(viewport, 30)).map(({ token, at, size: inches }) => {
    const key = token.side + (token.group?.colour ?? '');
    const livery = liveries.get(key) ?? liveryOf(scene.sides, token);
    liveries.set(key, livery);
    const size = inches * viewport.scale;
    const above = size * FRAME_DEPTHS[livery.frame];
    const below = hasBar(token) ? barTop(size, above) + barHeight(size) + 1 : above;
    return { token, livery, at: toPixels(viewport, at), size, above, below };
  });
}

/** A tall frame's bar lies across its foot. */
const barTop = (size: number, above: number) => Math.min(above, size * 0.36) + size * 0.05 + 1;

export class TokenPainter {
  readonly #sprites = new Map<string, HTMLCanvasElement>();

  paint(stage: Stage, shown: readonly ShownToken[]): void {
    stage.context.globalAlpha = DIMMED;
    this.#paintLayer(
      stage,
      shown.filter(({ token }) => token.dimmed),
    );
    stage.context.globalAlpha = 1;
    this.#paintLayer(
      stage,
      shown.filter(({ token }) => !token.dimmed),
    );
  }

  #paintLayer(stage: Stage, shown: readonly ShownToken[]): void {
    const { context } = stage;
    paintSpecks(
      context,
      shown.filter(({ size }) => size < SYMBOL_FROM),
    );
    const detailed = shown.filter(({ size, token }) => size >= DETAIL_FROM && token.status !== 'destroyed');
    for (const each of detailed) paintFacing(context, each);
    for (const each of shown) if (each.size >= SYMBOL_FROM) this.#stamp(stage, each);
    for (const each of detailed) paintHealth(context, each);
  }

  /** Sprites come in steps of size and land on whole device pixels, which keeps them sharp. */
  #stamp({ easel, context, picture, viewport: { ratio } }: Stage, { token, livery, at, size }: ShownToken): void {
    const pixels = Math.round(2 ** (Math.round(Math.log2(size * ratio) * 12) / 12));
    const drawn = Math.min(pixels, 400);
    const art = token.art === undefined ? undefined : picture(token.art);
    const key = `${livery.frame} ${livery.colour} ${art ? token.art : token.symbol} ${token.status ?? ''} ${drawn}`;
    if (this.#sprites.size > MOST_SPRITES) this.#sprites.clear();
    const sprite = this.#sprites.get(key) ?? drawSprite(easel, livery, token, art, drawn);
    this.#sprites.set(key, sprite);
    const side = (sprite.width * pixels) / drawn / ratio;
    const snap = (middle: number) => Math.round((middle - side / 2) * ratio) / ratio;
    context.drawImage(sprite, snap(at[0]), snap(at[1]), side, side);
  }
}

/** Far out, tokens are plain blocks, drawn a colour at a time. A friend's lies flat and any other stands upright. */
export function paintSpecks(context: Context, specks: readonly ShownToken[]): void {
  const living = specks.filter(({ token }) => token.status !== 'destroyed');
  const batch = (colour: string, tokens: readonly ShownToken[], rim: number) => {
    context.fillStyle = colour;
    for (const { at, size, livery } of tokens) {
      const long = Math.max(3, Math.round(size * 0.85)) + 2 * rim;
      const short = Math.max(2, Math.round(size * 0.55)) + 2 * rim;
      const width = livery.frame === 'hostile' ? short : long;
      const height = livery.frame === 'friend' ? short : long;
      context.fillRect(Math.round(at[0] - width / 2), Math.round(at[1] - height / 2), width, height);
    }
  };
  batch(INK, living, 1);
  for (const colour of new Set(living.map(({ livery }) => livery.colour))) {
    batch(
      colour,
      living.filter(({ livery }) => livery.colour === colour),
      0,
    );
  }
}

/** From the middle of a frame to its edge, as a share of its size, straight across and on the diagonal. */
const FRAME_REACH = {
  friend: [0.52, 0.56],
  hostile: [0.47, 0.38],
  neutral: [0.39, 0.5],
  unknown: [0.48, 0.4],
} as const;

function paintFacing(context: Context, { token: { facing }, livery, at, size, above }: ShownToken): void {
  if (!facing) return;
  const angle = angleOf([0, 0], compassVector(facing));
  const [across, diagonal] = FRAME_REACH[livery.frame];
  const upright = facing === 'N' ? above : size * 0.52;
  const reach = facing === 'N' || facing === 'S' ? upright : size * (facing.length === 1 ? across : diagonal);
  const base = polar(at, angle, reach);
  const wing = (turn: number) => polar(base, angle + turn, size * 0.15);
  polygons(context, [[wing(-Math.PI / 2), polar(base, angle, size * 0.2), wing(Math.PI / 2)]]);
  stroke(context, PAPER, 1.8);
  fill(context, INK);
}

function paintHealth(context: Context, { token, at, size, above }: ShownToken): void {
  if (token.health && hasBar(token)) paintHealthBar(context, token.health, [at[0], at[1] + barTop(size, above)], size);
}

/** Pips, or a plain bar where they would be too fine, hanging from a point. */
export function paintHealthBar(
  context: Context,
  { now, full }: NonNullable<Token['health']>,
  [x, top]: Point,
  size: number,
): void {
  const share = clamp(now / full, 0, 1);
  const colour = share > 0.67 ? '#f4f7ec' : share > 0.34 ? '#ffc933' : '#ff6a55';
  const [width, height] = [size * Math.min(0.9, 0.24 * full), barHeight(size)];
  const left = x - width / 2;
  block(context, INK, left - 1, top - 1, width + 2, height + 2);
  const pitch = (width + 1) / full;
  if (pitch < 3) block(context, colour, left, top, width * share, height);
  else {
    for (let pip = 0; pip < full; pip++) {
      block(context, pip < now ? colour : '#4b525a', left + pip * pitch, top, pitch - 1, height);
    }
  }
}
