import { thingName, type Things } from '../campaign/revisions.ts';
import { sameJson } from '../kernel/index.ts';
import type { ReplyOf } from './api/index.ts';
import type { Context } from './context.ts';
import type { Actor } from './seats/actor.ts';
import { insertEntry, readEntries } from './storage/journal.ts';
import type { Writer } from './storage/tables.ts';

const PAGE = 200;
/** A roster's import is one change of hundreds of lines. */
const MOST_LINES = 20;

/** Records who made a change and when, in the transaction that makes it. `things` are the ids of what it changed. */
export async function note(
  context: Context,
  writer: Writer,
  { game, name }: Pick<Actor, 'game' | 'name'>,
  what: string | readonly string[],
  things: Iterable<string> = [],
): Promise<void> {
  const all = [what].flat();
  if (all.length === 0) return;
  const lines = all.length > MOST_LINES ? [...all.slice(0, MOST_LINES), `And ${all.length - MOST_LINES} more.`] : all;
  await insertEntry(writer, game, { by: name, at: context.now(), lines, things: [...things] });
}

/** The ids of the things that differ. */
export function changedBetween(before: Things, after: Things): string[] {
  const ids = new Set([...after.keys(), ...before.keys()]);
  return [...ids].filter((id) => !sameJson(before.get(id) ?? null, after.get(id) ?? null));
}

/** Records a line for each thing that differs, and nothing if none does. */
export function noteChanges(
  context: Context,
  writer: Writer,
  actor: Actor,
  before: Things,
  after: Things,
): Promise<void> {
  const ids = changedBetween(before, after);
  const isIn = (things: Things, id: string) => (things.get(id) ?? null) !== null;
  const verb = (id: string) => (!isIn(after, id) ? 'Removed' : isIn(before, id) ? 'Changed' : 'Set');
  // A form's "this event" would point at nothing in a list.
  const lines = ids.map((id) => `${verb(id)} ${thingName(id).replace('this event', 'an event')}.`);
  return note(context, writer, actor, lines, ids);
}

export async function readJournal(
  { database }: Context,
  game: string,
  before?: number,
): Promise<ReplyOf<'GET /api/campaigns/:game/journal'>> {
  const entries = await readEntries(database.reader, game, PAGE + 1, before);
  return { entries: entries.slice(0, PAGE), more: entries.length > PAGE };
}
