import { expect, test } from 'vitest';
import { sample } from '../../../../test/support/sample.ts';
import { diceFrom, Playout, Stream } from '../../../kernel/index.ts';
import { haloTactics } from '../index.ts';
import { table } from '../testing/table.ts';

const ATTACKS = sample(10_000, 100_000);
const in36ths = ({ outcomes }) => outcomes.map(({ damage, p }) => [damage, Math.round(p * 36)]);
const odds = (t, query = {}) => haloTactics.odds(t.game.state, { attacker: 'A1', target: 'B1', ...query });

test('HT-20: a marine hits a marine 21 times in 36, whoever is to act', () => {
  // prettier-ignore
  expect(in36ths(odds(table(['A1 A1', 'B1 M1'], { first: 'blue' })))).toEqual([[0, 15], [1, 20], [2, 1]]);
});

test('an attack that cannot be made has a refusal in place of odds', () => {
  const t = table(['A1 A1', 'B1 N1']);
  expect([odds(t).rule, odds(t, { weapon: 'grenade' }).rule, odds(t, { weapon: 'axe' }).rule]).toEqual([
    'HT-20',
    'HT-22',
    'HT-7',
  ]);
});

test.each([
  ['a shot into cover', ['A1 A1', 'B1 F1'], 'A1 attack B1', {}],
  ['a wounded shot after a long move', ['A1 A1 marine 2', 'B1 F1'], 'A1 move A6 attack B1', { manner: 'moving' }],
  ['Concentrated Fire at an Elite that it wounds', ['A1 A1 elite', 'B1 F1 elite 6'], 'A1 attack B1', {}],
  ['a grenade against a shield', ['A1 A1', 'B1 F1 elite 2'], 'A1 grenade F1', { weapon: 'grenade' }],
])('the odds of %s agree with rolled attacks', (_, units, line, query) => {
  const t = table(units, { map: { terrain: { crates: ['F1'] } } });
  const { state } = t.game;
  const random = new Stream(line);
  const command = t.read(line);
  const rolled = new Map();
  for (let attack = 0; attack < ATTACKS; attack++) {
    const playout = new Playout(haloTactics, haloTactics.imagine(state, 'red', random), diceFrom(random));
    playout.play('red', command);
    const lost = state.characters[1].health - playout.state.characters[1].health;
    rolled.set(lost, (rolled.get(lost) ?? 0) + 1);
  }
  const { outcomes } = odds(t, query);
  expect(haloTactics.preview(state, command)).toMatchObject([{ target: 'B1', odds: { outcomes } }]);
  expect([...rolled.keys()].sort((a, b) => a - b)).toEqual(outcomes.map(({ damage }) => damage));
  for (const { damage, p } of outcomes) {
    expect(Math.abs(rolled.get(damage) / ATTACKS - p)).toBeLessThan(4 * Math.sqrt((p * (1 - p)) / ATTACKS));
  }
});
