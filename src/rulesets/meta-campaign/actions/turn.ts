import { boxAround, distance, SpatialIndex, within, type Point, type Tile } from '../../../geometry/index.ts';
import { must, type Seat, type Table } from '../../../kernel/index.ts';
import type { Overrule } from '../commands.ts';
import type { Counts, Overruled } from '../events.ts';
import type { Order, OrderType, Plan } from '../order.ts';
import type { ActionType, Details, PlanStep, Step } from '../step.ts';
import type { Watch } from '../knowledge/sight.ts';
import type { Campaign, Unit } from '../state.ts';
import type { Track } from '../ground/track.ts';
import type { CampaignTypes } from '../types.ts';
import { isFielded, unitsOf, type Placed } from '../units.ts';

/** A round being resolved: the table, and what one step leaves for the next. None of it outlives the round. */
export interface Turn extends Table<CampaignTypes> {
  /** What `unitsOf` would give now. Nearly every stage goes through them all. */
  roster: () => readonly Unit[];
  /** Each living unit's plan, in order of id. */
  plans: Map<string, Plan>;
  /** Each unit on the map, once it has moved. */
  tracks: Map<string, Track>;
  watches: Map<Seat, Watch>;
  /** The sides whose guns cover each tile with Defensive Fire. */
  covered: Map<Tile, string[]>;
  /** The tiles bombarded this round. */
  shelled: Set<Tile>;
  /** The aircraft that bombed a structure. */
  bombings: Set<string>;
  /** The units that were pushed. */
  dislodged: Set<string>;
  /** The GM's overrules, in order of id. */
  overrules: Map<string, Overrule>;
  /** The units that a loss would have destroyed, but for the GM. */
  spared: Set<string>;
  /** False only when a round from before MC-75 to MC-77 is played again, to verify it. */
  errata: boolean;
  /** Where orders have steps: how far each unit has got with its own, and where it began. */
  progress: Map<string, Progress>;
  starts: Map<string, Point>;
  /** What a unit counts as doing, where that is not its order type: too short an evasion is an Advance. */
  manners: Map<string, OrderType>;
  /** The units that have given up their attack. */
  busy: Set<string>;
  /** The chargers that got to where their targets ended. */
  closed: Set<string>;
}

export interface Progress {
  steps: readonly PlanStep[];
  next: number;
  /** Where it stands for its next step. */
  at: Point | null;
  /** By step, where each move that it has made ended; and the inches spent on them. */
  ends: Map<number, Point>;
  spent: number;
  /** The first step that it will not come to, and why. */
  cut?: { from: number; why: string };
  done: { step: Step; from: Point | null }[];
  /** An aircraft that has touched down. */
  grounded?: boolean;
}

/** An action that falls due: a unit's whole order, done where it ends, or a step, done from where that stood. */
export interface Task {
  unit: Unit;
  details: Details & Pick<Order, 'path'>;
  from: Point;
  step?: Step;
}

/** The steps of one kind that living units came to, in order of id. */
export function stepsDone(turn: Turn, action: ActionType): Task[] {
  const tasks: Task[] = [];
  turn.progress.forEach(({ done }, id) => {
    for (const { step, from } of done) {
      const unit = step.action === action ? turn.state.units[id] : undefined;
      if (unit?.health && from) tasks.push({ unit, details: step, from, step });
    }
  });
  return tasks;
}

/** The same, with the orders of that type. */
export function tasksOf(turn: Turn, action: ActionType & OrderType): Task[] {
  const orders = carryingOut(turn, action).map(([unit, { order }]) => ({ unit, details: order, from: unit.at }));
  return [...orders, ...stepsDone(turn, action)];
}

/** A step reaches to where the other party starts or ends (FC-2), and a whole order to where it ends. */
export function reaches(turn: Turn, { from, step }: Task, { id, at }: Pick<Unit, 'id' | 'at'>): boolean {
  return [at, step && turn.starts.get(id)].some((place) => place && inReach(turn.state, from, place));
}

/** The items and weapons that a unit's steps have readied for its attack, one entry a use. */
export function itemsUsed(turn: Turn, { id }: Unit): string[] {
  return turn.progress.get(id)?.done.flatMap(({ step }) => (step.action === 'use' ? (step.item ?? []) : [])) ?? [];
}

/** Brings some of a unit's counts up to date. */
export function note(turn: Turn, { id }: Unit, changes: Counts): void {
  if (Object.keys(changes).length > 0) turn.emit({ type: 'noted', unit: id, changes });
}

/** The living units on the map whose orders are of some types, with their plans, in order of id. */
export function carryingOut(turn: Turn, ...types: OrderType[]): [Placed, Plan][] {
  const found: [Placed, Plan][] = [];
  for (const plan of turn.plans.values()) {
    const unit = types.includes(plan.type) ? turn.state.units[plan.unit] : undefined;
    if (isFielded(unit)) found.push([unit, plan]);
  }
  return found;
}

export function orderOf(turn: Pick<Turn, 'plans' | 'manners'>, unit: Unit): OrderType {
  return turn.manners.get(unit.id) ?? turn.plans.get(unit.id)?.type ?? 'hold';
}

export function watchOf(turn: Turn, seat: Seat): Watch {
  return must(turn.watches.get(seat), `a watch for ${seat}`);
}

export function fail(turn: Turn, unit: Unit, rule: string, reason: string): void {
  turn.emit({ type: 'failed', unit: unit.id, rule, reason });
}

/** Records that the GM overruled something, or with `stale`, why the overrule no longer fits. */
export function noteOverrule(turn: Turn, unit: string, what: Overruled, stale?: string, spared?: true): void {
  const overrule = turn.overrules.get(unit);
  const text = what === 'ruling' ? overrule?.ruling : overrule?.note;
  turn.emit({
    type: 'overruled',
    unit,
    what,
    ...(text !== undefined && { text }),
    ...(stale !== undefined && { stale }),
    ...(spared && { spared }),
  });
}

/** Finds the units on the map within a radius of a point, in order of id, as they stood when it was made. */
export function unitFinder(campaign: Campaign): (at: Point, radius: number) => Placed[] {
  let index: SpatialIndex<Placed> | undefined;
  return (at, radius) => {
    index ??= new SpatialIndex(unitsOf(campaign).filter(isFielded), (unit) => boxAround([unit.at]));
    return index.near(at, radius + 1).filter((unit) => isFielded(unit) && within(distance(unit.at, at), radius));
  };
}

export function inReach({ data }: Campaign, a: Point, b: Point): boolean {
  return within(distance(a, b), data.rules.reach);
}
