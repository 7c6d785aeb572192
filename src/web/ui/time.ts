import { useEffect, useState } from 'react';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const day = { weekday: 'short', day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' } as const;

/** A moment in the reader's own time zone, which it names. */
export function localTime(time: string): string {
  return new Date(time).toLocaleString(undefined, { ...day, timeZoneName: 'short' });
}

const midnightOf = (time: number) => new Date(time).setHours(0, 0, 0, 0);

/** Such as "in 3 hours" or "2 days ago". */
export function timeFrom(now: number, time: string): string {
  const gap = Date.parse(time) - now;
  if (Math.abs(gap) < MINUTE) return gap > 0 ? 'in under a minute' : 'just now';
  const [size, unit] =
    Math.abs(gap) >= 2 * DAY
      ? [DAY, 'day' as const]
      : Math.abs(gap) >= 2 * HOUR
        ? [HOUR, 'hour' as const]
        : [MINUTE, 'minute' as const];
  // People count days by the calendar: on any hour of Friday, Monday is in 3 days.
  const span = unit === 'day' ? midnightOf(now + gap) - midnightOf(now) : gap;
  return new Intl.RelativeTimeFormat('en').format(Math.round(span / size), unit);
}

/** The time, fresh enough to count minutes by. */
export function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE / 4);
    return () => clearInterval(timer);
  }, []);
  return now;
}
