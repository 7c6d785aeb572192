import { clamp } from '../../geometry/clamp.ts';
import {
  boxAround,
  distanceToSegment,
  extent,
  tileAt,
  tileCount,
  type Grid,
  type Point,
  type Segment,
  type Tile,
} from '../../geometry/index.ts';
import { mix, type Mesh, type Samples } from './noise.ts';

const MOST_SAMPLES = 1_000_000;

/** Where a grid is sampled, and the tile `under` each sample. */
interface Lattice {
  step: number;
  columns: number;
  rows: number;
  under: Int32Array;
}

/** Each kind of ground and each side's fog has a field, all on the one grid. */
let last: { key: string; lattice: Lattice } | undefined;

function latticeOf(grid: Grid): Lattice {
  const key = JSON.stringify(grid);
  if (last?.key === key) return last.lattice;
  const [width, height] = extent(grid);
  const fineness = clamp(Math.floor(Math.sqrt(MOST_SAMPLES / tileCount(grid))), 2, grid.size <= 1 ? 5 : 10);
  const step = grid.size / fineness;
  const [columns, rows] = [Math.ceil(width / step), Math.ceil(height / step)];
  const under = new Int32Array(columns * rows);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      under[row * columns + column] = tileAt(grid, [(column + 0.5) * step, (row + 0.5) * step]);
  }
  last = { key, lattice: { step, columns, rows, under } };
  return last.lattice;
}

/** Much quicker than `clamp`, whose `Math.min` and `Math.max` look out for minus zero. */
const within = (value: number, most: number) => (value < 0 ? 0 : value > most ? most : value);

/** A number for every point of a map, kept at a few samples a tile. Off the map it carries on as at the rim. */
export class Field {
  /** Inches between samples. */
  readonly #step: number;
  readonly #columns: number;
  readonly #rows: number;
  #values: Float32Array;

  /** 1 on the tiles, and 0 elsewhere. */
  constructor(grid: Grid, tiles: ReadonlySet<Tile>) {
    const { step, columns, rows, under } = latticeOf(grid);
    this.#step = step;
    this.#columns = columns;
    this.#rows = rows;
    const held = new Uint8Array(tileCount(grid));
    for (const tile of tiles) held[tile] = 1;
    const values = (this.#values = new Float32Array(under.length));
    for (let index = 0; index < under.length; index++) values[index] = held[under[index] ?? 0] ?? 0;
  }

  at(x: number, y: number): number {
    const columns = this.#columns;
    const east = within(x / this.#step - 0.5, columns - 1);
    const south = within(y / this.#step - 0.5, this.#rows - 1);
    const column = east | 0;
    const row = south | 0;
    const above = row * columns + column;
    const below = south > row ? above + columns : above;
    const next = east > column ? 1 : 0;
    const values = this.#values;
    const upper = mix(values[above] ?? 0, values[above + next] ?? 0, east - column);
    const lower = mix(values[below] ?? 0, values[below + next] ?? 0, east - column);
    return mix(upper, lower, south - row);
  }

  /** Its value at each point of a mesh, once that has been moved `east` and `south`. */
  over({ first, step, columns, rows }: Mesh, east: Samples, south: Samples): Samples {
    const values = new Float32Array(columns * rows);
    for (let row = 0, index = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++, index++)
        values[index] = this.at(
          (first[0] + column) * step + (east[index] ?? 0),
          (first[1] + row) * step + (south[index] ?? 0),
        );
    }
    return values;
  }

  /** Raises it near each line, to what `height` gives for the distance as a share of the radius. */
  raise(links: readonly Segment[], radius: number, height: (share: number) => number = () => 1): this {
    const step = this.#step;
    for (const [a, b] of links) {
      const [left, top, right, bottom] = boxAround([a, b], radius);
      for (let row = Math.max(0, Math.floor(top / step)); row < Math.min(this.#rows, bottom / step); row++) {
        for (
          let column = Math.max(0, Math.floor(left / step));
          column < Math.min(this.#columns, right / step);
          column++
        ) {
          const share = distanceToSegment([(column + 0.5) * step, (row + 0.5) * step], a, b) / radius;
          if (share <= 1)
            this.#values[row * this.#columns + column] = Math.max(this.#sample(column, row), height(share));
        }
      }
    }
    return this;
  }

  /** A Gaussian blur with this deviation in inches. */
  blur(inches: number): this {
    const deviation = inches / this.#step;
    const reach = Math.ceil(deviation * 2.5);
    const weights = Array.from({ length: 2 * reach + 1 }, (_, tap) =>
      Math.exp(-(((tap - reach) / deviation) ** 2) / 2),
    );
    const total = weights.reduce((sum, weight) => sum + weight);
    const kernel = Float32Array.from(weights, (weight) => weight / total);
    this.#values = blurAndTurn(blurAndTurn(this.#values, this.#columns, kernel), this.#rows, kernel);
    return this;
  }

  /** Averages each point with those along a line through it: `strokeAt` gives half of that line, or nothing to leave it be. */
  smear(strokeAt: (point: Point) => Point | undefined): this {
    const taps = [-1, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 1];
    this.#values = this.#values.map((value, index) => {
      const x = ((index % this.#columns) + 0.5) * this.#step;
      const y = (Math.floor(index / this.#columns) + 0.5) * this.#step;
      const way = strokeAt([x, y]);
      return way
        ? taps.reduce((sum, tap) => sum + this.at(x + way[0] * tap, y + way[1] * tap), 0) / taps.length
        : value;
    });
    return this;
  }

  /** Becomes the inches from each point to the nearest where it was under a half, up to a limit. */
  deepen(limit: number): this {
    const step = this.#step;
    const values = (this.#values = this.#values.map((value) => (value < 0.5 ? 0 : limit)));
    for (const way of [1, -1]) {
      for (let count = 0; count < values.length; count++) {
        const index = way === 1 ? count : values.length - 1 - count;
        if (values[index] === 0) continue;
        const column = index % this.#columns;
        const row = Math.floor(index / this.#columns);
        const straight = Math.min(this.#sample(column - way, row), this.#sample(column, row - way));
        const slanting = Math.min(this.#sample(column - 1, row - way), this.#sample(column + 1, row - way));
        values[index] = Math.min(this.#sample(column, row), straight + step, slanting + step * Math.SQRT2);
      }
    }
    return this;
  }

  #sample(column: number, row: number): number {
    return this.#values[clamp(row, 0, this.#rows - 1) * this.#columns + clamp(column, 0, this.#columns - 1)] ?? 0;
  }
}

/** Blurs each row, and gives the rows as columns: doing it twice blurs both ways. */
function blurAndTurn(values: Float32Array, columns: number, kernel: Float32Array): Float32Array {
  const rows = values.length / columns;
  const reach = kernel.length >> 1;
  const turned = new Float32Array(values.length);
  const padded = new Float32Array(columns + 2 * reach);
  for (let row = 0; row < rows; row++) {
    const line = values.subarray(row * columns, (row + 1) * columns);
    padded.fill(line[0] ?? 0, 0, reach).fill(line.at(-1) ?? 0, reach + columns);
    padded.set(line, reach);
    // Most of a field is level, and where all that the kernel covers is as it was a step before, so is the sum.
    for (let column = 0, sum = 0, level = 0; column < columns; column++) {
      const front = column + 2 * reach;
      level = padded[front] === padded[front - 1] ? level + 1 : 0;
      if (level <= kernel.length) {
        sum = 0;
        for (let tap = 0; tap < kernel.length; tap++) sum += (kernel[tap] ?? 0) * (padded[column + tap] ?? 0);
      }
      turned[column * rows + row] = sum;
    }
  }
  return turned;
}
