import { Bases } from '../../campaign/pictures/bases.ts';
import type { Raster } from '../../campaign/pictures/find/raster.ts';
import { settleMarks, type PictureReading, type Tap } from '../../campaign/pictures/index.ts';
import { betweenBars } from '../../campaign/pictures/place/bars.ts';
import { chained, scaling, similarity, type Homography } from '../../campaign/pictures/place/homography.ts';
import { marksOn } from '../../campaign/pictures/read.ts';
import { centreOf, distance, tileCount, type Grid } from '../../geometry/index.ts';
import { InputError } from '../../kernel/index.ts';
import { Atlas } from './atlas.ts';
import { decode } from './decode.ts';
import { lay } from './lay.ts';
import { locate, type Fit } from './place.ts';
import type { PictureRequest } from './request.ts';

/** Places a picture on a side's map, and reads the orders that are drawn on it. */
export async function readPicture(request: PictureRequest): Promise<PictureReading> {
  const { bytes, view, last, ordered, pictures, own, taps } = request;
  const picture = await decode(bytes).catch((error: unknown) => {
    if (error instanceof InputError) return error;
    throw error;
  });
  if (picture instanceof InputError) return { outcome: 'refused', reason: picture.message };
  const { whole } = picture;
  const notPlaced = (reason: string): PictureReading => ({ outcome: 'not-placed', reason, ...whole });
  const share = picture.width / whole.width;
  const toKept = scaling(share, [-0.5, -0.5]);

  const [atlas, bases] = [new Atlas(pictures), new Bases(view, last, { ordered, own })];
  const rough = taps && tapped(view.board.grid, taps, share);
  if (taps && !rough) return notPlaced('The two taps must be on different tiles, well apart.');
  const laid = rough ? await lay(picture, rough, atlas, bases) : await recognised(picture, atlas, bases);
  if (!laid) return notPlaced('The picture could not be placed on the map.');
  const marks = marksOn(view, laid, own);
  const toMap: Homography = chained(toKept, laid.placed);
  return { outcome: 'placed', placement: { ...whole, toMap }, marks, sayings: settleMarks(view, marks) };
}

/** A map that fills little of a phone's screen is looked for again without the rest. */
export async function recognised(picture: Raster, atlas: Atlas, bases: Bases) {
  const whole = await found(picture, atlas, bases);
  const part = whole ? undefined : betweenBars(picture);
  const laid = part && (await found(part, atlas, bases));
  if (!part || !laid) return whole;
  return { ...laid, placed: chained(scaling(1, [-part.corner[0], -part.corner[1]]), laid.placed) };
}

/** The sheets place most pictures, and are few. */
async function found(picture: Raster, atlas: Atlas, bases: Bases) {
  for (const landmarks of [bases.landmarks(), bases.closeUps()]) {
    const rough = await locate(picture, atlas, landmarks);
    const laid = rough && (await lay(picture, rough, atlas, bases));
    if (laid?.known) return laid;
  }
  return undefined;
}

function tapped(grid: Grid, [first, second]: readonly [Tap, Tap], share: number): Fit | undefined {
  const isOnMap = ({ tile }: Tap) => Number.isInteger(tile) && tile >= 0 && tile < tileCount(grid);
  const areApart = first.tile !== second.tile && distance(first.pixel, second.pixel) * share >= 10;
  if (!areApart || !isOnMap(first) || !isOnMap(second)) return undefined;
  const seen = [centreOf(grid, first.tile), centreOf(grid, second.tile)] as const;
  return { toMap: chained(scaling(1 / share), similarity([first.pixel, second.pixel], seen)), seen: [...seen] };
}
