import { expect, test } from 'vitest';
import { rulesets } from '../../../rulesets/index.ts';
import { EDITED_GAMES, gameOf } from './games.ts';
import { shapeAt } from './shape.ts';
import { basisInEntry, basisOfNumber, copyOf, idFor, overlaid } from './tables.ts';

const [CAMPAIGN, DUST, ARC] = ['meta-campaign', 'dust-tactics', 'arc-of-fire'].map((ruleset) => gameOf({ ruleset }));

test('every game that Sandtable referees has an editor', () => {
  expect(EDITED_GAMES.map(({ ruleset }) => ruleset)).toEqual(rulesets);
});

test.each([
  [CAMPAIGN, 'units 0 at', { kind: 'place' }],
  [CAMPAIGN, 'units 0 id', { kind: 'text', about: 'Its callsign.' }],
  [CAMPAIGN, 'units 0 broken', { kind: 'words', options: ['mobility', 'weapon'] }],
  [CAMPAIGN, 'upgrades optics add sight', { kind: 'number', whole: true, max: 1000 }],
  [CAMPAIGN, 'map terrain woods', { kind: 'area' }],
  [CAMPAIGN, 'briefing', { kind: 'text', long: true }],
  [CAMPAIGN, 'orders', { kind: 'text', long: true }],
  [DUST, 'types lothar figures', { kind: 'mixed', lists: true }],
  [DUST, 'types lothar weapons mg44 shots', { kind: 'number', max: 20 }],
  [DUST, 'map walls 0', { kind: 'points' }],
  [ARC, 'units 0 mode', { kind: 'choice' }],
  [ARC, 'units 0 figures 0', { kind: 'group', short: true }],
])('%$: the form for a field comes from its schema', (game, path, shape) => {
  expect(shapeAt(game.shape, path.split(' '))).toMatchObject(shape);
});

test('a figure is a house value unless its data says otherwise, and a copy claims nothing', () => {
  const { lothar } = DUST.bundled.types;
  expect(['points', 'armour', 'name'].map((field) => basisInEntry(lothar, field))).toEqual([
    'published',
    'house',
    undefined,
  ]);
  expect(basisInEntry(copyOf(lothar), 'points')).toBe('house');
});

test('a number has the basis that its data gives, or else that of the rule it cites', () => {
  const basis = (game, name) => basisOfNumber(game, name, shapeAt(game.shape, ['rules', name]));
  expect([basis(ARC, 'fireDie'), basis(ARC, 'move')]).toEqual(['source', 'house']);
  expect(basis(CAMPAIGN, 'digInDefence')).toBe(CAMPAIGN.ruleset.rules.find(({ id }) => id === 'MC-27').basis);
});

test('changes are laid over the bundled tables, and Hits take the place of FS', () => {
  const { infantry } = overlaid(CAMPAIGN.bundled, { types: { infantry: { hits: 2 } } }).types;
  expect(infantry).toMatchObject({ name: 'Infantry', hits: 2 });
  expect(infantry).not.toHaveProperty('fs');
});

test('a new entry gets an id from its name', () => {
  expect([idFor('Heavy walker', []), idFor('Medic!', ['medic']), idFor('?', [])]).toEqual([
    'heavy-walker',
    'medic-1',
    'entry',
  ]);
});

test("under V5 a shared number cites its FC rule and takes that rule's basis, and under the wiki's rules its MC one", () => {
  const v5 = gameOf({ ruleset: 'meta-campaign', edition: 'v5' });
  const shape = (game, name) => shapeAt(game.shape, ['rules', name]);
  const cited = (game) =>
    ['digInDefence', 'maneuverAttacks', 'bombardLoss', 'sight'].map(
      (name) => /[FM]C-\d+/.exec(shape(game, name).about)[0],
    );
  expect(cited(v5)).toEqual(['FC-18', 'FC-4', 'FC-24', 'MC-6']);
  expect(cited(CAMPAIGN)).toEqual(['MC-27', 'MC-11', 'MC-29', 'MC-6']);
  expect(['digInDefence', 'digInStarts'].map((name) => basisOfNumber(v5, name, shape(v5, name)))).toEqual([
    'published',
    'ruling',
  ]);
});

test('a field that an entry can do without can be emptied, and keeps its form and its description', () => {
  const field = (name) => shapeAt(CAMPAIGN.shape, ['types', 'infantry', name]);
  expect(field('sight')).toMatchObject({ kind: 'number', about: 'In tiles.', nullable: true });
  expect(field('class').nullable).toBeUndefined();
  expect(overlaid(CAMPAIGN.bundled, { types: { infantry: { damage: null } } }).types.infantry).not.toHaveProperty(
    'damage',
  );
});
