import { counted, InputError, matchWord, unknownWord } from '../../kernel/index.ts';
import { someOf } from '../../kernel/phrases.ts';
import { isBlank, isError } from './cells.ts';
import type { Columns } from './columns.ts';
import type { Notes } from './entries.ts';
import { wholeNumber } from './references.ts';
import type { Sheet } from './sheet.ts';
import type { RosterMerge } from './types.ts';

/** One export can hold the units of several campaigns. Then it is `undecided`, and none is merged, until one is chosen. */
export function ofOneCampaign(
  sheet: Sheet,
  columns: Columns,
  chosen: string | undefined,
  { problems, warnings }: Notes,
): { sheet: Sheet; campaigns: RosterMerge['campaigns']; undecided: boolean } {
  const names = sheet.rows.map(({ cells }) => wholeNumber(cells[columns.campaign ?? -1] ?? ''));
  const counts = new Map<string, number>();
  for (const name of names) if (!isBlank(name) && !isError(name)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const campaigns = [...counts].map(([name, rows]) => ({ name, rows }));
  if (chosen === undefined) {
    if (campaigns.length < 2) return { sheet, campaigns, undecided: false };
    const all = someOf(campaigns.map(({ name, rows }) => `"${name.slice(0, 60)}" (${counted(rows, 'row')})`));
    const reason = `It holds several campaigns: ${all}. Choose one: until then no unit is merged.`;
    problems.push({ row: null, unit: null, reason });
    return { sheet, campaigns, undecided: true };
  }
  const known = [...counts.keys()];
  const wanted = counts.has(chosen) ? chosen : matchWord(wholeNumber(chosen), known);
  if (wanted === undefined) {
    throw new InputError(known.length > 0 ? unknownWord('campaign', chosen, known) : 'The roster names no campaigns.');
  }
  // A row whose campaign cannot be read is kept, to be reported.
  const rows = sheet.rows.filter((_, index) => names[index] === wanted || isError(names[index] ?? ''));
  const others = counted(sheet.rows.length - rows.length, 'row is', 'rows are');
  if (rows.length < sheet.rows.length) {
    warnings.push({ row: null, unit: null, reason: `${others} not of campaign "${wanted}", and left out.` });
  }
  return { sheet: { ...sheet, rows }, campaigns, undecided: false };
}
