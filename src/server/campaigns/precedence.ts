import { DAY, HOUR } from '../../formats/discord/index.ts';
import { must, sameJson } from '../../kernel/index.ts';
import type { OrderRow } from '../api/index.ts';
import type { Trace } from '../storage/posts.ts';
import { orderHash } from './amendments.ts';
import type { Doubt, Saying } from './sayings.ts';
import { isLengthened, recognise, traceOf, type Sighting } from './traces.ts';

// Which stands, of a pasted post and what a unit already has (MC-5).

/** `news` replaces the unit's row, and `clash` is put to a person. `declined` is offered, and filed only if it is taken. */
type Verdict = 'news' | 'old' | 'clash' | 'declined';

interface Circumstances {
  /** By how many minutes this copy's clock is known to differ from earlier copies'. */
  shifts: ReadonlySet<number>;
  /** Players do not paste history: what they send is their word now, even if they have said it before. */
  isLive: boolean;
  /** It was read for the round before, so the copy reaches too far back. */
  isSpent: boolean;
  isSkipped: boolean;
  isTaken: boolean;
}

/** What becomes of the last post about a unit, and the unit's traces afterwards, of which the last is its latest post. */
export function judge(
  saying: Saying,
  known: readonly Trace[],
  old: OrderRow | undefined,
  { shifts, isLive, isSpent, isSkipped, isTaken }: Circumstances,
): { verdict: Verdict; traces: Trace[] } {
  const paired = recognise(known, saying.traces, shifts);
  const fresh = saying.traces.filter((_, index) => !paired[index]).map(traceOf);
  const read = must(saying.traces.at(-1), 'a post');
  const seen = paired.at(-1);
  const latest = known.at(-1);

  let verdict: Verdict;
  if (isLive) verdict = 'news';
  else if (!seen && isSpent) verdict = isTaken ? 'news' : 'declined';
  else if (!seen) verdict = whenNew(saying, read, old, latest, latest && saying.traces[paired.indexOf(latest)]);
  else if (seen !== latest) verdict = 'old';
  else if (seen.skipped || !old) verdict = isTaken ? 'news' : 'declined';
  else verdict = isTouchedUp(saying, read, seen, old) ? 'news' : 'old';

  const last = seen ?? must(fresh.at(-1), 'a new post');
  const leads = verdict === 'news' || (!seen && verdict === 'clash' && old?.source !== 'post');
  const others = (traces: readonly Trace[]) => traces.filter((trace) => trace !== last);
  const traces = leads
    ? [...others(known), ...others(fresh), { ...traceOf(last), ...(isSkipped && { skipped: true as const }) }]
    : [...fresh, ...known];
  const isIdle = isSkipped || (old && sameJson(old, { ...old, ...saying.content }));
  return { verdict: isIdle ? 'old' : verdict, traces };
}

/** `above` is the unit's latest known post, if this copy shows it. No clock can then make the new one the older. */
function whenNew(
  { content }: Saying,
  read: Sighting,
  old: OrderRow | undefined,
  latest: Trace | undefined,
  above: Sighting | undefined,
): Verdict {
  if (!old || !read.sent) return 'news';
  const [earliest, last] = read.sent;
  const clash = content.order && orderHash(content.order) === orderHash(old.order) ? 'old' : 'clash';
  if (latest?.sent && !above) {
    const [from, to] = latest.sent;
    const isExact = earliest === last && from === to;
    if (last < from - (isExact ? 0 : DAY)) return 'old';
    // Two copies may be by different clocks, so a post that only looks the older is not simply dropped.
    if (last < from || (earliest < from - HOUR && last < to - HOUR)) return clash;
  }
  if (old.source === 'post') return 'news';

  // A post that has grown is as old as it was, whatever day its stamp now seems to name.
  if (above ? above.line === read.line : latest && isGrown(latest, read)) return clash;
  const given = Date.parse(old.at);
  if (earliest > given) return 'news';
  if (last < given) return clash;
  // Too close to call. A settlement only interprets a post, so the player's next one outranks it.
  return latest && old.source !== 'player' && old.text !== null ? 'news' : clash;
}

const isGrown = (known: Trace, read: Trace) =>
  known.mark !== undefined && known.mark === read.mark && isLengthened(known, read);

/** The post behind a row has been edited in its role-play, or has gained a warning or a picture that was read. */
function isTouchedUp({ content }: Saying, read: Trace, seen: Trace, old: OrderRow): boolean {
  if (old.source === 'post' && content.pictures.some((hash) => !old.pictures.includes(hash))) return true;
  if (old.source !== 'post' || seen.words.startsWith(read.words)) return false;
  return old.order?.rp !== content.order?.rp || !sameJson(old.warnings, content.warnings);
}

/** The query for a post that did not replace a later order. */
export function clashOf({ unit, author, content, traces }: Saying, old: OrderRow): Doubt {
  const { order, problem, text, words, pictures } = content;
  const later = old.source === 'post' ? 'has a post that seems later' : `was given its order by ${old.by} on the page`;
  return {
    unit,
    author: author?.slice(0, 200) ?? null,
    rule: 'MC-5',
    reason: `${unit} ${later}, and that stands, as this post seems to be the older.`,
    readings: order ? [order] : (problem?.readings ?? []),
    text: text ?? '',
    words,
    pictures,
    trace: must(traces.at(-1), 'a post'),
  };
}
