import ms, { type DrawInstruction } from 'milsymbol';
import type { SceneSide, Token, TokenSymbol } from '../../kernel/index.ts';
import { blank, type Context, type Easel } from '../easel.ts';
import { circle, fill, INK, lines, PAPER, placed, rgbOf, stroke, write } from '../pen.ts';
import { liveryOf, type Livery } from '../sides.ts';
import { ICONS } from './icons.ts';

const IDENTITIES = { friend: '3', hostile: '6', neutral: '4', unknown: '1' };

/** Half a frame's height, as a share of its token's size. */
export const FRAME_DEPTHS = { friend: 0.34, hostile: 0.5, neutral: 0.39, unknown: 0.47 };

/** milsymbol draws around (100, 100), and a token is this many of its units across. */
const SPAN = 148;

const known = new Map<string, DrawInstruction[]>();

/** The frame first, and then the icon's parts. */
function partsOf(frame: SceneSide['frame'], set = '10', entity = '000000'): DrawInstruction[] {
  const code = `100${IDENTITIES[frame]}${set}0000${entity}0000`;
  const parts =
    known.get(code) ?? (new ms.Symbol(code) as unknown as { drawInstructions: DrawInstruction[] }).drawInstructions;
  known.set(code, parts);
  return parts;
}

/** milsymbol's own canvas drawing needs a browser's globals, and its lines are too fine for a small token. */
function drawParts(easel: Easel, context: Context, parts: DrawInstruction[], weight: number): void {
  for (const part of parts.flat(4)) {
    if (part.type === 'translate' || part.type === 'scale') {
      const [x, y, factor] = part.type === 'scale' ? [0, 0, part.factor] : [part.x, part.y, 1];
      placed(context, [x, y], 0, factor, () => drawParts(easel, context, part.draw, weight));
    } else if (part.type === 'circle') {
      circle(context, [part.cx, part.cy], part.r);
      context.fill();
    } else if (part.type === 'path') {
      const path = easel.path(part.d);
      context.lineWidth = weight;
      if (part.fill !== false) context.fill(path);
      if (part.stroke !== false) context.stroke(path);
    }
  }
}

function drawIcon(easel: Easel, context: Context, livery: Livery, symbol: TokenSymbol, weight: number): void {
  const { set, entity, solid, line, letters } = ICONS[symbol];
  const [red, green, blue] = rgbOf(livery.colour);
  const colour = 0.3 * red + 0.59 * green + 0.11 * blue > 105 ? INK : PAPER;
  context.fillStyle = context.strokeStyle = colour;
  context.lineWidth = weight;
  drawParts(easel, context, partsOf(livery.frame, set, entity).slice(1), weight);
  if (solid !== undefined) context.fill(easel.path(solid), 'evenodd');
  if (line !== undefined) context.stroke(easel.path(line));
  if (letters !== undefined) write(context, letters, [100, 100], { size: 68, weight: 700, colour });
}

/** Twice the width of the band that shows round art. */
const ART_BAND = 26;
/** The box that art is fitted into, by frame, in milsymbol's units. */
const ART_BOXES = { friend: [150, 100], hostile: [144, 144], neutral: [110, 110], unknown: [138, 138] } as const;

/** A loaded picture. */
export type Art = CanvasImageSource & { width: number; height: number };

/** Art fills the frame but for a band of its colour, since the frame and the colour still say whose it is. */
function drawArt(context: Context, { frame, colour }: Livery, outline: Path2D, art: Art): void {
  const [across, down] = ART_BOXES[frame];
  const scale = Math.max((across - ART_BAND) / art.width, (down - ART_BAND) / art.height);
  const [width, height] = [art.width * scale, art.height * scale];
  context.imageSmoothingQuality = 'high';
  context.drawImage(art, 100 - width / 2, 100 - height / 2, width, height);
  context.strokeStyle = colour;
  context.lineWidth = ART_BAND;
  context.stroke(outline);
}

/** A sprite is this much wider than its token, for the shadow and the glow. */
const SPRITE_ROOM = 1.44;

/** A token's framed symbol, `pixels` across, in the middle of a new canvas. */
export function drawSprite(
  easel: Easel,
  livery: Livery,
  { symbol, status }: Pick<Token, 'symbol' | 'status'>,
  art: Art | undefined,
  pixels: number,
  side = 2 * Math.ceil((pixels * SPRITE_ROOM) / 2),
): HTMLCanvasElement {
  const context = blank(easel, side, side);
  const [outline] = partsOf(livery.frame);
  const frame = easel.path(outline?.type === 'path' ? outline.d : '');
  const weight = Math.max(6, (1.1 * SPAN) / pixels);
  const faded = status === 'destroyed' || status === 'remembered';
  context.translate(side / 2, side / 2);
  context.scale(pixels / SPAN, pixels / SPAN);
  context.translate(-100, -100);
  context.lineJoin = 'round';
  const edge = (colour: string, width: number) => {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke(frame);
  };
  const wash = (colour: string) => {
    context.fillStyle = colour;
    context.fill(frame);
  };

  if (!faded) placed(context, [3, 6], 0, 1, () => edge('#0000004d', weight + 12));
  if (status === 'active') {
    edge(INK, weight + 40);
    edge('#ffe14d', weight + 33);
  } else if (!faded) edge(PAPER, weight + 9);
  wash(livery.colour);
  context.save();
  context.clip(frame);
  if (art) drawArt(context, livery, frame, art);
  else drawIcon(easel, context, livery, symbol, weight);
  context.restore();
  if (status === 'spent') wash('#3a3f4580');
  if (faded) wash(status === 'destroyed' ? '#8d8d88b3' : '#ffffff73');
  if (status === 'remembered') context.setLineDash([20, 13]);
  edge(INK, weight);
  if (status === 'destroyed') crossOut(context);
  if (faded) fade(context, status === 'destroyed' ? 0.1 : 0.25);
  return context.canvas;
}

function crossOut(context: Context): void {
  context.lineCap = 'round';
  // prettier-ignore
  lines(context, [[[50, 50], [150, 150]], [[150, 50], [50, 150]]]);
  stroke(context, PAPER, 28);
  stroke(context, '#a3141b', 17);
}

function fade(context: Context, share: number): void {
  context.globalCompositeOperation = 'destination-out';
  circle(context, [100, 100], SPAN);
  fill(context, `rgba(0,0,0,${share})`);
}

/** One token's symbol on a square canvas, for a list. */
export function tokenIcon(
  easel: Easel,
  sides: readonly SceneSide[],
  token: Pick<Token, 'side' | 'symbol' | 'status' | 'group'>,
  pixels: number,
  art?: Art,
): HTMLCanvasElement {
  return drawSprite(easel, liveryOf(sides, token), token, art, pixels * 0.84, pixels);
}
