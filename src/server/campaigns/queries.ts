import { sameJson } from '../../kernel/index.ts';
import type { BodyOf, OrderRow, QueryRow } from '../api/index.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { oversees, type Actor } from '../seats/actor.ts';
import { digest } from '../secrets.ts';
import { readQueries, writeQueries, type KeptQuery } from '../storage/queries.ts';
import type { Reader } from '../storage/tables.ts';
import { changeCampaign, expectRound, readCampaign, type OpenCampaign } from './open.ts';
import type { Doubt } from './sayings.ts';
import { isLengthened, isMarked, pairUp, traceOf, type Likeness } from './traces.ts';

/** Whose list a query goes on. With no side it is the GM's alone. */
export type Desk = Pick<QueryRow, 'side' | 'battlegroup'>;

/** Open queries on one side's list. */
const MOST_OPEN = 1000;

const isShownTo = (actor: Actor, { side }: Desk) => actor.role === 'gm' || (side !== null && side === actor.side);

export async function listQueries(context: Context, actor: Actor): Promise<{ round: number; queries: QueryRow[] }> {
  const { round } = (await readCampaign(context, actor.game)).row;
  const kept = await readQueries(context.database.reader, actor.game, round);
  return { round, queries: kept.map(({ row }) => row).filter((row) => isShownTo(actor, row)) };
}

/** Some queries in a seat's charge. The refusal is the same for another side's as for one that does not exist. */
async function queriesInCharge(
  reader: Reader,
  { row: game }: OpenCampaign,
  actor: Actor,
  ids: readonly string[],
): Promise<KeptQuery[]> {
  if (ids.length === 0) return [];
  const kept = new Map((await readQueries(reader, game.id, game.round)).map((query) => [query.row.id, query]));
  return [...new Set(ids)].map((id) => {
    const query = kept.get(id);
    const mayClose = (row: QueryRow) => isShownTo(actor, row) && (row.battlegroup === null || oversees(actor, row));
    if (query && actor.role !== 'player' && mayClose(query.row)) return query;
    throw new Declined('forbidden', 'No such query is in your charge.');
  });
}

const inState = (query: KeptQuery, state: QueryRow['state']): KeptQuery => ({ ...query, row: { ...query.row, state } });

export function markQueries(
  context: Context,
  actor: Actor,
  { round, ids, state }: BodyOf<'PATCH /api/campaigns/:game/queries'>,
): Promise<void> {
  return changeCampaign(context, actor.game, async (writer, campaign) => {
    expectRound(campaign.row, round);
    const queries = await queriesInCharge(writer, campaign, actor, ids);
    // One that somebody has settled meanwhile stays on record as settled.
    const changing = queries.filter(({ row }) => (row.state === 'open') !== (state === 'open'));
    const changed = changing.map((query) => inState(query, state));
    await writeQueries(writer, actor.game, round, changed);
  });
}

/** Some open queries as they will be once settled. It stores nothing. */
export async function queriesToSettle(
  reader: Reader,
  campaign: OpenCampaign,
  actor: Actor,
  ids: readonly string[],
): Promise<KeptQuery[]> {
  const queries = await queriesInCharge(reader, campaign, actor, ids);
  const closed = queries.find(({ row }) => row.state !== 'open');
  if (closed) throw new Declined('conflict', `Someone else has just ${closed.row.state} that query.`);
  return queries.map((query) => inState(query, 'settled'));
}

/** One author's post that has been lengthened, or edited outside the words in doubt, is the same query. */
const isSameQuery: Likeness = (known, read) =>
  known.words === read.words ||
  (isMarked(known, read)
    ? known.meaning === read.meaning || isLengthened(known, read)
    : known.meaning === read.meaning && isLengthened(known, read));

interface Occasion extends Desk {
  round: number;
  now: string;
  /** Messages that were read whole. An open query of theirs that is not among the doubts has been edited away. */
  reread?: readonly string[];
  /** New rows from posts. An author who has now given a unit an order has answered an earlier query about it. */
  filed?: readonly OrderRow[];
}

interface Weighed {
  /** What to give `writeQueries`. */
  changed: KeptQuery[];
  added: QueryRow[];
  /** How many the list had no room for. */
  unlisted: number;
}

/**
 * What some doubts do to a round's queries. One that is listed already keeps its place and its state, so that what was
 * dismissed or settled never returns.
 */
export function weighDoubts(
  listed: readonly KeptQuery[],
  doubts: readonly Doubt[],
  { round, side, battlegroup, now, reread = [], filed = [] }: Occasion,
): Weighed {
  const comparable = listed.filter(({ row }) => side === null || row.side === null || row.side === side);
  const twins = twinsOf(comparable, doubts);
  const weighed: Weighed = { changed: [], added: [], unlisted: 0 };
  const ids = new Set(listed.map(({ row }) => row.id));
  let room = MOST_OPEN - listed.filter(({ row }) => row.side === side && row.state === 'open').length;
  let place = (listed.at(-1)?.place ?? -1) + 1;

  for (const doubt of doubts) {
    const { post, trace, ...content } = doubt;
    const twin = twins.get(doubt);
    if (twin) {
      // What the GM alone had, and a side now shows that it knows, is that side's too, in the words that it may see.
      const isAdopted = twin.row.side === null && side !== null;
      const isCurrent =
        twin.row.side === side && twin.row.state === 'open' && !twin.trace.words.startsWith(trace.words);
      if (!isAdopted && !isCurrent) continue;
      const pictures = content.pictures.length > 0 ? content.pictures : twin.row.pictures;
      const row = { ...twin.row, ...content, pictures, ...(isAdopted && { side, battlegroup }) };
      if (!sameJson(row, twin.row)) weighed.changed.push({ ...twin, row, trace: traceOf(trace) });
      continue;
    }
    const id = digest(JSON.stringify([side, content.author, trace.words, trace.meaning, trace.mark])).slice(0, 16);
    if (ids.has(id)) continue;
    ids.add(id);
    if (room-- <= 0) {
      weighed.unlisted++;
      continue;
    }
    const row: QueryRow = { id, round, side, battlegroup, state: 'open', ...content, at: now };
    weighed.changed.push({ row, trace: traceOf(trace), post, place: place++ });
    weighed.added.push(row);
  }

  const standing = new Set(twins.values());
  const authors = new Map<string | null, string>(filed.flatMap(({ unit, order, by }) => (order ? [[unit, by]] : [])));
  for (const query of comparable) {
    const { state, unit, author } = query.row;
    const isAnswered = reread.includes(query.post ?? '') || authors.get(unit) === author;
    if (state === 'open' && isAnswered && !standing.has(query)) weighed.changed.push(inState(query, 'settled'));
  }
  return weighed;
}

/** The listed query that each doubt is, author by author. */
function twinsOf(listed: readonly KeptQuery[], doubts: readonly Doubt[]): Map<Doubt, KeptQuery> {
  const authors = new Map<string | null, { known: KeptQuery[]; read: Doubt[] }>();
  for (const doubt of doubts) {
    const posts = authors.get(doubt.author) ?? { known: [], read: [] };
    posts.read.push(doubt);
    authors.set(doubt.author, posts);
  }
  for (const query of listed) authors.get(query.row.author)?.known.push(query);

  const byTrace = new Map(listed.map((query) => [query.trace, query]));
  const tracesOf = (posts: readonly (KeptQuery | Doubt)[]) => posts.map(({ trace }) => trace);
  const twins = new Map<Doubt, KeptQuery>();
  for (const { known, read } of authors.values()) {
    const paired = pairUp(tracesOf(known), tracesOf(read), isSameQuery);
    read.forEach((doubt, index) => {
      const twin = paired[index] && byTrace.get(paired[index]);
      if (twin) twins.set(doubt, twin);
    });
  }
  return twins;
}
