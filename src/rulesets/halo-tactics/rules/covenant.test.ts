import { describe, expect, test } from 'vitest';
import { haloTactics } from '../index.ts';
import { BULKHEAD, OPEN_TABLE, table } from '../testing/table.ts';

const attacks = (t) =>
  t.game.rounds
    .flatMap(({ entries }) => entries.flatMap(({ events }) => events))
    .filter(({ type }) => type === 'attacked');

describe('Shared Attack', () => {
  const attackOf = (units, line = 'A1 attack B1', fields = {}) => attacks(table(units, fields).play(line))[0].attack;

  test('HT-37: a Grunt next to an Elite hits with its Attack, and the log and the odds say so', () => {
    const t = table(['A1 A1 grunt', 'A2 A2 elite', 'B1 H1'], { rolls: { A1: [2, 4] } });
    const { notes } = haloTactics.odds(t.game.state, { attacker: 'A1', target: 'B1' });
    expect(notes).toContain('It uses the Attack of A2, who is next to it (HT-37).');
    expect(t.play('A1 attack B1').health('B1')).toEqual([3]);
    expect(t.log().find(({ rules }) => rules.includes('HT-37')).working).toContain('Attack 9, which is that of A2.');
  });

  test("HT-37: it is for neighbours and for the Covenant only, a scenario's own types included", () => {
    const types = { brute: { faction: 'covenant', speed: 6, attack: 6, defense: 15, damage: 2, health: 7, range: 9 } };
    expect(attackOf(['A1 A1 grunt', 'A2 A3 elite', 'B1 H1'])).toBe(7);
    expect(attackOf(['A1 A1 marine', 'A2 A2 spartan', 'B1 H1'])).toBe(8);
    expect(attackOf(['A1 A1 grunt', 'B2 A2 elite', 'B1 H1 grunt'])).toBe(7);
    expect(attackOf(['A1 A1 brute', 'A2 A2 elite', 'B1 H1'], undefined, { types })).toBe(9);
    const apart = (y) => attackOf(['A1 1,1 grunt', `A2 1,${y} elite`, 'B1 8,1'], undefined, { map: OPEN_TABLE });
    expect([apart(2.5), apart(2.6)]).toEqual([9, 7]);
  });

  test("HT-39: the best present figure is taken where the move ends, with the attacker's own modifiers", () => {
    expect(attackOf(['A1 A2 grunt', 'A2 A1 elite', 'A3 A3 zealot', 'B1 H2'])).toBe(10);
    expect(attackOf(['A1 A1 zealot', 'A2 A2 grunt', 'B1 H1'])).toBe(10);
    expect(attackOf(['A1 A1 grunt', 'A2 A2 elite 4', 'B1 H1'])).toBe(8);
    expect(attackOf(['A1 A1 grunt', 'A2 A2 elite 0', 'B1 H1'])).toBe(7);
    const [shot] = attacks(table(['A1 A1 grunt', 'A2 F2 elite', 'B1 L1']).play('A1 move F1 attack B1'));
    expect(shot).toMatchObject({ attack: 9, lender: 'A2', modifiers: [{ change: -3 }] });
  });

  test('HT-39: nothing is shared through a wall or a shut door', () => {
    const across = (row) => attackOf([`A1 E${row} grunt`, `A2 F${row} elite`, 'B1 A1'], undefined, { map: BULKHEAD });
    expect([across(1), across(3)]).toEqual([7, 7]);
  });
});

describe('Concentrated Fire', () => {
  const fire = (dice, units = ['A1 A1 elite', 'B1 E1 hunter'], line = 'A1 attack B1') =>
    table([...units, 'B2 T9 grunt'], { rolls: { A1: dice } }).play(line);

  test("HT-38: an Elite's hit on doubles earns a second shot at the same target", () => {
    const t = fire([4, 4, 3, 5]);
    expect(t.health('B1')).toEqual([4]);
    expect(t.log().map(({ text }) => text)).toContain('A1 fires again, for its doubles, and hits B1.');
    expect(t.unit('A1').tokens).toBe(1);
  });

  test('HT-38: a miss on doubles, a plain hit and a character without it earn none', () => {
    const tries = [fire([2, 2]), fire([4, 5]), fire([4, 4], ['A1 A1 zealot', 'B1 E1 hunter'])];
    expect(tries.map((t) => attacks(t).length)).toEqual([1, 1, 1]);
  });

  test('HT-40: it comes once, not from a grenade, and not at a target that has fallen', () => {
    const tries = [fire([4]), fire([4], undefined, 'A1 grenade E1'), fire([4], ['A1 A1 elite', 'B1 E1 grunt'])];
    expect(tries.map((t) => attacks(t).length)).toEqual([2, 1, 1]);
  });

  test('HT-40: it meets the Defense of a target that the first shot wounded, and can be fumbled', () => {
    const t = fire([4, 4, 1, 1], ['A1 A1 elite', 'B1 E1 hunter 6']);
    expect(attacks(t).map(({ targets }) => targets[0].defense)).toEqual([16, 15]);
    expect(t.health('A1', 'B1')).toEqual([7, 3]);
  });
});
