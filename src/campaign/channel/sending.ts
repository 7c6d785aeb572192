import { DAY, HOUR, MINUTE, readStamp, type Stamp } from '../../formats/discord/index.ts';
import type { Post } from '../reader/index.ts';

/** When and where a channel was pasted. */
export interface Pasting {
  /** Milliseconds since 1970. */
  at: number;
  /** Minutes east of UTC, which is `-new Date().getTimezoneOffset()`. Without it, any zone is allowed for. */
  utcOffset?: number;
}

/** When a post was sent, in milliseconds since 1970: the likeliest time, and the bounds of the doubt. */
interface Sending {
  time: number;
  earliest: number;
  latest: number;
}

const ZONES = Array.from({ length: 105 }, (_, quarter) => quarter * 15 - 12 * 60);
/** The paster's clock may be a little ahead of ours. */
const SKEW = 5 * MINUTE;

/**
 * When a post was sent: exactly, if an export said so, and otherwise by its stamp. Null if it has none that can be true.
 * The text is taken to have been copied on the day that it was pasted, by someone in the paster's zone.
 */
export function whenSent({ time, sentAt }: Pick<Post, 'time' | 'sentAt'>, { at, utcOffset }: Pasting): Sending | null {
  if (time !== undefined) return { time, earliest: time, latest: time };
  const stamp = readStamp(sentAt ?? '');
  const startsIn = (offset: number) =>
    daysOf(stamp, at + SKEW + offset * MINUTE).map((day) => day + (stamp.clock ?? 0) - offset * MINUTE);
  const starts = (utcOffset === undefined ? ZONES : [utcOffset]).flatMap(startsIn);
  if (starts.length === 0) return null;
  const likely = startsIn(utcOffset ?? 0);
  // The clocks may have changed since an earlier day.
  const summer = Math.min(...starts) < at - 2 * DAY ? HOUR : 0;
  return {
    time: Math.min(at, Math.max(...(likely.length > 0 ? likely : starts))),
    earliest: Math.min(at, Math.min(...starts) - summer),
    latest: Math.min(at, Math.max(...starts) + (stamp.clock === undefined ? DAY : MINUTE) - 1 + summer),
  };
}

/** The midnights that a stamp's day could start at, on a clock that shows `now`. */
function daysOf({ dates, daysAgo, weekday, clock }: Stamp, now: number): number[] {
  const isPast = (day: number) => day + (clock ?? 0) <= now;
  if (dates) return dates.filter(isPast);
  const today = Math.floor(now / DAY) * DAY;
  if (weekday !== undefined) return [today - ((new Date(today).getUTCDay() - weekday + 7) % 7 || 7) * DAY];
  if (daysAgo === undefined && clock === undefined) return [];
  const day = today - (daysAgo ?? 0) * DAY;
  // A "today" that is yet to come was copied before midnight.
  return [isPast(day) ? day : day - DAY];
}
