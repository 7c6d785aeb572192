import { centreOf, neighbours, tileCount, type Tile } from './grid.ts';
import { lineCost, type Ground } from './ground.ts';
import type { Point } from './point.ts';

/** A tile's number among those that have been come to. */
export type Node = number;

/**
 * The steps between the centres of a ground's tiles, measured when they are first wanted. It is kept in flat lists of numbers,
 * which a search goes through several times faster than it does objects.
 */
export class TileGraph {
  /** By node: its tile, its centre, and where its exits begin and end, once they are measured. */
  readonly tiles: Tile[] = [];
  readonly xs: number[] = [];
  readonly ys: number[] = [];
  readonly ends: number[] = [];
  readonly #begins: number[] = [];
  /** By exit: the open neighbour that it leads to, and its cost. */
  readonly leadsTo: Node[] = [];
  readonly costs: number[] = [];

  readonly #ground: Ground;
  readonly #nodes = new Map<Tile, Node>();
  readonly #lines = new Map<number, number>();

  constructor(ground: Ground) {
    this.#ground = ground;
  }

  /** How many tiles and lines it holds. */
  get size(): number {
    return this.#nodes.size + this.#lines.size;
  }

  nodeOf(tile: Tile): Node {
    let node = this.#nodes.get(tile);
    if (node !== undefined) return node;
    const [x, y] = centreOf(this.#ground.grid, tile);
    this.#nodes.set(tile, (node = this.tiles.push(tile) - 1));
    this.xs.push(x);
    this.ys.push(y);
    this.#begins.push(-1);
    this.ends.push(-1);
    return node;
  }

  centreOf(node: Node): Point {
    return [this.xs[node] as number, this.ys[node] as number];
  }

  firstExit(node: Node): number {
    const begin = this.#begins[node] as number;
    return begin < 0 ? this.#measure(node) : begin;
  }

  /** The cost of the straight line from one centre to any other. */
  lineCost(from: Node, to: Node): number {
    const key = from * tileCount(this.#ground.grid) + to;
    let cost = this.#lines.get(key);
    if (cost === undefined)
      this.#lines.set(key, (cost = lineCost(this.#ground, this.centreOf(from), this.centreOf(to))));
    return cost;
  }

  #measure(node: Node): number {
    const ground = this.#ground;
    const begin = (this.#begins[node] = this.costs.length);
    for (const tile of neighbours(ground.grid, this.tiles[node] as Tile)) {
      if (ground.cost(tile) === Infinity) continue;
      const next = this.nodeOf(tile);
      this.leadsTo.push(next);
      this.costs.push(lineCost(ground, this.centreOf(node), this.centreOf(next)));
    }
    this.ends[node] = this.costs.length;
    return begin;
  }
}
