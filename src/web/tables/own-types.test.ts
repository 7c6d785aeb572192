import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { openGame } from '../../formats/game-file.ts';
import { bundledPath } from '../../platform/bundled.ts';
import { skirmishNamed } from './skirmish.ts';

/** A type's card in the force builder and at the table, with the scenario's first unit made one of that type. */
function cardsOf(name, id, more = {}) {
  const file = { ...parse(readFileSync(bundledPath(name), 'utf8')), ...more };
  file.units = [{ ...file.units[0], type: id }, file.units.at(-1)];
  const ruleset = skirmishNamed(file.ruleset);
  const { state } = openGame(file, { seed: '' });
  const lists = [ruleset.typesOnOffer(file), ruleset.typesInPlay(ruleset.view(state, state.sides[0].id))];
  const named = (cards) => cards.find((card) => card.id === id);
  return { cards: lists.map(named), bundled: named(ruleset.unitTypes) };
}

test.each([
  ['dust-direct-fire', 'lothar', { move: 3 }, { label: 'Move', value: '3' }],
  ['halo-boarding-drill', 'marine', { range: 11 }, { label: 'Range', value: '11' }],
  ['arc-first-contact', 'smg-team', { tac: 4 }, { label: 'TAC', value: '4' }],
])("%s: a changed type's card has the scenario's figure, and keeps the rest", (name, id, change, figure) => {
  const { cards, bundled } = cardsOf(name, id);
  expect(cards).toEqual([bundled, bundled]);
  const figures = bundled.figures.map((line) => (line.label === figure.label ? { ...figure, house: true } : line));
  expect(figures).not.toEqual(bundled.figures);
  const changed = { ...bundled, name: 'Veterans', figures };
  expect(cardsOf(name, id, { types: { [id]: { name: 'Veterans', ...change } } }).cards).toEqual([changed, changed]);
});

test.each([
  [
    'dust-direct-fire',
    { class: 'vehicle', armour: 3, health: 4, weapons: { ray: { name: 'Ray', range: 5, vehicle: ['2/1'] } } },
    {},
    'range 5',
  ],
  [
    'halo-boarding-drill',
    { speed: 5, attack: 9, defense: 15, damage: 3, health: 5, range: 4, powers: ['ray'] },
    { powers: { ray: { name: 'Ray', use: 'replaces-attack', damage: 2 } } },
    'replaces an attack, 2 damage',
  ],
  [
    'arc-first-contact',
    { tac: 5, morale: 5, figures: [{ count: 4, weapons: ['ray'] }] },
    { weapons: { ray: { name: 'Ray', ranges: [{ upTo: 9, dice: 2, soft: 5, hard: 7 }] } } },
    '2d10 at 5/7 to 9"',
  ],
])("%s: a new type's card has its weapons and powers", (name, novel, more, value) => {
  for (const card of cardsOf(name, 'novel', { types: { novel }, ...more }).cards) {
    expect(card.figures).toContainEqual({ label: 'Ray', value, house: true });
  }
});

test("a weapon's changed range is a house value, and its other lines keep their basis", () => {
  const types = { lothar: { weapons: { nebelwerfer: { range: 2 } } } };
  const { cards, bundled } = cardsOf('dust-direct-fire', 'lothar', { types });
  const isRange = ({ label }) => label === 'Nebelwerfer';
  expect(bundled.figures.find(isRange).house).toBe(false);
  const figures = bundled.figures.map((line) =>
    isRange(line) ? { ...line, value: 'range 2, Reload', house: true } : line,
  );
  expect(cards.map((card) => card.figures)).toEqual([figures, figures]);
});
