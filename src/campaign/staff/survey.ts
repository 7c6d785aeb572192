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
import { groupBy } from '../../kernel/lists.ts';
import {
  ACTION_TYPES,
  areEnemies,
  areFriends,
  budgetOf,
  Cover,
  Going,
  hasSteps,
  inchesLeft,
  inchesOf,
  inchesOfRange,
  isFielded,
  manifests,
  profileOf,
  reviewerOf,
  unitsOf,
  type Campaign,
  type Order,
  type OrderType,
  type Placed,
  type Plan,
  type Step,
  type Unit,
} from '../../rulesets/meta-campaign/index.ts';
import { Duels } from './duels.ts';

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

/** The steps that a unit must take before it can move. */
export function preparations({ deployed, layer }: Unit): Step[] {
  return deployed ? [{ action: 'pack-up' }] : layer === 'landed' ? [{ action: 'take-off' }] : [];
}

function legsBefore(unit: Unit, type: OrderType): { step: Step }[] {
  const own = ACTION_TYPES.filter((action) => action === type).map((action) => ({ action }));
  return [...preparations(unit), ...own].map((step) => ({ step }));
}

/** Inches that are kept between one unit's place and another's. */
export const SPACING = 4;

interface Threat {
  foe: Placed;
  reach: number;
}

type Duty = OrderType | Step['action'];

/** No map is this many places high. */
const CELLS_IN_A_COLUMN = 2 ** 16;
const cellOf = (at: Point) => Math.round(at[0] / SPACING) * CELLS_IN_A_COLUMN + Math.round(at[1] / SPACING);
const indexOf = (units: readonly Placed[]) => new SpatialIndex(units, ({ at }) => boxAround([at]));

export function nearestFirst<Thing extends { at: Point }>(things: readonly Thing[], point: Point): Thing[] {
  const measured = things.map((thing) => ({ thing, inches: distance(thing.at, point) }));
  return measured.sort((a, b) => a.inches - b.inches).map(({ thing }) => thing);
}

/** What one side's staff knows, and what it has settled so far. It is made from that side's view and nothing else. */
export class StaffSurvey {
  readonly view: Campaign;
  readonly going: Going;
  readonly review: ReturnType<typeof reviewerOf>;
  readonly duels: Duels;
  readonly cover: Cover;
  readonly passengers: Map<string, Unit[]>;
  /** Enemies in sight. */
  readonly foes: Placed[];
  readonly #foes: SpatialIndex<Placed>;
  /** Armed enemies on the ground, seen or remembered, by the ground that they cover. */
  readonly #threats: SpatialIndex<Threat>;
  readonly #orders = new Map<string, Order>();
  readonly #budgets = new Map<string, Partial<Record<OrderType, number>>>();
  readonly #ends = new Map<string, Point>();
  readonly #taken = new Set<number>();
  readonly #tasks = new Map<string, number>();
  #friends: { all: Placed[]; index: SpatialIndex<Placed> } | undefined;

  constructor(view: Campaign) {
    this.view = view;
    this.going = new Going(view);
    this.review = reviewerOf(view);
    this.duels = new Duels(view);
    this.cover = new Cover(view);
    this.passengers = manifests(view);
    const hostile = ({ side }: Unit) => areEnemies(view, view.viewer, side);
    const fielded = unitsOf(view).filter(isFielded);
    // A side is not shown who an enemy is in a brawl with, but its own units know.
    const brawls = groupBy(
      fielded.flatMap(({ id, brawl = [] }) => brawl.map((foe) => ({ id, foe }))),
      ({ foe }) => foe,
    );
    this.foes = fielded.filter(hostile).map((foe) => {
      const brawl = brawls.get(foe.id)?.map(({ id }) => id);
      return brawl ? { ...foe, brawl } : foe;
    });
    this.#foes = indexOf(this.foes);
    const remembered = Object.values(view.lastSeen).map(({ unit }) => unit);
    const threats = [...this.foes, ...remembered.filter(isFielded).filter(hostile).sort(byId)].filter(
      (unit) => !unit.layer && profileOf(view, unit).damage,
    );
    this.#threats = new SpatialIndex(
      threats.sort(byId).map((foe) => ({ foe, reach: this.reach(foe) })),
      ({ foe, reach }) => boxAround([foe.at], reach + 1),
    );
    for (const { at } of fielded) this.#taken.add(cellOf(at));
  }

  /** The inches that a unit can move on an order, once its action and any preparations are paid for. */
  budget(unit: Unit, type: OrderType): number {
    const { view } = this;
    if (!hasSteps(view)) return budgetOf(view, unit, type);
    let budgets = this.#budgets.get(unit.id);
    if (!budgets) this.#budgets.set(unit.id, (budgets = {}));
    return (budgets[type] ??= inchesLeft(view, unit, type, legsBefore(unit, type)));
  }

  /** The inches within which a unit can attack one on the ground, by fire or by a charge. */
  reach(unit: Unit): number {
    const { view } = this;
    if (!hasSteps(view)) return inchesOf(view, unit, 'range');
    const { weapons, orders } = profileOf(view, unit);
    const ranges = weapons.flatMap(({ range, targets }) =>
      targets?.includes('ground') === false ? [] : inchesOfRange(view, unit, range),
    );
    return Math.max(orders.includes('charge') ? this.budget(unit, 'charge') : 0, ...ranges);
  }

  /** The seen enemies within some inches of a point, nearest first. Those in the air are left out unless asked for. */
  foesNear(point: Point, inches: number, aloft = false): Placed[] {
    return around(this.#foes, point, inches).filter(({ layer }) => aloft || layer !== 'airborne');
  }

  /** Whether any of those on the ground passes a test. */
  anyFoeNear(point: Point, inches: number, test: (foe: Placed) => boolean): boolean {
    const passes = (foe: Placed) => foe.layer !== 'airborne' && within(distance(foe.at, point), inches) && test(foe);
    return this.#foes.find(boxAround([point], inches + 1), passes) !== undefined;
  }

  /** The known enemies that could attack a point after moving some inches, nearest first. */
  threatsNear(point: Point, margin: number): Placed[] {
    const near = this.#threats.near(point, margin).filter((threat) => covers(threat, point, margin));
    return nearestFirst(
      near.map(({ foe }) => foe),
      point,
    );
  }

  /** Whether a known enemy could fire on a point, after moving some inches. */
  isExposed(point: Point, margin = 0): boolean {
    return this.#threats.find(boxAround([point], margin), (threat) => covers(threat, point, margin)) !== undefined;
  }

  /** Whether a point is out of every known enemy's range, and its tile is too: a far corner of the next tile is no refuge. */
  isSafe(point: Point): boolean {
    const { grid } = this.view.board;
    const middle = (at: Point) => centreOf(grid, tileAt(grid, at));
    const coversTile = ({ foe, reach }: Threat) => within(distance(middle(foe.at), middle(point)), reach);
    return !this.isExposed(point) && !this.#threats.find(boxAround([point], 2 * grid.size), coversTile);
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

  /** How many units have an order of a type, or a step, for one unit or one tile. */
  tasked(type: Duty, object: string | Point): number {
    return this.#tasks.get(this.#task(type, object)) ?? 0;
  }

  /** The order that a unit has been settled on, if any. */
  orderOf(unit: string): Order | undefined {
    return this.#orders.get(unit);
  }

  settle({ unit, type, route, order }: Plan): void {
    this.#orders.set(unit, order);
    const end = route.at(-1);
    if (end) {
      this.#ends.set(unit, end);
      this.#taken.add(cellOf(end));
    }
    this.#noteTask(type, order);
    for (const step of order.steps ?? []) this.#noteTask(step.action, step);
  }

  #noteTask(action: Duty, { target, at, others = [] }: Pick<Step, 'target' | 'at' | 'others'>): void {
    const task = action === 'heal' ? 'aid' : action;
    for (const object of [target, at, ...others]) {
      if (object) this.#tasks.set(this.#task(task, object), this.tasked(task, object) + 1);
    }
  }

  #task(type: Duty, object: string | Point): string {
    return typeof object === 'string' ? `${type} ${object}` : `${type} in ${labelAt(this.view.board.grid, object)}`;
  }
}

const covers = ({ foe, reach }: Threat, point: Point, margin: number) =>
  within(distance(foe.at, point), reach + margin);

function around(index: SpatialIndex<Placed>, point: Point, inches: number): Placed[] {
  const near = index.near(point, inches + 1).filter(({ at }) => within(distance(at, point), inches));
  return nearestFirst(near, point);
}
