import { GifEncoder } from '@napi-rs/canvas';
import {
  ANIMATION_FILE,
  mapFiles,
  PLANNING_FILE,
  type DispatchPicture,
  type Mailbag,
} from '../campaign/dispatch/index.ts';
import { drawCloseUp, drawFilm, type Film } from '../render/index.ts';
import type { Drawables } from './decoding.ts';
import { finishedPng, MOST_BYTES, nodeEasel, painterFor, scenePng } from './png.ts';

const pixelsOf = (context: CanvasRenderingContext2D) =>
  context.getImageData(0, 0, context.canvas.width, context.canvas.height);

/** Draws one of the pictures that go with a side's dispatches, if it has one of that name. */
export async function dispatchPicture(
  mailbag: Mailbag,
  { file, battlegroup = null }: DispatchPicture,
  pictures: Drawables = {},
): Promise<Uint8Array | undefined> {
  if (file === PLANNING_FILE) return scenePng(mailbag.planning(), { pictures, planning: true });
  if (file === ANIMATION_FILE) return filmGif(mailbag.film(), pictures);
  const kind = file.startsWith('clean') ? 'clean' : 'map';
  const closeUps = kind === 'clean' ? mailbag.cleanCopies(battlegroup) : mailbag.closeUps(battlegroup);
  const closeUp = closeUps[mapFiles({ maps: closeUps.length }, kind).indexOf(file)];
  return closeUp && finishedPng(drawCloseUp(nodeEasel, await painterFor(closeUp.scene, pictures), closeUp));
}

/** How many pixels are passed over for each that helps to choose a frame's colours. */
const SAMPLING = 12;

/** A film as a GIF. It loses its last shots if it would be too large to post. */
export async function filmGif(film: Film, pictures: Drawables, mostBytes = MOST_BYTES): Promise<Uint8Array> {
  const painter = await painterFor(film.after, pictures);
  let encoder: GifEncoder | undefined;
  let last: Uint32Array | undefined;
  for (const { context, milliseconds } of drawFilm(nodeEasel, painter, film)) {
    const { data, width, height } = pixelsOf(context);
    const pixels = new Uint32Array(data.buffer);
    // A pixel that has not changed is left clear, which is what keeps the file small.
    const changed = pixels.map((pixel, index) => (pixel === last?.[index] ? 0 : pixel));
    encoder ??= new GifEncoder(width, height, { quality: SAMPLING });
    encoder.addFrame(new Uint8Array(changed.buffer), width, height, { delay: milliseconds });
    last = pixels;
  }
  const gif = encoder?.finish() ?? new Uint8Array();
  if (gif.length <= mostBytes || film.shots.length === 1) return gif;
  return filmGif({ ...film, shots: film.shots.slice(0, -1) }, pictures, mostBytes);
}
