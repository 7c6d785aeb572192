import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Base } from '../../campaign/pictures/bases.ts';
import { scaling } from '../../campaign/pictures/place/homography.ts';
import type { Features } from '../../campaign/pictures/place/matches.ts';
import { blank, remembered } from '../../render/easel.ts';
import type { Drawables } from '../decoding.ts';
import { nodeEasel, painterFor } from '../painters.ts';
import { featuresOf } from './features.ts';
import { halved, type Placed } from './warp.ts';

/** Pixels across a tile that a base is painted at, unless that would take more than `MOST_PIXELS`. */
export const TILE = 96;
const MOST_PIXELS = 5_000_000;
/** Pixels across a tile at which a map's features are found: from the closest crop to the whole map on a phone. */
const INDEXED = [80, 67, 56, 47, 40, 33, 28, 23];

/** A base's features, in the pixels of its painting. */
type Index = Features & Pick<Placed, 'toMap'>;

// All are keyed by all that is painted, so one side's picture can never be read against another's map.
const paintings = new LRUCache<string, Placed>({ maxSize: 62e6, sizeCalculation: ({ data }) => data.length });
const miniatures = new LRUCache<string, Placed>({ maxSize: 45e6, sizeCalculation: ({ data }) => data.length });
const indexes = new LRUCache<string, Index>({
  maxSize: 20e6,
  sizeCalculation: ({ looks }) => 2 * looks.byteLength + 1,
});

const keyOf = remembered(({ scene, frame, tileNames }: Base) =>
  createHash('sha256')
    .update(JSON.stringify([scene, frame, tileNames]))
    .digest('hex'),
);

/** Paints and indexes the maps that pictures are drawn on, and keeps them from one picture to the next. */
export class Atlas {
  readonly #pictures: Drawables;

  constructor(pictures: Drawables = {}) {
    this.#pictures = pictures;
  }

  async painting(base: Base): Promise<Placed> {
    const painting = paintings.get(this.#keyOf(base)) ?? (await this.#paint(base));
    paintings.set(this.#keyOf(base), painting);
    return painting;
  }

  /** Its painting at half the size, by which the base of a picture is chosen. A side has too many to keep them all whole. */
  async miniature(base: Base): Promise<Placed> {
    const miniature =
      miniatures.get(this.#keyOf(base)) ?? halved(paintings.peek(this.#keyOf(base)) ?? (await this.#paint(base)));
    miniatures.set(this.#keyOf(base), miniature);
    return miniature;
  }

  async index(base: Base): Promise<Index> {
    const index = indexes.get(this.#keyOf(base)) ?? indexOf(await this.painting(base), base);
    indexes.set(this.#keyOf(base), index);
    return index;
  }

  /** A map is painted without a picture that is not to hand, and must be painted again once it is. */
  #keyOf(base: Base): string {
    return `${keyOf(base)} ${Object.hasOwn(this.#pictures, base.scene.board.picture?.hash ?? '')}`;
  }

  async #paint({ scene, frame, tileNames }: Base): Promise<Placed> {
    const ratio = Math.min(
      TILE / (scene.board.grid.size * frame.scale),
      Math.sqrt(MOST_PIXELS / (frame.width * frame.height)),
    );
    const context = blank(nodeEasel, frame.width * ratio, frame.height * ratio);
    (await painterFor(scene, this.#pictures)).paint(context, scene, { ...frame, ratio }, { tileNames });
    const { width, height, data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    // The collector does not know how much a canvas holds, and would leave it for long.
    context.canvas.width = 1;
    const inches = 1 / (frame.scale * ratio);
    const toMap = scaling(inches, [frame.origin[0] + inches / 2, frame.origin[1] + inches / 2]);
    return { width, height, data: new Uint8Array(data.buffer, data.byteOffset, data.length), toMap };
  }
}

function indexOf(painting: Placed, { scene }: Base): Index {
  const tile = scene.board.grid.size / painting.toMap[0];
  const finest = Math.min(1, tile / TILE + 0.15);
  const shares = INDEXED.map((across) => Math.min(1, (across * finest) / tile));
  return { ...featuresOf(painting, shares, 9000, 9), toMap: painting.toMap };
}
