import { imageMeta } from 'image-meta';
import { hashOf, InputError, LIMITS } from '../kernel/index.ts';

const MEDIA_TYPES: Record<string, string> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  webp: 'image/webp',
  gif: 'image/gif',
};

export interface PictureFacts {
  hash: string;
  /** A media type, such as `image/png`. */
  type: string;
  /** As it is shown, the right way up. */
  width: number;
  height: number;
}

/** What a picture is, by its bytes and without decoding it. Throws if it is no picture that we draw, or is too large. */
export function inspectPicture(bytes: Uint8Array): PictureFacts {
  const facts = measurePicture(bytes);
  return { hash: hashOf(bytes), ...facts };
}

/** The same but for its hash, which is the slow part. */
export function measurePicture(bytes: Uint8Array): Omit<PictureFacts, 'hash'> {
  if (bytes.length > LIMITS.pictureBytes) {
    throw new InputError(`A picture may be at most ${LIMITS.pictureBytes / 1024 / 1024} MB.`);
  }
  const { type = '', width: across = 0, height: down = 0, orientation = 1 } = measure(bytes);
  // A phone stores a photo as its sensor lay, and says how to turn it. From 5 to 8 that is by a quarter.
  const [width, height] = orientation >= 5 && orientation <= 8 ? [down, across] : [across, down];
  const mediaType = MEDIA_TYPES[type];
  if (mediaType === undefined || width <= 0 || height <= 0) {
    throw new InputError('This is not a PNG, JPEG, WebP or GIF picture.');
  }
  if (width * height > LIMITS.picturePixels) {
    throw new InputError(
      `A picture may have at most ${LIMITS.picturePixels / 1e6} megapixels: this is ${width} by ${height}.`,
    );
  }
  return { type: mediaType, width, height };
}

export const isPicture = (bytes: Uint8Array): boolean => Object.hasOwn(MEDIA_TYPES, measure(bytes).type ?? '');

function measure(bytes: Uint8Array): Partial<ReturnType<typeof imageMeta>> {
  try {
    return imageMeta(bytes);
  } catch {
    return {};
  }
}

/** A file name for a picture of some media type. */
export function pictureName(stem: string, type: string): string {
  return `${stem}.${Object.keys(MEDIA_TYPES).find((ending) => MEDIA_TYPES[ending] === type) ?? 'png'}`;
}
