import { listWords, must } from '../../kernel/index.ts';
import { sideName } from '../../kernel/phrases.ts';
import type { Carried } from '../api/index.ts';
import { changeCampaign, openCampaign, readCampaign, settingsOf } from '../campaigns/open.ts';
import { expectBundled, insertCampaign } from '../campaigns/transfer.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { note } from '../journal.ts';
import { everyViewer, type Actor } from '../seats/actor.ts';
import { claimsOf, readOwners } from '../seats/owners.ts';
import { passSeatsOn } from '../seats/succession.ts';
import { newId } from '../secrets.ts';
import type { Source } from '../source.ts';
import { announce } from '../storage/changes.ts';
import { findGame } from '../storage/games.ts';
import { picturesAmong } from '../storage/pictures.ts';
import { readWholeGame } from '../storage/records.ts';
import { readSeats } from '../storage/seats.ts';
import { nextOf } from '../storage/successions.ts';
import { carryDiscord, linkedSides } from './discord.ts';
import { heirsOf, sideMap } from './heirs.ts';

/** Starts the campaign that an ended one goes on to or, for a preview, only says what that would carry. */
export async function startNext(context: Context, actor: Actor, source: Source, preview: boolean): Promise<Carried> {
  const { game } = actor;
  const { reader } = context.database;
  const { row, state } = await readCampaign(context, game);
  if (!state.result) throw new Declined('conflict', 'End this campaign first, so that its dead are known.');
  await expectBundled(source);
  // An ended campaign's record never changes, so the slow part needs no lock.
  const { prepared, opening, company, title, side, survivors, fallen, notes } = await context.workers.run('carry', {
    stored: await readWholeGame(reader, row),
    art: await picturesAmong(reader, game, Object.values(state.art ?? {})),
    source,
    claims: claimsOf(await readOwners(reader, game, state)),
    settings: settingsOf(row),
    now: context.now(),
  });
  const sideFor = sideMap(company, side, opening);

  return changeCampaign(context, game, async (writer) => {
    if ((await nextOf(writer, game)) !== undefined)
      throw new Declined(
        'conflict',
        'The season has already gone on from this campaign. The host can delete the next one.',
      );
    const seats = await readSeats(writer, game);
    const going = { company, sideFor, next: opening, survivors };
    const { heirs, notes: left } = heirsOf(seats, await readOwners(writer, game, state), going);
    const unlinked = [...(await linkedSides(writer, game))].filter((linked) => sideFor(linked) === undefined);
    if (unlinked.length > 0)
      left.push(`The Discord set-up of ${listWords(unlinked.map((id) => sideName(state, id)))} stays behind.`);
    const carried = { title, side, survivors, fallen, seats: heirs.length, notes: [...notes, ...left] };
    if (preview) return { id: null, ...carried };

    const [id, now] = [newId(), context.now()];
    await insertCampaign(writer, id, prepared, now);
    await passSeatsOn(writer, game, id, heirs);
    const created = must(await findGame(writer, id));
    await carryDiscord(writer, game, await openCampaign(context, writer, created), sideFor, now);
    await note(context, writer, actor, `Went on to ${title}.`);
    await note(context, writer, { ...actor, game: id }, [`Came on from ${row.title}.`, ...carried.notes]);
    await announce(writer, game, everyViewer(state), { type: 'status' });
    return { id, ...carried };
  });
}
