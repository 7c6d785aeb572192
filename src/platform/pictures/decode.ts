import { createCanvas, loadImage } from '@napi-rs/canvas';
import type { Raster, Size } from '../../campaign/pictures/find/raster.ts';
import { inspectPicture } from '../../formats/picture.ts';
import { InputError } from '../../kernel/index.ts';

/** As many as a phone's camera gives. */
const MOST_PIXELS = 51_000_000;
/** A larger picture is shrunk to this, which is all the detail that any of our maps has. */
const KEPT_PIXELS = 4_000_000;

/** A picture's pixels the right way up, and the size that it had. Throws if it is no picture, damaged or too large. */
export async function decode(bytes: Uint8Array): Promise<Raster & { whole: Size }> {
  const stated = inspectPicture(bytes);
  if (stated.width * stated.height > MOST_PIXELS) {
    throw new InputError(
      `A drawn order may have at most 50 megapixels: this is ${stated.width} by ${stated.height}. Crop it and send it again.`,
    );
  }
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const image = isCutShort(file, stated.type) ? undefined : await loadImage(file).catch(() => undefined);
  if (!image?.width)
    throw new InputError('This picture is damaged and cannot be read. Save it again and send it again.');
  const share = Math.min(1, Math.sqrt(KEPT_PIXELS / (image.width * image.height)));
  const [width, height] = [Math.ceil(image.width * share), Math.ceil(image.height * share)];
  const context = createCanvas(width, height).getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, image.width * share, image.height * share);
  const { data } = context.getImageData(0, 0, width, height);
  context.canvas.width = 1;
  const whole = { width: image.width, height: image.height };
  return { width, height, data: new Uint8Array(data.buffer, data.byteOffset, data.length), whole };
}

/** The decoder would give what it could of such a file, and half an arrow is another order. */
function isCutShort(file: Buffer, type: string): boolean {
  if (type === 'image/png') return !file.includes('IEND');
  if (type === 'image/webp') return file.readUInt32LE(4) + 8 > file.length;
  if (type !== 'image/jpeg') return false;
  // A thumbnail in the headers has an end of its own.
  let at = 2;
  while (at + 4 <= file.length && file[at] === 0xff && file[at + 1] !== 0xda)
    at += file[at + 1] === 0xff ? 1 : 2 + file.readUInt16BE(at + 2);
  return !file.includes(Buffer.from([0xff, 0xd9]), at);
}
