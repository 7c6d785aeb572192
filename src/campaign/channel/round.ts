import type { Message } from '../../formats/discord/index.ts';
import { InputError } from '../../kernel/index.ts';
import type { PlacedAnnouncement } from './announcers.ts';
import { countBefore, cutAt, isTimed } from './bounds.ts';

export interface Period {
  /** The first and last messages to read: each an id, a link or a time. */
  since?: string;
  until?: string;
}

/** Where a round starts or ends among some messages, and what marks it. */
interface Cut {
  index: number;
  mark: string;
}

export interface Bounds {
  /** The first message of the round. Null if nothing says. */
  start: Cut | null;
  /** The message that announced it, which is not among them. */
  announcement?: number;
  /** The stretches after the start that are left out. Only a rollback ends one. */
  gaps: (Cut & { end: number })[];
}

/** Which of a channel's messages belong to a round. `place` says where a message is, for people. */
export function boundsOf(
  round: number,
  messages: readonly Message[],
  marks: readonly PlacedAnnouncement[],
  { since, until, opened, place }: Period & { opened?: string; place: (index: number) => string },
): Bounds {
  const bounds: Bounds = { start: null, gaps: [] };
  if (since !== undefined) bounds.start = { index: cutAt(messages, since, 'since'), mark: since };
  else if (opened !== undefined && isTimed(messages))
    bounds.start = { index: countBefore(messages, Date.parse(opened)), mark: `round ${round} opened` };
  const isGiven = bounds.start !== null;
  const first = bounds.start?.index ?? 0;
  const last = until === undefined ? messages.length : cutAt(messages, until, 'until');
  if (last < first)
    throw new InputError(`${until ?? ''} comes before ${bounds.start?.mark ?? ''}, so no message is between.`);

  let gap: Bounds['gaps'][number] | undefined;
  for (const { index, ...news } of marks.filter(({ heeded, index: at }) => heeded && at >= first && at < last)) {
    if (news.round > round && !gap) {
      gap = { index, end: last, mark: `a later round was announced (${place(index)})` };
      bounds.gaps.push(gap);
    }
    // While the round is open, saying so again is a reminder.
    const opens = news.round === round && (gap ? news.explicit && !news.reminding : !bounds.start && !news.resumed);
    if (!opens) continue;
    if (gap && (isGiven || news.resumed)) gap.end = index;
    else
      Object.assign(bounds, {
        start: { index: index + 1, mark: `round ${round} was announced (${place(index)})` },
        announcement: index,
        gaps: [],
      });
    gap = undefined;
  }
  if (until !== undefined) bounds.gaps = [{ index: last, end: messages.length, mark: until }];
  return bounds;
}
