import { z } from 'zod';
import type { RoundRecord } from '../../kernel/index.ts';
import type { Draft } from '../api/index.ts';
import { jsonColumn } from './codec.ts';
import { entriesText, storedRound } from './stored-game.ts';
import type { Reader, StoredRound, DatabaseTables, Writer } from './tables.ts';

const staleColumn = jsonColumn<Draft['stale']>(
  'drafts.stale',
  z.array(z.object({ unit: z.string(), reason: z.string() })),
);
const nextColumn = jsonColumn<StoredRound>(
  'drafts.next',
  z.object({ round: z.int(), attempt: z.int(), rules_version: z.int(), snapshot: z.string(), entries: z.string() }),
);

/** What resolving a round came to, as text, so that a worker can write it. */
export type DraftColumns = Pick<DatabaseTables['drafts'], 'entries' | 'next' | 'stale'>;

export function draftColumns(resolved: RoundRecord, next: RoundRecord, stale: Draft['stale']): DraftColumns {
  return {
    entries: entriesText(resolved.entries),
    next: nextColumn.write(storedRound(next)),
    stale: staleColumn.write(stale),
  };
}

const draftOf = (reader: Reader, game: string) => reader.selectFrom('drafts').where('game', '=', game);

/** A round's draft, without what was played in it. */
export async function findDraft(reader: Reader, game: string, round: number) {
  const heading = draftOf(reader, game).select(['id', 'resolved_at', 'stale']);
  const held = await heading.where('round', '=', round).executeTakeFirst();
  return held && { id: held.id, resolvedAt: held.resolved_at, stale: staleColumn.read(held.stale) };
}

export function findDraftEntries(reader: Reader, game: string, id: string): Promise<{ entries: string } | undefined> {
  return draftOf(reader, game).select('entries').where('id', '=', id).executeTakeFirst();
}

export async function deleteDraft(writer: Writer, game: string): Promise<void> {
  await writer.deleteFrom('drafts').where('game', '=', game).execute();
}

export async function replaceDraft(writer: Writer, draft: DatabaseTables['drafts']): Promise<void> {
  await deleteDraft(writer, draft.game);
  await writer.insertInto('drafts').values(draft).execute();
}

/** Deletes a game's draft, and gives what publishing stores. */
export async function takeDraft(writer: Writer, game: string): Promise<{ entries: string; next: StoredRound }> {
  const taken = writer.deleteFrom('drafts').where('game', '=', game).returning(['entries', 'next']);
  const { entries, next } = await taken.executeTakeFirstOrThrow();
  return { entries, next: nextColumn.read(next) };
}
