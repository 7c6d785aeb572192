export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** What Discord shows of when a message was sent. It is by its reader's own clock and locale, and names no zone. */
export interface Stamp {
  /** Milliseconds since midnight. */
  clock?: number;
  /** The clock counts to 12. */
  halved: boolean;
  year?: number;
  /** The date's midnight, as if in UTC, if its day comes first and if its month does. NaN where that gives no date. */
  dates?: [dayFirst: number, monthFirst: number];
  daysAgo?: number;
  /** From 0, for Sunday. */
  weekday?: number;
}

/** Discord's words for the last two days, in its commonest languages. */
export const TODAY = "today|heute|aujourd['’]hui|hoy|hoje|oggi|vandaag|dzi[sś](?:iaj)?|i ?dag|сегодня";
export const YESTERDAY = 'yesterday|gestern|hier|ayer|ontem|ieri|gisteren|wczoraj|i ?går|вчера';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const WEEKDAYS = 'sunday monday tuesday wednesday thursday friday saturday'.split(' ');
const RECENT = [TODAY, YESTERDAY].map((words) => new RegExp(`^(?:${words})(?!\\p{L})`, 'u'));
const MORNING = /(?<!\p{L})a\.? ?m\b|오전|上午|午前|ص|π\.μ/u;
const AFTERNOON = /(?<!\p{L})p\.? ?m\b|오후|下午|午後|م|μ\.μ/u;
const NUMBERED = /(?<![\d:])(\d{1,4})([./-]) ?(\d{1,2}|[a-z]{3})\2 ?(\d{1,4})(?![\d:])/;
const SPELLED = /(?:(\d{1,2}) ([a-z]{3})[a-z]*|([a-z]{3})[a-z]* (\d{1,2})),? (\d{4})/;

export function readStamp(written: string): Stamp {
  const text = written
    .toLowerCase()
    .replace(/[\u200e\u200f]/g, '')
    .replace(/\s+/g, ' ')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .trim();
  const { found = '', ...date } = dateIn(text) ?? {};
  const rest = text.replace(found, ' ');
  const [, hour, minute, second = 0] = /(\d{1,2})[:.](\d\d)(?:[:.](\d\d))?/.exec(rest) ?? [];
  const late = AFTERNOON.test(rest);
  const halved = late || MORNING.test(rest);
  const hours = halved ? (Number(hour) % 12) + (late ? 12 : 0) : Number(hour);
  const daysAgo = RECENT.findIndex((words) => words.test(text));
  const weekday = WEEKDAYS.findIndex((name) => text.includes(name));
  return {
    halved,
    ...date,
    ...(hour !== undefined && { clock: hours * HOUR + Number(minute) * MINUTE + Number(second) * 1000 }),
    ...(daysAgo >= 0 && { daysAgo }),
    ...(weekday >= 0 && { weekday }),
  };
}

function dateIn(text: string): (Pick<Stamp, 'year' | 'dates'> & { found: string }) | undefined {
  const spelled = SPELLED.exec(text);
  const [found, first = '', mark, second = '', third = ''] = spelled
    ? [spelled[0], spelled[1] ?? spelled[4], ' ', spelled[2] ?? spelled[3], spelled[5]]
    : (NUMBERED.exec(text) ?? []);
  if (found === undefined) return undefined;
  const yearFirst = first.length > 2;
  const [day, written] = (yearFirst ? [third, first] : [first, third]).map(Number) as [number, number];
  const year = written < 100 ? 2000 + written : written;
  const named = /\D/.test(second);
  const month = named ? MONTHS.indexOf(second) + 1 : Number(second);
  const date = midnight(year, month, day);
  // No locale that writes dots puts the month first.
  return { found, year, dates: [date, yearFirst || named || mark === '.' ? date : midnight(year, day, month)] };
}

const midnight = (year: number, month: number, day: number) =>
  month >= 1 && month <= 12 && day >= 1 && day <= 31 ? Date.UTC(year, month - 1, day) : NaN;

/**
 * The stamps of some files in one locale, as times on its own clock, good only for putting them in order. Null unless
 * each has a date. Where day and month could change places, they are taken to lie close to each other and to `near`.
 */
export function clockTimes(files: readonly (readonly string[])[], near: readonly number[] = []): number[][] | null {
  const stamps = files.map((written) => written.map(readStamp));
  const readings = ([0, 1] as const)
    .map((way) => stamps.map((file) => file.map(({ dates, clock = 0 }) => (dates?.[way] ?? NaN) + clock)))
    .filter((reading) => !reading.flat().some(Number.isNaN));
  const span = (reading: number[][]) => {
    const times = [...reading.flat(), ...near].sort((a, b) => a - b);
    return Math.round(((times.at(-1) ?? 0) - (times[0] ?? 0)) / (7 * DAY));
  };
  const backward = (reading: number[][]) => reading.filter((times) => (times.at(-1) ?? 0) < (times[0] ?? 0)).length;
  const [best] = readings.sort((a, b) => span(a) - span(b) || backward(a) - backward(b));
  return best?.map(steadied) ?? null;
}

/** When summer time ends, the clock steps back by up to an hour. The file's own order is the better guide there. */
function steadied(times: number[]): number[] {
  const way = Math.sign((times.at(-1) ?? 0) - (times[0] ?? 0));
  let last = NaN;
  return times.map((time) => {
    const back = (last - time) * way;
    last = back > 0 && back < HOUR ? last : time;
    return last;
  });
}
