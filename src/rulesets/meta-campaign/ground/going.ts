import {
  between,
  boxAround,
  crossings,
  distance,
  firstObstacle,
  legs,
  lineCost,
  rateIn,
  spanInCircle,
  tileAt,
  within,
  type Ground,
  type Point,
  type SpatialIndex,
} from '../../../geometry/index.ts';
import { LIMITS, must } from '../../../kernel/index.ts';
import { sum } from '../../../kernel/lists.ts';
import type { UnitRole } from '../data/data.ts';
import type { Campaign, Structure } from '../state.ts';
import { fullHits, indexStructures, kindOf, radiusOf, structuresThat } from '../structures.ts';
import { terrainOf } from '../terrain.ts';
import { Detours } from './detours.ts';

/** A point of a walk, with the movement spent to get there. Between two of them the pace is even. */
export interface Pace {
  at: Point;
  spent: number;
}

export interface Walk {
  paces: Pace[];
  /** Why it fell short, if it did. */
  stopped?: 'distance' | 'obstacle';
  /** The waypoints that it did not get to. */
  rest: Point[];
}

/** Part of a straight line: what an inch of it costs, and the Speed that entering it does. */
interface Stretch {
  to: Point;
  rate: number;
  toll: number;
}

/** How far short of closed ground a unit stops, so that it is not counted into that tile. */
const BRINK = 0.01;

/** The ground of one position as units move over it: its terrain, bridges, wire and traps (MC-13, MC-36, MC-37). */
export class Going {
  readonly #campaign: Campaign;
  readonly #obstacles: SpatialIndex<Structure>;
  readonly #grounds = new Map<UnitRole, Ground>();
  readonly #detours = new Map<UnitRole, Detours>();

  constructor(campaign: Campaign) {
    this.#campaign = campaign;
    this.#obstacles = indexStructures(campaign, (kind) => kind.slows?.length);
  }

  groundFor(role: UnitRole): Ground {
    let ground = this.#grounds.get(role);
    if (!ground) this.#grounds.set(role, (ground = this.#survey(role)));
    return ground;
  }

  /** A path with each leg led round closed ground. A leg with no way round stays straight, and the walk ends at the obstacle. */
  routeRound(role: UnitRole, path: readonly Point[]): Point[] {
    const ground = this.groundFor(role);
    const search = { tiles: LIMITS.routeTiles };
    const routed = path.slice(0, 1);
    for (const [from, to] of legs(path)) {
      const detour = lineCost(ground, from, to) < Infinity ? null : this.#detoursFor(role).between(from, to, search);
      routed.push(...(detour ?? [to]));
    }
    return routed;
  }

  /** Follows a path as far as a budget of inches and the ground allow. `perSpeed` is the inches that a point of Speed is worth. */
  walk(
    role: UnitRole,
    path: readonly Point[],
    budget: number,
    perSpeed = this.#campaign.data.rules.inchesPerSpeed,
  ): Walk {
    const paces: Pace[] = path.slice(0, 1).map((at) => ({ at, spent: 0 }));
    let spent = 0;
    for (const [index, [from, to]] of legs(path).entries()) {
      const length = distance(from, to);
      if (length === 0) continue;
      const obstacle = firstObstacle(this.groundFor(role), from, to);
      const end = obstacle === null ? to : between(from, to, Math.max(0, obstacle - BRINK / length));
      let at = from;
      for (const stretch of this.#stretches(role, from, end)) {
        if (stretch.toll > 0) {
          const toll = stretch.toll * perSpeed;
          if (!within(spent + toll, budget)) {
            // It waits just outside, so that it still has the toll to pay.
            const edge = must(paces.at(-1));
            if (paces.length > 1) edge.at = between(at, from, BRINK / 2 / Math.max(BRINK, distance(at, from)));
            return { paces, stopped: 'distance', rest: path.slice(index + 1) };
          }
          paces.push({ at, spent: (spent += toll) });
        }
        const cost = distance(at, stretch.to) * stretch.rate;
        if (!within(spent + cost, budget)) {
          if (spent < budget) paces.push({ at: between(at, stretch.to, (budget - spent) / cost), spent: budget });
          return { paces, stopped: 'distance', rest: path.slice(index + 1) };
        }
        if (cost > 0) paces.push({ at: (at = stretch.to), spent: (spent += cost) });
      }
      if (obstacle !== null) return { paces, stopped: 'obstacle', rest: path.slice(index + 1) };
    }
    return { paces, rest: [] };
  }

  /** A straight line, cut wherever the cost of an inch changes. */
  #stretches(role: UnitRole, from: Point, to: Point): Stretch[] {
    if (role === 'aircraft') return [{ to, rate: 1, toll: 0 }];
    const campaign = this.#campaign;
    const ground = this.groundFor(role);
    const tangles = this.#obstacles.touching(boxAround([from, to])).flatMap((structure) => {
      const kind = kindOf(campaign, structure);
      const span = kind.slows?.includes(role) ? spanInCircle(from, to, structure.at, radiusOf(kind)) : null;
      return span ? [{ span, toll: kind.toll }] : [];
    });
    const tiles = crossings(ground.grid, from, to);
    const cuts = [...tiles.map(({ enter }) => enter), ...tangles.flatMap(({ span }) => span), 1];
    const doors = role === 'infantry' || role === 'artillery' ? terrainOf(campaign).tolls : undefined;
    // A toll is paid on the way in, so not by a unit that starts inside (FC-15, FC-22).
    const tollAt = (cut: number) =>
      (doors?.get(
        tiles.find(({ enter, tile }) => enter === cut && (cut > 0 || tile !== tileAt(ground.grid, from)))?.tile ?? -1,
      ) ?? 0) + sum(tangles.map(({ span: [enter], toll = 0 }) => (enter === cut && cut > 0 ? toll : 0)));

    const stretches: Stretch[] = [];
    let previous = 0;
    for (const cut of cuts.sort((a, b) => a - b)) {
      if (cut === previous) continue;
      const middle = (previous + cut) / 2;
      const tangled = tangles.some(
        ({ span: [enter, leave], toll }) => toll === undefined && enter <= middle && middle <= leave,
      );
      const terrain = rateIn(ground, tileAt(ground.grid, between(from, to, middle)));
      const rate = terrain * (tangled ? campaign.data.rules.obstacleCost : 1);
      let toll = doors?.size || tangles.length > 0 ? tollAt(previous) : 0;
      if (toll === 0 && stretches.at(-1)?.rate === rate) toll = must(stretches.pop()).toll;
      stretches.push({ to: cut === 1 ? to : between(from, to, cut), rate, toll });
      previous = cut;
    }
    return stretches;
  }

  #detoursFor(role: UnitRole): Detours {
    let detours = this.#detours.get(role);
    if (!detours) this.#detours.set(role, (detours = Detours.on(this.groundFor(role))));
    return detours;
  }

  #survey(role: UnitRole): Ground {
    const campaign = this.#campaign;
    const { grid } = campaign.board;
    if (role === 'aircraft') return { grid, cost: () => 1 };
    const { cost, bridgeable } = terrainOf(campaign);
    const { bridgeStopsTanks, bridgeStopsVehicles } = campaign.data.rules;
    const tooWeak = role === 'tank' ? bridgeStopsTanks : role === 'vehicle' ? bridgeStopsVehicles : Infinity;
    const bridged = new Set(
      structuresThat(campaign, (kind) => kind.bridge)
        .filter((bridge) => fullHits(kindOf(campaign, bridge)) - bridge.hits < tooWeak)
        .map((bridge) => tileAt(grid, bridge.at)),
    );
    return { grid, cost: (tile) => (bridgeable[tile] && bridged.has(tile) ? 1 : (cost[tile] ?? 1)) };
  }
}
