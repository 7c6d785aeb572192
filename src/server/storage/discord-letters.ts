import { z } from 'zod';
import { orderNoteSchema, type Plan } from '../../rulesets/meta-campaign/order.ts';
import { REPORT_FILES } from '../api/route.ts';
import { newId } from '../secrets.ts';
import { jsonColumn, outlined } from './codec.ts';
import type { LetterRow } from './discord-tables.ts';
import { advance } from './feeds.ts';
import type { GameRow, Reader, Writer } from './tables.ts';

const sketchSchema = z.object({
  plans: z.array(outlined<Plan>({ unit: z.string(), route: z.array(z.unknown()), beyond: z.array(z.unknown()) })),
  problems: z.array(orderNoteSchema),
});
/** Some orders, to be drawn on the part of the map that they touch. */
export type Sketch = z.infer<typeof sketchSchema>;

const enclosure = z.object({ viewer: z.string(), round: z.int(), description: z.string() });

const letterSchema = z.object({
  /** With none, the message is taken down. */
  content: z.string(),
  replyTo: z.string().optional(),
  /** The thread that it goes in, under the channel that it is addressed to. */
  thread: z.string().optional(),
  /** The only users that it may ping. */
  ping: z.array(z.string()).optional(),
  /** A sketch, one of the report's files, one of the dispatches' pictures, or one of the game's. */
  picture: z
    .union([
      enclosure.extend({ sketch: sketchSchema }),
      enclosure.extend({ file: z.enum(REPORT_FILES) }),
      enclosure.extend({ dispatch: z.object({ file: z.string(), battlegroup: z.string().nullish() }) }),
      enclosure.extend({ hash: z.string() }),
    ])
    .optional(),
  /** After this it is not worth sending. */
  expires: z.string().optional(),
});
/** A message on its way to Discord. Its picture is drawn when it is sent, so that filing never waits for one. */
export type Letter = z.infer<typeof letterSchema>;

const letterColumn = jsonColumn('discord_letters.data', letterSchema);

export const letterIn = ({ data }: LetterRow): Letter => letterColumn.read(data);

/** Queues a letter in the transaction that makes it true. Under a key that has one, it replaces that message. */
export async function writeLetter(
  writer: Writer,
  { id: game, round }: GameRow,
  { key, address, now }: { key: string; address: string; now: string },
  letter: Letter,
): Promise<void> {
  const data = letterColumn.write(letter);
  const letters = writer.selectFrom('discord_letters').select(['data', 'due_at']);
  const old = await letters.where((row) => row.and({ game, key })).executeTakeFirst();
  if (old ? old.data === data : letter.content === '') return;
  const id = await advance(writer, game, '@letters');
  // One that is being sent keeps its lease, so that no other server takes it meanwhile.
  const contents = { id, data, due_at: old?.due_at ?? now };
  await writer
    .insertInto('discord_letters')
    .values({ game, key, ...contents, address, round, nonce: newId(), attempts: 0 })
    .onConflict((conflict) => conflict.columns(['game', 'key']).doUpdateSet(contents))
    .execute();
}

const unsent = (reader: Reader) => reader.selectFrom('discord_letters').where('due_at', 'is not', null);

export function unsentLetters(reader: Reader, game: string): Promise<Pick<LetterRow, 'address' | 'trouble'>[]> {
  return unsent(reader).select(['address', 'trouble']).where('game', '=', game).execute();
}

/** Those that Discord turned down, in whole or in part, and that are not tried again unasked. */
export function refusedLetters(reader: Reader, game: string): Promise<LetterRow[]> {
  const letters = reader.selectFrom('discord_letters').selectAll().where('game', '=', game);
  return letters.where('due_at', 'is', null).where('trouble', 'is not', null).orderBy('id').execute();
}

/** Has them sent again from some time or, with none, left as they are. */
export async function clearRefusals(writer: Writer, game: string, due: string | null): Promise<void> {
  const letters = writer.updateTable('discord_letters').where('game', '=', game).where('due_at', 'is', null);
  await letters.set({ due_at: due, trouble: null }).where('trouble', 'is not', null).execute();
}

export function waitingAddresses(reader: Reader): Promise<Pick<LetterRow, 'game' | 'address'>[]> {
  return unsent(reader).select(['game', 'address']).distinct().execute();
}

const update = (reader: Reader, { game, key }: Pick<LetterRow, 'game' | 'key'>) =>
  reader.updateTable('discord_letters').where((row) => row.and({ game, key }));

/** Takes an address's oldest unsent letter until some time, if it is due. */
export async function leaseLetter(
  reader: Reader,
  place: Pick<LetterRow, 'game' | 'address'>,
  now: string,
  until: string,
): Promise<LetterRow | undefined> {
  const waiting = unsent(reader).where((row) => row.and(place));
  const first = await waiting.select(['game', 'key']).orderBy('id').limit(1).executeTakeFirst();
  if (!first) return undefined;
  return update(reader, first)
    .set((row) => ({ due_at: until, attempts: row('attempts', '+', 1), trouble: null }))
    .where('due_at', '<=', now)
    .returningAll()
    .executeTakeFirst();
}

/** Records what Discord has, and any `trouble` that it will have no more of it. A letter that was rewritten meanwhile is due again. */
export async function settleLetter(reader: Reader, letter: LetterRow, now: string): Promise<void> {
  const { id, message, nonce, trouble } = letter;
  await update(reader, letter)
    .set((row) => ({
      message,
      nonce,
      trouble,
      attempts: 0,
      due_at: row.case().when('id', '=', id).then(null).else(now).end(),
    }))
    .execute();
}

export async function postponeLetter(reader: Reader, letter: LetterRow, until: string, trouble: string): Promise<void> {
  await update(reader, letter).set({ due_at: until, trouble }).execute();
}

/** Has those that wait after a failure tried again at once. */
export async function retryLetters(writer: Writer, game: string, now: string): Promise<void> {
  const letters = writer.updateTable('discord_letters').where('game', '=', game).where('due_at', 'is not', null);
  await letters.set({ due_at: now, trouble: null }).where('trouble', 'is not', null).execute();
}

const drop = (writer: Writer, game: string) => writer.deleteFrom('discord_letters').where('game', '=', game);

export async function dropLettersTo(writer: Writer, game: string, address: string): Promise<void> {
  await drop(writer, game).where('address', '=', address).execute();
}

export async function dropLettersNotTo(writer: Writer, game: string, addresses: string[]): Promise<void> {
  // An empty list is no SQL.
  await drop(writer, game)
    .where('address', 'not in', ['', ...addresses])
    .execute();
}

/** Drops those whose keys begin with some words. */
export async function dropLettersUnder(writer: Writer, game: string, words: string): Promise<void> {
  await drop(writer, game).where('key', 'like', `${words} %`).execute();
}

export async function forgetSentLetters(writer: Writer, game: string, beforeRound: number): Promise<void> {
  await drop(writer, game).where('round', '<', beforeRound).where('due_at', 'is', null).execute();
}
