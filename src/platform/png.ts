import { createCanvas, PngFilter, type Canvas } from '@napi-rs/canvas';
import { extent } from '../geometry/index.ts';
import type { Scene } from '../kernel/index.ts';
import { discard } from '../render/easel.ts';
import { drawSheet, type SheetOptions } from '../render/index.ts';
import type { Drawables } from './decoding.ts';
import { nodeEasel, painterFor } from './painters.ts';

export { nodeEasel, painterFor };

/** Discord takes 10 MiB in a post. */
export const MOST_BYTES = 9.5 * 1024 * 1024;

interface PngOptions extends SheetOptions {
  /** A game's pictures, by hash. */
  pictures?: Drawables | undefined;
}

/** By default Skia tries every filter on every row and searches hard for repeats, which takes longer than drawing does. */
const QUICKLY = { compressionLevel: 1, filters: PngFilter.Up };

/** A drawing as a PNG, packed off this thread, and tightly only if it would be too large to post. Its canvas is of no use afterwards. */
export async function finishedPng({ canvas }: CanvasRenderingContext2D): Promise<Buffer> {
  const sheet = canvas as unknown as Canvas;
  const quick = await sheet.encode('png', QUICKLY);
  const png = quick.length <= MOST_BYTES ? quick : await sheet.encode('png');
  discard(canvas);
  return png;
}

/** A scene as a framed sheet. It is drawn smaller if it would be too large to post. */
export async function scenePng(scene: Scene, { pictures = {}, ...options }: PngOptions = {}): Promise<Buffer> {
  const painter = await painterFor(scene, pictures);
  for (let { width } = options; ;) {
    const sheet = drawSheet(nodeEasel, painter, scene, { ...options, width });
    const drawn = sheet.canvas.width;
    const png = await finishedPng(sheet);
    if (png.length <= MOST_BYTES) return png;
    width = drawn * Math.sqrt(MOST_BYTES / png.length) * 0.9;
  }
}

/** The same sheet as a JPEG of at most some bytes, for a page to carry. It gives up quality first, and then pixels. */
export async function sceneJpeg(scene: Scene, pictures: Drawables, mostBytes: number): Promise<Buffer> {
  const painter = await painterFor(scene, pictures);
  for (let width: number | undefined; ;) {
    const sheet = drawSheet(nodeEasel, painter, scene, { width }).canvas as unknown as Canvas;
    for (const quality of [80, 60, 40]) {
      // Off this thread it is a little sooner done, but the server's peak memory is 20 MB more.
      const jpeg = sheet.encodeSync('jpeg', quality);
      if (jpeg.length > mostBytes) continue;
      discard(sheet as unknown as HTMLCanvasElement);
      return jpeg;
    }
    width = sheet.width * 0.7;
    discard(sheet as unknown as HTMLCanvasElement);
  }
}

/** The whole map with no frame, as a small JPEG. */
export async function sceneThumbnail(scene: Scene, width: number): Promise<Buffer> {
  const [across, down] = extent(scene.board.grid);
  const canvas = createCanvas(width, Math.round((width * down) / across));
  const viewport = { scale: width / across, origin: [0, 0] as const, width, height: canvas.height, ratio: 1 };
  (await painterFor(scene, {})).paint(canvas.getContext('2d') as unknown as CanvasRenderingContext2D, scene, viewport);
  return canvas.encode('jpeg', 82);
}
