import type { Raster, Size } from '../../campaign/pictures/find/raster.ts';
import { inspectPicture } from '../../formats/picture.ts';
import { InputError } from '../../kernel/index.ts';
import { readSound } from '../decoding.ts';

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
  return readSound(bytes, async (picture) => {
    const { autoOrient: whole } = await picture.metadata();
    const share = Math.min(1, Math.sqrt(KEPT_PIXELS / (whole.width * whole.height)));
    const [width, height] = [Math.ceil(whole.width * share), Math.ceil(whole.height * share)];
    const kept = picture.autoOrient().resize(width, height, { fit: 'fill' }).toColourspace('srgb').ensureAlpha();
    const data = new Uint8Array(await kept.raw().toBuffer());
    // A layer that is a little see-through is still the picture.
    for (let alpha = 3; alpha < data.length; alpha += 4) if ((data[alpha] ?? 0) >= 128) data[alpha] = 255;
    return { width, height, data, whole };
  });
}
