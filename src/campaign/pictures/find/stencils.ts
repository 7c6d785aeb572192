import { isStrange } from './ink.ts';
import { shareOf, type Raster } from './raster.ts';

/** Some of our own marks on a clear ground, and where its corner lies in a picture. */
export interface Stencil extends Raster {
  left: number;
  top: number;
}

/** What may be left of a mark's fine lines, since shrinking and compression pale them. */
const PALE = 0.7;
/** The share of a mark's pixels that differ from the base wherever the mark is there, at whatever zoom. */
const INKED = 0.2;
/** Fewer pixels than this prove nothing. */
const FEWEST = 12;

/** Calls with each pixel of a raster that a stencil marks, and the place of its colour in the stencil. */
function eachMarked({ width }: Raster, stencil: Stencil, visit: (pixel: number, at: number) => void): void {
  for (let row = 0, at = 0; row < stencil.height; row++) {
    const first = (stencil.top + row) * width + stencil.left;
    for (let pixel = first; pixel < first + stencil.width; pixel++, at += 4) if (stencil.data[at + 3]) visit(pixel, at);
  }
}

/** A copy of a raster, with some stencils laid over it. */
export function stamped(raster: Raster, stencils: readonly Stencil[], strength = 1): Raster {
  const data = raster.data.slice();
  for (const stencil of stencils) {
    eachMarked(raster, stencil, (pixel, at) => {
      const cover = (strength * (stencil.data[at + 3] ?? 0)) / 255;
      for (let to = 4 * pixel, from = at; from < at + 3; to++, from++)
        data[to] = (data[to] ?? 0) * (1 - cover) + (stencil.data[from] ?? 0) * cover;
    });
  }
  return { ...raster, data };
}

/** Looks in a picture for marks that its base has not. Tokens hide what is `covered`. */
export class Lookout {
  readonly #picture: Raster;
  readonly #base: Raster;
  readonly #covered: ReadonlySet<number>;

  constructor(picture: Raster, base: Raster, covered: ReadonlySet<number>) {
    this.#picture = picture;
    this.#base = base;
    this.#covered = covered;
  }

  /** Whether the picture has anything new where a mark would be. */
  suspects(mark: Stencil): boolean {
    return shareOf(this.#pixelsOf(mark), (pixel) => isStrange(this.#picture, this.#base, pixel)) >= INKED;
  }

  /** How much of each mark the picture has, drawn in the likest of some `ways`. */
  sharesOf(marks: readonly Stencil[], ways: readonly (readonly Stencil[])[]): number[] {
    const drawings = ways.map((stencils) => [PALE, 1].map((strength) => stamped(this.#base, stencils, strength)));
    return marks.map((mark) => {
      const pixels = this.#pixelsOf(mark);
      const shares = drawings.map((shades) => {
        const telling = pixels.filter((pixel) => shades.every((shade) => isStrange(shade, this.#base, pixel)));
        const isThere = (pixel: number) => shades.some((shade) => !isStrange(shade, this.#picture, pixel));
        return telling.length < FEWEST ? 0 : shareOf(telling, isThere);
      });
      return Math.max(...shares);
    });
  }

  #pixelsOf(mark: Stencil): number[] {
    const pixels: number[] = [];
    eachMarked(this.#picture, mark, (pixel) => {
      if (this.#picture.data[4 * pixel + 3] === 255 && !this.#covered.has(pixel)) pixels.push(pixel);
    });
    return pixels;
  }
}
