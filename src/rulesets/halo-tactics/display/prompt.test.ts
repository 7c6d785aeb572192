import { expect, test } from 'vitest';
import { labelOf } from '../../../geometry/index.ts';
import { haloTactics } from '../index.ts';
import { BULKHEAD, table } from '../testing/table.ts';

test('what is greyed out says why', () => {
  const t = table(['A1 A1', 'A2 A3', 'B1 T1'], { map: BULKHEAD }).play('A1 pass');
  const lines = ['A1 move {to}', 'A2 attack {target}', 'A2 open {door}', 'A2 grenade {target}', 'A2 push {target}'];
  expect(lines.map((line) => t.action(line).unavailable?.rule)).toEqual(['HT-3', 'HT-20', 'HT-11', 'HT-22', undefined]);
});

test('a move before an attack offers only squares with a target, and the odds follow the square', () => {
  const t = table(['A1 A1', 'B1 Q1'], { map: { rows: 1 } });
  const action = t.action('A1 move {to} attack {target}');
  expect(action.blanks[0].tiles.map((tile) => labelOf(t.game.scenario.board.grid, tile))).toEqual(['E1', 'F1', 'G1']);
  const label = (to) => haloTactics.narrow(t.game.state, action, { to })[1].options[0].label;
  expect([label('E1'), label('F1')]).toEqual(['B1 (Marine, 4/4): 58% to hit', 'B1 (Marine, 4/4): 17% to hit']);
});

test('a grenade says whom it would catch', () => {
  const { options } = table(['A1 A1', 'A2 D2', 'B1 E1']).action('A1 grenade {target}').blanks[0];
  expect(options[0]).toEqual({ value: 'E1', label: 'E1: catches B1 and your own A2', at: [4.5, 0.5] });
});

test('the side that waits can only resign, and a spectator can do nothing', () => {
  const { state } = table(['A1 A1', 'B1 E1']).game;
  const offered = (seat) => haloTactics.prompt(state, seat).actions.filter(({ unavailable }) => !unavailable);
  expect([offered('blue').map(({ line }) => line), offered('@spectator')]).toEqual([['resign blue'], []]);
});

test('a grenade is described by its own rule, with or without a move', () => {
  const t = table(['A1 A1', 'B1 E1']);
  const lines = ['A1 move {to} grenade {target}', 'A1 grenade {target} move {to}', 'A1 move {to} attack {target}'];
  expect(lines.map((line) => t.action(line).rule)).toEqual(['HT-22', 'HT-22', 'HT-8']);
});

test("a grenade's footprint is where it lands, and the squares beside that which no wall shelters", () => {
  // prettier-ignore
  const { state } = table(['A1 A1', 'B1 E1'], { map: { walls: [[[5, 0], [5, 3]]] } }).game;
  const marksOf = (line) => haloTactics.footprint(state, haloTactics.parse(line, state) as never);
  const [blast, landing] = marksOf('A1 move B1 grenade E1');
  expect(landing).toEqual({ kind: 'spot', style: 'blast', at: [4.5, 0.5] });
  const tiles = blast.kind === 'tiles' ? blast.tiles : [];
  expect(tiles.map((tile) => labelOf(state.setting.board.grid, tile)).sort()).toEqual(['D1', 'D2', 'E1', 'E2']);
  expect(marksOf('A1 attack B1')).toEqual([]);
});
