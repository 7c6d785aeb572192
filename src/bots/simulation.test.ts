import { expect, test } from 'vitest';
import { haloTactics } from '../rulesets/halo-tactics/index.ts';
import { scenarioOf } from '../rulesets/halo-tactics/testing/table.ts';
import { playGame, simulate } from './simulation.ts';

const match = { ruleset: haloTactics, scenario: scenarioOf(['A1 A1', 'A2 A3', 'B1 M1', 'B2 M3']), seed: 's', bots: {} };

test('a game follows from the seed and its own number alone', () => {
  const games = [];
  simulate(match, 5, (game) => games.push(game));
  expect(playGame(match, 4)).toEqual(games[3]);
  expect(games[3].commands).not.toEqual(games[2].commands);
  expect(playGame({ ...match, seed: 'other' }, 4).commands).not.toEqual(games[3].commands);
});

test('the tally accounts for every game and command', () => {
  const { wins, draws, errors, actions, commands } = simulate(match, 40);
  expect([wins.red + wins.blue + draws, errors]).toEqual([40, 0]);
  expect(Object.keys(commands)).toEqual(haloTactics.commandTypes);
  expect(Object.values(commands).reduce((sum, count) => sum + count)).toBe(actions);
});

test('a game that throws is counted as an error, and the rest go on', () => {
  const broken = { ...match, ruleset: { ...haloTactics, candidates: () => [] } };
  expect(playGame(broken, 1)).toMatchObject({ result: null, error: 'Expected something to pick from.' });
  expect(simulate(broken, 3)).toMatchObject({ games: 3, errors: 3, draws: 0 });
});
