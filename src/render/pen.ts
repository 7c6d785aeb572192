import type { Point } from '../geometry/index.ts';
import type { Context } from './easel.ts';

export const INK = '#171b20';
export const PAPER = '#fbf7ea';
export const FULL_TURN = 2 * Math.PI;

/** In Node the accented letters come from a second file, which must have a family name of its own. */
export const FONT_FAMILIES = { latin: 'Barlow Semi Condensed', 'latin-ext': 'Barlow Semi Condensed Extended' };

export function font(pixels: number, weight: 600 | 700 = 600): string {
  return `${weight} ${pixels.toFixed(1)}px "${FONT_FAMILIES.latin}", "${FONT_FAMILIES['latin-ext']}", sans-serif`;
}

export type Rgb = readonly [red: number, green: number, blue: number];

export function rgbOf(colour: string): Rgb {
  const value = parseInt(colour.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export const polar = ([x, y]: Point, angle: number, radius: number): Point => [
  x + Math.cos(angle) * radius,
  y + Math.sin(angle) * radius,
];

export const angleOf = (from: Point, to: Point): number => Math.atan2(to[1] - from[1], to[0] - from[0]);

/** Adds a line to the current path. */
export function trace(context: Context, points: readonly Point[]): void {
  points.forEach((at, index) => (index === 0 ? context.moveTo(at[0], at[1]) : context.lineTo(at[0], at[1])));
}

/** Starts a path of these lines. */
export function lines(context: Context, all: readonly (readonly Point[])[]): void {
  context.beginPath();
  for (const points of all) trace(context, points);
}

/** Starts a path of these closed shapes. */
export function polygons(context: Context, all: readonly (readonly Point[])[]): void {
  context.beginPath();
  for (const corners of all) {
    trace(context, corners);
    context.closePath();
  }
}

export function circle(context: Context, [x, y]: Point, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, FULL_TURN);
}

export function fill(context: Context, colour: string): void {
  context.fillStyle = colour;
  context.fill();
}

export function stroke(context: Context, colour: string, width: number, dashes?: number[]): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  if (dashes) context.setLineDash(dashes);
  context.stroke();
  if (dashes) context.setLineDash([]);
}

export function block(context: Context, colour: string, x: number, y: number, width: number, height: number): void {
  context.fillStyle = colour;
  context.fillRect(x, y, width, height);
}

/** Draws with the origin at a point, turned and scaled. */
export function placed(context: Context, [x, y]: Point, angle: number, scale: number, draw: () => void): void {
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  context.scale(scale, scale);
  draw();
  context.restore();
}

interface Lettering {
  size: number;
  colour: string;
  weight?: 600 | 700;
  halo?: string;
  align?: CanvasTextAlign;
}

/** Writes a line with its capitals centred on the point. */
export function write(context: Context, text: string, [x, y]: Point, lettering: Lettering): void {
  const { size, colour, weight, halo, align = 'center' } = lettering;
  const baseline = y + size * 0.35;
  context.font = font(size, weight);
  context.textAlign = align;
  context.textBaseline = 'alphabetic';
  if (halo !== undefined) {
    context.strokeStyle = halo;
    context.lineWidth = Math.max(2.6, size * 0.24);
    context.lineJoin = 'round';
    context.strokeText(text, x, baseline);
  }
  context.fillStyle = colour;
  context.fillText(text, x, baseline);
}

export function textWidth(context: Context, text: string, size: number, weight?: 600 | 700): number {
  context.font = font(size, weight);
  return context.measureText(text).width;
}

/** Cuts a line short, with an ellipsis, to fit a width. */
export function shortened(context: Context, text: string, width: number, size: number, weight?: 600 | 700): string {
  if (textWidth(context, text, size, weight) <= width) return text;
  const letters = Array.from(text).slice(0, 200);
  while (letters.length > 0 && textWidth(context, `${letters.join('')}…`, size, weight) > width) letters.pop();
  return `${letters.join('').trimEnd()}…`;
}
