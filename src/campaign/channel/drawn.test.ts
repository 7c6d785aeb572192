import { expect, test } from 'vitest';
import { openGame } from '../../formats/game-file.ts';
import { pointNamed } from '../../geometry/index.ts';
import { settleMarks } from '../pictures/index.ts';
import { reviewStatements, writeOrder } from '../reader/index.ts';
import { picturesIn, readDrawnPosts, roundPosts } from './index.ts';

const { state } = openGame(
  {
    ruleset: 'meta-campaign',
    map: { columns: 10, rows: 8 },
    sides: [{ id: 'armco' }, { id: 'raiders' }],
    units: [
      { id: 'ALPHA', side: 'armco', type: 'infantry', at: 'B2', player: 'ash' },
      { id: 'BRAVO', side: 'armco', type: 'infantry', at: 'B5', player: 'bo' },
      { id: 'R1', side: 'raiders', type: 'infantry', at: 'J8' },
    ],
  },
  { seed: 's' },
);

const MEME = { outcome: 'not-placed', reason: 'It is no map.', width: 9, height: 9 };

/** A picture with a red arrow for each pair of a unit and a tile. */
function arrows(...pairs) {
  const marks = pairs.map(([unit, tile]) => ({
    kind: 'advance',
    unit,
    candidates: [unit],
    points: [state.units[unit].at, pointNamed(state.board.grid, tile)],
  }));
  return { outcome: 'placed', marks, sayings: settleMarks(state, marks) };
}

/** Reads messages that are a minute apart, unless one gives its own. */
function read(...messages) {
  const posts = messages.map(([author, text, drawing, minute], index) => ({
    ...{ author, text, drawing, id: String(index), line: index + 1, time: (minute ?? index) * 60_000 },
    pictures: drawing && ['map.png'],
  }));
  const { statements } = readDrawnPosts(state, posts, { drawingsOf: ({ drawing }) => (drawing ? [drawing] : []) });
  const { orders, problems, warnings, queries } = reviewStatements(state, statements);
  return {
    orders: orders.map(({ order }) => writeOrder(state, order)),
    notes: [...problems, ...warnings, ...queries].map(({ reason }) => reason).join('\n'),
    queries: queries.length,
  };
}

const TO_B3 = arrows(['ALPHA', 'B3']);

test('MC-50: a picture straight after its words illustrates them, and a later one is a new order', () => {
  expect(read(['ash', 'ALPHA advance B3'], ['ash', '', TO_B3])).toEqual({
    orders: ['ALPHA advance B3'],
    notes: '',
    queries: 0,
  });
  expect(read(['ash', 'ALPHA advance B3'], ['ash', '', MEME]).notes).toBe('');
  const differing = read(['ash', 'ALPHA advance C2'], ['ash', '', TO_B3]);
  expect(differing.orders).toEqual(['ALPHA advance C2']);
  expect(differing.notes).toContain('The words are the order');
  expect(read(['ash', 'ALPHA advance C2'], ['ash', '', TO_B3, 30]).orders).toEqual(['ALPHA advance B3']);
  expect(read(['ash', 'ALPHA advance A1 or C2'], ['ash', '', TO_B3]).orders).toEqual(['ALPHA advance B3']);
  const form = 'Callsign: ALPHA\nAction: Assault\nMovement: see picture';
  expect(read(['ash', form], ['ash', '', TO_B3]).orders).toEqual(['ALPHA assault B3']);
});

test('a drawn order is corrected and cancelled like any other', () => {
  expect(read(['ash', '', TO_B3], ['ash', '', arrows(['ALPHA', 'C2'])]).orders).toEqual(['ALPHA advance C2']);
  expect(read(['ash', '', TO_B3], ['ash', 'no wait, C2']).orders).toEqual(['ALPHA advance C2']);
  expect(read(['ash', '', TO_B3], ['ash', 'cancel that']).orders).toEqual([]);
  expect(read(['ash', '', TO_B3], ['ash', 'good luck all']).orders).toEqual(['ALPHA advance B3']);
  expect(read(['ash', '', TO_B3], ['ash', '', MEME])).toMatchObject({ orders: ['ALPHA advance B3'], queries: 1 });
});

test('a picture with no order is a query, unless it is no map and came with chat', () => {
  expect(read(['ash', '', MEME]).queries).toBe(1);
  expect(read(['ash', 'look at this', arrows()]).queries).toBe(1);
  expect(read(['ash', 'ha', MEME]).queries).toBe(0);
  expect(read(['ash', 'here you go', TO_B3]).orders).toEqual(['ALPHA advance B3']);
});

test("a player's picture orders no other player's unit, and a Tac-Com's orders them all", () => {
  const plan = arrows(['ALPHA', 'B3'], ['BRAVO', 'C5']);
  expect(read(['ash', '', plan])).toMatchObject({
    orders: ['ALPHA advance B3'],
    notes: expect.stringContaining('BRAVO'),
  });
  expect(read(['tess', '', plan]).orders).toEqual(['ALPHA advance B3', 'BRAVO advance C5']);
});

test("an export's pictures are listed with their posters' units", () => {
  const message = (name, url) => ({ content: '', author: { name }, attachments: [{ url, fileName: 'image.png' }] });
  const text = JSON.stringify({ messages: [message('ash', 'media/a.png'), message('tess', 'media/b.png')] });
  expect(picturesIn(state, roundPosts(state, text).posts)).toEqual([
    { address: 'media/a.png', own: ['ALPHA'] },
    { address: 'media/b.png' },
  ]);
});
