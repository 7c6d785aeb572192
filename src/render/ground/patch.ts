import { contours } from 'd3-contour';
import { clamp } from '../../geometry/clamp.ts';
import { columnOf, rowOf, tileAt, type Box, type Point, type Tile } from '../../geometry/index.ts';
import type { TerrainLook } from '../../kernel/index.ts';
import { blank, type Context, type Easel } from '../easel.ts';
import { polygons, rgbOf, type Rgb } from '../pen.ts';
import type { Field } from './field.ts';
import type { Land } from './land.ts';
import { chances, ripple } from './noise.ts';

/** Samples beyond each side, where outlines are closed off out of sight. */
const OVERLAP = 4;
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
  /** Inches between samples, and how many there are in a row. */
  readonly step: number;
  readonly columns: number;
  readonly #rows: number;
  readonly #first: Point;
  readonly #easel: Easel;
  #wandered: Point[] | undefined;

  constructor(easel: Easel, context: Context, land: Land, box: Box, pixel: number) {
    this.#easel = easel;
    this.context = context;
    this.land = land;
    this.box = box;
    this.pixel = pixel;
    this.detailed = land.grain / pixel >= DETAIL_FROM;
    const step = (this.step = clamp(land.grain / 22, 3 * pixel, 8 * pixel));
    this.#first = [(Math.floor(box[0] / step) - OVERLAP) * step, (Math.floor(box[1] / step) - OVERLAP) * step];
    this.columns = Math.ceil((box[2] - this.#first[0]) / step) + OVERLAP;
    this.#rows = Math.ceil((box[3] - this.#first[1]) / step) + OVERLAP;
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
    const margin = grain * (this.land.fine ? 0.6 : 1.1);
    const first = tileAt(grid, [this.box[0] - margin, this.box[1] - margin]);
    const last = tileAt(grid, [this.box[2] + margin, this.box[3] + margin]);
    const found: Tile[] = [];
    for (let row = rowOf(grid, first); row <= rowOf(grid, last); row++) {
      for (
        let tile = row * grid.columns + columnOf(grid, first);
        tile <= row * grid.columns + columnOf(grid, last);
        tile++
      ) {
        if (!wanted || wanted.has(tile)) found.push(tile);
      }
    }
    return found;
  }

  sample(valueAt: (x: number, y: number, index: number) => number): number[] {
    const [left, top] = this.#first;
    const values: number[] = [];
    for (let row = 0; row < this.#rows; row++) {
      for (let column = 0; column < this.columns; column++) {
        values.push(valueAt(left + column * this.step, top + row * this.step, values.length));
      }
    }
    return values;
  }

  /** Samples a field so that its outlines wander. */
  natural(field: Field): number[] {
    if (!this.#wandered) {
      const points: Point[] = (this.#wandered = []);
      this.sample((x, y) => points.push(this.land.wander(x, y)));
    }
    return this.#wandered.map((point) => field.at(point[0], point[1]));
  }

  /** Makes the current path the region where the samples reach a level. */
  outline(values: number[], level: number): void {
    const [left, top] = this.#first;
    const reached = values.some((value) => value >= level);
    const rings = reached ? contours().size([this.columns, this.#rows]).contour(values, level).coordinates.flat() : [];
    const toInches = ([x = 0, y = 0]: number[]): Point => [left + (x - 0.5) * this.step, top + (y - 0.5) * this.step];
    polygons(
      this.context,
      rings.map((ring) => ring.map(toInches)),
    );
  }

  /** Lays a colour over the patch, as thickly at each sample, from 0 to 1, as it is given. */
  wash([red, green, blue]: Rgb, thickness: readonly number[]): void {
    const layer = blank(this.#easel, this.columns, this.#rows);
    const image = layer.createImageData(this.columns, this.#rows);
    const { data } = image;
    thickness.forEach((value, index) => {
      data[4 * index] = red;
      data[4 * index + 1] = green;
      data[4 * index + 2] = blue;
      data[4 * index + 3] = value * 255;
    });
    layer.putImageData(image, 0, 0);
    const [left, top] = this.#first;
    const { step } = this;
    this.context.drawImage(layer.canvas, left - step / 2, top - step / 2, this.columns * step, this.#rows * step);
  }

  /** Tints a look's ground, fading raggedly at its edge. */
  stain(look: TerrainLook, colour: string, thickness: number): void {
    const { grain } = this.land;
    const cover = this.natural(this.land.cover(look));
    const depthAt = (x: number, y: number, index: number) => {
      const value = cover[index] ?? 0;
      return value < 0.1
        ? 0
        : thickness * clamp((value - 0.3 + 0.13 * ripple((x * 4) / grain, (y * 4) / grain, 17)) * 5, 0, 1);
    };
    this.wash(rgbOf(colour), this.sample(depthAt));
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
