import { whenSent, type Pasting } from '../../campaign/channel/index.ts';
import type { Post } from '../../campaign/reader/index.ts';
import { MINUTE, timeOfId } from '../../formats/discord/index.ts';
import { digest } from '../secrets.ts';
import type { Trace } from '../storage/posts.ts';
import type { Excerpt } from './excerpts.ts';

/** The trace of a post that has just been read. */
export interface Sighting extends Trace {
  /** Its runs of words that are no aside. An edit that leaves these alone has changed only the role-play or the chat. */
  gist?: string[];
  /** Where its post starts in this copy. */
  line?: number;
}

export const traceOf = ({ words, meaning, mark, sent }: Sighting): Trace => ({ words, meaning, mark, sent });

/** Every time zone is a whole number of these from every other. */
const ZONE_MINUTES = 15;

const plain = (text: string) => text.replace(/\s*\(edited\)/g, '').replace(/\s+/g, ' ');

export function sightingOf(post: Post, { text, words }: Excerpt, meaning: unknown, pasting?: Pasting): Sighting {
  return {
    words: plain(text),
    meaning: digest(JSON.stringify(meaning)).slice(0, 16),
    mark: post.id ?? /\d[:.](\d\d)\b(?![./]\d)/.exec(post.sentAt ?? '')?.[1],
    sent: pasting && boundsOf(post, pasting),
    line: post.line,
    gist: words?.flatMap((word) => (word.as !== 'aside' && plain(word.text).trim()) || []),
  };
}

function boundsOf(post: Post, pasting: Pasting): Trace['sent'] {
  const sent = whenSent(post, pasting);
  if (!sent) return undefined;
  // In an unknown zone any "today" may be a moment ago, and the minute on its stamp is too slight a proof that it is not.
  const slack = pasting.utcOffset === undefined && sent.earliest < sent.latest ? ZONE_MINUTES * MINUTE : 0;
  return [sent.earliest, sent.latest + slack];
}

const isMinute = (mark: string) => /^[0-5]\d$/.test(mark);

function minuteOf(mark: string): number | undefined {
  if (isMinute(mark)) return Number(mark);
  return /^\d{16,20}$/.test(mark) ? new Date(timeOfId(mark)).getUTCMinutes() : undefined;
}

/** How many minutes one copy's clock is ahead of another's, if they show the same post. Null if they cannot. */
function shiftBetween({ mark: known }: Trace, { mark: read }: Trace): number | null {
  if (known === undefined || read === undefined || known === read) return 0;
  if (!isMinute(known) && !isMinute(read)) return null;
  const [from, to] = [minuteOf(known), minuteOf(read)];
  if (from === undefined || to === undefined) return null;
  const shift = (to - from + 60) % 60;
  return shift % ZONE_MINUTES === 0 ? shift : null;
}

/** The shifts that are the whole copy's, because each explains two posts. One post alone may be a repeat. */
export function copyShifts(posts: Iterable<[known: readonly Trace[], read: readonly Trace[]]>): Set<number> {
  const marks = new Map<number, Set<string | undefined>>();
  for (const [known, read] of posts) {
    const byWords = new Map(known.map((trace) => [trace.words, trace]));
    for (const trace of read) {
      const earlier = byWords.get(trace.words);
      const shift = earlier && shiftBetween(earlier, trace);
      if (shift) marks.set(shift, (marks.get(shift) ?? new Set<string | undefined>()).add(trace.mark));
    }
  }
  return new Set([...marks].flatMap(([shift, explained]) => (explained.size > 1 ? shift : [])));
}

/** Chat that its author adds below a post lengthens it, but does not make it a new one. */
export const isLengthened = (known: Trace, read: Trace): boolean =>
  read.words.startsWith(known.words) || known.words.startsWith(read.words);

function keepsGist({ words }: Trace, { gist }: Sighting): boolean {
  let from = 0;
  return !!gist?.every((run) => {
    const found = words.indexOf(run, from);
    from = found + run.length;
    return found >= 0;
  });
}

export const isMarked = (...traces: Trace[]): boolean => traces.every(({ mark }) => mark !== undefined);

/** Says whether a post that was read is a known one, given the shift between their clocks. */
export type Likeness = (known: Trace, read: Sighting, shift: number) => boolean;

/** So many of the latest posts are searched for an edited one, which keeps a flood of posts from taking its square. */
const MOST_COMPARED = 50;

/**
 * The known post that each read one is, if any. A known post accounts for only one, so that saying a thing again later
 * counts. Those that are the same to the letter and the minute are paired first.
 */
export function pairUp(known: readonly Trace[], read: readonly Sighting[], isLike: Likeness): (Trace | undefined)[] {
  const byWords = new Map<string, Trace[]>();
  for (const trace of known) {
    const alike = byWords.get(trace.words);
    if (alike) alike.push(trace);
    else byWords.set(trace.words, [trace]);
  }
  const take = (among: Trace[], trace: Sighting, fits: Likeness) => {
    const index = among.findIndex((earlier) => {
      const shift = shiftBetween(earlier, trace);
      return shift !== null && fits(earlier, trace, shift);
    });
    return index < 0 ? undefined : among.splice(index, 1)[0];
  };
  const same = read.map((trace) => take(byWords.get(trace.words) ?? [], trace, (_known, _read, shift) => shift === 0));
  const paired = new Set(same);
  const left = known.filter((trace) => !paired.has(trace)).slice(-MOST_COMPARED);
  return read.map((trace, index) => same[index] ?? take(left, trace, isLike));
}

/** Pairs the posts about one unit. `shifts` are those of the whole copy. */
export function recognise(
  known: readonly Trace[],
  read: readonly Sighting[],
  shifts: ReadonlySet<number> = new Set(),
): (Trace | undefined)[] {
  return pairUp(known, read, (earlier, trace, shift) => {
    // To mistake a new post for the unit's latest loses nothing that the player said. Any other needs good evidence.
    const isLatest = earlier === known.at(-1);
    if (shift !== 0 && !shifts.has(shift) && !isLatest) return false;
    if (earlier.words === trace.words) return true;
    if (earlier.meaning !== trace.meaning) return false;
    return isLengthened(earlier, trace) || (keepsGist(earlier, trace) && (isLatest || isMarked(earlier, trace)));
  });
}

/** Whether a post is one of another round's. Players repeat their orders week by week, so its words alone do not show that. */
export function isAmong(known: readonly Trace[], read: Sighting): boolean {
  return known.some((trace) => isMarked(trace, read) && trace.mark === read.mark && trace.words === read.words);
}

/** The traces of posts not read before. */
export function newTraces(known: readonly Trace[], read: readonly Sighting[]): Trace[] {
  const paired = recognise(known, read);
  return read.filter((_, index) => !paired[index]).map(traceOf);
}
