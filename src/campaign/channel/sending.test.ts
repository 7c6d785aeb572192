import { expect, test } from 'vitest';
import { whenSent } from './index.ts';

/** A Thursday, at 20:00 in India. */
const PASTING = { at: Date.parse('2026-03-12T14:30Z'), utcOffset: 330 };
const iso = (time) => new Date(time).toISOString().slice(0, 16);
const spanOf = (sentAt, pasting = PASTING) => {
  const { earliest, latest } = whenSent({ sentAt }, pasting);
  return [iso(earliest), iso(latest)];
};

test.each([
  ['Today at 1:23\u202fPM', '2026-03-12T07:53'],
  ['13:23', '2026-03-12T07:53'],
  ['Today at 11:50 PM', '2026-03-11T18:20'],
  ['Yesterday at 12:05 AM', '2026-03-10T18:35'],
  ['gestern um 13:23 Uhr', '2026-03-11T07:53'],
  ['Last Monday at 9:00 AM', '2026-03-09T03:30'],
  ['Thursday at 9:00 AM', '2026-03-05T03:30'],
  ['3/9/26, 9:00 AM', '2026-03-09T03:30'],
  ['09/03/2026 09:00', '2026-03-09T03:30'],
  ['02.03.2026, 09.00', '2026-03-02T03:30'],
  ['2026-03-02 09:00', '2026-03-02T03:30'],
  ['Monday, March 2, 2026 9:00 AM', '2026-03-02T03:30'],
  ['02-Mar-26 09:00 PM', '2026-03-02T15:30'],
])('"%s" was sent at %s', (sentAt, time) => expect(iso(whenSent({ sentAt }, PASTING).time)).toBe(time));

test('the doubt covers the minute, a whole day, either way of reading a date, or any zone', () => {
  expect(spanOf('Today at 13:23')).toEqual(['2026-03-12T07:53', '2026-03-12T07:53']);
  expect(spanOf('Yesterday')).toEqual(['2026-03-10T18:30', '2026-03-11T18:29']);
  expect(spanOf('02/03/2026 09:00')).toEqual(['2026-02-03T02:30', '2026-03-02T04:30']);
  expect(spanOf('2026-03-11 09:00', { at: PASTING.at })).toEqual(['2026-03-10T19:00', '2026-03-11T21:00']);
});

test("an export's time is exact, and no stamp or one from the future gives none", () => {
  expect(whenSent({ time: 5, sentAt: 'Today' }, PASTING)).toEqual({ time: 5, earliest: 5, latest: 5 });
  expect(whenSent({}, PASTING)).toBeNull();
  expect(whenSent({ sentAt: '12/03/2552 06:40' }, PASTING)).toBeNull();
});
