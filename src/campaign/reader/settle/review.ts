import { compareIds, copy, REFEREE } from '../../../kernel/index.ts';
import {
  metaCampaign,
  ORDER_KINDS,
  reviewOrders,
  type Campaign,
  type Order,
  type OrderNote,
  type Review,
} from '../../../rulesets/meta-campaign/index.ts';
import { sameTile } from '../lexicon/places.ts';
import type { Reading, ReadNote, Statement } from '../types.ts';

const NOWHERE = { line: null, post: null };

/** Keeps each unit's last statement (MC-5), and judges them together. */
export function reviewStatements(
  campaign: Campaign,
  statements: readonly Statement[],
  earlier: readonly Order[] = [],
): Reading {
  const latest = new Map(
    statements.flatMap((statement) => (statement.unit === null ? [] : [[statement.unit, statement] as const])),
  );
  const given = new Map(earlier.filter(({ unit }) => !latest.has(unit)).map((order) => [order.unit, order]));
  for (const { order } of latest.values()) if (order) given.set(order.unit, order);
  joinCompanions(campaign, latest, given);

  const counted = statements.filter((statement) => statement.unit === null || latest.get(statement.unit) === statement);
  const problems = counted.flatMap(({ problem }) => problem ?? []);
  const warnings = counted.flatMap((statement) => statement.warnings);
  let review = reviewOrders(campaign, [...given.values()], { problems });
  const strays = atOddsWithGroup(review, latest);
  for (const { unit } of strays.problems) given.delete(unit ?? '');
  if (strays.problems.length > 0)
    review = reviewOrders(campaign, [...given.values()], { problems: [...problems, ...strays.problems] });

  const origins = new Map(
    counted.flatMap((statement) =>
      [statement.problem, ...statement.warnings].map((note) => [note, statement] as const),
    ),
  );
  const originOf = (statement: Statement | undefined) =>
    statement ? { line: statement.line, post: statement.post } : NOWHERE;
  const placed = (notes: OrderNote[]): ReadNote[] =>
    notes
      .map((note) => ({ ...note, ...originOf(origins.get(note) ?? latest.get(note.unit ?? '')) }))
      .sort((a, b) => compareIds(a.post?.source ?? '', b.post?.source ?? '') || (a.line ?? 0) - (b.line ?? 0));
  return {
    orders: review.plans.map((plan) => ({
      order: given.get(plan.unit) ?? campaign.units[plan.unit]?.standing ?? plan.order,
      plan,
      words: (plan.carried ? undefined : latest.get(plan.unit)?.words) ?? [],
      ...originOf(plan.carried ? undefined : latest.get(plan.unit)),
    })),
    problems: placed([...problems, ...strays.problems, ...review.problems]).map(legalReadings(campaign)),
    warnings: placed([
      ...warnings,
      ...strays.warnings,
      ...review.warnings.map((note) => ({ ...note, fromRules: true as const })),
    ]),
    queries: statements.flatMap(({ query, line, post, words = [] }) => (query ? { ...query, line, post, words } : [])),
    missing: review.missing,
  };
}

/** "To D4 with RED-1" is a join if RED-1 is going to D4, and otherwise the unit's own order. */
function joinCompanions(
  { board, units }: Campaign,
  latest: ReadonlyMap<string, Statement>,
  given: Map<string, Order>,
): void {
  for (const { order, company } of latest.values()) {
    const leader = given.get(company?.beside ?? '');
    if (!order || !leader || leader.type === 'join' || units[leader.unit]?.side !== units[order.unit]?.side) continue;
    const fits =
      order.type === leader.type ||
      (order.type === 'aid' && leader.type !== 'maneuver') ||
      (company?.type === undefined && order.type === 'advance' && leader.type === 'assault');
    const mutual = latest.get(leader.unit)?.company?.beside !== undefined && compareIds(order.unit, leader.unit) < 0;
    if (!fits || mutual || !sameTile(board.grid, order.path?.at(-1), leader.path?.at(-1))) continue;
    const { unit, facing, standing, others, treat, rp } = order;
    given.set(unit, copy({ unit, type: 'join', with: leader.unit, facing, standing, others, treat, rp }));
  }
}

/** A joiner that names an order type of its own, which its group turns out not to have. */
function atOddsWithGroup(
  { plans }: Review,
  latest: ReadonlyMap<string, Statement>,
): Pick<Review, 'problems' | 'warnings'> {
  const notes: Pick<Review, 'problems' | 'warnings'> = { problems: [], warnings: [] };
  for (const { unit, type, order: shared } of plans) {
    const { order, company } = latest.get(unit) ?? {};
    if (order?.type !== 'join' || company?.type === undefined || company.type === type) continue;
    const reason = `${unit} gives ${ORDER_KINDS[company.type].name}, but goes with ${order.with ?? ''}, whose order is ${ORDER_KINDS[type].name}.`;
    const own: Order = {
      unit,
      type: company.type,
      ...(ORDER_KINDS[company.type].moves !== 'no' && { path: shared.path }),
    };
    if (company.type === 'advance')
      notes.warnings.push({ unit, rule: 'MC-15', reason: `${reason} It takes the group's.` });
    else notes.problems.push({ unit, rule: 'MC-15', reason, readings: [order, own] });
  }
  return notes;
}

/** Reviewing an order means a pass over its side, so in a flood of problems the later ones keep their readings unchecked. */
const MOST_CHECKED = 60;

/** Drops the readings that would only be refused in their turn. */
function legalReadings(campaign: Campaign): (note: ReadNote) => ReadNote {
  const views = new Map<string, Campaign>();
  let checked = 0;
  const isLegal = (order: Order) => {
    const side = campaign.units[order.unit]?.side;
    if (order.type === 'join' || side === undefined || checked++ >= MOST_CHECKED) return true;
    const view = views.get(side) ?? (campaign.viewer === REFEREE ? metaCampaign.view(campaign, side) : campaign);
    views.set(side, view);
    return reviewOrders(view, [order]).plans.some(({ unit }) => unit === order.unit);
  };
  return (note) => (note.readings ? { ...note, readings: note.readings.filter(isLegal) } : note);
}

/** What a round's command needs. Standing orders are left for the ruleset to carry, and it repeats its own warnings. */
export function roundOf({ orders, problems, warnings }: Pick<Reading, 'orders' | 'problems' | 'warnings'>): {
  orders: Order[];
  problems: OrderNote[];
  warnings: OrderNote[];
} {
  const bare = ({ unit, rule, reason }: OrderNote) => ({ unit, rule, reason });
  return {
    orders: orders.filter(({ plan }) => !plan.carried).map(({ order }) => order),
    problems: problems.map(bare),
    warnings: warnings.filter(({ fromRules }) => !fromRules).map(bare),
  };
}
