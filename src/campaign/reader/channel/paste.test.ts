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

test.each([
  '@Ash Tree BISON advance to the ridge',
  '@Ash Tree\nBISON advance to the ridge…',
  'Ash Tree\nBISON advance to the ridge',
  'Replying to Ash Tree\nBISON advance to the ridge',
  '↪ Ash Tree: BISON advance to the ridge',
  '╭─ @Ash Tree BISON advance to the ridge (edited)',
])('the preview %j names the parent, and is no part of any post', (preview) => {
  const text = `Ash Tree — 13:00\nBISON advance to the ridge at D4\nbirch — 13:05\nhello\n${preview}\nAsh Tree — 13:10\nno, D5`;
  expect(splitChannel(text).slice(1)).toMatchObject([
    { text: 'hello' },
    { text: 'no, D5', replyTo: { author: 'Ash Tree', text: 'BISON advance to the ridge' } },
  ]);
});

test('a mention at the end of a post is no preview', () => {
  const [, post, next] = splitChannel('ash — 13:00\nhi\nbirch — 13:05\n@ash BISON advance D4\nash — 13:10\nok');
  expect(post.text).toBe('@ash BISON advance D4');
  expect(next.replyTo).toBeUndefined();
});

test.each(['#plans • Yesterday at 1:00 PM', 'plans\n•\n6/15/2024', ''])(
  'a forward with the foot %j is read',
  (foot) => {
    const posts = splitChannel(`ash — 13:00\nForwarded\nBISON hold\n${foot}\nbirch — 13:05\nhi`);
    expect(posts.map(({ author, text }) => [author, text.trim()])).toEqual([
      ['ash', 'BISON hold'],
      ['birch', 'hi'],
    ]);
  },
);

test('a message that follows role-play under the same header is still a message', () => {
  expect(splitChannel('ash — 4:21 PM\nBISON hold\nRP: We wait.\n[4:22 PM]\ncancel that')).toHaveLength(2);
});

test("a header is known in Discord's other languages", () => {
  const text = 'ash — gestern um 13:00 Uhr\none\nbirch — Aujourd’hui à 13:05\ntwo\nash — hoy a las 13:10\nthree';
  expect(splitChannel(text).map(({ author }) => author)).toEqual(['ash', 'birch', 'ash']);
});
