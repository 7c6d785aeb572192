import { unzipSync } from 'fflate';
import type { Sharp, SharpOptions } from 'sharp';
import { measurePicture } from '../formats/picture.ts';
import { InputError, LIMITS, type Picture } from '../kernel/index.ts';
import { PANE, paneName, type PictureSize } from '../render/ground/panes.ts';
import { sweep } from './sweep.ts';

// Work on users' pictures. libvips reads one a strip at a time and off the calling thread, where a canvas would hold it whole.

/** A large picture as panes. They lie in shared memory, so handing them to a worker copies nothing. */
export interface CutPicture extends PictureSize {
  /** Of this cutting, by which a copy of it is known. */
  id: string;
  /** The panes' media type. */
  type: string;
  panes: Record<string, Uint8Array>;
}

/** What a map can be drawn with, by hash. */
export type Drawables = Readonly<Record<string, Picture | CutPicture>>;

const WHOLE = { side: 2048, bytes: 1024 * 1024 };

/** Whether a map's picture is too much to hold or send whole. */
export function needsCutting(bytes: Uint8Array): boolean {
  const { width, height } = measurePicture(bytes);
  return Math.max(width, height) > WHOLE.side || bytes.length > WHOLE.bytes;
}

/** Makes a function that does its jobs one at a time: each takes one of Node's four threads for files and compression. */
function queue() {
  let last: Promise<unknown> = Promise.resolve();
  return <Result>(job: () => Promise<Result>): Promise<Result> => {
    const result = last.then(job);
    last = result.catch(() => null);
    return result;
  };
}
const [checkInTurn, cutInTurn] = [queue(), queue()];

/** The library is slow to load, and most commands meet no picture. */
async function opener(bytes: Uint8Array): Promise<(failOn: SharpOptions['failOn']) => Sharp> {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  return (failOn) => sharp(bytes, { failOn, limitInputPixels: LIMITS.picturePixels });
}

const squeezed = (picture: Sharp, side: number) => picture.resize(side, side, { fit: 'fill' }).raw().toBuffer();

/** A JPEG's decoder only warns, and both of lost data and of what many cameras write. These are the losses. */
const LOSSES = /premature end|bad (?:Huffman|arithmetic) code|instead of RST/i;

/** What `read` makes of a picture. Throws unless it is all there: a lenient decoder would give half, and half an arrow is another order. */
export async function readSound<Result>(bytes: Uint8Array, read: (picture: Sharp) => Promise<Result>): Promise<Result> {
  const open = await opener(bytes);
  return checkInTurn(() =>
    read(open('warning')).catch((error: unknown) =>
      LOSSES.test(String(error)) ? Promise.reject(error as Error) : read(open('error')),
    ),
  ).catch(() => {
    throw new InputError('This picture is damaged or cut short. Save it again as a PNG or JPEG.');
  });
}

/** Reads a picture to its end, and throws unless it is one that we draw and is all there. */
export async function expectSound(bytes: Uint8Array): Promise<void> {
  measurePicture(bytes);
  await readSound(bytes, (picture) => squeezed(picture, 256));
}

export const damagedMap = (): InputError =>
  new InputError("The map's picture is damaged and cannot be drawn. Save it again as a PNG or JPEG.");

/** Cuts a picture into panes. It makes what it can of damage, since a saved game may hold a picture that was never checked. */
export async function cutPicture(bytes: Uint8Array): Promise<CutPicture> {
  const open = await opener(bytes);
  const cut = async () => {
    const { hasAlpha, autoOrient: size } = await open('none').metadata();
    // Most PNGs have an alpha channel and make no use of it, and WebP takes nearly three times as long to write.
    const clear = hasAlpha && (await squeezed(open('none').extractChannel('alpha'), 1024)).some((alpha) => alpha < 254);
    // What its upload left behind would otherwise lie under this, the peak of the work.
    sweep();
    const upright = open('none').autoOrient();
    const encoded = clear
      ? upright.webp({ quality: 85, effort: 0 })
      : upright.jpeg({ quality: 85, optimiseCoding: false });
    const zip = await encoded
      .tile({ size: PANE.side, overlap: PANE.overlap, depth: 'onepixel', container: 'zip' })
      .toBuffer();
    return { id: crypto.randomUUID(), type: clear ? 'image/webp' : 'image/jpeg', ...size, panes: panesIn(zip) };
  };
  return cutInTurn(cut)
    .catch(() => {
      throw damagedMap();
    })
    .finally(() => setImmediate(sweep));
}

/** In a Deep Zoom archive each size has a numbered folder, and the largest has the highest number. */
function panesIn(zip: Uint8Array): CutPicture['panes'] {
  const found = Object.entries(unzipSync(zip)).flatMap(([path, bytes]) => {
    const [, level, column, row] = /\/(\d+)\/(\d+)_(\d+)\.\w+$/.exec(path) ?? [];
    return level === undefined ? [] : { level: Number(level), column: Number(column), row: Number(row), bytes };
  });
  const largest = Math.max(...new Set(found.map(({ level }) => level)));
  const shared = new Uint8Array(new SharedArrayBuffer(zip.length));
  let end = 0;
  return Object.fromEntries(
    found.map(({ level, column, row, bytes }) => {
      shared.set(bytes, end);
      return [paneName(largest - level, column, row), shared.subarray(end, (end += bytes.length))];
    }),
  );
}

/** What a page carries of a story's picture: pixels along its longer side, and the bytes below which it is left as it is. */
const CARRIED = { side: 1200, bytes: 150_000 };

/** A picture small enough for a page to carry. One that cannot be read is left as it is. */
export async function shrunk({ type, bytes }: { type: string; bytes: Uint8Array }): Promise<Picture> {
  const whole = () => ({ type, base64: Buffer.from(bytes).toString('base64') });
  if (bytes.length <= CARRIED.bytes) return whole();
  const open = await opener(bytes);
  const fitted = open('none')
    .autoOrient()
    .resize(CARRIED.side, CARRIED.side, { fit: 'inside', withoutEnlargement: true });
  const small = await cutInTurn(() => fitted.webp({ quality: 70, effort: 2 }).toBuffer()).catch(() => null);
  return small && small.length < bytes.length ? { type: 'image/webp', base64: small.toString('base64') } : whole();
}
