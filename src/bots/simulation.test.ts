import { expect, test } from 'vitest';
import { loadGame } from '../platform/load.ts';
import { haloTactics } from '../rulesets/halo-tactics/index.ts';
import { scenarioOf } from '../rulesets/halo-tactics/testing/table.ts';
import { intervalOf } from './interval.ts';
import { simulate } from './simulation.ts';
import { addTally } from './tally.ts';

const match = { ruleset: haloTactics, scenario: scenarioOf(['A1 A1', 'A2 A3', 'B1 M1', 'B2 M3']), seed: 's', bots: {} };
const sum = (counts) => Object.values(counts).reduce((total, count) => total + count, 0);

test('a game follows from the seed and its own number alone, so tallies add up in any order', () => {
  const detailed = { ...match, bots: { red: 'greedy' }, swap: true, detailed: true };
  expect(addTally(simulate(detailed, 4, 4), simulate(detailed, 3))).toEqual(simulate(detailed, 7));
  expect(simulate(match, 1, 4).commands).not.toEqual(simulate(match, 1, 3).commands);
  expect(simulate({ ...match, seed: 'other' }, 1, 4).commands).not.toEqual(simulate(match, 1, 4).commands);
});

test('the tally accounts for every game and command', () => {
  const { wins, draws, errors, actions, commands, rounds } = simulate(match, 40);
  expect([sum(wins) + draws, sum(rounds), errors]).toEqual([40, 40, 0]);
  expect(Object.keys(commands)).toEqual(haloTactics.commandTypes);
  expect(sum(commands)).toBe(actions);
});

test('swapped bots take each other’s sides in even games, and their wins go with them', () => {
  const swapped = { ...match, bots: { red: 'greedy' }, swap: true };
  expect(simulate(swapped, 1, 1)).toEqual(simulate({ ...match, bots: { red: 'greedy' } }, 1, 1));
  expect(simulate(swapped, 1, 2)).toEqual(simulate({ ...match, bots: { blue: 'greedy' } }, 1, 2));
  expect(simulate(swapped, 2)).toMatchObject({ wins: { red: 1, blue: 1 }, botWins: { greedy: 2, random: 0 } });
});

test('a game that throws is counted as an error, and the rest go on', () => {
  const tally = simulate({ ...match, ruleset: { ...haloTactics, candidates: () => [] } }, 9);
  expect(tally).toMatchObject({ games: 9, errors: 9, draws: 0 });
  expect(tally.failures.at(-1)).toEqual({ game: 5, error: 'Expected something to pick from.' });
});

test.each(['dust-pithead', 'arc-crossroads', 'halo-reactor-deck'])(
  'following the units of %s changes no game, and accounts for each of them',
  async (name) => {
    const { ruleset, scenario, state } = await loadGame(name);
    const bots = Object.fromEntries(state.sides.map(({ id }) => [id, 'greedy']));
    const { fortunes, ...tally } = simulate({ ruleset, scenario, seed: 's', bots, detailed: true }, 2);
    expect(tally).toEqual(simulate({ ruleset, scenario, seed: 's', bots }, 2));

    for (const { id: side } of state.sides) {
      const [own, enemy] = [true, false].map((is) =>
        ruleset.units(state).filter((unit) => (unit.side === side) === is),
      );
      const total = (units, counts) => sum(units.map(({ id }) => counts[id]));
      expect(total(own, fortunes.survived) + sum(fortunes.deaths[side])).toBe(2 * own.length);
      expect(total(own, fortunes.dealt)).toBeLessThanOrEqual(total(enemy, fortunes.taken));
      expect(total(own, fortunes.dealt)).toBeGreaterThan(total(enemy, fortunes.taken) / 2);
    }
  },
);

test('damage goes to the unit that fired, and a death to the square where it fell', () => {
  const scenario = scenarioOf(['A1 A1', 'B1 C1']);
  const stands = (view, side, random) =>
    haloTactics.candidates(view, side, random).filter(({ type }) => ['first', 'pass', 'attack'].includes(type));
  const ruleset = { ...haloTactics, candidates: stands };
  const { wins, fortunes } = simulate(
    { ruleset, scenario, seed: 's', bots: { red: 'greedy', blue: 'greedy' }, detailed: true },
    10,
  );
  expect(fortunes.survived).toEqual({ A1: wins.red, B1: wins.blue });
  expect(fortunes.dealt.A1).toBeGreaterThan(0);
  expect(fortunes.dealt.A1).toBeLessThanOrEqual(fortunes.taken.B1);
  expect([Object.keys(fortunes.deaths.red), Object.keys(fortunes.deaths.blue).length > 0]).toEqual([['0'], true]);
});

test.each([
  [50, 100, 0.4038, 0.5962],
  [81, 263, 0.2553, 0.3662],
  [0, 20, 0, 0.1611],
  [20, 20, 0.8389, 1],
])('Wilson’s interval for %i of %i', (count, of, low, high) => {
  expect(intervalOf(count, of)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});
