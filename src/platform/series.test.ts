import { expect, test } from 'vitest';
import { DataFile } from '../formats/document.ts';
import { openGame } from '../formats/game-file.ts';
import { foughtIn } from '../formats/series.ts';
import { bundledNames } from './bundled.ts';
import { loadGame, readGameFile } from './load.ts';
import { expectLinkedIn, nextBattle } from './series.ts';

const sides = [{ id: 'blue' }, { id: 'red' }];
const unit = (id, side, at, more = {}) => ({ id, side, type: 'luther', at, ...more });
const battle = (more = {}) => ({
  ruleset: 'dust-tactics',
  map: { columns: 4, rows: 4 },
  sides,
  units: [unit('A', 'blue', 'A1'), unit('B', 'blue', 'A2', { health: 0 }), unit('R', 'red', 'D4')],
  ...more,
});

function afterResigning(data, loser) {
  const game = openGame(data, { seed: 'series' });
  game.play(loser, { type: 'resign' });
  return nextBattle(foughtIn(game));
}

test('every outcome that comes true shapes the next battle, in order', async () => {
  const outcomes = [
    { winner: 'BLUE', story: 'Won.', first: 'blue', rounds: 3, add: [unit('C', 'blue', 'A3')] },
    { winner: 'red', story: 'Lost.', remove: ['A'] },
    { drawn: true, story: 'Drawn.' },
    { destroyed: 'b', story: 'Mended.', change: { B: { health: null }, C: { health: 1 } }, winner: 'blue' },
    { survived: 'B', remove: ['R'] },
  ];
  const later = battle({ briefing: 'Again.', series: { outcomes: [{ destroyed: 'A', story: 'Gone.' }] } });
  const data = battle({ title: 'One', series: { next: 'two', of: 2, outcomes, battles: { two: later } } });
  const won = await afterResigning(data, 'red');
  expect(won).toMatchObject({ briefing: 'Won. Mended.\n\nAgain.', first: 'blue', rounds: 3 });
  expect(won).toMatchObject({
    series: { title: 'One', battle: 2, of: 2, results: [{ title: 'One', winner: 'blue' }] },
  });
  expect(won.units.map(({ id, health }) => [id, health])).toEqual([
    ['A', undefined],
    ['B', undefined],
    ['R', undefined],
    ['C', 1],
  ]);
  expect(await afterResigning(data, 'blue')).toMatchObject({
    units: [{ id: 'B' }, { id: 'R' }],
    series: { outcomes: [] },
  });
});

test.each(['arc-ambush', 'halo-reactor-deck'])(
  'a game such as %s can be linked too, and shows no seat what is to come',
  async (name) => {
    const { data } = await readGameFile(name);
    const linked = { ...(data as object), series: { next: name, outcomes: [{ story: 'Reprise.' }] } };
    const game = openGame(linked, { seed: 'series' });
    const [{ id }] = game.state.sides;
    expect(JSON.stringify(game.view(id))).not.toContain('Reprise');
    expect(await afterResigning(linked, id)).toMatchObject({ briefing: expect.stringMatching(/^Reprise/) });
  },
);

test.each([
  [{ next: 'tow' }, 'Did you mean "two"?'],
  [{ next: '../two' }, 'A name starts with a letter'],
  [{ outcomes: [{ winner: 'bleu' }] }, 'Did you mean "blue"?'],
  [{ outcomes: [{ destroyed: 'Z' }] }, 'unit "Z"'],
  [{ outcomes: [{ winner: 'red', drawn: true }] }, 'not both'],
  [{ outcomes: [{ survived: 'A', remove: ['Z'] }] }, '"two" cannot follow'],
  [{ outcomes: [{ drawn: true, add: [unit('C', 'blue', 'A1')] }] }, 'A1 already holds A'],
  [{ next: 'dust-quick-battle' }, 'Its sides must be blue and red'],
  [{ next: 'arc-ambush' }, 'a series keeps to one game'],
  [{ battles: { two: battle({ series: { next: 'three' } }) } }, 'battle "three"'],
  [{ battles: { two: battle({ map: { columns: 4, rows: 4, image: 'a.png' } }) } }, 'cannot have a picture'],
])('the mistake in a series with %j is told before play', async (changes, message) => {
  const file = new DataFile(
    'one.json',
    JSON.stringify(battle({ series: { next: 'two', battles: { two: battle() }, ...changes } })),
  );
  const opening = async () => expectLinkedIn(file, openGame(file.data, { seed: 'series' }));
  await expect(opening()).rejects.toThrow(message);
});

test('each bundled battle of the Cold Seam leads on, whatever its result', async () => {
  const names = (await bundledNames()).filter((name) => name.startsWith('dust-seam-'));
  const games = await Promise.all(names.map((name) => loadGame(name)));
  expect(games).toMatchObject(
    [1, 2, 2, 3, 4, 5].map((number) => ({ scenario: { series: { battle: number, of: 5 } } })),
  );
});
