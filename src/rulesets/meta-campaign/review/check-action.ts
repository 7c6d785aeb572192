import { checkConstruct, costToBuild } from '../actions/construct.ts';
import { checkEmplace, checkEntrench } from '../actions/digging.ts';
import { checkDescent, checkTouchdown } from '../actions/flight.ts';
import { checkBombard, checkFunnel } from '../actions/guns.ts';
import { checkHeal } from '../actions/heal.ts';
import { checkUse } from '../actions/items.ts';
import { checkCrewRepair, checkRepair } from '../actions/repair.ts';
import { checkBoarding, checkAlighting } from '../actions/rides.ts';
import { checkResupply } from '../actions/supply.ts';
import type { OrderType } from '../order.ts';
import { detailsOf, type ActionType } from '../step.ts';
import type { Objection, StepObjection, StepVetting, TypedOrder, Vetting } from '../orders/vetting.ts';

type Check = (vetting: StepVetting) => StepObjection | null;

/** Has an action checked as the order that it is in the other edition. */
function asAnOrder(type: OrderType, check: (vetting: Vetting) => Objection | null): Check {
  return ({ view, sees, unit, step, from, warn }) => {
    const order: TypedOrder = { unit: unit.id, type, ...detailsOf(step) };
    // Being out of reach is here a warning, and comes once the moves are worked out.
    const objection = check({ view, sees, unit, order, end: step.at ?? from, warn });
    if (!objection) return (Object.assign(step, detailsOf(order)), null);
    const meant = objection.readings?.filter((reading) => reading.type === type);
    const instead = meant?.map((reading) => [{ action: step.action, ...detailsOf(reading) }]);
    return { rule: objection.rule, reason: objection.reason, instead };
  };
}

function spending(check: Check, cost: (vetting: StepVetting) => number): Check {
  return (vetting) => {
    const objection = check(vetting);
    if (!objection) vetting.unit.supply -= cost(vetting);
    return objection;
  };
}

const CHECKS: Partial<Record<ActionType | 'move', Check>> = {
  load: checkBoarding,
  unload: checkAlighting,
  bombard: checkBombard,
  funnel: checkFunnel,
  heal: checkHeal,
  repair: spending(asAnOrder('repair', checkRepair), ({ view }) => view.data.rules.repairCost),
  'crew-repair': asAnOrder('crew-repair', checkCrewRepair),
  construct: spending(asAnOrder('construct', checkConstruct), ({ view, step }) =>
    costToBuild(view, step.structure ?? ''),
  ),
  entrench: checkEntrench,
  emplace: checkEmplace,
  resupply: asAnOrder('resupply', checkResupply),
  land: checkTouchdown,
  deploy: checkDescent,
  use: checkUse,
};

export function checkAction(vetting: StepVetting): StepObjection | null {
  return CHECKS[vetting.step.action]?.(vetting) ?? null;
}
