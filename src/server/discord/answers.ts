import { writeOrder, type Reading, type Statement } from '../../campaign/reader/index.ts';
import { markdownText } from '../../campaign/report/index.ts';
import { describeOrder, type Campaign, type OrderNote, type Plan } from '../../rulesets/meta-campaign/index.ts';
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
function readingLines(view: Campaign, { readings = [] }: OrderNote): string[] {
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
    const text = [
      `✅ ${name}: ${markdownText(describeOrder(view, order.type === 'join' ? plan.order : order))}`,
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
