import { notesThings } from '../../campaign/revisions.ts';
import { REFEREE } from '../../kernel/index.ts';
import type { BodyOf } from '../api/index.ts';
import type { Context } from '../context.ts';
import { expectRevisions } from '../revisions.ts';
import { announce } from '../storage/changes.ts';
import { findNotes, writeNotes } from '../storage/notes.ts';
import type { Reader } from '../storage/tables.ts';
import { changeCampaign, readCampaign, type OpenCampaign } from './open.ts';

/** The GM's private notes, which start as the scenario's. */
export async function readNotes(reader: Reader, { row, opened }: OpenCampaign): Promise<string> {
  return (await findNotes(reader, row.id)) ?? opened.game.scenario.notes ?? '';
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
