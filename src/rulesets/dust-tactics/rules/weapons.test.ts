import { expect, test } from 'vitest';
import { diceFrom, Playout, Stream } from '../../../kernel/index.ts';
import { dustTactics } from '../index.ts';
import { battle, BLANK, HIT } from '../testing/table.ts';

const phaser = { luther: { weapons: { phaser: { range: 6, infantry: ['2/3'], phaser: true } } } };

test('DT-46: Burst doubles the dice at a target that has not moved this round', () => {
  const dice = (...before) =>
    battle({ B: 'heavy-flak-grenadiers A1', R: 'axis-grenadiers C1' }, { first: 'red' }).fire(...before, 'B shoot R')[0]
      .dice.length;
  expect(dice('R done')).toBe(12);
  expect(dice('R move D1', 'R done')).toBe(6);
  expect(dice('R move D1', 'R done', 'B done', 'first blue')).toBe(12);
});

test('DT-47: flame beyond range 1 also hits whoever is in between, a friend included', () => {
  const { state, fire, unit } = battle(
    { B: 'hot-dog A1', B2: 'allied-observers B1', R: 'axis-grenadiers C1' },
    { rolls: { B: [HIT] } },
  );
  const previews = dustTactics.preview(state, { type: 'shoot', unit: 'B', aims: [{ target: 'R', weapon: 'napalm' }] });
  expect(previews.map(({ target }) => target)).toEqual(['R', 'B2']);
  expect(fire('B shoot R with napalm')).toMatchObject([{ damage: 5 }, { target: 'B2', stray: true, damage: 2 }]);
  expect(unit('B2').health).toBe(0);
});

test("DT-48: each of a phaser's hits throws more dice, whose hits are the damage, and cover is no help", () => {
  const options = {
    types: phaser,
    map: { terrain: { 'hard-cover': ['C1'] } },
    rolls: { B: [HIT, BLANK, HIT, HIT, BLANK] },
  };
  const [fired] = battle({ B: 'luther A1', R: 'axis-grenadiers C1' }, options).fire('B shoot R with phaser');
  expect(fired).toMatchObject({ hits: 1, cover: 'none', phased: [HIT, HIT, BLANK], damage: 2 });
});

const squad = (type, hero, health = undefined) => ({ R: `${type} B1 ${health ?? ''}`, RH: { type: hero, joins: 'R' } });

test.each([
  ['a phaser', { B: 'luther A1', R: 'axis-grenadiers C1' }, ['B sustain R with phaser']],
  [
    'Berserk and close combat',
    { B: 'laser-grenadiers A1', H: { type: 'sigrid', joins: 'B' }, ...squad('axis-grenadiers', 'markus') },
    ['B berserk', 'B sustain R'],
  ],
  ['flame at a hero and squad', { B: 'assault-rangers A1 2', ...squad('axis-grenadiers', 'markus', 1) }, ['B shoot R']],
  ['a sniper at a hero and squad', { B: 'axis-snipers A1', ...squad('axis-observers', 'markus', 1) }, ['B sustain R']],
])('the odds of %s are those of its dice', (_, units, lines) => {
  const { state, play } = battle(units, { types: phaser });
  play(...lines.slice(0, -1));
  const command = dustTactics.parse(lines.at(-1), state) as never;
  const random = new Stream('odds');
  const health = (battle) => battle.units.reduce((sum, unit) => sum + (unit.side === 'red' ? unit.health : 0), 0);
  const losses = Array.from({ length: 4000 }, () => {
    const playout = new Playout(dustTactics, dustTactics.imagine(state, 'blue', random), diceFrom(random));
    playout.play('blue', command);
    return health(state) - health(playout.state);
  });
  const { outcomes } = dustTactics.preview(state, command)[0].odds;
  expect(outcomes.length).toBeGreaterThan(2);
  for (const { damage, p } of outcomes as { damage: number; p: number }[]) {
    expect(Math.abs(losses.filter((lost) => lost === damage).length / losses.length - p)).toBeLessThan(0.03);
  }
});

test('the four whole cards have no house figure, and the corrected ones are entered', () => {
  const card = (id) => dustTactics.unitTypes.find((type) => type.id === id);
  const line = (id, label) => card(id).figures.find((figure) => figure.label.startsWith(label));
  const whole = ['blackhawk', 'heavy-laser-grenadiers', 'lara', 'rhino'].map(card);
  expect(whole.flatMap(({ figures }) => figures.filter(({ house }) => house))).toEqual([]);
  expect(whole.map(({ points }) => points)).toEqual([22, 30, 21, 22]);
  expect(line('blackhawk', 'Dual Heavy PIAT against vehicle').value).toBe('6/1 6/1 5/1 5/1 4/1 4/1 3/1');
  expect(line('lara', 'Two MG 44 against infantry').value).toBe('10/1 5/1 3/1 -');
  expect(line('assault-rangers', 'Demolition').value).toContain('5 shots');
  expect(line('axis-command', 'Machine gun against infantry').value).toBe('4/1 3/1 1/1 1/1');
});
