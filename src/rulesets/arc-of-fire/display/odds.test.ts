import { expect, test } from 'vitest';
import { sample } from '../../../../test/support/sample.ts';
import { copy, diceFrom, Playout, Stream } from '../../../kernel/index.ts';
import { arcOfFire } from '../index.ts';
import { blue, box, duel, red, start } from '../testing/table.ts';

const chances = (state, attacker, target) =>
  Object.fromEntries(arcOfFire.odds(state, { attacker, target }).outcomes.map(({ result, p }) => [result, p]));

test('an SMG takes a figure in the open out with any 8, or two 7s', () => {
  expect(chances(duel().game.state, 'A.1', 'B.1').out).toBeCloseTo(1 - 0.6 ** 3 - 3 * 0.1 * 0.6 ** 2, 12);
});

const ATTACKS = sample(10_000, 100_000);
const hardCover = { map: { terrain: { rock: box(8, 17, 8, 3) } }, b: { mode: 'defence', spotted: true } };

test.each([
  ['in the open', {}, ['wounded', 'out']],
  ['in hard cover, in Defence', hardCover, ['wounded', 'out']],
  ['at a wounded figure, Confused', { a: { mode: 'confused' }, b: { figures: [{ wounded: true }] } }, [null, 'out']],
  ['at an armoured car', { a: { type: 'bunker' }, b: { type: 'armoured-car' } }, ['disabled', 'destroyed']],
])('the odds agree with rolled attacks %s', (_, options, [hurt, gone]) => {
  const { state } = duel(options).game;
  const expected = chances(state, 'A.1', 'B.1');
  const { setting, ...position } = state;
  const dice = diceFrom(new Stream('odds'));
  const counts = {};
  for (let attack = 0; attack < ATTACKS; attack++) {
    const playout = new Playout(arcOfFire, Object.assign(copy(position), { setting }), dice);
    playout.play('red', { type: 'fire', unit: 'A', figure: 'A.1', target: 'B.1' });
    const { out, wounded, broken } = playout.state.units[1].figures[0];
    const result = out ? gone : [wounded && hurt, broken && 'broken'].filter(Boolean).join(' and ') || 'nothing';
    counts[result] = (counts[result] ?? 0) + 1;
  }
  expect(Object.keys(counts).sort()).toEqual(Object.keys(expected).sort());
  for (const [result, p] of Object.entries(expected)) {
    expect(Math.abs(counts[result] / ATTACKS - p), result).toBeLessThan(4 * Math.sqrt((p * (1 - p)) / ATTACKS));
  }
});

test("a unit's id means its first fit figure, whoever's card it is", () => {
  const { state } = duel({ b: { figures: [{ broken: true }] } }).game;
  expect(arcOfFire.odds(state, { attacker: 'B', target: 'A' }).notes[0]).toMatch(/^B\.2 at A\.1/);
});

test('the referee has odds on a hidden unit, and its enemy does not', () => {
  const { game } = start([red('A', [10, 10], { type: 'bunker' }), blue('B', [10, 30])]);
  const query = { attacker: 'A', target: 'B' };
  expect(arcOfFire.odds(game.view(), query).outcomes).toHaveLength(5);
  expect(arcOfFire.odds(game.view('red'), query).rule).toBe('AF-15');
});

test('a volley is previewed shot by shot', () => {
  const shots = arcOfFire.preview(duel().game.view('red'), { type: 'volley', unit: 'A', target: 'B' });
  expect(shots.map(({ target }) => target)).toEqual(['B.1', 'B.2', 'B.3', 'B.4']);
});
