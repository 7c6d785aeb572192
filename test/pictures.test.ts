import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from './support/cli.ts';

const seen = (file) => readFileSync(new URL(`fixtures/pictures/seen/${file}`, import.meta.url));
const notations = ({ orders }) => orders.map(({ notation }) => notation);

test('a picture is a file of orders, on the map of the seat that is named', () => {
  const { json, run } = workspace({ 'plan.jpg': seen('p10.jpg'), 'cut.jpg': seen('p10.jpg').subarray(0, 9000) });
  const reading = json(['orders', 'demo', 'plan.jpg']);
  expect(reading.orders.map(({ unit, type }) => `${unit} ${type}`)).toEqual([
    'HOPPER hold',
    'SNAIL advance',
    'TROWEL maneuver',
  ]);
  expect(reading.warnings.filter(({ rule }) => rule === 'MC-50')).toHaveLength(3);

  const theirs = json(['resolve', 'demo', 'plan.jpg', '--seat', 'raiders']);
  expect(JSON.stringify(theirs.warnings)).not.toContain('MC-50');
  expect(run(['orders', 'demo', 'cut.jpg'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/cut\.jpg.*damaged/),
  });
});

test("an export's pictures are read from its media folder, each in its turn among the posts", () => {
  const message = (minute, name, content, file) => ({
    id: `14000000000000000${10 + minute}`,
    type: 'Default',
    timestamp: `2026-03-08T09:${String(minute).padStart(2, '0')}:00+00:00`,
    content,
    author: { id: `30000000000000000${name.length}`, name, isBot: false },
    attachments: file ? [{ fileName: 'image.jpg', url: `media/${file}` }] : [],
  });
  const messages = [
    message(1, 'al', 'SNAIL hold'),
    message(10, 'al', '', 'plan%20one.jpg'),
    message(20, 'al', 'TROWEL hold'),
    // So soon after the words, a picture only illustrates them.
    message(21, 'al', '', 'plan%20one.jpg'),
    message(30, 'bea', '', 'meme.jpg'),
    message(40, 'al', '', 'lost.jpg'),
  ];
  const { json, path } = workspace({
    'channel.json': JSON.stringify({
      guild: { id: '1', name: 'Club' },
      channel: { id: '2', name: 'orders' },
      messages,
    }),
  });
  mkdirSync(path('media'));
  writeFileSync(path('media/plan one.jpg'), seen('p10.jpg'));
  writeFileSync(path('media/meme.jpg'), seen('p31.jpg'));

  const reading = json(['orders', 'demo', 'channel.json']);
  expect(notations(reading)).toEqual(['HOPPER hold', 'SNAIL advance C10', 'TROWEL hold']);
  expect(reading.queries.filter(({ unit }) => unit === null)).toMatchObject([
    { author: 'al', reason: expect.stringContaining('lost.jpg') },
  ]);
});
