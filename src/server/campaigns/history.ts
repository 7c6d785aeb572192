import { extname } from 'node:path';
import type { DispatchPicture } from '../../campaign/dispatch/index.ts';
import { hashOf, lookUp, must, REFEREE, roundKey, type LogLine, type Seat } from '../../kernel/index.ts';
import { shrunk, type Drawables } from '../../platform/decoding.ts';
import type { PlayedRound, ReportFile, RoundReplay, UnitRecord } from '../api/index.ts';
import type { Context, Made } from '../context.ts';
import { Declined } from '../failure.ts';
import { JsonText, slug, type Download } from '../replies.ts';
import type { Actor } from '../seats/actor.ts';
import { findDraft, findDraftEntries } from '../storage/drafts.ts';
import { picturesAmong } from '../storage/pictures.ts';
import { findHeading, findRound, listHeadings, type RoundHeading } from '../storage/rounds.ts';
import type { StoredRound } from '../storage/tables.ts';
import { listWithdrawals } from '../storage/withdrawals.ts';
import { picturesToDraw } from './art.ts';
import { groundsNamed, picturesNamed } from './illustrations.ts';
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

function published({ database }: Context, { row }: OpenCampaign): Promise<RoundHeading[]> {
  return listHeadings(database.reader, row.id, row.round);
}

export async function listRounds(context: Context, game: string): Promise<PlayedRound[]> {
  const campaign = await readCampaign(context, game);
  const listed = (headings: RoundHeading[], withdrawn: boolean) =>
    headings.map((played) => ({
      round: played.round,
      publishedAt: played.published_at,
      withdrawn,
      dice: diceOf(campaign, played),
    }));
  const rounds = [
    ...listed(await listWithdrawals(context.database.reader, game), true),
    ...listed(await published(context, campaign), false),
  ];
  return rounds.sort((a, b) => a.round - b.round || a.dice.attempt - b.dice.attempt);
}

function publishedRound({ database }: Context, { row }: OpenCampaign, round: number, attempt: number): Resolved {
  return {
    name: `${row.id} ${row.created_at} ${round} ${attempt}`,
    round,
    attempt,
    read: () => findRound(database.reader, row.id, { round, attempt }),
  };
}

async function findResolved(context: Context, campaign: OpenCampaign, which: Which): Promise<Resolved> {
  const { reader } = context.database;
  const { row } = campaign;
  if (which !== 'draft') {
    const found = which < row.round && (await findHeading(reader, row.id, { round: which }));
    if (!found) throw new Declined('not-found', `Round ${which} has not been published here.`);
    return publishedRound(context, campaign, which, found.attempt);
  }
  const open = must(campaign.opened.stored.rounds[0], 'a round');
  const found = await findDraft(reader, row.id, open.round);
  if (!found) throw new Declined('not-found', 'There is no draft yet. Resolve the round first.');
  const read = async () => {
    const draft = await findDraftEntries(reader, row.id, found.id);
    return draft && { ...open, ...draft };
  };
  return { name: found.id, round: open.round, attempt: open.attempt, read };
}

type HistoryTask = 'replay' | 'accounts' | 'report' | 'dispatches' | 'dispatchDrawing' | 'channelStories';

async function storyPictures({ database }: Context, { row }: OpenCampaign, record: StoredRound): Promise<Drawables> {
  const stored = await picturesAmong(database.reader, row.id, picturesNamed(record.entries));
  return Object.fromEntries(
    await Promise.all(stored.map(async (picture) => [picture.hash, await shrunk(picture)] as const)),
  );
}

/** Has a worker make something of a round as a viewer knew it: once, however many ask. */
function made(
  context: Context,
  campaign: OpenCampaign,
  resolved: Resolved,
  viewer: Seat,
  task: HistoryTask,
  wanted?: DispatchPicture,
): Promise<Made> {
  const make = async () => {
    const record = await resolved.read();
    if (!record) throw new Declined('conflict', 'The round has just changed. Try again.');
    const telling: Telling = { record, viewer, dice: diceOf(campaign, resolved), wanted };
    if (wanted && wanted.file !== 'report.md')
      telling.pictures = await picturesToDraw(context, campaign.row.id, [campaign.state], groundsNamed(record));
    if (wanted?.file === 'report.html') telling.stories = await storyPictures(context, campaign, record);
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
  task: HistoryTask,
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

/** The round before the open one as a viewer saw it, if it was played here. */
export async function lastReplay(
  context: Context,
  campaign: OpenCampaign,
  viewer: Seat,
): Promise<RoundReplay | undefined> {
  const found = await findResolved(context, campaign, campaign.row.round - 1).catch((error: unknown) => {
    if (!(error instanceof Declined)) throw error;
  });
  if (!found) return undefined;
  const { replay } = await made(context, campaign, found, viewer, 'replay');
  return campaign.opened.memo(
    `last replay ${viewer}`,
    () => JSON.parse(Buffer.from(must(replay)).toString()) as RoundReplay,
  );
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
  for (const { round, attempt } of await published(context, campaign)) {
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
