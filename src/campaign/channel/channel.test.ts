import { describe, expect, test } from 'vitest';
import { openGame } from '../../formats/game-file.ts';
import { CAMPAIGN, CHANNEL, exportsOf } from '../../formats/testing/files.ts';
import { readOrders } from '../reader/index.ts';
import { announcementIn } from './announcements.ts';
import { roundPosts } from './index.ts';

const { state } = openGame(CAMPAIGN, { seed: 's' });
const EXPORTS = exportsOf(CHANNEL);
const ordersIn = (text, options = {}) =>
  readOrders(state, roundPosts(state, text, options).posts).orders.map(
    ({ plan, post }) => `${plan.unit} ${plan.tile} ${post.author}`,
  );
const textsIn = (text, options = {}) => roundPosts(state, text, options).posts.map((post) => post.text);

describe.each(Object.entries(EXPORTS))('an export as %s', (_, text) => {
  test("is cut to the open round's messages, and says how many were left out", () => {
    expect(ordersIn(text)).toEqual(['ALPHA B3 two']);
    expect(textsIn(text)).toEqual([CHANNEL[3][2], CHANNEL[4][2]]);
    expect(roundPosts(state, text).selection).toMatchObject({ read: 2, leftOut: 5 });
  });

  test('gives each post the line that it is on', () => {
    const [{ line }] = roundPosts(state, text).posts;
    expect(text.split('\n')[line - 1]).toContain('**Callsign:** ALPHA');
  });
});

test.each(['json', 'archive', 'csv'])(
  '%s can be cut at a message id, a link or a time, or when the round opened',
  (form) => {
    const { id } = JSON.parse(EXPORTS.archive)[1];
    const second = [CHANNEL[1][2]];
    expect(textsIn(EXPORTS[form], { since: id, until: `https://discord.com/channels/1/2/${id}` })).toEqual(second);
    expect(textsIn(EXPORTS[form], { since: '2026-03-02', until: '2026-03-02' })).toEqual(second);
    expect(textsIn(EXPORTS[form], { since: '2026-03-01 18:01', until: '2026-03-02T17:00Z' })).toEqual(second);
    expect(textsIn(EXPORTS[form], { opened: '2026-03-10T00:00:00.000Z' })).toEqual([CHANNEL[4][2]]);
    expect(() => textsIn(EXPORTS[form], { since: '2/3/2026' })).toThrow('neither');
  },
);

test("the text export's dates name no zone, so it is cut at a stamp as it is written", () => {
  expect(textsIn(EXPORTS.text, { since: '2/3/2026 18:00', until: '2/3/2026 18:00' })).toEqual([CHANNEL[1][2]]);
  expect(() => textsIn(EXPORTS.text, { since: '2026-03-02' })).toThrow('follow a locale');
  expect(ordersIn(EXPORTS.text, { opened: '2030-01-01T00:00:00.000Z' })).toEqual(['ALPHA B3 two']);
});

test("a player's heading cuts nobody's order off, and a lack of any announcement is said", () => {
  const { json } = exportsOf([
    [1, 'one', 'TAXI advance D2'],
    [2, 'two', 'Round 6\nALPHA advance B3'],
  ]);
  expect(ordersIn(json)).toHaveLength(2);
  expect(roundPosts(state, json).selection.summary).toContain('Nothing announces round 6');
});

test('a player who echoes an announcement, or foretells one, cuts nothing off', () => {
  const said = [
    [1, 'gm', 'Round 6 is open'],
    [2, 'one', 'TAXI advance D2'],
    [3, 'two', 'Round 6 is open! At last'],
    [4, 'two', 'Callsign: ALPHA\nMovement: Advance to B3\nRP: Soon. Round 7 begins!'],
  ];
  expect(ordersIn(exportsOf(said).json)).toEqual(['ALPHA B3 two', 'TAXI D2 one']);
});

test("a bot's echo of an order is not an order", () => {
  const messages = [{ content: 'ALPHA advance B3', author: { name: 'referee', isBot: true } }];
  expect(roundPosts(state, JSON.stringify({ messages }))).toMatchObject({ posts: [], selection: { leftOut: 1 } });
});

test.each([
  `// saved on Friday\n${EXPORTS.json}`,
  `\`\`\`\n${EXPORTS.csv}\n\`\`\``,
  EXPORTS.text.replaceAll('\n', ' \r\n'),
])('an export that has been touched up is still one (%#)', (text) =>
  expect(textsIn(text)).toEqual([CHANNEL[3][2], CHANNEL[4][2]]),
);

test.each([
  'Round 6',
  '## ROUND 6: The Crossing',
  '📢 **Orders for round 6 are open!**',
  'Round 5 is done. Turn 6 has begun.',
  'Round 6 orders go here. Copy this:',
  '=== Round 6 ===',
])('"%s" announces round 6', (text) => expect(announcementIn(text)?.round).toBe(6));

test.each([
  'round 6 is going to hurt',
  'Round 6 opens on Monday',
  'Round 6 orders close soon',
  'round 6 is open?',
  'Round 6: results',
  '> Round 6 is open',
])('"%s" announces nothing', (text) => expect(announcementIn(text)).toBeNull());
