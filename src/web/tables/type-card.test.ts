import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { openGame } from '../../formats/game-file.ts';
import { bundledPath } from '../../platform/bundled.ts';
import { typeCardOf } from './type-card.ts';

function tableOf(name, more = {}) {
  const { ruleset, state } = openGame({ ...parse(readFileSync(bundledPath(name), 'utf8')), ...more }, { seed: '' });
  return { ruleset, view: ruleset.view(state, state.sides[0].id) };
}

test.each([
  ['dust-direct-fire', 'lothar', { move: 3 }, { label: 'Move', value: '3' }],
  ['halo-boarding-drill', 'marine', { range: 11 }, { label: 'Range', value: '11' }],
  ['arc-first-contact', 'smg-team', { tac: 4 }, { label: 'TAC', value: '4' }],
])(
  "%s: a type's card has the scenario's figures, and the bundled ones only if it keeps them",
  (name, id, change, figure) => {
    const usual = tableOf(name);
    expect(typeCardOf(usual, id)).toBe(usual.ruleset.unitTypes.find((card) => card.id === id));
    const card = typeCardOf(tableOf(name, { types: { [id]: { name: 'Veterans', ...change } } }), id);
    expect(card.name).toBe('Veterans');
    expect(card.figures).toContainEqual({ ...figure, house: true });
  },
);
