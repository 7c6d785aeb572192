import { compareIds, copy, isRefusal, must, REFEREE, sameJson, unknownWord } from '../../../kernel/index.ts';
import { memoised } from '../../../kernel/memo.ts';
import { checkOrder } from './check-order.ts';
import { budgetOf } from '../orders/eligibility.ts';
import { Going } from '../ground/going.ts';
import { formGroups, type Group, type Member } from './groups.ts';
import type { Order, OrderNote, Plan, Review } from '../order.ts';
import { planMove } from '../orders/plan.ts';
import type { Campaign } from '../state.ts';
import { unitNamed, unitsOf } from '../units.ts';
import { Watch } from '../knowledge/sight.ts';
import { viewOf } from '../knowledge/view.ts';
import { hasSteps } from '../data/editions.ts';
import { pairRides, type Itinerary } from './pair-rides.ts';
import { doubtsAbout, planSteps, ridesAt } from './plan-steps.ts';
import { inchesLeft } from '../orders/price.ts';
import type { Sees, TypedOrder } from '../orders/vetting.ts';
import { isInPlay } from '../mission/away.ts';

export interface ReviewOptions {
  /** Posts that could not be read. Their units' standing orders end, as they would for any other post (MC-5). */
  problems?: readonly Pick<OrderNote, 'unit'>[];
}

/**
 * Checks a round's orders together, and works out each accepted one. Every order is judged on what its own side knows: given
 * the truth this takes all sides' orders, and given a side's view, that side's alone.
 */
export function reviewOrders(
  campaign: Campaign,
  orders: readonly Order[],
  { problems = [] }: ReviewOptions = {},
): Review {
  return reviewAmong(campaign, settingsOf(campaign), () => true, orders, problems);
}

/** The same for just some units, which the orders of the rest must have no bearing on. */
export function reviewAmong(
  campaign: Campaign,
  settingFor: (side: string) => ReviewContext,
  isAmong: (unit: string) => boolean,
  orders: readonly Order[],
  problems: readonly Pick<OrderNote, 'unit'>[],
): Review {
  const review: Review = { plans: [], problems: [], warnings: [], missing: [] };
  const commands = (side: string | undefined) =>
    side !== undefined && (campaign.viewer === REFEREE || campaign.viewer === side);
  const commanded = unitsOf(campaign).filter(({ side }) => commands(side));
  const units = commanded.filter(({ id }) => isAmong(id));

  const given = new Map<string, Order | null>();
  for (const order of orders) {
    const earlier = given.get(order.unit);
    given.set(order.unit, earlier === undefined || sameJson(earlier, order) ? order : null);
  }
  for (const [unit, order] of given) {
    if (!commands(unitNamed(campaign, unit)?.side)) {
      const reason = unknownWord(
        'unit to order called',
        unit,
        commanded.map(({ id }) => id),
      );
      review.problems.push({ unit, rule: 'MC-49', reason });
    } else if (!order) review.problems.push({ unit, rule: 'MC-49', reason: `${unit} was given two different orders.` });
  }

  const posted = new Set([...given.keys(), ...problems.map(({ unit }) => unit)]);
  for (const { id: side } of campaign.sides.filter(({ id }) => commands(id))) {
    const own = units.flatMap(({ id, side: owner, health, standing }) => {
      const order = posted.has(id) ? given.get(id) : health > 0 && copy(standing);
      return order && owner === side ? [order] : [];
    });
    if (own.length > 0) reviewSide(settingFor(side), own, review);
  }

  for (const plan of review.plans) if (!posted.has(plan.unit)) plan.carried = true;
  const accepted = new Set(review.plans.map(({ unit }) => unit));
  review.missing = units.filter((unit) => isInPlay(campaign, unit) && !accepted.has(unit.id)).map(({ id }) => id);
  for (const list of [review.plans, review.problems, review.warnings]) {
    list.sort((a: Pick<OrderNote, 'unit'>, b: Pick<OrderNote, 'unit'>) => compareIds(a.unit ?? '', b.unit ?? ''));
  }
  return review;
}

/** Checks a few orders for a side's own units, on its view, at a cost that does not grow with the rest of the army. */
export function reviewFew(view: Campaign, orders: readonly Order[]): Omit<Review, 'missing'> {
  return reviewerOf(view)(orders);
}

/** The same, for trying many orders on one view, which must not change meanwhile. */
export function reviewerOf(view: Campaign): (orders: readonly Order[]) => Omit<Review, 'missing'> {
  const setting = settingOf(view);
  return (orders) => {
    const review: Review = { plans: [], problems: [], warnings: [], missing: [] };
    const inOrder = orders.toSorted((a, b) => compareIds(a.unit, b.unit));
    reviewSide(setting, inOrder, review);
    return review;
  };
}

/** A view, with what is worked out once for all the orders that are judged on it. */
interface ReviewContext {
  view: Campaign;
  going: Going;
  sees: Sees;
}

/** Each side's, made when it is first wanted. */
export function settingsOf(campaign: Campaign): (side: string) => ReviewContext {
  return memoised((side: string) => settingOf(campaign.viewer === REFEREE ? viewOf(campaign, side) : campaign));
}

function settingOf(view: Campaign): ReviewContext {
  const watchOf = memoised((side: string) => new Watch(view, side));
  return { view, going: new Going(view), sees: (side, place) => watchOf(side).seesPlace(place) };
}

function reviewSide({ view, going, sees }: ReviewContext, orders: readonly Order[], review: Review): void {
  const unitOf = (id: string) => must(view.units[id]);
  const verdicts = formGroups(view, orders, (order) => checkOrder(view, sees, unitOf(order.unit), order));

  const members = new Map<string, Member>();
  for (const [unit, verdict] of verdicts) {
    if (isRefusal(verdict)) review.problems.push({ unit, ...verdict });
    else members.set(unit, verdict);
  }
  const itineraries = hasSteps(view) ? itinerariesOf(view, members) : undefined;
  const ownBudget = (unit: string, { type }: TypedOrder) => {
    const legs = itineraries?.get(unit)?.legs;
    return legs ? inchesLeft(view, unitOf(unit), type, legs) : budgetOf(view, unitOf(unit), type);
  };

  const slowest = new Map<Group, { unit: string; budget: number }>();
  for (const [unit, { order, group }] of members) {
    const budget = ownBudget(unit, order);
    if (budget < (slowest.get(group)?.budget ?? Infinity)) slowest.set(group, { unit, budget });
  }

  // A passenger's moves begin where its carrier's plan sets it down, so carriers are planned first.
  const rides = (unit: string) => itineraries?.get(unit)?.legs.some(({ step }) => ridesAt(view, unitOf(unit), step));
  const [afoot, riding]: [string[], string[]] = [[], []];
  for (const unit of members.keys()) (rides(unit) ? riding : afoot).push(unit);
  const plans = new Map<string, Plan>();
  for (const unit of [...afoot, ...riding]) {
    const { order, group, warnings } = must(members.get(unit));
    const pace = must(slowest.get(group));
    const itinerary = itineraries?.get(unit);
    const { plan, warning } = itinerary
      ? planSteps(view, going, itinerary, order, pace.budget, plans)
      : planMove(view, going, unitOf(unit), order, pace.budget);
    if (group.members.length > 1) plan.group = group.name;
    plans.set(unit, plan);
    review.plans.push(plan);
    for (const note of warnings) review.warnings.push({ unit, ...note });
    if (pace.unit !== unit && order.path?.length && ownBudget(unit, order) > pace.budget) {
      const reason = `${unit} is slowed to ${pace.budget} inches, the pace of ${pace.unit}, the slowest of its group.`;
      review.warnings.push({ unit, rule: 'MC-15', reason });
    }
    if (warning) review.warnings.push(warning);
  }
  if (itineraries) for (const plan of plans.values()) review.warnings.push(...doubtsAbout(view, plan, plans));
}

function itinerariesOf(view: Campaign, members: ReadonlyMap<string, Member>): Map<string, Itinerary> {
  const itineraries = [...members]
    .sort(([a], [b]) => compareIds(a, b))
    .map(([unit, { order, warnings }]): Itinerary => ({
      unit: must(view.units[unit]),
      legs: (order.steps ?? []).map((step) => ({ step })),
      warn: (rule, reason) => void warnings.push({ rule, reason }),
    }));
  pairRides(view, itineraries);
  return new Map(itineraries.map((itinerary) => [itinerary.unit.id, itinerary]));
}
