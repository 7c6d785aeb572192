import { copy } from '../../kernel/index.ts';
import {
  isInPlay,
  lookAround,
  metaCampaign,
  planEdit,
  unitsOf,
  type Campaign,
  type ResolveCommand,
} from '../../rulesets/meta-campaign/index.ts';
import { staffOrders } from './staff.ts';
import { stanceOf, type Stances } from './stance.ts';
import type { Advice } from './survey.ts';

/** A round's command, with the staff's order for each unit that has a stance and nothing else to go by (MC-69). */
export function withStaffOrders(campaign: Campaign, command: ResolveCommand, stances: Stances = {}): ResolveCommand {
  const state = asOrdersAreGiven(campaign, command);
  const advice = stanceOrders(state, command, stances);
  return advice.length === 0
    ? command
    : { ...command, orders: [...command.orders, ...advice.map(({ order }) => order)] };
}

/** The orders that units take from their stances, for want of any other. */
export function stanceOrders(
  state: Campaign,
  { orders, problems = [] }: Pick<ResolveCommand, 'orders' | 'problems'>,
  stances: Stances,
): Advice[] {
  const posted = new Set([...orders, ...problems].map(({ unit }) => unit));
  const idle = unitsOf(state).filter(
    (unit) => isInPlay(state, unit) && stanceOf(stances, unit) && !unit.standing && !posted.has(unit.id),
  );
  const wanted = new Set(idle.map(({ id }) => id));
  return [...new Set(idle.map(({ side }) => side))].flatMap((side) =>
    staffOrders(state, side, stances, orders, wanted),
  );
}

/** The GM's events before the move may bring on units, which need orders too. */
function asOrdersAreGiven(campaign: Campaign, { interludes = [] }: ResolveCommand): Campaign {
  const edits = interludes.flatMap(({ stage, edits = [] }) => (stage === 'start' ? edits : []));
  if (edits.length === 0) return campaign;
  const state = copy(campaign);
  for (const edit of edits) {
    const events = planEdit(state, edit);
    if (Array.isArray(events)) for (const event of events) metaCampaign.apply(state, event);
  }
  for (const news of lookAround(state)) metaCampaign.apply(state, news);
  return state;
}
