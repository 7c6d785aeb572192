import { expect, test } from 'vitest';
import { openGame } from '../../src/formats/game-file.ts';
import { labelOf, tileAt } from '../../src/geometry/index.ts';
import { diceFrom, isSkirmish, Playout, Stream } from '../../src/kernel/index.ts';
import { bundledPath, bundledScenarios } from '../../src/platform/bundled.ts';
import { loadGame } from '../../src/platform/load.ts';
import { rulesetNamed } from '../../src/rulesets/index.ts';

/** What red's WOLF threatens, as blue knows it, in the labels of one row. */
function threatIn(ruleset, map, units, target?) {
  const sides = [{ id: 'blue' }, { id: 'red' }];
  const game = openGame({ ruleset, map, sides, first: 'blue', units }, { seed: 'threats' });
  const view = game.view('blue');
  const { grid } = game.ruleset.scene(view).board;
  const { reach, hits } = game.ruleset.threat(view, 'WOLF', target);
  const named = (tiles) => tiles.map((tile) => labelOf(grid, tile)).join(' ');
  const has = (tiles) => (x, y) => tiles.includes(tileAt(grid, [x, y]));
  return { reach: named(reach), hits: named(hits), reaches: has(reach), covers: has(hits) };
}

const pair = (blue, red) => [
  { id: 'ABLE', side: 'blue', ...blue },
  { id: 'WOLF', side: 'red', ...red },
];

test('Dust Tactics: two moves, or a move and a shot, and the unit in hand hides nothing behind it', () => {
  const units = pair({ type: 'allied-riflemen', at: 'D1' }, { type: 'axis-grenadiers', at: 'A1' });
  const map = { columns: 9, rows: 1 };
  expect(threatIn('dust-tactics', map, units)).toMatchObject({ reach: 'A1 B1 C1', hits: 'A1 B1 C1 D1' });
  expect(threatIn('dust-tactics', map, units, 'ABLE').hits).toBe('A1 B1 C1 D1 E1 F1');
});

test('Dust Tactics: an observer threatens what it sees and its gun can reach', () => {
  const map = { columns: 12, rows: 3, blocked: ['A2:L2'] };
  const units = pair({ type: 'allied-riflemen', at: 'L1' }, { type: 'axis-observers', at: 'A1' });
  expect(threatIn('dust-tactics', map, units).hits).not.toContain('L1');
  const gun = { id: 'GUN', side: 'red', type: 'lothar', at: 'A3' };
  expect(threatIn('dust-tactics', map, [...units, gun]).hits).toContain('L1');
});

test('Halo Tactics: a closed door stops a threat, unless the character stands ready to open it', () => {
  const map = { columns: 8, rows: 1, doors: [{ id: 'D', from: [4, 0], to: [4, 1] }] };
  const from = (at) => threatIn('halo-tactics', map, pair({ type: 'marine', at: 'H1' }, { type: 'marine', at }));
  expect(from('A1')).toMatchObject({ reach: 'B1 C1 D1', hits: 'A1 B1 C1 D1' });
  expect(from('D1').hits).toContain('H1');
});

test('Halo Tactics: on an open table, a move round a wall counts', () => {
  const map = {
    columns: 40,
    rows: 20,
    grid: 'none',
    walls: [
      [
        [6, 0],
        [6, 4],
      ],
    ],
  };
  const units = pair({ type: 'marine', at: [39, 19] }, { type: 'marine', at: [5, 2] });
  const { reaches, covers } = threatIn('halo-tactics', map, units);
  expect([covers(5, 3), covers(9, 2), covers(38, 2)]).toEqual([true, true, false]);
  expect([reaches(7, 3), reaches(25, 2)]).toEqual([true, false]);
});

test('Arc of Fire: a spotted unit moves or fires, and a hidden one shows nothing', () => {
  const map = { columns: 60, rows: 12, grid: 'none', terrain: { blocked: [{ box: [29, 0, 2, 12] }] } };
  const blue = { type: 'smg-team', at: [32, 6], cards: ['AS'] };
  const red = { type: 'smg-team', at: [36, 6], cards: ['KH'] };
  const { reaches, covers } = threatIn('arc-of-fire', map, pair(blue, { ...red, spotted: true }));
  expect([reaches(40, 6), reaches(50, 6), reaches(30, 6)]).toEqual([true, false, false]);
  expect([covers(32, 6), covers(27, 6)]).toEqual([true, false]);
  expect(threatIn('arc-of-fire', map, pair({ ...blue, at: [3, 6] }, red))).toMatchObject({ reach: '', hits: '' });
});

const skirmishes = (await bundledScenarios()).filter(({ ruleset }) => isSkirmish(rulesetNamed(ruleset)));
const games = await Promise.all(
  skirmishes.map(async ({ name }) => ({ name, game: await loadGame(bundledPath(name)) })),
);
// An open table is shaded by the inch, which no exact place can be held to.
const battles = games.filter(({ game }) => game.ruleset.scene(game.state).board.grid.shape !== 'none');

test.each(battles)('in $name, no move or aimed attack falls outside the threat', ({ name, game }) => {
  const { ruleset, scenario } = game;
  const random = new Stream(name);
  const playout = Playout.start(ruleset, scenario, diceFrom(random));
  const { grid } = ruleset.scene(playout.state).board;
  for (let played = 0; played < 30 && !playout.state.result; played++) {
    const side = ruleset.toAct(playout.state);
    const view = ruleset.view(playout.state, side);
    const candidates = ruleset.candidates(view, side, random);
    const command = random.pick(candidates);
    if (command.unit && played % 3 === 0) {
      const { reach, hits } = ruleset.threat(view, command.unit);
      const own = ruleset.prompt(view, side).actions.filter((each) => each.unit === command.unit && !each.unavailable);
      const offered = own.flatMap(({ blanks: [first] }) => first?.tiles ?? []);
      expect(offered.filter((tile) => !reach.includes(tile))).toEqual([]);
      // A grenade's blast goes beyond its throw.
      const aimed = candidates.filter(
        (each) => each.unit === command.unit && !ruleset.write(each, view).includes('grenade'),
      );
      const targets = aimed.flatMap((each) => ruleset.preview(view, each)[0]?.target ?? []);
      const struck = ruleset.units(view).filter(({ id }) => targets.includes(id));
      expect(struck.filter(({ x, y }) => !hits.includes(tileAt(grid, [x, y])))).toEqual([]);
    }
    playout.play(side, command);
  }
});
