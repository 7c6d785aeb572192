import { ROSTER_FIELDS, type RosterMerge, type RosterNote, type Sheet } from '../../formats/roster/index.ts';
import { placeText, type ScenarioFile } from '../../formats/scenario-file.ts';
import { counted, listWords } from '../../kernel/index.ts';
import { table, wrap } from '../output.ts';

export function rosterJson({ rows, problems, warnings, unknown, campaigns, defaults, file }: RosterMerge) {
  const units = rows.map(({ row, outcome, unit, changes }) => ({ ...unit, row, outcome, changes }));
  return {
    units,
    problems,
    warnings,
    unknownTypes: unknown.types.map(({ word }) => word),
    campaigns,
    sides: file.sides.map(({ id }) => id),
    defaults,
  };
}

/** A word as a shell will take it. */
export const quoted = (text: string): string =>
  /^[\w=.,-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

/** `others` are the workbook's tabs that were not read. */
export function rosterText(merge: RosterMerge, sheet: Sheet, others: readonly string[], before: ScenarioFile): string {
  const { rows, problems, warnings } = merge;
  const count = (wanted: string) => rows.filter(({ outcome }) => outcome === wanted).length;
  const lines = rows
    .filter(({ outcome }) => outcome !== 'unchanged')
    .map(({ row, outcome, unit: { id, side, type, at, battlegroup, equipment }, changes }) => [
      `  row ${row}`,
      outcome === 'added' ? '+' : '~',
      id,
      (outcome === 'added'
        ? [
            type,
            side,
            battlegroup,
            at !== undefined && `at ${placeText(at)}`,
            equipment && `with ${listWords(equipment)}`,
          ]
        : changes
      )
        .filter(Boolean)
        .join(', '),
    ]);
  return [
    `Roster: ${count('added')} to add, ${count('changed')} to change, ${count('unchanged')} unchanged, ${counted(problems.length, 'problem')}.`,
    wrap(columnsText(merge, sheet)),
    table(lines),
    noteList('Problems: these rows change nothing', problems),
    noteList('Warnings', warnings),
    [...sidesText(before, merge.file), ...advice(merge, others)].join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function sidesText(before: ScenarioFile, after: ScenarioFile): string[] {
  const [was = [], now = []] = [before, after].map(({ sides }) => sides.map(({ id }) => id));
  return was.join() === now.join()
    ? []
    : [`The sides are now ${listWords(now)}. The first is the friendly one (see --friendly).`];
}

function columnsText({ columns }: RosterMerge, { headings, joined }: Sheet): string {
  const read = ROSTER_FIELDS.flatMap((field) => {
    const heading = headings[columns[field] ?? -1];
    return heading === undefined
      ? []
      : heading.toLowerCase() === field.toLowerCase()
        ? field
        : `${field} (from ${heading})`;
  });
  const unread = headings.filter((heading, column) => heading !== '' && !Object.values(columns).includes(column));
  return `Columns read: ${listWords(read) || 'none'}.${joined ? ` Joined to its ${listWords(joined)}.` : ''}${unread.length > 0 ? ` Not read: ${listWords(unread)} (see --field).` : ''}`;
}

function noteList(heading: string, notes: readonly RosterNote[]): string {
  const line = ({ row, unit, reason }: RosterNote) =>
    wrap(row === null ? reason : `Row ${row}${unit === null ? '' : `, ${unit.slice(0, 60)}`}: ${reason}`, '  ');
  return notes.length > 0 ? [heading, ...notes.map(line)].join('\n') : '';
}

function advice({ unknown, campaigns, defaults, problems }: RosterMerge, others: readonly string[]): string[] {
  const unsettled = unknown.types.filter(({ word }) => problems.some(({ reason }) => reason.includes(`"${word}"`)));
  return [
    ...unsettled.map(({ word, nearest = 'TYPE' }) => {
      const pair = quoted(`${word}=${nearest}`);
      return `For ${word}, add --type ${pair}, or --new-type ${pair} for a type of its own.`;
    }),
    ...(problems.some(({ reason }) => reason.includes('several campaigns'))
      ? [
          `Add ${quoted(`--campaign=${campaigns[0]?.name ?? ''}`)} or another, or --field campaign=none to take them all.`,
        ]
      : []),
    ...(defaults.side === null ? [] : [`New units with no side join ${defaults.side} (see --side).`]),
    ...(defaults.deploy === null ? [] : [`New units with no place start at ${defaults.deploy} (see --deploy).`]),
    ...(others.length === 0 ? [] : [`Tabs not read: ${listWords(others)} (see --sheet).`]),
  ];
}
