import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from './support/cli.ts';

const FIXTURES = new URL('fixtures/channel/', import.meta.url);
const CASES = Object.fromEntries(
  readdirSync(FIXTURES).map((name) => [name, readFileSync(new URL(name, FIXTURES), 'utf8')]),
);

function channel(more = {}) {
  const space = workspace({ ...CASES, ...more });
  const read = (...files) => space.json(['orders', 'position.yaml', ...files]);
  return { ...space, read, ordersIn: (...files) => read(...files).orders.map(({ unit, tile }) => `${unit} ${tile}`) };
}

test.each([
  [['forwarded.json'], ['ANVIL C3']],
  [['reminder.json'], ['ANVIL D3', 'MOLE D6', 'MULE D7']],
  [['player-says-turn-2.json'], ['ANVIL D3', 'MULE D7']],
  [['week-part2.json', 'week-part1.json'], ['ANVIL C3']],
  [['week-part2.json', 'week-part1.json', 'fixes.txt'], ['ANVIL C2']],
  [['stamp-in-rp.txt'], ['ANVIL D3']],
])('%j gives %j', (files, orders) =>
  expect(channel({ 'fixes.txt': 'ANVIL advance C2' }).ordersIn(...files)).toEqual(orders),
);

test('a blank export is not taken for a quiet channel', () => {
  const { stderr } = channel().run(['orders', 'position.yaml', 'all-blank.json']);
  expect(stderr).toMatch(/^all-blank.json: .*Every message is blank.*Message Content intent/);
});

const attachedAt = (url) =>
  CASES['attachment-only.json'].replace(/("url": ?)"message.txt"/, `$1${JSON.stringify(url)}`);
const LATER = 'ANVIL advance C3';

test.each([
  ['message.txt', 'message.txt'],
  ['https://cdn.discordapp.com/attachments/1/2/message.txt?ex=1', 'message.txt'],
  ['week 1.json_Files\\message-1A2B.txt', 'week 1.json_Files/message-1A2B.txt'],
  ['C:\\Users\\gm\\out\\week 1.json_Files\\message-1A2B.txt', 'week 1.json_Files/message-1A2B.txt'],
  ['/home/gm/out/week 1.json_Files/message-1A2B.txt', 'week 1.json_Files/message-1A2B.txt'],
  ['week%201.json_Files/message-1A2B.txt', 'week 1.json_Files/message-1A2B.txt'],
])('a long post at %s is read from beside the export', (url, place) => {
  const { path, ordersIn } = channel({ 'week 1.json': attachedAt(url) });
  mkdirSync(path('week 1.json_Files'));
  writeFileSync(path(place), LATER);
  expect(ordersIn('week 1.json')).toEqual(['ANVIL C3']);
});

test.each([
  ['week.csv', 'AuthorID,Author,Date,Content,Attachments\n1,wick,2026-03-14T18:00:00Z,,media/message-1A2B.txt\n'],
  [
    'week.txt',
    `${'='.repeat(62)}\nGuild: G\nChannel: orders\n${'='.repeat(62)}\n\n[14/03/2026 18:00] wick\n\n\n{Attachments}\nmedia\\message-1A2B.txt\n`,
  ],
])('a long post is read from the media folder of %s', (name, text) => {
  const { path, ordersIn } = channel({ [name]: text });
  mkdirSync(path('media'));
  writeFileSync(path('media/message-1A2B.txt'), `\uFEFF${LATER}\r\n`);
  expect(ordersIn(name)).toEqual(['ANVIL C3']);
});

test("no attachment is read from outside the export's folder", () => {
  const { path, ordersIn } = channel({ 'outside.txt': LATER });
  mkdirSync(path('exports'));
  symlinkSync(path('outside.txt'), path('exports/link.txt'));
  for (const url of ['../outside.txt', path('outside.txt'), 'link.txt']) {
    writeFileSync(path('exports/week.json'), attachedAt(url));
    expect(ordersIn('exports/week.json')).toEqual(['ANVIL D3']);
  }
});

test('one message.txt is not taken for each of several', () => {
  const file = JSON.parse(attachedAt('https://cdn.discordapp.com/attachments/1/2/message.txt'));
  file.messages.push({ ...file.messages.at(-1), id: '9', author: { id: '9', name: 'wick' } });
  expect(channel({ 'week.json': JSON.stringify(file), 'message.txt': LATER }).ordersIn('week.json')).toEqual([
    'ANVIL D3',
  ]);
});

test('a reply corrects the order that it answers, not the latest', () =>
  expect(channel().ordersIn('reply.json')).toEqual(['ANVIL C3', 'MULE D7']));

test('a file that cannot be had is a query, and the older order stands', () => {
  const { orders, queries } = channel().read('attachment-only.json');
  expect(orders).toMatchObject([{ unit: 'ANVIL', tile: 'D3' }]);
  expect(queries).toMatchObject([{ unit: 'ANVIL', author: 'pell' }]);
});
