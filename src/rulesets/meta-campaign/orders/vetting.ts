import type { Point } from '../../../geometry/index.ts';
import type { Order, OrderNote, OrderType } from './order.ts';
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
