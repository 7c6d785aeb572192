import { clamp } from '../../geometry/clamp.ts';
import { type Box, type Point, type Tile } from '../../geometry/index.ts';
import type { TerrainLook } from '../../kernel/index.ts';
import { blank, discard, type Context, type Easel } from '../easel.ts';
import { tilesAbout } from '../outline.ts';
import { polygons, rgbOf, type Rgb } from '../pen.ts';
import { contoursOf } from './contours.ts';
import type { Field } from './field.ts';
import type { Land } from './land.ts';
import { chances, ripple, wavesOver, type Mesh, type Samples, type Wave } from './noise.ts';

/** Samples beyond each side, where outlines are closed off out of sight. */
const OVERLAP = 5;
/** Pixels to a grain, below which trees and houses are left out. */
const DETAIL_FROM = 22;

/** One thing among many strewn about, with its own run of chances. */
export interface Strewn {
  at: Point;
  chance: () => number;
}

/**
 * A rectangle of the map being painted, on a context that measures in inches. Everything in it is worked out from its place
 * on the whole map, so patches painted apart join without a seam.
 */
export class Patch {
  readonly context: Context;
  readonly land: Land;
  readonly box: Box;
  /** Inches across a pixel. */
  readonly pixel: number;
  readonly detailed: boolean;
  /** Where it is sampled. */
  readonly mesh: Mesh;
  readonly #easel: Easel;
  #drift: [east: Samples, south: Samples] | undefined;
  #raggedness: Samples | undefined;

  constructor(easel: Easel, context: Context, land: Land, box: Box, pixel: number) {
    this.#easel = easel;
    this.context = context;
    this.land = land;
    this.box = box;
    this.pixel = pixel;
    this.detailed = land.grain / pixel >= DETAIL_FROM;
    const step = clamp(land.grain / 22, 3 * pixel, 8 * pixel);
    const first: Point = [Math.floor(box[0] / step) - OVERLAP, Math.floor(box[1] / step) - OVERLAP];
    const count = (far: number, near: number) => Math.ceil(far / step) + OVERLAP - near;
    this.mesh = { first, step, columns: count(box[2], first[0]), rows: count(box[3], first[1]) };
  }

  /** A share of the grain, as a line's width that never thins to nothing. */
  width(grains: number): number {
    return Math.max(this.land.grain * grains, this.pixel * 0.7);
  }

  /** The tiles in and around the patch, or those of one look. */
  tiles(look?: TerrainLook): Tile[] {
    const { grid, grain } = this.land;
    const wanted = look && this.land.tiles(look);
    if (wanted?.size === 0) return [];
    const tiles = tilesAbout(grid, this.box, grain * (this.land.fine ? 0.6 : 1.1));
    return wanted ? tiles.filter((tile) => wanted.has(tile)) : tiles;
  }

  /** The sum of some waves at each sample, over a base. */
  waves(waves: readonly Wave[], base = 0): Samples {
    return wavesOver(waves, this.mesh, base);
  }

  /** Samples a field so that its outlines wander. */
  natural(field: Field): Samples {
    this.#drift ??= [this.waves(this.land.drift.east), this.waves(this.land.drift.south)];
    return field.over(this.mesh, ...this.#drift);
  }

  /** Makes the current path the region where the samples reach a level. */
  outline(values: Samples, level: number): void {
    const { first, step, columns } = this.mesh;
    const toInches = (point: Point): Point => [(first[0] + point[0]) * step, (first[1] + point[1]) * step];
    polygons(
      this.context,
      contoursOf(values, columns, level).map((ring) => ring.map(toInches)),
    );
  }

  /** Lays a colour over the patch, as thickly at each sample, from 0 to 1, as it is given. */
  wash(colour: Rgb, thickness: Samples): void {
    const { first, step, columns, rows } = this.mesh;
    const layer = blank(this.#easel, columns, rows);
    const image = layer.createImageData(columns, rows);
    tint(image.data, colour, thickness);
    layer.putImageData(image, 0, 0);
    this.context.drawImage(layer.canvas, (first[0] - 0.5) * step, (first[1] - 0.5) * step, columns * step, rows * step);
    discard(layer.canvas);
  }

  /** Tints a look's ground, fading raggedly at its edge. */
  stain(look: TerrainLook, colour: string, thickness: number): void {
    const { land } = this;
    this.#raggedness ??= this.waves(ripple(0.13, land.perGrain(4), 17));
    const depths = blend(
      this.natural(land.cover(look)),
      this.#raggedness,
      (cover, ragged) => thickness * clamp((cover - 0.3 + ragged) * 5, 0, 1),
    );
    this.wash(rgbOf(colour), depths);
  }

  /** Points about `grains` apart, each shaken from its place by up to `shake` of that, from north to south. */
  strew(grains: number, salt: number, wanted: (at: Point) => boolean, shake = 0.9): Strewn[] {
    if (!this.detailed) return [];
    const gap = grains * this.land.grain;
    const [left, top, right, bottom] = this.box;
    const found: Strewn[] = [];
    for (let row = Math.floor(top / gap) - 2; row <= bottom / gap + 2; row++) {
      for (let column = Math.floor(left / gap) - 2; column <= right / gap + 2; column++) {
        const chance = chances(column, row, salt);
        const at: Point = [
          (column + 0.5 + (chance() - 0.5) * shake) * gap,
          (row + 0.5 + (chance() - 0.5) * shake) * gap,
        ];
        if (wanted(at)) found.push({ at, chance });
      }
    }
    return found.sort((a, b) => a.at[1] - b.at[1]);
  }
}

/** Changes each sample by the other at its place. One that is 0, as most are, stays so. */
export function blend(values: Samples, others: Samples, change: (value: number, other: number) => number): Samples {
  for (let index = 0; index < values.length; index++) {
    const value = values[index] ?? 0;
    if (value !== 0) values[index] = change(value, others[index] ?? 0);
  }
  return values;
}

function tint(pixels: Uint8ClampedArray, [red, green, blue]: Rgb, thickness: Samples): void {
  for (let index = 0; index < thickness.length; index++) {
    const value = thickness[index] ?? 0;
    if (value <= 0) continue;
    pixels[4 * index] = red;
    pixels[4 * index + 1] = green;
    pixels[4 * index + 2] = blue;
    pixels[4 * index + 3] = value * 255;
  }
}
