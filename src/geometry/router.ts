import TinyQueue from 'tinyqueue';
import { centreOf, neighbours, tileAt, tileCount, type Tile } from './grid.ts';
import { lineCost, type Ground } from './ground.ts';
import { distance, samePoint, type Point } from './point.ts';

/** An open tile that some search has come to. */
interface Node {
  tile: Tile;
  centre: Point;
  /** Its open neighbours, and the cost from its centre to each of theirs. */
  exits: { nodes: Node[]; costs: number[] } | null;
  /** The last search that came to it, and the least that it spent to. */
  search: number;
  least: number;
}

interface Step {
  node: Node;
  point: Point;
  spent: number;
  estimate: number;
  previous: Step | null;
}

/** Finds ways round obstacles on ground that does not change, and keeps what each search measures for the next. */
export class Router {
  readonly #ground: Ground;
  readonly #nodes = new Map<Tile, Node>();
  /** The costs of straight lines from one tile's centre to another's. */
  readonly #lines = new Map<number, number>();
  #searches = 0;

  constructor(ground: Ground) {
    this.#ground = ground;
  }

  /** How many tiles and lines it has measured. */
  get size(): number {
    return this.#nodes.size + this.#lines.size;
  }

  /** As `route`, where the straight line is known to be closed. */
  wayRound(from: Point, to: Point, budget: number, search: { tiles: number }): Point[] | null {
    const ground = this.#ground;
    const { grid } = ground;
    if (ground.cost(tileAt(grid, to)) === Infinity) return null;
    const goal = this.#nodeOf(tileAt(grid, to));
    const id = ++this.#searches;

    const start: Step = { node: this.#nodeOf(tileAt(grid, from)), point: from, spent: 0, estimate: 0, previous: null };
    [start.node.search, start.node.least] = [id, 0];
    const open = new TinyQueue([start], (a, b) => a.estimate - b.estimate || a.node.tile - b.node.tile);
    // Going by tile centres is longer than the straightened route will be.
    const allowance = budget * 1.5 + 2 * grid.size;
    for (let step = open.pop(); step && step.estimate <= allowance; step = open.pop()) {
      if (step.node === goal && step !== start) return this.#straighten(step);
      if (step.spent > step.node.least) continue;
      if (--search.tiles < 0) return null;
      const { nodes, costs } = (step.node.exits ??= this.#exitsOf(step.node));
      for (let exit = 0; exit < nodes.length; exit++) {
        const node = nodes[exit] as Node;
        const point = node === goal ? to : node.centre;
        const cost = step === start || node === goal ? lineCost(ground, step.point, point) : (costs[exit] as number);
        const spent = step.spent + cost;
        if (spent >= (node.search === id ? node.least : Infinity)) continue;
        node.search = id;
        node.least = spent;
        open.push({ node, point, spent, estimate: spent + distance(point, to), previous: step });
      }
    }
    return null;
  }

  #nodeOf(tile: Tile): Node {
    let node = this.#nodes.get(tile);
    if (!node) {
      node = { tile, centre: centreOf(this.#ground.grid, tile), exits: null, search: 0, least: Infinity };
      this.#nodes.set(tile, node);
    }
    return node;
  }

  #exitsOf({ tile, centre }: Node): NonNullable<Node['exits']> {
    const ground = this.#ground;
    const open = neighbours(ground.grid, tile).filter((next) => ground.cost(next) !== Infinity);
    const nodes = open.map((next) => this.#nodeOf(next));
    return { nodes, costs: nodes.map((next) => lineCost(ground, centre, next.centre)) };
  }

  /** Drops every waypoint that a straight line passes at no greater cost. */
  #straighten(last: Step): Point[] {
    const waypoints: Point[] = [];
    for (let step = last; step.previous;) {
      waypoints.unshift(step.point);
      let anchor = step.previous;
      while (anchor.previous && this.#lineCost(anchor.previous, step) <= step.spent - anchor.previous.spent + 1e-9) {
        anchor = anchor.previous;
      }
      step = anchor;
    }
    return waypoints;
  }

  #lineCost(from: Step, to: Step): number {
    const ground = this.#ground;
    const central = ({ point, node }: Step) => samePoint(point, node.centre);
    if (!central(from) || !central(to)) return lineCost(ground, from.point, to.point);
    const key = from.node.tile * tileCount(ground.grid) + to.node.tile;
    let cost = this.#lines.get(key);
    if (cost === undefined) this.#lines.set(key, (cost = lineCost(ground, from.point, to.point)));
    return cost;
  }
}
