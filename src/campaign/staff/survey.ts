import {
  boxAround,
  centreOf,
  distance,
  labelAt,
  SpatialIndex,
  tileAt,
  within,
  type Point,
} from '../../geometry/index.ts';
import { byId } from '../../kernel/index.ts';
import {
  areEnemies,
  areFriends,
  Going,
  inchesOf,
  isFielded,
  manifests,
  profileOf,
  unitsOf,
  type Campaign,
  type Order,
  type OrderType,
  type Placed,
  type Plan,
  type Unit,
} from '../../rulesets/meta-campaign/index.ts';

/** An order, and the staff's reason for it. */
export interface Advice {
  order: Order;
  why: string;
}

/** What a unit might do, best first. The first that is legal is taken, and the rest are never worked out. */
export type Options = Generator<Advice, void, undefined>;

/** Advice, or none if it needs a path and there is no way to go. */
export function advise(
  { id }: Unit,
  type: OrderType,
  why: string,
  { path, ...details }: Omit<Order, 'unit' | 'type' | 'path'> & { path?: Point[] | null } = {},
): Advice[] {
  return path === null ? [] : [{ order: { unit: id, type, ...(path?.length && { path }), ...details }, why }];
}

/** Inches that are kept between one unit's place and another's. */
export const SPACING = 4;

const cellOf = ([x, y]: Point): string => `${Math.round(x / SPACING)},${Math.round(y / SPACING)}`;
const indexOf = (units: readonly Placed[]) => new SpatialIndex(units, ({ at }) => boxAround([at]));

export function nearestFirst<Thing extends { at: Point }>(things: readonly Thing[], point: Point): Thing[] {
  return things.toSorted((a, b) => distance(a.at, point) - distance(b.at, point));
}

/** What one side's staff knows, and what it has settled so far. It is made from that side's view and nothing else. */
export class Survey {
  readonly view: Campaign;
  readonly going: Going;
  readonly passengers: Map<string, Unit[]>;
  /** Enemies in sight. */
  readonly foes: Placed[];
  readonly #foes: SpatialIndex<Placed>;
  /** Armed enemies on the ground, seen or remembered, by the ground that they cover. */
  readonly #threats: SpatialIndex<Placed>;
  readonly #ends = new Map<string, Point>();
  readonly #taken = new Set<string>();
  readonly #tasks = new Map<string, number>();
  #friends: { all: Placed[]; index: SpatialIndex<Placed> } | undefined;

  constructor(view: Campaign) {
    this.view = view;
    this.going = new Going(view);
    this.passengers = manifests(view);
    const hostile = ({ side }: Unit) => areEnemies(view, view.viewer, side);
    const fielded = unitsOf(view).filter(isFielded);
    this.foes = fielded.filter(hostile);
    this.#foes = indexOf(this.foes);
    const remembered = Object.values(view.lastSeen).map(({ unit }) => unit);
    const threats = [...this.foes, ...remembered.filter(isFielded).filter(hostile).sort(byId)].filter(
      (unit) => !unit.layer && profileOf(view, unit).damage,
    );
    this.#threats = new SpatialIndex(threats, (unit) => boxAround([unit.at], inchesOf(view, unit, 'range') + 1));
    for (const { at } of fielded) this.#taken.add(cellOf(at));
  }

  /** The seen enemies within some inches of a point that are not in the air, nearest first. */
  foesNear(point: Point, inches: number): Placed[] {
    return around(this.#foes, point, inches).filter(({ layer }) => layer !== 'airborne');
  }

  /** Whether a known enemy could fire on a point, after moving some inches. */
  isExposed(point: Point, margin = 0): boolean {
    return this.#threats
      .near(point, margin)
      .some((foe) => within(distance(foe.at, point), inchesOf(this.view, foe, 'range') + margin));
  }

  /** Whether a point is out of every known enemy's range, and its tile is too: a far corner of the next tile is no refuge. */
  isSafe(point: Point): boolean {
    const { grid } = this.view.board;
    const middle = (at: Point) => centreOf(grid, tileAt(grid, at));
    const covers = (foe: Placed) => within(distance(middle(foe.at), middle(point)), inchesOf(this.view, foe, 'range'));
    return !this.isExposed(point) && !this.#threats.near(point, 2 * grid.size).some(covers);
  }

  /** Friends near a point, nearest first, placed where the orders settled before `regroup` will take them. */
  friendsNear(point: Point, inches: number): Placed[] {
    return around(this.#placed.index, point, inches);
  }

  get friends(): Placed[] {
    return this.#placed.all;
  }

  get #placed() {
    if (this.#friends) return this.#friends;
    const all = unitsOf(this.view)
      .filter(isFielded)
      .filter(({ side }) => areFriends(this.view, this.view.viewer, side))
      .map((unit) => ({ ...unit, at: this.#ends.get(unit.id) ?? unit.at }));
    return (this.#friends = { all, index: indexOf(all) });
  }

  regroup(): void {
    this.#friends = undefined;
  }

  isFree(point: Point): boolean {
    return !this.#taken.has(cellOf(point));
  }

  /** How many units have an order of a type for one unit or one tile. */
  tasked(type: OrderType, object: string | Point): number {
    return this.#tasks.get(this.#task(type, object)) ?? 0;
  }

  settle({ unit, type, route, order: { target, others = [], at } }: Plan): void {
    const end = route.at(-1);
    if (end) {
      this.#ends.set(unit, end);
      this.#taken.add(cellOf(end));
    }
    for (const object of [target, at, ...others]) {
      if (object) this.#tasks.set(this.#task(type, object), this.tasked(type, object) + 1);
    }
  }

  #task(type: OrderType, object: string | Point): string {
    return typeof object === 'string' ? `${type} ${object}` : `${type} in ${labelAt(this.view.board.grid, object)}`;
  }
}

function around(index: SpatialIndex<Placed>, point: Point, inches: number): Placed[] {
  const near = index.near(point, inches + 1).filter(({ at }) => within(distance(at, point), inches));
  return nearestFirst(near, point);
}
