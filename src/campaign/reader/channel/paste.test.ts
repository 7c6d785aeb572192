import { expect, test } from 'vitest';
import { splitChannel } from './paste.ts';

test.each([
  'Ash Tree — Yesterday at 1:23 PM',
  'Ash Tree  — Today at 1:23\u202fPM',
  'Ash Tree — 06/15/2024 4:21 AM',
  'Ash Tree — 15.06.2024, 16:21',
  'Ash Tree — 2024-06-15 16:21',
  'Ash Tree — 16:21',
  'Ash Tree - Today at 16:21',
  'Ash Tree [ARM] — 6/15/24, 4:21 PM',
  'Ash Tree\nAPP\n — Yesterday at 2:29 PM',
  'Ash Tree\n[ARM]\n — Yesterday at 2:29 PM',
  'Ash Tree\n — 2:29 PM',
  '[15-Jun-24 04:21 PM] Ash Tree',
])('a post starts at the header %j', (header) => {
  const posts = splitChannel(`birch — Today at 1:00 PM\nfirst\n${header}\nsecond\nImage`, 'orders.txt');
  expect(posts).toMatchObject([
    { author: 'birch', text: 'first', line: 2, source: 'orders.txt' },
    { author: 'Ash Tree', text: 'second', line: 3 + header.split('\n').length, pictures: ['Image'] },
  ]);
});

test('compact mode has the name and the message on one line', () => {
  expect(splitChannel('[4:21 PM] ash: BISON hold\n[4:22 PM]\ncancel that')).toMatchObject([
    { author: 'ash', text: 'BISON hold', line: 1 },
    { author: 'ash', text: 'cancel that', line: 3 },
  ]);
});

test('text with no header is one post, even if it mentions a time', () => {
  const text = 'BISON hold\nRP: We march — 06:00';
  expect(splitChannel(text)).toEqual([{ text, line: 1 }]);
});
