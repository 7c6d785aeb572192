import { loadImage } from '@napi-rs/canvas';
import type { PictureReading } from '../../campaign/pictures/index.ts';
import { similarity } from '../../campaign/pictures/place/homography.ts';
import { inspectPicture } from '../../formats/picture.ts';
import { centreOf } from '../../geometry/index.ts';
import type { PictureRequest } from './request.ts';

export async function readPicture({ bytes, view, taps }: PictureRequest): Promise<PictureReading> {
  let width: number, height: number;
  try {
    inspectPicture(bytes);
    ({ width, height } = await loadImage(Buffer.from(bytes)));
  } catch {
    return { outcome: 'refused', reason: 'This picture is damaged or too large.' };
  }
  if (!taps) return { outcome: 'not-placed', reason: 'The picture could not be placed on the map.', width, height };
  const [first, second] = taps;
  const { grid } = view.board;
  const toMap = similarity([first.pixel, second.pixel], [centreOf(grid, first.tile), centreOf(grid, second.tile)]);
  return { outcome: 'placed', placement: { width, height, toMap }, marks: [], sayings: [] };
}
