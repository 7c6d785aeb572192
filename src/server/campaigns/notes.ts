import { notesThings } from '../../campaign/revisions.ts';
import { REFEREE } from '../../kernel/index.ts';
import type { BodyOf } from '../api/index.ts';
import type { Context } from '../context.ts';
import { expectRevisions } from '../revisions.ts';
import { announce } from '../storage/changes.ts';
import type { Reader, Writer } from '../storage/tables.ts';
import { changeCampaign, readCampaign, type OpenCampaign } from './open.ts';

/** The GM's private notes, which start as the scenario's. */
export async function readNotes(reader: Reader, { row, opened }: OpenCampaign): Promise<string> {
  const held = await reader.selectFrom('notes').select('text').where('game', '=', row.id).executeTakeFirst();
  return held ? (JSON.parse(held.text) as string) : (opened.game.scenario.notes ?? '');
}

export async function writeNotes(writer: Writer, game: string, notes: string): Promise<void> {
  // As JSON, since PostgreSQL holds no NUL in a text.
  const text = JSON.stringify(notes);
  await writer
    .insertInto('notes')
    .values({ game, text })
    .onConflict((conflict) => conflict.column('game').doUpdateSet({ text }))
    .execute();
}

export async function listNotes(context: Context, game: string): Promise<{ notes: string }> {
  return { notes: await readNotes(context.database.reader, await readCampaign(context, game)) };
}

export function changeNotes(
  context: Context,
  game: string,
  { notes, revisions }: BodyOf<'PUT /api/campaigns/:game/notes'>,
): Promise<{ notes: string }> {
  return changeCampaign(context, game, async (writer, campaign) => {
    expectRevisions(notesThings(await readNotes(writer, campaign)), notesThings(notes), revisions);
    await writeNotes(writer, game, notes);
    await announce(writer, game, [REFEREE], { type: 'notes' });
    return { notes };
  });
}
