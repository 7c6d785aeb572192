import type { Point } from '../../../geometry/index.ts';
import type { Refusal } from '../../../kernel/index.ts';
import { checkConstruct, costToBuild } from '../round/construct.ts';
import { checkEmplace, checkEntrench } from '../round/digging.ts';
import { checkDescent, checkTouchdown } from '../round/flight.ts';
import { checkBombard, checkFunnel } from '../round/guns.ts';
import { checkHeal } from '../round/heal.ts';
import { checkUse } from '../round/items.ts';
import { checkCrewRepair, checkRepair } from '../round/repair.ts';
import { checkBoarding, checkAlighting } from '../round/rides.ts';
import { checkResupply } from '../round/supply.ts';
import type { Campaign, Unit } from '../state.ts';
import type { OrderType } from './order.ts';
import { detailsOf, type ActionType, type Step } from './step.ts';
import type { Objection, Sees, TypedOrder, Vetting } from './vetting.ts';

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
