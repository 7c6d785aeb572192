import { extname } from 'node:path';
import type { DispatchPicture } from '../../campaign/dispatch/index.ts';
import { hashOf, lookUp, must, REFEREE, roundKey, type LogLine, type Seat } from '../../kernel/index.ts';
import type { PlayedRound, ReportFile, RoundReplay, UnitRecord } from '../api/index.ts';
import type { Context, Made } from '../context.ts';
import { Declined } from '../failure.ts';
import { JsonText, slug, type Download } from '../replies.ts';
import type { Actor } from '../seats/actor.ts';
import { ROUND_COLUMNS } from '../storage/games.ts';
import { picturesAmong } from '../storage/pictures.ts';
import type { StoredRound } from '../storage/tables.ts';
import { picturesToDraw } from './art.ts';
import { picturesNamed } from './illustrations.ts';
import { lookingAs, readCampaign, type OpenCampaign } from './open.ts';
import type { Telling } from './tasks.ts';

/** A published round by its number, or the open round's draft. */
export type Which = number | 'draft';

/** A resolved round: a name that stands for exactly these events, and the way to read them. */
interface Resolved {
  name: string;
  round: number;
  attempt: number;
  read(): Promise<StoredRound | undefined>;
}

function diceOf({ opened }: OpenCampaign, { round, attempt }: { round: number; attempt: number }): RoundReplay['dice'] {
  const key = roundKey(opened.stored.seed, round, attempt);
  return { attempt, key, hash: hashOf(key) };
}

function published({ database }: Context, { row }: OpenCampaign, table: 'rounds' | 'withdrawals') {
  const query = database.reader
    .selectFrom(table)
    .select(['round', 'attempt', 'published_at'])
    .where('game', '=', row.id);
  return (table === 'rounds' ? query.where('round', '<', row.round) : query).orderBy('round');
}

export async function listRounds(context: Context, game: string): Promise<PlayedRound[]> {
  const campaign = await readCampaign(context, game);
  const listed = async (table: 'rounds' | 'withdrawals') =>
    (await published(context, campaign, table).execute()).map((played) => ({
      round: played.round,
      publishedAt: played.published_at,
      withdrawn: table === 'withdrawals',
      dice: diceOf(campaign, played),
    }));
  const rounds = [...(await listed('withdrawals')), ...(await listed('rounds'))];
  return rounds.sort((a, b) => a.round - b.round || a.dice.attempt - b.dice.attempt);
}

function publishedRound({ database }: Context, { row }: OpenCampaign, round: number, attempt: number): Resolved {
  const query = database.reader
    .selectFrom('rounds')
    .select(ROUND_COLUMNS)
    .where((held) => held.and({ game: row.id, round, attempt }));
  return {
    name: `${row.id} ${row.created_at} ${round} ${attempt}`,
    round,
    attempt,
    read: () => query.executeTakeFirst(),
  };
}

async function findResolved(context: Context, campaign: OpenCampaign, which: Which): Promise<Resolved> {
  if (which !== 'draft') {
    const found = await published(context, campaign, 'rounds').where('round', '=', which).executeTakeFirst();
    if (!found) throw new Declined('not-found', `Round ${which} has not been published here.`);
    return publishedRound(context, campaign, which, found.attempt);
  }
  const open = must(campaign.opened.stored.rounds[0], 'a round');
  const drafts = context.database.reader
    .selectFrom('drafts')
    .where((held) => held.and({ game: campaign.row.id, round: open.round }));
  const found = await drafts.select('id').executeTakeFirst();
  if (!found) throw new Declined('not-found', 'There is no draft yet. Resolve the round first.');
  const read = async () => {
    const draft = await drafts.select('entries').where('id', '=', found.id).executeTakeFirst();
    return draft && { ...open, ...draft };
  };
  return { name: found.id, round: open.round, attempt: open.attempt, read };
}

type Task = 'replay' | 'accounts' | 'report' | 'dispatches' | 'dispatchDrawing' | 'channelStories';

/** Has a worker make something of a round as a viewer knew it: once, however many ask. */
function made(
  context: Context,
  campaign: OpenCampaign,
  resolved: Resolved,
  viewer: Seat,
  task: Task,
  wanted?: DispatchPicture,
): Promise<Made> {
  const make = async () => {
    const record = await resolved.read();
    if (!record) throw new Declined('conflict', 'The round has just changed. Try again.');
    const { reader } = context.database;
    const pictures = wanted
      ? [
          ...(await picturesToDraw(reader, campaign)),
          ...(await picturesAmong(reader, campaign.row.id, picturesNamed(record.entries))),
        ]
      : [];
    const telling: Telling = { record, viewer, dice: diceOf(campaign, resolved), pictures, wanted };
    return context.workers.run(task, telling);
  };
  return context.made.forceFetch(`${task} ${resolved.name} ${viewer} ${JSON.stringify(wanted)}`, { context: make });
}

/** What a worker makes of a round for a seat, and the start of its name as a file. */
export async function tell(
  context: Context,
  actor: Actor,
  which: Which,
  as: string | undefined,
  task: Task,
  wanted?: DispatchPicture,
) {
  const campaign = await readCampaign(context, actor.game);
  const viewer = lookingAs(actor, campaign.state, as);
  const resolved = await findResolved(context, campaign, which);
  // The GM holds every side's copy, and must not post the wrong one.
  const copy = actor.role !== 'gm' ? '' : `-${viewer === REFEREE ? 'gm-only' : slug(viewer)}`;
  const name = `${slug(campaign.row.title)}-round-${resolved.round}${which === 'draft' ? '-draft' : ''}${copy}`;
  return { name, parts: await made(context, campaign, resolved, viewer, task, wanted) };
}

export async function roundReplay(
  context: Context,
  actor: Actor,
  which: Which,
  as?: string,
): Promise<JsonText<RoundReplay>> {
  const { parts } = await tell(context, actor, which, as, 'replay');
  return new JsonText(must(parts.replay, 'a replay'));
}

const MEDIA_TYPES: Record<string, string> = {
  '.md': 'text/markdown; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
};

export async function roundFile(
  context: Context,
  actor: Actor,
  which: Which,
  file: ReportFile,
  as?: string,
): Promise<Download> {
  const { name, parts } = await tell(context, actor, which, as, 'report', { file });
  return {
    type: MEDIA_TYPES[extname(file)] ?? 'image/png',
    contents: must(parts.file, file),
    name: `${name}-${file}`,
  };
}

/** A unit that the seat never saw has the same empty record as one that never was. */
export async function unitRecord(context: Context, actor: Actor, unit: string, as?: string): Promise<UnitRecord> {
  const campaign = await readCampaign(context, actor.game);
  const viewer = lookingAs(actor, campaign.state, as);
  const record: UnitRecord = [];
  for (const { round, attempt } of await published(context, campaign, 'rounds').execute()) {
    const accounts = await made(
      context,
      campaign,
      publishedRound(context, campaign, round, attempt),
      viewer,
      'accounts',
    );
    const lines = lookUp(accounts, unit);
    if (typeof lines === 'string') record.push({ round, lines: JSON.parse(lines) as LogLine[] });
  }
  return record;
}
