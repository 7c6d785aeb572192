import {
  deadlineThings,
  draftThings,
  notesThings,
  payoutThings,
  positionThings,
  revisionsOf,
  seatThings,
  thingsOf,
  wordingThings,
  type Revisions,
} from '../../campaign/revisions.ts';
import { readNotes } from '../campaigns/notes.ts';
import { readCampaign, settingsOf } from '../campaigns/open.ts';
import type { Context } from '../context.ts';
import { readSetupThings } from '../discord/setup-revisions.ts';
import { payoutOf } from '../season/standings.ts';
import { readAmendments } from '../storage/amendments.ts';
import { readSeats } from '../storage/seats.ts';
import { readStances } from '../storage/stances.ts';

/** The revision of everything in a campaign that two people can edit, apart from its orders. */
export async function listRevisions(context: Context, game: string): Promise<Revisions> {
  const { reader } = context.database;
  const campaign = await readCampaign(context, game);
  const { row, state } = campaign;
  const seats = await readSeats(reader, game);
  return revisionsOf(
    new Map([
      ...draftThings(await readAmendments(reader, game, row.round)),
      ...thingsOf('stance', await readStances(reader, game)),
      ...notesThings(await readNotes(reader, campaign)),
      ...deadlineThings(row.deadline),
      ...wordingThings(settingsOf(row)),
      ...positionThings(state),
      ...payoutThings(payoutOf(campaign)),
      ...seatThings(...seats),
      ...(await readSetupThings(reader, game)),
    ]),
  );
}
