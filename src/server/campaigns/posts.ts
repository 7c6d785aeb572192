import type { Post } from '../../campaign/reader/index.ts';
import { lookUp, sameJson } from '../../kernel/index.ts';
import type { Posts, PostsRead } from '../api/index.ts';
import type { Context } from '../context.ts';
import { viewerOf, type Actor } from '../seats/actor.ts';
import { batches, type Reader, type Writer } from '../storage/tables.ts';
import { changeCampaign, mayOrder, readCampaign, settingsOf, viewText, type OpenCampaign } from './open.ts';
import { readRows, writeRows } from './order-rows.ts';
import { expectOrdersOpen } from './orders.ts';
import { newTraces, postedRow, type Sayings, type Trace } from './sayings.ts';

type Request = Omit<Posts, 'text'> & { text: string | Post[] };

/** Reads posts on a seat's view and files what is new in them, as MC-5 has it. */
export async function filePosts(context: Context, actor: Actor, request: Request): Promise<PostsRead> {
  const read = await readCampaign(context, actor.game);
  expectOrdersOpen(context, actor, read.row, request.round);
  const viewer = viewerOf(actor);
  const said = await context.workers.run('readSayings', {
    view: viewText(read, viewer),
    posts: request.text,
    ...settingsOf(read.row),
    since: request.since,
    until: request.until,
    opened: await openedAt(context.database.reader, read),
  });
  if (request.preview) return (await weigh(context.database.reader, read, actor, said, request, context.now())).reply;

  return changeCampaign(context, actor.game, async (writer, campaign) => {
    expectOrdersOpen(context, actor, campaign.row, request.round);
    const { reply, traces } = await weigh(writer, campaign, actor, said, request, context.now());
    await writeTraces(writer, actor.game, request.round, traces);
    await writeRows(writer, actor.game, reply.rows);
    return reply;
  });
}

/** When the round before was published. Players may have posted for a campaign's first round here before it came. */
async function openedAt(reader: Reader, { row }: OpenCampaign): Promise<string | undefined> {
  const previous = await reader
    .selectFrom('rounds')
    .select('published_at')
    .where('game', '=', row.id)
    .where('round', '=', row.round - 1)
    .executeTakeFirst();
  return previous?.published_at ?? undefined;
}

/** What some posts would change, given those read before. */
async function weigh(
  reader: Reader,
  campaign: OpenCampaign,
  actor: Actor,
  { sayings, strays, messages }: Sayings,
  { skip }: Request,
  now: string,
): Promise<{ reply: PostsRead; traces: Map<string, Trace[]> }> {
  const units = sayings.map(({ unit }) => unit);
  const held = await readRows(reader, campaign, { units });
  const known = await readTraces(reader, campaign, units);
  const skipped = new Set(skip);
  const reply: PostsRead = { rows: [], unchanged: [], problems: [...strays], messages };
  const traces = new Map<string, Trace[]>();
  for (const saying of sayings) {
    const unit = lookUp(campaign.state.units, saying.unit);
    if (!unit || !mayOrder(actor, unit)) {
      reply.problems.push({ unit: saying.unit, rule: 'MC-49', reason: `${saying.unit} is not in your charge.` });
      continue;
    }
    const earlier = known.get(unit.id) ?? [];
    const fresh = newTraces(earlier, saying.traces);
    if (fresh.length > 0) traces.set(unit.id, [...earlier, ...fresh]);
    const old = held.get(unit.id);
    // Players do not paste history: what they send is their word now, even if they have said it before.
    const isNews = actor.role === 'player' || fresh.at(-1) === saying.traces.at(-1);
    if (!isNews || skipped.has(unit.id) || (old && sameJson(old, { ...old, ...saying.content }))) {
      reply.unchanged.push(unit.id);
    } else reply.rows.push(postedRow(campaign.state, saying, { revision: old?.revision, by: actor.name, at: now }));
  }
  return { reply, traces };
}

export async function readTraces(
  reader: Reader,
  { row }: OpenCampaign,
  units: string[],
): Promise<Map<string, Trace[]>> {
  const traces = new Map<string, Trace[]>();
  const query = reader
    .selectFrom('posts')
    .select(['unit', 'data'])
    .where('game', '=', row.id)
    .where('round', '=', row.round);
  for (const some of batches(units)) {
    for (const { unit, data } of await query.where('unit', 'in', some).execute())
      traces.set(unit, JSON.parse(data) as Trace[]);
  }
  return traces;
}

export async function writeTraces(
  writer: Writer,
  game: string,
  round: number,
  traces: Iterable<[string, Trace[]]>,
): Promise<void> {
  for (const some of batches([...traces])) {
    await writer
      .insertInto('posts')
      .values(some.map(([unit, read]) => ({ game, round, unit, data: JSON.stringify(read) })))
      .onConflict((conflict) =>
        conflict.columns(['game', 'round', 'unit']).doUpdateSet((column) => ({ data: column.ref('excluded.data') })),
      )
      .execute();
  }
}
