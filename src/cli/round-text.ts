import type { Reading } from '../campaign/reader/index.ts';
import type { RoundReport, UnitAccount } from '../campaign/report/index.ts';
import { counted } from '../kernel/index.ts';
import { wrap } from './output.ts';
import { describeNotes, QUERIES, queryNote } from './read-orders.ts';

/** A resolved round in brief, with whatever still needs the GM. */
export function roundText(
  { title, round, summary, mission, units, specials, stale }: RoundReport,
  reading: Pick<Reading, 'problems' | 'warnings' | 'queries'>,
): string {
  const from = (...sources: UnitAccount['source'][]) => units.filter(({ source }) => sources.includes(source));
  const ordered = new Set(from('ordered', 'carried').map(({ id }) => id));
  // A problem is settled once the GM has given its unit another order.
  const problems = reading.problems.filter(({ unit }) => unit === null || !ordered.has(unit));
  const notes = `${counted(problems.length, 'problem')} and ${counted(reading.warnings.length, 'warning')}`;
  const waiting = specials.filter(({ ruling }) => ruling === null);
  return [
    `${title}: round ${round} is resolved.`,
    wrap(summary.join(' ')),
    `${counted(ordered.size, 'order')} accepted, ${notes}. ${counted(from('silent').length, 'unit')} had no order.`,
    listed(
      'The mission',
      mission.map(({ subject, text }) => `${subject}: ${text}`),
    ),
    describeNotes('Problems', problems),
    describeNotes(QUERIES, reading.queries.map(queryNote)),
    listed(
      'Waiting for your ruling (see --gm)',
      waiting.map(({ unit, request }) => `${unit}: ${request}`),
    ),
    listed(
      'Stale overrules',
      stale.map(({ subject, text }) => `${subject}: ${text}`),
    ),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function listed(heading: string, lines: string[]): string {
  return lines.length > 0 ? [heading, ...lines.map((line) => wrap(line, '  '))].join('\n') : '';
}
