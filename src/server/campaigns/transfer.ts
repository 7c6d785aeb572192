import { REFEREE, unknownWord } from '../../kernel/index.ts';
import { bundledNames } from '../../platform/bundled.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { slug, type Download } from '../replies.ts';
import { claimsOf, readOwners } from '../seats/owners.ts';
import { newId } from '../secrets.ts';
import type { Source } from '../source.ts';
import { readAmendments, writeAmendments } from '../storage/amendments.ts';
import { campaignSettings } from '../storage/games.ts';
import { writeNotes } from '../storage/notes.ts';
import { showPicture } from '../storage/picture-viewers.ts';
import { insertPicture, readPictures } from '../storage/pictures.ts';
import { readTraces, writeTraces } from '../storage/posts.ts';
import { readQueries, writeQueries } from '../storage/queries.ts';
import { addReady, readReady } from '../storage/ready.ts';
import { insertGame, readWholeGame } from '../storage/records.ts';
import { readStances, writeStances } from '../storage/stances.ts';
import type { Writer } from '../storage/tables.ts';
import type { Prepared } from './campaign-file.ts';
import { storedTime } from './deadlines.ts';
import { show } from './illustrations.ts';
import { readNotes } from './notes.ts';
import { changeCampaign, settingsOf } from './open.ts';
import { readRows, writeRows } from './order-rows.ts';
import type { Pending } from './pending.ts';

export async function expectBundled(source: Source): Promise<void> {
  if (!('bundled' in source)) return;
  const names = await bundledNames();
  if (!names.includes(source.bundled)) throw new Declined('invalid', unknownWord('scenario', source.bundled, names));
}

/** Starts a campaign from a scenario, or brings one in from a file, and returns its id. */
export async function createCampaign(context: Context, source: Source): Promise<string> {
  await expectBundled(source);
  const id = newId();
  await storeCampaign(context, id, await context.workers.run('prepareCampaign', { source, now: context.now() }));
  return id;
}

/** Stores a campaign, unless there is one with this id. */
export function storeCampaign(context: Context, id: string, prepared: Prepared): Promise<void> {
  return context.database.reader.transaction().execute((writer) => insertCampaign(writer, id, prepared, context.now()));
}

export async function insertCampaign(writer: Writer, id: string, prepared: Prepared, now: string): Promise<void> {
  const { pending, pictures, shown } = prepared;
  const game = {
    ...prepared,
    id,
    settings: campaignSettings.write(pending.settings),
    deadline: storedTime(pending.deadline),
  };
  if (!(await insertGame(writer, game, now))) return;
  for (const picture of pictures) await insertPicture(writer, id, picture);
  await show(writer, id, shown);
  await storePending(writer, id, pending);
}

async function storePending(
  writer: Writer,
  game: string,
  { round, orders, posts, queries = [], ready, amendments, stances = {}, notes }: Pending,
): Promise<void> {
  await writeRows(writer, game, orders);
  await writeQueries(writer, game, round, queries);
  for (const { side, pictures } of [...orders, ...queries.map(({ row }) => row)]) {
    if (side !== null) for (const hash of pictures) await showPicture(writer, game, hash, side);
  }
  await writeTraces(writer, game, round, Object.entries(posts));
  await writeAmendments(writer, game, round, amendments);
  await writeStances(writer, game, stances);
  if (notes !== undefined) await writeNotes(writer, game, notes);
  for (const mark of ready) await addReady(writer, { game, round, ...mark });
}

export async function exportCampaign(context: Context, game: string): Promise<Download> {
  // The lock makes it a picture of one moment.
  const { name, ...parts } = await changeCampaign(context, game, async (writer, campaign) => {
    const { row, state } = campaign;
    const { round } = row;
    const pending: Pending = {
      round,
      settings: settingsOf(row),
      stances: await readStances(writer, game),
      claims: claimsOf(await readOwners(writer, game, state)),
      notes: (await readNotes(writer, campaign)) || undefined,
      deadline: row.deadline,
      orders: [...(await readRows(writer, campaign)).values()],
      posts: Object.fromEntries(await readTraces(writer, game, round, Object.keys(state.units))),
      queries: await readQueries(writer, game, round),
      ready: await readReady(writer, game, round),
      amendments: await readAmendments(writer, game, round),
    };
    const stored = await readWholeGame(writer, row);
    return {
      name: `${slug(row.title)}-round-${round}.json`,
      stored,
      pictures: await readPictures(writer, game, REFEREE),
      pending,
    };
  });
  return {
    type: 'application/json',
    name,
    attachment: true,
    contents: await context.workers.run('writeCampaign', parts),
  };
}
