import { labelAt, labelSpan, onMap, roundPoint, tileAt } from '../../../geometry/index.ts';
import type { Refusal } from '../../../kernel/index.ts';
import { checkAirStrike, checkDeploy, checkLanding } from '../actions/aerospace.ts';
import { checkAid } from '../actions/aid.ts';
import { checkConstruct } from '../actions/construct.ts';
import { whyNot } from '../orders/eligibility.ts';
import { checkFireSupport } from '../actions/fire-support.ts';
import { ORDER_KINDS, type Order, type OrderType } from '../order.ts';
import { checkCrewRepair, checkRepair } from '../actions/repair.ts';
import type { Campaign, Unit } from '../state.ts';
import { checkResupply } from '../actions/supply.ts';
import { checkLoad, checkUnload } from '../actions/transport.ts';
import { placeOf } from '../units.ts';
import { object, type Objection, type Sees, type TypedOrder, type Vetting } from '../orders/vetting.ts';
import { editionOf, hasSteps } from '../data/editions.ts';
import { checkSteps } from './check-steps.ts';
import { whyAway } from '../mission/away.ts';

/** The orders with details of their own to check. */
const CHECKS: Partial<Record<OrderType, (vetting: Vetting) => Objection | null>> = {
  bombard: checkFireSupport,
  'defensive-fire': checkFireSupport,
  'air-strike': checkAirStrike,
  land: checkLanding,
  construct: checkConstruct,
  repair: checkRepair,
  'crew-repair': checkCrewRepair,
  aid: checkAid,
  resupply: checkResupply,
  load: checkLoad,
  unload: checkUnload,
};

const NAMES_A_UNIT: readonly OrderType[] = ['air-strike', 'repair', 'crew-repair', 'aid', 'resupply', 'load', 'unload'];

export interface Accepted {
  order: TypedOrder;
  warnings: Refusal[];
}

/** Checks one order by itself, on its side's view. */
export function checkOrder(view: Campaign, sees: Sees, unit: Unit, given: TypedOrder): Accepted | Objection {
  const away = unit.health > 0 && whyAway(view, unit);
  if (away) return object(away.rule, away.reason);
  if (hasSteps(view)) return checkSteps(view, sees, unit, given);
  if (given.steps?.length)
    return object(
      'FC-9',
      `An order is one action in this edition, ${editionOf(view).title}, and ${unit.id} gave steps.`,
    );
  const refusal = whyNot(view, unit, given.type);
  if (refusal) return object(refusal.rule, refusal.reason, nearestLegal(view, unit, given));

  const order = { ...given };
  if (given.path) order.path = given.path.map(roundPoint);
  if (given.at) order.at = roundPoint(given.at);
  const warnings: Refusal[] = [];
  const warn = (rule: string, reason: string) => void warnings.push({ rule, reason });
  const vetting: Vetting = { view, sees, unit, order, end: order.path?.at(-1) ?? placeOf(view, unit), warn };

  if (order.target !== undefined && !NAMES_A_UNIT.includes(order.type)) {
    warn('MC-34', `Only an Air Strike names its target, so ${unit.id} picks its own rather than ${order.target}.`);
    delete order.target;
  }
  const objection = checkPath(vetting) ?? checkDeploy(vetting) ?? CHECKS[order.type]?.(vetting);
  return objection ?? { order, warnings };
}

function checkPath({ view, unit, order }: Vetting): Objection | null {
  const { grid } = view.board;
  const { name, rule, moves } = ORDER_KINDS[order.type];
  const { path = [] } = order;
  if (![...path, ...(order.at ? [order.at] : [])].every((point) => onMap(grid, point))) {
    return object('MC-2', `${unit.id}'s order leaves the map, which runs from ${labelSpan(grid)}.`);
  }
  const destination = path.at(-1);
  if (!destination) {
    const turnsOrDeploys = order.facing !== undefined || (unit.layer === 'orbit' && order.at !== undefined);
    if (moves !== 'must' || turnsOrDeploys) return null;
    return object(rule, `${name} needs a destination, and ${unit.id} gave none.`, [{ unit: unit.id, type: 'hold' }]);
  }

  const { at } = unit;
  const label = labelAt(grid, destination);
  const stuck = unit.broken.includes('mobility') || unit.aboard !== undefined;
  if (moves === 'no' || stuck || (unit.layer === 'landed' && order.type !== 'take-off')) {
    // Naming the tile that it is already in is no move.
    if (at && path.every((point) => tileAt(grid, point) === tileAt(grid, at))) {
      delete order.path;
      return null;
    }
    const stay: Order = { ...order, path: [] };
    if (moves !== 'no')
      return object(stuck ? 'MC-40' : 'MC-44', `${unit.id} cannot move to ${label} as it is.`, [stay]);
    const go: Order = { unit: unit.id, type: 'advance', path };
    return object(rule, `${name} allows no movement, but ${unit.id} also moves to ${label}.`, [stay, go]);
  }
  return null;
}

/** What a player may have meant by an order that the unit cannot give. */
function nearestLegal(view: Campaign, unit: Unit, { path = [], facing, at }: TypedOrder): Order[] {
  const { id } = unit;
  const place = at ?? path.at(-1);
  const moving = path.length > 0;
  const guesses: TypedOrder[] = [
    ...(moving ? [{ unit: id, type: 'advance' as const, path, ...(facing && { facing }) }] : []),
    { unit: id, type: 'take-off', path },
    ...(place ? [{ unit: id, type: 'deploy' as const, at: place }] : []),
    { unit: id, type: 'hold' },
  ];
  return guesses.filter(({ type }) => !whyNot(view, unit, type));
}
