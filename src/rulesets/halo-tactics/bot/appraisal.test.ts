import { expect, test } from 'vitest';
import { haloTactics } from '../index.ts';
import { table } from '../testing/table.ts';

function best(t, ...lines) {
  const worth = (line) => haloTactics.appraise(t.game.state, 'red', t.read(line));
  return lines.reduce((a, b) => (worth(b) > worth(a) ? b : a));
}

test('a bot finishes off the wounded, and keeps grenades away from its friends', () => {
  const t = table(['A1 A3', 'A2 E6', 'B1 E1', 'B2 E5 marine 1']);
  expect(best(t, 'A1 pass', 'A1 attack B1', 'A1 grenade E5', 'A1 attack B2')).toBe('A1 attack B2');
});

test('a bot closes on the enemy round a wall, and turns to an objective when time is short', () => {
  const units = ['A1 J1', 'B1 T1'];
  const fields = { map: { blocked: ['K1:K8'] }, objectives: [{ id: 'mast', at: 'D1' }] };
  const moves = ['A1 pass', 'A1 move J7', 'A1 move E1'];
  expect(best(table(units, fields), ...moves)).toBe('A1 move J7');
  expect(best(table(units, { ...fields, rounds: 1 }), ...moves)).toBe('A1 move E1');
});
