import type { Post } from '../../campaign/reader/index.ts';
import { lookUp, must, sameJson } from '../../kernel/index.ts';
import type { Posts, PostsRead } from '../api/index.ts';
import { MOST_TEXTS } from '../api/orders.ts';
import type { Context } from '../context.ts';
import { viewerOf, type Actor } from '../seats/actor.ts';
import { withUnits } from '../seats/owners.ts';
import { showPicture } from '../storage/picture-viewers.ts';
import { readTraces, writeTraces, type Trace } from '../storage/posts.ts';
import { readQueries, writeQueries, type KeptQuery } from '../storage/queries.ts';
import { publishedAt } from '../storage/rounds.ts';
import type { Reader } from '../storage/tables.ts';
import { orderHash } from './amendments.ts';
import { readExported } from './drawings.ts';
import { changeCampaign, mayOrder, readCampaign, settingsOf, viewText, type OpenCampaign } from './open.ts';
import { readRows, writeRows } from './order-rows.ts';
import { expectOrdersOpen } from './orders.ts';
import { clashOf, judge } from './precedence.ts';
import { weighDoubts, type Desk } from './queries.ts';
import { postedRow, type Doubt, type Sayings } from './sayings.ts';
import { copyShifts, isAmong } from './traces.ts';

type Request = Omit<Posts, 'text'> & { text: string | Post[] };

/** Reads posts on a seat's view and files what is new in them, as MC-5 has it. */
export async function filePosts(context: Context, actor: Actor, request: Request): Promise<PostsRead> {
  const read = await readCampaign(context, actor.game);
  expectOrdersOpen(context, actor, read.row, request.round);
  const viewer = viewerOf(actor);
  const pasted = {
    view: viewText(read, viewer),
    posts: request.text,
    texts: request.texts,
    ...settingsOf(read.row),
    pasting: { at: Date.parse(context.now()), utcOffset: request.utcOffset },
    since: request.since,
    until: request.until,
    // Players may have posted for a campaign's first round here before it came.
    opened: await publishedAt(context.database.reader, actor.game, { round: read.row.round - 1 }),
  };
  const worded = await context.workers.run('readSayings', pasted);
  const drawings = await readExported(context, actor, read, request, worded.pictures);
  const said = drawings ? await context.workers.run('readSayings', { ...pasted, drawings }) : worded;
  const unread = new Set(worded.pictures.flatMap(({ address }) => (lookUp(drawings ?? {}, address) ? [] : address)));
  const more = {
    ...(unread.size > 0 && { unreadPictures: [...unread] }),
    ...(worded.unreadTexts && { unreadTexts: worded.unreadTexts.slice(-MOST_TEXTS) }),
  };
  if (request.preview)
    return { ...(await weigh(context.database.reader, read, actor, said, request, context.now())).reply, ...more };

  return changeCampaign(context, actor.game, async (writer, campaign) => {
    expectOrdersOpen(context, actor, campaign.row, request.round);
    const { reply, traces, queries } = await weigh(writer, campaign, actor, said, request, context.now());
    await writeTraces(writer, actor.game, request.round, traces);
    await writeRows(writer, actor.game, reply.rows);
    await writeQueries(writer, actor.game, request.round, queries);
    for (const { side, pictures } of [...reply.rows, ...queries.map(({ row }) => row)])
      if (side !== null) for (const hash of pictures) await showPicture(writer, actor.game, hash, side);
    return { ...reply, ...more };
  });
}

interface Weighed {
  reply: PostsRead;
  traces: Map<string, Trace[]>;
  queries: KeptQuery[];
}

/** What some posts would change, given those read before. */
async function weigh(
  reader: Reader,
  campaign: OpenCampaign,
  actor: Actor,
  { sayings, strays, doubts, messages, channel }: Sayings & { channel?: Desk },
  { skip, take, round }: Request,
  now: string,
): Promise<Weighed> {
  const units = sayings.map(({ unit }) => unit);
  const owner = await withUnits(reader, campaign.state, actor, units);
  const held = await readRows(reader, campaign, { units });
  const known = await readTraces(reader, actor.game, round, units);
  const spent = await readTraces(reader, actor.game, round - 1, units);
  const shifts = copyShifts(sayings.map(({ unit, traces }) => [known.get(unit) ?? [], traces]));
  const [skipped, taken] = [new Set(skip), new Set(take)];
  const reply: Omit<PostsRead, 'queries' | 'unlisted'> = {
    rows: [],
    unchanged: [],
    problems: [...strays],
    declined: [],
    messages,
  };
  const traces = new Map<string, Trace[]>();
  const clashes: Doubt[] = [];
  for (const saying of sayings) {
    const unit = lookUp(campaign.state.units, saying.unit);
    if (!unit || !mayOrder(owner, unit)) {
      reply.problems.push({ unit: saying.unit, rule: 'MC-49', reason: `${saying.unit} is not in your charge.` });
      continue;
    }
    const old = held.get(unit.id);
    const earlier = known.get(unit.id) ?? [];
    const isSpent = isAmong(spent.get(unit.id) ?? [], must(saying.traces.at(-1), 'a post'));
    const { verdict, traces: after } = judge(saying, earlier, old, {
      shifts,
      isLive: actor.role === 'player',
      isSpent,
      isSkipped: skipped.has(unit.id),
      isTaken: taken.has(unit.id),
    });
    if (!sameJson(after, earlier)) traces.set(unit.id, after);
    const row = postedRow(campaign.state, saying, { revision: old?.revision, by: actor.name, at: now });
    if (isSpent)
      row.warnings = [
        { unit: unit.id, rule: 'MC-5', reason: `This post was read for round ${round - 1}.` },
        ...row.warnings,
      ];
    if (verdict === 'news') reply.rows.push(row);
    else reply.unchanged.push(unit.id);
    if (verdict === 'declined') reply.declined.push(row);
    if (verdict === 'clash' && old) clashes.push(clashOf(saying, old));
  }

  const desk = channel ?? { side: actor.side, battlegroup: actor.battlegroup };
  // A post whose role-play was mended is no new word from its author.
  const filed = reply.rows.filter(({ unit, order }) => orderHash(order) !== orderHash(held.get(unit)?.order));
  const listed = await readQueries(reader, actor.game, round);
  const asked = (await readQueries(reader, actor.game, round - 1))
    .filter(({ row }) => desk.side === null || row.side === desk.side)
    .map(({ trace }) => trace);
  const fresh = doubts.filter(({ trace }) => !isAmong(asked, trace));
  const { changed, added, unlisted } = weighDoubts(listed, [...fresh, ...clashes], { ...desk, round, now, filed });
  return { reply: { ...reply, queries: added, unlisted }, traces, queries: changed };
}
