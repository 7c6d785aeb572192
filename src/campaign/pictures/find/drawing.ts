import type { Counter } from '../bases.ts';
import { rubOutGrid, rubOutLabels, rubOutTokens } from './clutter.ts';
import { hiddenIn, rubOutFrame } from './frame.ts';
import { inkOf } from './ink.ts';
import { pensOf, type Pen } from './pens.ts';
import type { Raster, MapPatch } from './raster.ts';

/** A picture squared up with the map that it was drawn on, and with that map's bare ground, pixel for pixel. */
export interface Overlay extends MapPatch {
  picture: Raster;
  base: Raster;
  ground: Raster;
  /** The base with the marks that we drew for this round's orders, where the picture has any. */
  marked?: Raster[];
}

/** What a person added to a map. */
export interface Drawing extends Overlay {
  /** How unlike the map each pixel is, or 0. */
  ink: Uint8Array;
  hidden: Uint8Array;
  pens: Pen[];
}

/** `foreign` are where the picture may have tokens that its base has not, in pixels. */
export function drawingOn(overlay: Overlay, foreign: readonly Counter[]): Drawing {
  const { picture, base, ground, marked = [] } = overlay;
  // The bare ground shows wherever a label has moved.
  const ink = inkOf(picture, [...new Set([base, ground, ...marked])]);
  const hidden = hiddenIn(overlay, picture, base);
  for (let pixel = 0; pixel < ink.length; pixel++) if (hidden[pixel]) ink[pixel] = 0;
  const pens = pensOf(picture, base, ink);
  rubOutGrid(picture, base, pens);
  rubOutFrame(overlay, hidden, pens);
  rubOutTokens(overlay, ink, pens, foreign);
  rubOutLabels(overlay, pens);
  return { ...overlay, ink, hidden, pens };
}
