import type { Box, Point } from '../geometry/index.ts';

export type Context = CanvasRenderingContext2D;

/** The two things that a browser and Node make differently. */
export interface Easel {
  canvas(width: number, height: number): HTMLCanvasElement;
  /** From SVG path data. */
  path(data: string): Path2D;
}

export const browserEasel: Easel = {
  canvas: (width, height) => Object.assign(document.createElement('canvas'), { width, height }),
  path: (data) => new Path2D(data),
};

/** A new offscreen canvas, by its context. */
export function blank(easel: Easel, width: number, height: number): Context {
  const context = easel.canvas(Math.max(1, Math.ceil(width)), Math.max(1, Math.ceil(height))).getContext('2d');
  if (!context) throw new Error('No canvas could be made to draw the map on.');
  return context;
}

/** Gives a canvas's pixels back at once. The collector is in no hurry to, and a sheet's are 16 MB. */
export function discard(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 1;
}

/** The part of the map that a canvas shows. Pixels are CSS pixels. */
export interface Viewport {
  /** Pixels an inch. */
  scale: number;
  /** The inches at the canvas's top-left corner. */
  origin: Point;
  width: number;
  height: number;
  /** Device pixels to a pixel. */
  ratio: number;
}

/** The device pixels across and down that hold a view. */
export function devicePixels({ width, height, ratio }: Viewport): Point {
  return [Math.ceil(width * ratio), Math.ceil(height * ratio)];
}

export function toPixels({ scale, origin }: Viewport, [x, y]: Point): Point {
  return [(x - origin[0]) * scale, (y - origin[1]) * scale];
}

/** The inches in view, and a margin in pixels around them. */
export function inchesInView({ scale, origin: [x, y], width, height }: Viewport, margin = 0): Box {
  return [x - margin / scale, y - margin / scale, x + (width + margin) / scale, y + (height + margin) / scale];
}

export function boxesMeet(a: Box, b: Box): boolean {
  return a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];
}

/** Works a value out once for each object, which must never change. */
export function remembered<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    const value = known.get(key) ?? make(key);
    known.set(key, value);
    return value;
  };
}
