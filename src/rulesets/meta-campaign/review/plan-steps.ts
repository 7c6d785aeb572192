import { distance, labelAt, tileAt, within, type Point } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import { sum } from '../../../kernel/lists.ts';
import { carrierOf, dropPoint } from '../cargo.ts';
import { statOf } from '../effects.ts';
import { profileOf } from '../profile.ts';
import type { Going, Walk } from '../ground/going.ts';
import { canLandAt } from '../actions/aerospace.ts';
import { pathOf, trackOf } from '../ground/track.ts';
import { inReach } from '../actions/turn.ts';
import type { Campaign, Unit } from '../state.ts';
import { placeOf, unitNamed } from '../units.ts';
import type { Plan, OrderNote } from '../order.ts';
import type { Itinerary } from './pair-rides.ts';
import { quarryOf } from '../orders/plan.ts';
import { costsOf, inchesLeft, inchesPerSpeed, priceOf, roundSpeed, speedOf } from '../orders/price.ts';
import { ACTION_KINDS, type PlanStep, type Step } from '../step.ts';
import type { TypedOrder } from '../orders/vetting.ts';

/** Whether a step takes the unit itself on or off another. */
export function ridesAt(
  view: Campaign,
  unit: Unit,
  { action, target }: Pick<PlanStep | Step, 'action' | 'target'>,
): boolean {
  const other = action === 'load' || action === 'unload' ? unitNamed(view, target ?? undefined) : undefined;
  return other !== undefined && carrierOf(view, unit, other) === other;
}

/**
 * Works out what each step costs and where it stands, with the path cut to the budget (FC-2). `plans` holds its carrier's, if it
 * has one that was given an order.
 */
export function planSteps(
  view: Campaign,
  going: Going,
  { unit, legs }: Itinerary,
  order: TypedOrder,
  budget: number,
  plans: ReadonlyMap<string, Plan>,
): { plan: Plan; warning?: OrderNote } {
  const { grid } = view.board;
  const { role } = profileOf(view, unit);
  const pace = inchesPerSpeed(view, order.type);
  const costs = costsOf(view, unit, legs);
  const plan: Plan = {
    unit: unit.id,
    type: order.type,
    order,
    route: unit.at ? [unit.at] : [],
    beyond: [],
    budget,
    tile: null,
  };
  let here = placeOf(view, unit);
  let spent = 0;
  let stopped: Walk['stopped'];
  let goal: Point | undefined;

  const steps: PlanStep[] = [];
  for (const [index, { step, implied }] of legs.entries()) {
    const { action, target = null } = step;
    const planned: PlanStep = { action, target, tile: null, cost: costs[index] ?? 0, from: here, given: step };
    if (implied) planned.implied = true;
    if (priceOf(view, unit, step) === 'primary') planned.primary = true;
    if (action === 'deploy' || (action === 'unload' && ridesAt(view, unit, step))) {
      here = action === 'deploy' ? must(step.at) : (setDownAt(view, unit, step, plans) ?? here);
      [planned.from, plan.route] = [here, here ? [here] : []];
    }
    if (step.path && here) {
      const route = going.routeRound(role, [(stopped && goal) || here, ...step.path]);
      planned.route = route.slice(1);
      goal = must(step.path.at(-1));
      if (stopped) plan.beyond.push(...planned.route);
      else {
        const walk = going.walk(role, route, budget - spent, pace);
        const walked = pathOf(trackOf(walk.paces));
        const inches = must(walk.paces.at(-1)).spent;
        [here, spent, stopped] = [must(walked.at(-1)), spent + inches, walk.stopped];
        planned.cost = roundSpeed(inches / pace);
        plan.route.push(...walked.slice(1));
        if (stopped) plan.beyond = [here, ...walk.rest];
      }
    }
    const place = step.path?.at(-1) ?? step.at ?? (action === 'funnel' ? quarryOf(view, step)?.at : undefined) ?? here;
    planned.tile = place && labelAt(grid, place);
    steps.push(planned);
  }

  const aimed = steps.find(({ action }) => action === 'bombard') ?? steps.find(({ given }) => given.at);
  plan.tile = goal ? labelAt(grid, goal) : (aimed?.tile ?? null);
  plan.steps = steps;
  plan.speed = { has: speedOf(view, unit, legs), spent: roundSpeed(sum(steps.map(({ cost }) => cost))) };
  const short = stopped && goal && here && (order.type === 'charge' || tileAt(grid, here) !== tileAt(grid, goal));
  return short ? { plan, warning: fallsShort(view, { unit, legs }, plan, stopped === 'obstacle') } : { plan };
}

/** Where its carrier's plan sets a passenger down. */
function setDownAt(view: Campaign, unit: Unit, step: Step, plans: ReadonlyMap<string, Plan>): Point | undefined {
  const plan = plans.get(step.target ?? '');
  const drop = plan?.steps?.find(({ action, target }) => action === 'unload' && target === unit.id);
  const stand = drop?.from ?? unitNamed(view, step.target)?.at;
  const flown = drop?.cost === 0 ? plan?.route : undefined;
  return stand ? (dropPoint(view, stand, drop?.given.at ?? step.at, flown) ?? stand) : undefined;
}

function fallsShort(view: Campaign, { unit, legs }: Omit<Itinerary, 'warn'>, plan: Plan, blocked: boolean): OrderNote {
  const { id } = unit;
  const { order, tile, steps = [], speed } = plan;
  const end = labelAt(view.board.grid, must(plan.route.at(-1)));
  if (blocked)
    return { unit: id, rule: 'MC-13', reason: `${id} has no way to ${tile ?? ''} on the ground, and stops in ${end}.` };
  if (order.type === 'charge') {
    return {
      unit: id,
      rule: 'FC-6',
      reason: `${order.target ?? ''} is beyond ${id}'s charge, unless it comes nearer.`,
    };
  }
  const paid = roundSpeed(sum(steps.map(({ action, cost }) => (action === 'move' ? 0 : cost))));
  const after = paid > 0 ? `, of which actions take ${paid}` : '';
  const reason = `${tile ?? ''} is too far for ${id}'s Speed of ${speed?.has ?? 0}${after}: it stops in ${end}.`;
  const rushes = order.type === 'advance' && !unit.layer && !steps.some(({ primary }) => primary);
  if (!rushes || inchesLeft(view, unit, 'maneuver', legs) === 0) return { unit: id, rule: 'FC-2', reason };
  const readings = [{ ...order, type: 'maneuver' as const }];
  return { unit: id, rule: 'FC-2', reason: `${reason} A Rush would go twice as far, without attacking.`, readings };
}

/** The actions whose other party, or place, must be within reach. */
const AT_ARMS_LENGTH = ['load', 'unload', 'heal', 'repair', 'construct', 'entrench', 'emplace', 'resupply'] as const;

/** What will come to nothing if everyone does as planned: an action out of reach (FC-2), or too short an evasion (FC-5). */
export function doubtsAbout(view: Campaign, plan: Plan, plans: ReadonlyMap<string, Plan>): OrderNote[] {
  const { unit: id, route, steps = [] } = plan;
  const unit = must(view.units[id]);
  const doubts = steps.flatMap(({ action, given, from, implied, cost, tile }): OrderNote[] => {
    const kind = AT_ARMS_LENGTH.find((each) => each === action);
    if (!kind || implied || !from) return [];
    const reaches = () => {
      if (kind === 'unload') return dropPoint(view, from, given.at, cost === 0 ? route : undefined) !== null;
      const theirs = plans.get(given.target ?? '');
      const meeting = theirs?.steps?.find((step) => step.action === 'load' && step.target === id)?.from;
      const start = given.target === undefined ? (given.at ?? from) : quarryOf(view, given)?.at;
      return [start, theirs?.route.at(-1), kind === 'load' && meeting].some(
        (place) => place && inReach(view, from, place),
      );
    };
    if (reaches()) return [];
    const what = kind === 'unload' ? tile : (given.target ?? tile);
    const where = labelAt(view.board.grid, from);
    const reason = `${what ?? ''} is more than ${view.data.rules.reach} inches from ${id} in ${where}, so as orders stand its ${ACTION_KINDS[kind].name} will not be done.`;
    return [{ unit: id, rule: 'FC-2', reason }];
  });
  if (steps.some(({ action, from }) => action === 'land' && from && !canLandAt(view, unit, from))) {
    doubts.push({
      unit: id,
      rule: 'FC-28',
      reason: `${id} stops short of anywhere to land, so it will stay airborne.`,
    });
  }
  const [start, end] = [route[0], route.at(-1)];
  if (plan.type === 'evasive' && !(start && end && evades(view, unit, start, end))) {
    const reason = `${id} ends less than half its Speed from where it began, so it will not count as Evasive.`;
    doubts.push({ unit: id, rule: 'FC-5', reason });
  }
  return doubts;
}

/** Whether a unit ends far enough from where it began to count as Evasive (FC-5). */
export function evades(campaign: Campaign, unit: Unit, start: Point, end: Point): boolean {
  return within((statOf(campaign, unit, 'speed') * campaign.data.rules.inchesPerSpeed) / 2, distance(start, end));
}
