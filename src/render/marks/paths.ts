import { compassVector, pathLength, type Compass, type Point } from '../../geometry/index.ts';
import type { PathStyle } from '../../kernel/index.ts';
import type { Context } from '../easel.ts';
import { angleOf, circle, fill, lines, PAPER, placed, polar, polygons, stroke } from '../pen.ts';
import { MARK } from './colours.ts';
import { along, arched, rounded, stretch, zigzag } from './line.ts';

interface PathLook {
  name: string;
  colour: string;
  /** Widths and dashes are in line weights. */
  width: number;
  dashes?: [dash: number, gap: number];
  head?: keyof typeof HEADS;
  bow?: number;
  zigzag?: boolean;
  casing?: string;
  opacity?: number;
  /** Drawn over the tokens, since at close quarters nothing of it would show beneath them. */
  over?: boolean;
}

/** Outlines that point east to the origin, and how far back from it the shaft stops. */
// prettier-ignore
const HEADS = {
  arrow: { back: 3, outline: [[0, 0], [-4.2, 2.1], [-3.3, 0], [-4.2, -2.1]] },
  double: { back: 4.6, outline: [[0, 0], [-3.2, 2], [-2.6, 0.4], [-5.6, 2], [-4.9, 0], [-5.6, -2], [-2.6, -0.4], [-3.2, -2]] },
  dart: { back: 2.4, outline: [[0, 0], [-3.4, 1.2], [-2.8, 0], [-3.4, -1.2]] },
  diamond: { back: 2, outline: [[0, 0], [-1.5, 1.5], [-3, 0], [-1.5, -1.5]] },
  ram: { back: 2.6, outline: [[0, 2.2], [-0.8, 2.2], [-0.8, 0.3], [-3, 1.8], [-3, -1.8], [-0.8, -0.3], [-0.8, -2.2], [0, -2.2]] },
} satisfies Record<string, { back: number; outline: Point[] }>;

/** In the order that they are drawn in, from the bottom. */
export const PATH_LOOKS: Record<PathStyle, PathLook> = {
  trail: {
    name: 'Moved',
    colour: PAPER,
    opacity: 0.85,
    width: 0.7,
    dashes: [0.01, 1.9],
    head: 'dart',
    casing: '#171b2099',
  },
  beyond: { name: 'Out of reach', colour: MARK.grey, width: 0.6, dashes: [0.01, 1.7], head: 'dart', opacity: 0.75 },
  sight: { name: 'Line of sight', colour: MARK.cyan, width: 0.4, dashes: [1.6, 1.3] },
  miss: {
    name: 'Fire, no effect',
    over: true,
    colour: MARK.grey,
    width: 0.4,
    dashes: [2, 1.5],
    bow: 0.22,
    head: 'dart',
    casing: '#171b2099',
  },
  support: { name: 'Support', colour: MARK.green, width: 0.7, dashes: [1.6, 1.5], head: 'diamond' },
  maneuver: { name: 'Maneuver', colour: MARK.white, width: 0.95, dashes: [2.2, 2.1], head: 'arrow' },
  skirmish: { name: 'Skirmish', colour: MARK.cyan, width: 0.9, head: 'double' },
  rush: { name: 'Rush', colour: MARK.white, width: 0.95, dashes: [2.2, 2.1], head: 'double' },
  evasive: { name: 'Evasive', colour: MARK.cyan, width: 0.75, head: 'double', zigzag: true },
  stealth: { name: 'Stealth', colour: MARK.violet, width: 1, dashes: [0.01, 2], head: 'arrow' },
  advance: { name: 'Advance', colour: MARK.red, width: 1.05, head: 'arrow', casing: '#3d0a0ae6' },
  assault: { name: 'Assault', colour: MARK.yellow, width: 0.9, head: 'arrow', zigzag: true },
  charge: { name: 'Melee Charge', colour: MARK.yellow, width: 1.3, head: 'ram' },
  'air-strike': { name: 'Air strike', colour: MARK.violet, width: 1, dashes: [5, 2], head: 'double' },
  'defensive-fire': {
    name: 'Defensive fire',
    colour: MARK.orange,
    width: 0.85,
    dashes: [1.8, 1.9],
    bow: 0.5,
    head: 'diamond',
  },
  funnel: { name: 'Funnel', colour: MARK.orange, width: 0.85, dashes: [1.8, 1.9], bow: 0.5, head: 'ram' },
  bombard: { name: 'Bombard', colour: MARK.orange, width: 1.55, bow: 0.5, head: 'arrow' },
  hit: {
    name: 'Fire that hit',
    over: true,
    colour: '#d81e1e',
    width: 0.7,
    bow: 0.22,
    head: 'dart',
    casing: '#fff3d6e6',
  },
  push: { name: 'Pushed back', over: true, colour: MARK.violet, width: 1.3, head: 'ram' },
};

/** A path in pixels, with the room to leave at each end. */
interface Course {
  points: readonly Point[];
  gaps: readonly [start: number, end: number];
  facing?: Compass | undefined;
  /** Whether an arc bows to the south instead of the north. */
  sagging?: boolean;
}

/** Draws a path, and gives its middle. */
export function paintPath(context: Context, style: PathStyle, course: Course, weight: number): Point {
  const look = PATH_LOOKS[style];
  const { colour, casing = MARK.casing } = look;
  const whole = look.bow
    ? arched(course.points, look.bow * (course.sagging ? -1 : 1))
    : rounded(course.points, weight * 6);
  const length = pathLength(whole);
  // Between close neighbours the gaps give way, so that there is always an arrow to see.
  const [start, end] = course.gaps;
  const give = Math.min(1, Math.max(0, length - weight * 4) / (start + end || 1));
  const [from, to] = [start * give, length - end * give];
  const headScale = weight * Math.max(1, look.width * 0.85);
  const head = look.head && HEADS[look.head];
  const neck = Math.max(from, to - (head ? head.back * headScale : 0));
  const shaft = look.zigzag ? toothed(whole, from, neck, weight) : stretch(whole, from, neck);
  const tip = along(whole, to).at;
  const heading = angleOf(along(whole, Math.min(neck, to - 1)).at, tip);
  const rim = Math.max(1.2, weight * 0.55);
  const dashes = look.dashes?.map((part) => part * weight);
  const drawHead = (paint: () => void) => {
    if (!head || length < 1) return;
    placed(context, tip, heading, headScale, () => {
      polygons(context, [head.outline]);
      paint();
    });
  };

  const strength = context.globalAlpha;
  context.globalAlpha = strength * (look.opacity ?? 1);
  drawHead(() => stroke(context, casing, rim / headScale));
  lines(context, [shaft]);
  stroke(context, casing, look.width * weight + rim, dashes);
  stroke(context, colour, look.width * weight, dashes);
  drawHead(() => fill(context, colour));
  const last = course.points.at(-1);
  if (course.facing && last) paintFinalFacing(context, last, course.facing, colour, weight);
  context.globalAlpha = strength;
  return along(whole, length / 2).at;
}

function toothed(line: readonly Point[], from: number, to: number, weight: number): Point[] {
  const straightFrom = Math.max(from, to - weight * 1.2);
  if (straightFrom - from < weight * 2) return stretch(line, from, to);
  return [...zigzag(stretch(line, from, straightFrom), weight * 1.15), along(line, to).at];
}

/** The room, in line weights, that an arrow leaves for the pointer at its end. */
export const FACING_ROOM = 1.7;

/** A stud where the unit will stand, with a nose the way that it will face. */
function paintFinalFacing(context: Context, at: Point, facing: Compass, colour: string, weight: number): void {
  const angle = angleOf([0, 0], compassVector(facing));
  context.beginPath();
  context.arc(...at, weight * 1.3, angle + 1.1, angle - 1.1);
  context.lineTo(...polar(at, angle, weight * 3.1));
  context.closePath();
  stroke(context, MARK.casing, Math.max(1.4, weight * 0.6));
  fill(context, PAPER);
  circle(context, at, weight * 0.7);
  fill(context, colour === MARK.white ? MARK.casing : colour);
}
