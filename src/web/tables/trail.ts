import { narrateReplay } from '../../kernel/index.ts';
import type { TableRecord } from '../../server/api/index.ts';
import type { OpenTable } from './context.ts';
import { endOf, replaySince, sideOf } from './news.ts';
import { unitOf } from './selection.ts';

/** The record as the page last had it, and who was in hand on leaving each place in its round. */
export interface Trail {
  recent: TableRecord;
  holdings: Record<number, string | null>;
}

export function extended({ recent, holdings }: Trail, held: string | null, next: TableRecord): Trail {
  const { round, events } = endOf(recent);
  return { recent: next, holdings: round === endOf(next).round ? { ...holdings, [events]: held } : {} };
}

/** The viewer's unit or figure whose command has just been undone, so that it can be given another. */
export function undoneBy(table: OpenTable, { recent, holdings }: Trail): string | undefined {
  const { ruleset, position, units } = table;
  const [before, now] = [endOf(recent), endOf(position.recent)];
  if (now.round !== before.round || now.events >= before.events) return undefined;
  // After a reload nobody is on record as having been in hand, but the lost events say who acted.
  const lines = narrateReplay(ruleset, replaySince(ruleset, recent, now));
  const actor = lines.find(({ unit }) => sideOf(units, unit) === position.side)?.unit;
  const held = holdings[now.events];
  if (actor === undefined) return held ?? undefined;
  return held && unitOf(table, held) === unitOf(table, actor) ? held : unitOf(table, actor);
}
