import { writeOrder, type Query, type Reading, type Statement } from '../../campaign/reader/index.ts';
import { markdownText } from '../../campaign/report/index.ts';
import {
  describeOrder,
  speedSum,
  type Campaign,
  type OrderNote,
  type Plan,
} from '../../rulesets/meta-campaign/index.ts';
import type { OrderRow } from '../api/index.ts';
import { bold } from './text.ts';

/** What to tell a post's author about one unit, and what to draw. */
export interface Verdict {
  unit: string;
  text: string;
  plan?: Plan;
  problem?: OrderNote;
}

export const noteText = ({ reason, rule }: OrderNote): string => `${markdownText(reason)} (${rule})`;

/** Lines that can be posted as they are. */
function readingLines(view: Campaign, { readings = [] }: Pick<OrderNote, 'readings'>): string[] {
  const lines = readings.map(
    (order) =>
      `- \`${writeOrder(view, order)
        .replace(/[`\s]+/g, ' ')
        .replace(/[@<]/g, '$&\u200b')}\``,
  );
  return lines.length > 0 ? [`Did you mean ${lines.length === 1 ? 'this' : 'one of these'}?`, ...lines] : [];
}

export function strayText(view: Campaign, problem: OrderNote): string {
  return [`❓ ${markdownText(problem.reason)}`, ...readingLines(view, problem)].join('\n');
}

/** For a picture that came by itself, and is at odds with the words just before it. */
export function differenceText(view: Campaign, note: OrderNote): string {
  return [`⚠️ ${bold(note.unit ?? '')}: ${noteText(note)}`, ...readingLines(view, note)].join('\n');
}

const MOST_QUERIES = 3;
const MOST_QUOTED = 5;
const LONGEST_QUOTE = 80;

/** One short answer for all of a post that may be an order. `isAll` if the post gave nothing else. */
export function queryText(view: Campaign, queries: readonly Query[], isAll: boolean): string[] {
  if (queries.length === 0) return [];
  const lines = queries
    .slice(0, MOST_QUERIES)
    .flatMap((query) => [
      `❓ ${query.unit === null ? '' : `${bold(query.unit)}: `}${markdownText(query.reason)}`,
      ...readingLines(view, query),
    ]);
  const outcome = isAll ? 'Nothing has changed.' : 'That part changes nothing.';
  return [...lines, `-# ${outcome} If it is an order, post it plainly, or ask your Tac-Com.`];
}

/** The words of some orders' post that were not read, less those that its author is `told` of already. */
export function unreadText(statements: readonly Statement[], told: readonly string[]): string[] {
  const runs = statements.flatMap(({ words = [] }) => words.filter(({ as }) => as === 'unread'));
  const quotes = [...new Set(runs.map(({ text }) => text.replace(/^[\s,;:.]+|[\s,;:.]+$/g, '')))]
    .filter(
      (text) => /[\p{L}\p{N}]/u.test(text) && !told.some((said) => said.includes(markdownText(text.slice(0, 60)))),
    )
    .map((text) => `"${markdownText(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text)}"`);
  const more = quotes.length > MOST_QUOTED ? ', and more' : '';
  return quotes.length > 0 ? [`⚠️ These words were not read: ${quotes.slice(0, MOST_QUOTED).join(', ')}${more}.`] : [];
}

export function verdictOn(
  view: Campaign,
  reading: Reading,
  unit: string,
  { order, problem: unread }: Statement,
): Verdict {
  const name = bold(unit);
  if (!order && !unread) return { unit, text: `↩️ ${name}: the order is withdrawn.` };
  const about = (note: OrderNote) => note.unit === unit;
  const warnings = reading.warnings.filter(about).map((note) => `⚠️ ${noteText(note)}`);
  const plan = reading.orders.find((accepted) => accepted.plan.unit === unit)?.plan;
  if (order && plan) {
    // Steps are given as they were accepted, with their costs, so that the player can check their own sums.
    const accepted = describeOrder(view, order.type === 'join' || plan.steps ? plan.order : order);
    const cost = speedSum(plan);
    const text = [
      `✅ ${name}: ${markdownText(cost === undefined ? accepted : `${accepted} (${cost})`)}`,
      ...warnings,
    ].join('\n');
    return { unit, text, plan };
  }
  const found = reading.problems.find(about);
  if (!found) return { unit, text: `❌ ${name} cannot take an order.` };
  const { rule, reason } = found;
  if (order?.type === 'join') {
    const text = `⏳ ${name}: ${markdownText(describeOrder(view, order))}. This is kept, but cannot be followed yet. ${noteText(found)}`;
    return { unit, text };
  }
  const lines = [`❌ ${name}: ${noteText(found)}`, ...readingLines(view, found)];
  return {
    unit,
    text: [...lines, `-# ${markdownText(unit)} holds unless you edit your post or post again.`].join('\n'),
    problem: { unit, rule, reason },
  };
}

/** What a row says, in a few words. */
function rowText(view: Campaign, { order, problem }: OrderRow): string {
  if (order) return markdownText(describeOrder(view, order));
  return problem ? 'a post that could not be followed' : 'the order was withdrawn';
}

export function overtakenText(view: Campaign, row: OrderRow): string {
  return `⏭️ ${bold(row.unit)}: a later word from ${markdownText(row.by)} stands (${rowText(view, row)}). Post again to replace it.`;
}

/** For a unit that an edit has taken out of a post. */
export function fallenBackText(view: Campaign, row: OrderRow): string {
  const left = (row.order ?? row.problem) ? `An earlier post stands (${rowText(view, row)}).` : 'It has no order now.';
  return `↩️ ${bold(row.unit)} is no longer in this post. ${left}`;
}
