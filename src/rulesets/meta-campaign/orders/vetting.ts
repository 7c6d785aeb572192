import type { Point } from '../../../geometry/index.ts';
import type { Refusal } from '../../../kernel/index.ts';
import type { Step } from '../step.ts';
import type { Order, OrderNote, OrderType } from '../order.ts';
import type { Campaign, Unit } from '../state.ts';

/** An order with a type of its own: a join has by now taken its group's. */
export type TypedOrder = Order & { type: OrderType };

/** Whether a side has a place in sight, as its units now stand. */
export type Sees = (side: string, place: Point) => boolean;

/** One order under review, on what its side knows. A check may fill in what the order leaves out but can only mean one way. */
export interface Vetting {
  view: Campaign;
  sees: Sees;
  unit: Unit;
  /** The check's own copy. */
  order: TypedOrder;
  /** Where the unit means to end its move. Null if it stays off the map. */
  end: Point | null;
  warn: (rule: string, reason: string) => void;
}

/** Why an order is not accepted, with the orders that may have been meant. */
export type Objection = Omit<OrderNote, 'unit'>;

export function object(rule: string, reason: string, readings: Order[] = []): Objection {
  return readings.length > 0 ? { rule, reason, readings } : { rule, reason };
}

/** One action under review. A check may fill in what the step leaves out but can only mean one way. */
export interface StepVetting {
  view: Campaign;
  sees: Sees;
  /** A copy, as the steps before leave it. A check takes from it what its own step spends. */
  unit: Unit;
  step: Step;
  /** Where the unit means to stand. Null off the map. */
  from: Point | null;
  earlier: readonly Step[];
  later: readonly Step[];
  warn: (rule: string, reason: string) => void;
}

/** Why a step is not accepted, with the steps that may have been meant in its place. */
export type StepObjection = Refusal & { instead?: Step[][] };
