import type { DispatchPicture } from '../../campaign/dispatch/index.ts';
import type { Seat } from '../../kernel/index.ts';
import type { OrderNote, Plan } from '../../rulesets/meta-campaign/index.ts';
import type { ReportFile } from '../api/index.ts';
import { newId } from '../secrets.ts';
import { advance } from '../storage/changes.ts';
import type { GameRow, Writer } from '../storage/tables.ts';

/** Some orders, to be drawn on the part of the map that they touch. */
export interface Sketch {
  plans: Plan[];
  problems: OrderNote[];
}

/** What a letter carries: a sketch, one of the report's files, one of the dispatches' pictures, or one of the game's. */
type Enclosure = { sketch: Sketch } | { file: ReportFile } | { dispatch: DispatchPicture } | { hash: string };

/** A message on its way to Discord. Its picture is drawn when it is sent, so that filing never waits for one. */
export interface Letter {
  /** With none, the message is taken down. */
  content: string;
  replyTo?: string;
  /** The only users that it may ping. */
  ping?: string[];
  picture?: { viewer: Seat; round: number; description: string } & Enclosure;
  /** After this it is not worth sending. */
  expires?: string;
}

/** Queues a letter in the transaction that makes it true. Under a key that has one, it replaces that message. */
export async function writeLetter(
  writer: Writer,
  { id: game, round }: GameRow,
  { key, address, now }: { key: string; address: string; now: string },
  letter: Letter,
): Promise<void> {
  const data = JSON.stringify(letter);
  const isThis = { game, key };
  const old = await writer
    .selectFrom('discord_letters')
    .select(['data', 'due_at'])
    .where((row) => row.and(isThis))
    .executeTakeFirst();
  if (old ? old.data === data : letter.content === '') return;
  const id = await advance(writer, game, '@letters');
  // One that is being sent keeps its lease, so that no other server takes it meanwhile.
  const contents = { id, data, due_at: old?.due_at ?? now };
  await writer
    .insertInto('discord_letters')
    .values({ ...isThis, ...contents, address, round, nonce: newId(), attempts: 0 })
    .onConflict((conflict) => conflict.columns(['game', 'key']).doUpdateSet(contents))
    .execute();
}
