import { Frontier } from './frontier.ts';
import { tileAt, type Tile } from './grid.ts';
import { lineCost, type Ground } from './ground.ts';
import { samePoint, type Point } from './point.ts';
import { TileGraph, type Node } from './tile-graph.ts';

interface RouteNode {
  tile: Tile;
  node: Node;
  /** Where in the tile, at either end of a route. Any other step is at the centre. */
  point: Point | null;
  spent: number;
  previous: RouteNode | null;
}

/** Finds ways round obstacles on ground that does not change, and keeps what each search measures for the next. */
export class Router {
  readonly #ground: Ground;
  readonly #graph: TileGraph;
  /** By node, the least that the search in hand has spent to come to it. */
  readonly #least: number[] = [];

  constructor(ground: Ground) {
    this.#ground = ground;
    this.#graph = new TileGraph(ground);
  }

  get size(): number {
    return this.#graph.size;
  }

  /** As `route`, where the straight line is known to be closed. */
  wayRound(from: Point, to: Point, budget: number, search: { tiles: number }): Point[] | null {
    const [ground, graph, least] = [this.#ground, this.#graph, this.#least.fill(Infinity)];
    const { grid } = ground;
    const { tiles, xs, ys, ends, leadsTo, costs } = graph;
    if (ground.cost(tileAt(grid, to)) === Infinity) return null;
    const goal = graph.nodeOf(tileAt(grid, to));
    const [goalX, goalY] = to;

    const home = tileAt(grid, from);
    const start: RouteNode = { tile: home, node: graph.nodeOf(home), point: from, spent: 0, previous: null };
    const open = new Frontier<RouteNode>();
    open.push(start, 0);
    while (least.length < tiles.length) least.push(Infinity);
    least[start.node] = 0;
    // Going by tile centres is longer than the straightened route will be.
    const allowance = budget * 1.5 + 2 * grid.size;
    for (let step = open.pop(allowance); step; step = open.pop(allowance)) {
      if (step.node === goal && step !== start) return this.#straighten(step);
      if (step.spent > (least[step.node] as number)) continue;
      if (--search.tiles < 0) return null;
      const first = graph.firstExit(step.node);
      while (least.length < tiles.length) least.push(Infinity);
      for (let exit = first, end = ends[step.node] as number; exit < end; exit++) {
        const node = leadsTo[exit] as Node;
        const point = node === goal ? to : null;
        const cost =
          point || step.point
            ? lineCost(ground, this.#placeOf(step), point ?? graph.centreOf(node))
            : (costs[exit] as number);
        const spent = step.spent + cost;
        if (spent >= (least[node] as number)) continue;
        least[node] = spent;
        const dx = point ? 0 : goalX - (xs[node] as number);
        const dy = point ? 0 : goalY - (ys[node] as number);
        open.push(
          { tile: tiles[node] as Tile, node, point, spent, previous: step },
          spent + Math.sqrt(dx * dx + dy * dy),
        );
      }
    }
    return null;
  }

  /** Drops every waypoint that a straight line passes at no greater cost. */
  #straighten(last: RouteNode): Point[] {
    const waypoints: Point[] = [];
    for (let step = last; step.previous;) {
      waypoints.unshift(this.#placeOf(step));
      let anchor = step.previous;
      while (anchor.previous && this.#lineCost(anchor.previous, step) <= step.spent - anchor.previous.spent + 1e-9) {
        anchor = anchor.previous;
      }
      step = anchor;
    }
    return waypoints;
  }

  #lineCost(from: RouteNode, to: RouteNode): number {
    const graph = this.#graph;
    const isCentral = ({ point, node }: RouteNode) => !point || samePoint(point, graph.centreOf(node));
    if (isCentral(from) && isCentral(to)) return graph.lineCost(from.node, to.node);
    return lineCost(this.#ground, this.#placeOf(from), this.#placeOf(to));
  }

  #placeOf({ point, node }: RouteNode): Point {
    return point ?? this.#graph.centreOf(node);
  }
}
