import { labelOf, type Grid } from '../../geometry/index.ts';
import type { Action, Blank } from '../../kernel/index.ts';
import { table } from '../output.ts';

/** Past this many actions, only each unit's kinds of action are listed. */
const MOST_IN_FULL = 14;
const MOST_OPTIONS = 16;

/** What the acting side may do, in brief if there is much. */
export function describeChoices(actions: readonly Action[], grid: Grid): string {
  const open = actions.filter(({ unavailable }) => !unavailable);
  if (open.length <= MOST_IN_FULL) return describeActions(open, grid);
  const kinds = new Map<string, Set<string>>();
  for (const { unit, kind } of open) if (unit !== undefined) kinds.set(unit, (kinds.get(unit) ?? new Set()).add(kind));
  const own = open.filter(({ unit }) => unit === undefined).map(({ line }) => line);
  return [
    table([...kinds].map(([unit, offered]) => [`  ${unit}`, [...offered].join(', ')])),
    ...(own.length > 0 ? [`  or: ${own.join(', ')}`] : []),
    'Type "help UNIT" for its commands in full.',
  ].join('\n');
}

/** Each action's line with what may fill its blanks, or why it is not allowed. */
export function describeActions(actions: readonly Action[], grid: Grid): string {
  const detail = ({ label, blanks, unavailable }: Action) => {
    if (unavailable) return `not now: ${unavailable.reason} (${unavailable.rule})`;
    return blanks.map((blank, index) => describeBlank(blank, blanks[index - 1], grid)).join('; ') || label;
  };
  const shown = (line: string) => line.replace(/\{(\w+)\}/g, (_, name: string) => name.toUpperCase());
  return table(actions.map((action) => [`  ${shown(action.line)}`, detail(action)]));
}

function describeBlank(blank: Blank, previous: Blank | undefined, grid: Grid): string {
  const name = blank.name.toUpperCase();
  // Such a blank has nothing to list until the one before it is filled.
  const isEmpty = (blank.kind === 'choice' ? blank.options : blank.tiles)?.length === 0;
  if (isEmpty && previous) return `${name} depends on ${previous.name.toUpperCase()}`;
  if (blank.kind === 'choice') {
    return `${name}: ${abridge(blank.options.filter(({ unavailable }) => !unavailable).map(({ value }) => value))}`;
  }
  if (blank.tiles) return `${name}: ${abridge(blank.tiles.map((tile) => labelOf(grid, tile)))}`;
  return `${name}: x,y within ${blank.budget} inches of ${blank.from.join(',')}`;
}

function abridge(values: readonly string[]): string {
  const listed = values.slice(0, MOST_OPTIONS).map((value) => value || '(nothing)');
  return listed.join(', ') + (values.length > MOST_OPTIONS ? ` and ${values.length - MOST_OPTIONS} more` : '');
}
