import { expect, test } from 'vitest';
import { sample } from '../../../../test/support/sample.ts';
import { diceFrom, Playout, Stream } from '../../../kernel/index.ts';
import { dustTactics } from '../index.ts';
import { battle } from '../testing/table.ts';

const ATTACKS = sample(10_000, 100_000);

const oddsOf = (state, query) => {
  const odds = dustTactics.odds(state, { attacker: 'B', target: 'R', ...query });
  return 'outcomes' in odds ? odds.outcomes : odds;
};

test('five rifles in the open are five dice at a third', () => {
  const { state } = battle({ B: 'allied-riflemen A1', R: 'axis-grenadiers D1' });
  const expected = [32, 80, 80, 40, 10, 1].map((ways, damage) => ({ damage, p: expect.closeTo(ways / 243, 12) }));
  expect(oddsOf(state, {})).toEqual(expected);
});

test("odds are given whoever's turn it is, and refused for an attack that the position forbids", () => {
  const { state } = battle({ B: 'lothar A1', R: 'luther F1' }, { first: 'red', map: { blocked: ['B1'] } });
  expect(oddsOf(state, { manner: 'strike' })).toHaveLength(5);
  expect(oddsOf(state, {})).toMatchObject({ rule: 'DT-12' });
  expect(oddsOf(state, { manner: 'charge' })).toMatchObject({ rule: 'DT-3' });
});

test.each([
  ['re-rolls into soft cover, capped', 'allied-riflemen A1', 'axis-grenadiers D1 3', 'sustain', undefined],
  ['hard cover, grenades and close combat', 'allied-riflemen A1 3', 'axis-grenadiers B1', 'shoot', undefined],
  ['a salvo of rockets', 'steel-rain A1', 'luther H1', 'shoot', 'rockets x3'],
  ['flame and charges against a walker', 'assault-rangers A1', 'luther B1', 'sustain', undefined],
  ['a sniper with a spotter', 'allied-snipers A1', 'axis-command D1', 'sustain', undefined],
])('the odds agree with rolled attacks: %s', (name, B, R, manner, weapon) => {
  const { state } = battle(
    { B, R, R2: 'lothar L9' },
    { map: { terrain: { 'soft-cover': ['D1'], 'hard-cover': ['B1'] } } },
  );
  const command = dustTactics.parse(`B ${manner} R with ${weapon ?? 'all'}`, state) as never;
  const random = new Stream(name);
  const dice = diceFrom(random);
  const counts = Array(6).fill(0);
  for (let attack = 0; attack < ATTACKS; attack++) {
    const playout = new Playout(dustTactics, dustTactics.imagine(state, 'blue', random), dice);
    playout.play('blue', command);
    counts[state.units[1].health - playout.state.units[1].health]++;
  }

  const [{ odds }] = dustTactics.preview(state, command);
  expect(oddsOf(state, { manner, weapon })).toEqual(odds.outcomes);
  counts.forEach((count, damage) => {
    const p = odds.outcomes.find((outcome) => 'damage' in outcome && outcome.damage === damage)?.p ?? 0;
    expect(Math.abs(count / ATTACKS - p)).toBeLessThanOrEqual(4 * Math.sqrt((p * (1 - p)) / ATTACKS));
  });
});
