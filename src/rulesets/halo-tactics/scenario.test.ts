import { expect, test } from 'vitest';
import { haloTactics } from './index.ts';
import { BULKHEAD, scenarioOf } from './testing/table.ts';

test('HT-19: a squad is of one faction, and of 400 points unless the scenario says', () => {
  expect(() => scenarioOf(['A1 A1', 'A2 A2 grunt', 'B1 T1'])).toThrow('A2 is Covenant and A1 is UNSC (HT-19)');
  const spartans = [1, 2, 3, 4].map((n) => `A${n} A${n} spartan`);
  expect(scenarioOf(spartans).characters).toHaveLength(4);
  expect(() => scenarioOf([...spartans, 'A5 A5'])).toThrow('red fields 420 points, and the limit is 400');
  expect(scenarioOf([...spartans, 'A5 A5'], { points: 500 }).characters).toHaveLength(5);
});

test('HT-19: the marine has its stated figures, and only published ones are marked so', () => {
  const marine = {
    speed: 6,
    attack: 8,
    defense: 15,
    damage: 1,
    health: 4,
    range: 12,
    wounded: { speed: 5, attack: 7 },
  };
  expect(scenarioOf([]).types.marine).toMatchObject(marine);
  const official = haloTactics.unitTypes.flatMap(({ id, figures }) =>
    figures
      .filter(({ house, value }) => !house && /^\d/.test(value))
      .map(({ label, value }) => `${id} ${label} ${value}`),
  );
  expect(official).toEqual([
    'odst Defense 15',
    'spartan Defense 16',
    ...[
      'Speed 8, or 7 wounded',
      'Attack 9, or 8 wounded',
      'Defense 15, or 14 wounded',
      'Damage 3, or 3 wounded',
      'Health 8',
      'Shield 1',
    ].map((figure) => `elite ${figure}`),
    'zealot Defense 16',
  ]);
});

test('a change to a type keeps its other figures, and is no longer published', () => {
  const { spartan } = scenarioOf([], { types: { spartan: { defense: 18, wounded: { speed: 2 } } } }).types;
  expect(spartan).toMatchObject({ defense: 18, health: 10, wounded: { speed: 2, attack: 9 }, published: [] });
  expect(scenarioOf([]).types.spartan.published).toEqual(['defense']);
});

test.each([
  [['A1 A1 marin'], {}, 'Did you mean "marine"?'],
  [['A1 A1 marine 5'], {}, 'has 4 Health'],
  [['A1 A1', 'B1 A1'], {}, 'B1 stands where A1 already is'],
  [['A1 A1'], { map: { blocked: ['A1'] } }, 'where nobody can go'],
  [['A1 5,1'], { map: { ...BULKHEAD, grid: 'none' } }, 'on the line of a wall'],
  [[], { map: { grid: 'hex' } }, 'square or none'],
  [[], { types: { marine: { powers: ['sprnt'] } } }, 'Did you mean "sprint"?'],
  [[], { types: { brute: { speed: 6 } } }, 'This is missing.'],
  [[], { first: 'green' }, 'There is no side "green"'],
])('a mistake is explained: %j %j', (units, fields, message) => {
  expect(() => scenarioOf(units, fields)).toThrow(message);
});

test('HT-19: no character is the equal of a dearer one of its faction in every figure', () => {
  const types = Object.values(scenarioOf([]).types);
  const figures = ['attack', 'defense', 'damage', 'health', 'shield'];
  const outclasses = (a, b) => figures.every((figure) => (a[figure] ?? 0) >= (b[figure] ?? 0)) && a.range >= b.range;
  const pairs = types.flatMap((a) =>
    types
      .filter((b) => a.faction === b.faction && a.points < b.points && outclasses(a, b))
      .map((b) => `${a.name} over ${b.name}`),
  );
  expect(pairs).toEqual([]);
});
