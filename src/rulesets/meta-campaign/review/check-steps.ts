import { labelAt, labelSpan, onMap, roundPoint, tileAt, type Point } from '../../../geometry/index.ts';
import { copy, isRefusal, listWords, type Refusal } from '../../../kernel/index.ts';
import { hasTag, profileOf } from '../profile.ts';
import type { Campaign, Unit } from '../state.ts';
import { placeOf } from '../units.ts';
import { whyNotAct, WHILE_ABOARD } from '../orders/abilities.ts';
import { checkAction } from './check-action.ts';
import type { Accepted } from './check-order.ts';
import { checkTarget } from '../orders/check-target.ts';
import { kindOfOrder, whyNot } from '../orders/eligibility.ts';
import { priceOf, speedLeft, speedOf, type Leg } from '../orders/price.ts';
import { ACTION_KINDS, type ActionType, type Step } from '../step.ts';
import { isMove, translate, withSteps, type SteppedOrder } from '../orders/translate.ts';
import { object, type Objection, type Sees, type StepObjection, type TypedOrder } from '../orders/vetting.ts';

/** Checks one order of steps by itself, on its side's view (FC-1, FC-2). */
export function checkSteps(view: Campaign, sees: Sees, unit: Unit, given: TypedOrder): Accepted | Objection {
  if (unit.health === 0) return object('MC-5', `${unit.id} is destroyed, and takes no more orders.`);
  const order = translate(view, unit, given);
  if (isRefusal(order)) return order;
  const warnings: Refusal[] = [];
  const warn = (rule: string, reason: string) => void warnings.push({ rule, reason });

  const objection =
    checkPlaces(view, unit, order) ??
    checkType(view, unit, order, given) ??
    checkTarget(view, unit, order, warn) ??
    checkEachStep(view, sees, unit, order, warn) ??
    checkTogether(view, unit, order);
  if (objection) return objection;
  if (hasTag(view, unit, 'orbital')) straighten(unit, order, warn);
  return { order: withSteps(order, order.steps), warnings };
}

function checkPlaces(view: Campaign, unit: Unit, order: SteppedOrder): Objection | null {
  const { grid } = view.board;
  for (const step of order.steps) {
    step.path &&= step.path.map(roundPoint);
    step.at &&= roundPoint(step.at);
    if (![...(step.path ?? []), ...(step.at ? [step.at] : [])].every((point) => onMap(grid, point))) {
      return object('MC-2', `${unit.id}'s order leaves the map, which runs from ${labelSpan(grid)}.`);
    }
  }
  // A form has Ending Coords whether or not the unit moves, and naming the tile that it is already in is no move.
  const here = placeOf(view, unit);
  const rooted = order.type === 'hold' || unit.broken.includes('mobility') || unit.layer === 'landed' || unit.deployed;
  const takesAll = order.steps.some((step) => priceOf(view, unit, step) === 'all');
  const stays = (step: Step) => step.path?.every((point) => here && tileAt(grid, point) === tileAt(grid, here));
  if ((rooted === true || takesAll) && order.steps.filter(isMove).every(stays)) {
    order.steps = order.steps.filter((step) => !isMove(step));
  }
  return null;
}

function checkType(view: Campaign, unit: Unit, order: SteppedOrder, given: TypedOrder): Objection | null {
  const { type, steps } = order;
  const plainly = (kept: readonly Step[]) => withSteps({ ...order, type: 'advance' }, kept);
  const destination = steps.findLast(isMove)?.path?.at(-1);
  // Broken mobility is for its moves to tell of.
  const refusal = whyNot(view, unit.broken.length > 0 ? { ...unit, broken: [] } : unit, type);
  if (refusal) return object(refusal.rule, refusal.reason, [plainly(steps)]);
  if (type === 'hold' && destination) {
    const reason = `Hold allows no movement, but ${unit.id} also moves to ${labelAt(view.board.grid, destination)}.`;
    return object('MC-9', reason, [plainly(steps.filter((step) => !isMove(step))), plainly(steps)]);
  }
  const { name, rule, moves } = kindOfOrder(view, type);
  const empty = steps.length === 0 && !given.path?.length && !given.steps?.length && !order.facing && !order.target;
  return moves === 'must' && empty
    ? object(rule, `${name} needs a destination, and ${unit.id} gave none.`, [plainly([])])
    : null;
}

/** Takes the steps in turn, with a copy of the unit that changes as they would change it. */
function checkEachStep(
  view: Campaign,
  sees: Sees,
  unit: Unit,
  order: SteppedOrder,
  warn: (rule: string, reason: string) => void,
): Objection | null {
  const { steps } = order;
  // Moves change nothing of it, and most orders are no more.
  const walker = steps.every(isMove) && unit.aboard === undefined ? unit : copy(unit);
  let from: Point | null = placeOf(view, unit);
  for (const [index, step] of steps.entries()) {
    const { action } = step;
    const later = steps.slice(index + 1);
    // Its carrier's order may yet set it down, which is settled once every order is known.
    const alights = walker.aboard !== undefined && (action === 'move' || !WHILE_ABOARD.includes(action));
    const acting = alights ? Object.assign(copy(walker), { aboard: undefined }) : walker;
    const objection =
      action === 'move'
        ? checkMove(view, acting, step)
        : (checkAbility(view, acting, action, step) ??
          checkAction({ view, sees, unit: acting, step, from, earlier: steps.slice(0, index), later, warn }));
    if (objection) {
      const readings = objection.instead?.map((others) =>
        withSteps(order, [...steps.slice(0, index), ...others, ...later]),
      );
      return object(objection.rule, objection.reason, readings);
    }
    if (alights) Object.assign(walker, acting, { aboard: walker.aboard });
    changeBy(walker, step);
    from = step.path?.at(-1) ?? (action === 'deploy' ? step.at : undefined) ?? from;
  }
  return null;
}

/** Sets a unit up, packs it up or changes its layer, as a step would. */
export function changeBy(walker: Unit, { action }: Step): void {
  if (action === 'set-up' || action === 'pack-up') walker.deployed = action === 'set-up';
  if (action === 'land') walker.layer = 'landed';
  if (action === 'orbit') walker.layer = 'orbit';
  if (action === 'take-off' || action === 'deploy') walker.layer = 'airborne';
}

function checkAbility(view: Campaign, unit: Unit, action: ActionType, step: Step): StepObjection | null {
  // An item that is only a note gives no Use action, and asking for it is still a request to the GM.
  const refusal = whyNotAct(view, unit, action === 'use' ? 'special' : action);
  if (!refusal) return null;
  const ready: [ActionType, Partial<Unit>][] = [
    ['set-up', { deployed: true }],
    ['land', { layer: 'landed' }],
    ['take-off', { layer: 'airborne' }],
  ];
  const first = ready.find(
    ([before, so]) => !whyNotAct(view, unit, before) && !whyNotAct(view, { ...unit, ...so }, action),
  );
  const undoes = first && ['pack-up', 'take-off', 'land'].includes(action);
  return { ...refusal, instead: first && !undoes ? [[{ action: first[0] }, step]] : [[]] };
}

function checkMove(view: Campaign, { id, broken, deployed, layer }: Unit, step: Step): StepObjection | null {
  const [first, last] = [step.path?.[0], step.path?.at(-1)];
  const cannot = (rule: string, until: string, instead: Step[]) => ({
    rule,
    reason: `${id} cannot move to ${labelAt(view.board.grid, last ?? [0, 0])} until it ${until}.`,
    instead: [instead],
  });
  if (broken.includes('mobility')) return cannot('FC-16', 'has its mobility repaired', []);
  if (deployed) return cannot('FC-23', 'packs up', [{ action: 'pack-up' }, step]);
  if (layer === 'landed') return cannot('FC-28', 'takes off', [{ action: 'take-off' }, step]);
  if (layer === 'orbit') return cannot('FC-28', 'deploys from orbit', [{ action: 'deploy', at: first }, step]);
  return null;
}

/** What the steps may not do together, and whether the unit can pay for them. */
function checkTogether(view: Campaign, unit: Unit, order: SteppedOrder): Objection | null {
  const { id } = unit;
  const { steps, type } = order;
  const nameOf = ({ action }: Step) => (action === 'move' ? 'move' : ACTION_KINDS[action].name);
  const only = (some: readonly Step[]) =>
    some.map((kept) =>
      withSteps(
        order,
        steps.filter((step) => step === kept || !some.includes(step)),
      ),
    );
  const doing = (...actions: ActionType[]) => steps.filter(({ action }) => actions.some((each) => each === action));

  const primaries = steps.filter((step) => priceOf(view, unit, step) === 'primary');
  if (primaries.length > 1) {
    const reason = `${id} has one primary action a round, and gives ${listWords(primaries.map(nameOf))}.`;
    return object('FC-1', reason, only(primaries));
  }
  const [primary] = primaries;
  if (primary && (type === 'maneuver' || type === 'charge')) {
    const readings = [
      withSteps({ ...order, type: 'advance' }, steps),
      withSteps(
        order,
        steps.filter((step) => step !== primary),
      ),
    ];
    const [rule, name] = type === 'charge' ? ['FC-6', 'charge'] : ['FC-4', 'Rush'];
    return object(rule, `${id} cannot both ${name} and ${nameOf(primary)}, which is a primary action.`, readings);
  }
  if (!profileOf(view, unit).vtol && doing('land', 'take-off').length > 1) {
    return object('FC-28', `${id} is a winged craft, and cannot both land and take off in one round.`);
  }
  if (doing('orbit', 'deploy').length > 1)
    return object('FC-28', `${id} cannot both leave orbit and go to it in one round.`);

  const whole = steps.find((step) => priceOf(view, unit, step) === 'all');
  if (whole && whole.action !== 'move' && steps.some(isMove)) {
    const { name, rule } = ACTION_KINDS[whole.action];
    const still = withSteps(
      { ...order, type: 'hold' },
      steps.filter((step) => !isMove(step)),
    );
    const moving = withSteps(
      order,
      steps.filter((step) => step !== whole),
    );
    return object(rule, `${name} takes all of ${id}'s Speed, so it cannot also move.`, [moving, still]);
  }

  // Whether a drop is from the air depends on the carrier's order too, so here it is taken to be.
  const carrier = view.units[unit.aboard ?? id] ?? unit;
  const legs = steps.map((step): Leg => ({
    step,
    paradrop: step.action === 'unload' && hasTag(view, carrier, 'airdrop'),
  }));
  const left = speedLeft(view, unit, legs);
  if (left >= 0) return null;
  const speed = speedOf(view, unit, legs);
  const affordable = legs.findLastIndex((_, count) => speedLeft(view, unit, legs.slice(0, count)) >= 0);
  const reason = `${id}'s actions cost ${speed - left} Speed, and it has ${speed}.`;
  return object('FC-1', reason, [withSteps(order, steps.slice(0, affordable))]);
}

/** An orbital flies straight to where it is going (FC-31). */
function straighten(unit: Unit, order: SteppedOrder, warn: (rule: string, reason: string) => void): void {
  const waypoints = order.steps.flatMap((step) => step.path ?? []);
  const last = order.steps.findLast(isMove);
  if (!last || waypoints.length < 2) return;
  last.path = waypoints.slice(-1);
  order.steps = order.steps.filter((step) => step === last || !isMove(step));
  warn('FC-31', `${unit.id} is an orbital, so it flies straight to its destination.`);
}
