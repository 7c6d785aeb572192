import { expect, test } from 'vitest';
import { haloTactics } from '../index.ts';
import { table } from '../testing/table.ts';

const cautionOf = (t, line) => haloTactics.caution(t.game.state, t.read(line));

test('HT-17: a push names the teammate and what it will cost', () => {
  const pushing = (health) =>
    cautionOf(table([`A1 A1 marine ${health}`, 'A2 A3', 'B1 T1']).play('A1 pass'), 'A2 push A1');
  expect(pushing(4)).toBe('A2 gives up its activation. A1 acts again at once, and then loses 1 of its 4 Health.');
  expect(pushing(1)).toContain('and then is knocked out');
});

test('HT-32: a grenade leads with the enemy, and warns of the friends that it would catch', () => {
  const t = table(['A1 A1', 'A2 D2', 'B1 E1']);
  expect(haloTactics.preview(t.game.state, t.read('A1 grenade E1')).map(({ target }) => target)).toEqual(['B1', 'A2']);
  expect(cautionOf(t, 'A1 grenade E1')).toBe('The blast would catch your own A2.');
  expect(cautionOf(t, 'A1 grenade F1')).toBeNull();
});
