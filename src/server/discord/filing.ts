import { counted, lookUp, sameJson } from '../../kernel/index.ts';
import type { OrderRow } from '../api/index.ts';
import type { OpenCampaign } from '../campaigns/open.ts';
import { readRows, writeRows } from '../campaigns/order-rows.ts';
import { weighDoubts } from '../campaigns/queries.ts';
import { postedRow } from '../campaigns/sayings.ts';
import { newTraces } from '../campaigns/traces.ts';
import { writeLetter, type Letter } from '../storage/discord-letters.ts';
import { bySending, keepPost, type KeptPost } from '../storage/discord-posts.ts';
import type { ChannelRow } from '../storage/discord-tables.ts';
import { readTraces, writeTraces, type Trace } from '../storage/posts.ts';
import { readQueries, writeQueries } from '../storage/queries.ts';
import type { Writer } from '../storage/tables.ts';
import { fallenBackText, overtakenText, queryText } from './answers.ts';
import { MOST_PICTURES } from './attachments.ts';
import type { Hearing } from './tasks.ts';
import { oneMessage } from './text.ts';

interface Filing {
  channel: ChannelRow;
  post: KeptPost;
  /** The same post, before this edit. */
  known: KeptPost | undefined;
  others: KeptPost[];
  hearing: Hearing;
  /** About its attachments. */
  notes: string[];
  now: string;
}

const NOTHING = { order: null, problem: null, warnings: [], text: null, pictures: [] };

/** Stores a post, its orders and its answer together, so that none is ever without the others. */
export async function fileHearing(writer: Writer, campaign: OpenCampaign, filing: Filing): Promise<void> {
  const { channel, post, known, hearing, now } = filing;
  const alive = (unit: string) => (lookUp(campaign.state.units, unit)?.health ?? 0) > 0;
  const units = [...new Set([...post.units, ...(known?.units ?? [])])].filter(alive);
  const held = await readRows(writer, campaign, { units });
  const changed = units.flatMap((unit) => nextRow(campaign, filing, unit, held.get(unit)) ?? []);
  await writeRows(writer, channel.game, changed);
  await keepPost(writer, channel, post);
  await fileDoubts(writer, filing);

  // A copy of the channel has no ids, so these are left unmarked. Pasting one then repeats none of them.
  const earlier = await readTraces(writer, campaign.row.id, campaign.row.round, units);
  const traces = hearing.sayings
    .filter(({ unit }) => units.includes(unit))
    .map(({ unit, traces: read }): [string, Trace[]] => {
      const old = earlier.get(unit) ?? [];
      return [
        unit,
        [
          ...old,
          ...newTraces(
            old,
            read.map(({ words, meaning }) => ({ words, meaning })),
          ),
        ],
      ];
    });
  await writeTraces(writer, channel.game, post.round, traces);

  const rows = new Map([...held, ...changed.map((row) => [row.unit, row] as const)]);
  const place = { key: `answer ${post.id}`, address: channel.channel, now };
  await writeLetter(writer, campaign.row, place, answerTo(campaign, filing, rows, changed));
}

/** Lists what in a post needs a person. An edit that clears a doubt settles its query. */
async function fileDoubts(writer: Writer, { channel, post, known, hearing, now }: Filing): Promise<void> {
  if (hearing.doubts.length === 0 && !known) return;
  const { game, side, battlegroup } = channel;
  const { id, round, pictures } = post;
  const doubts = hearing.doubts.map((doubt) => ({ ...doubt, pictures: Object.values(pictures) }));
  const listed = await readQueries(writer, game, round);
  const { changed } = weighDoubts(listed, doubts, { side, battlegroup, round, now, reread: [id] });
  await writeQueries(writer, game, round, changed);
}

/**
 * A unit's new row, if it has one. A row from a post is dated by when that was first sent, so an edit never moves a post
 * ahead of a later one, or of an order given in the page since.
 */
function nextRow(
  { state }: OpenCampaign,
  { post, others, hearing }: Filing,
  unit: string,
  old: OrderRow | undefined,
): OrderRow | null {
  const posts = [...others, post].sort(bySending);
  const last = hearing.sayings.find((saying) => saying.unit === unit);
  const isTheirs =
    old?.source === 'post' && posts.some(({ authorId, sentAt }) => authorId === post.authorId && sentAt === old.at);
  const isNewer = last?.authorId === post.authorId && last.sentAt >= (old?.at ?? '');
  if (!isTheirs && !isNewer) return null;

  const attached = posts.flatMap(({ units, pictures }) => (units.includes(unit) ? Object.values(pictures) : []));
  const pictures = [...new Set([...(old?.pictures ?? []), ...attached])].slice(-MOST_PICTURES);
  const saying = last ?? { unit, content: NOTHING, author: post.author, traces: [] };
  const content = { ...saying.content, pictures };
  const at = last?.sentAt ?? post.sentAt;
  if (old?.at === at && sameJson(old, { ...old, ...content })) return null;
  return postedRow(state, { ...saying, content }, { revision: old?.revision, by: post.author, at });
}

function answerTo(campaign: OpenCampaign, filing: Filing, rows: Map<string, OrderRow>, changed: OrderRow[]): Letter {
  const { channel, post, hearing, notes } = filing;
  const view = campaign.opened.view(channel.side);
  const laterRow = (unit: string) => {
    const row = rows.get(unit);
    return row && row.at > post.sentAt ? row : undefined;
  };
  const standing = hearing.verdicts.filter(({ unit }) => !laterRow(unit));
  const kept = Object.keys(post.pictures).length;
  const lines = [
    ...hearing.verdicts.map(({ unit, text }) => {
      const later = laterRow(unit);
      return later ? overtakenText(view, later) : text;
    }),
    ...changed.filter(({ unit }) => !post.units.includes(unit)).map((row) => fallenBackText(view, row)),
    ...hearing.strays,
    ...queryText(view, hearing.queries, hearing.verdicts.length + changed.length === 0),
    ...notes,
    ...(kept > 0 ? [`-# ${counted(kept, 'picture')} kept for the Tac-Com.`] : []),
  ];
  const sketch = {
    plans: standing.flatMap(({ plan }) => plan ?? []),
    problems: standing.flatMap(({ problem }) => problem ?? []),
  };
  const picture = { viewer: channel.side, round: post.round, description: 'The order, drawn on the map', sketch };
  return {
    content: oneMessage(lines.join('\n')),
    replyTo: post.id,
    thread: post.thread,
    ...(sketch.plans.length + sketch.problems.length > 0 && { picture }),
  };
}
