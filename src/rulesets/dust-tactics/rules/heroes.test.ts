import { expect, test } from 'vitest';
import { dustTactics } from '../index.ts';
import { battle, BLANK, HIT } from '../testing/table.ts';

const R = 'axis-grenadiers E1';
const led = (hero = 'joe', more = {}, squad = 'allied-riflemen A1') => ({
  B: squad,
  HERO: { type: hero, joins: 'B', ...more },
});
/** Red shoots first, with so many hits. */
function underFire(units, hits, line = 'R shoot B with rifle', rolls = {}) {
  const table = battle({ R, ...units }, { first: 'red', rolls: { R: [...Array(hits).fill(HIT), BLANK], ...rolls } });
  table.play(line);
  return { ...table, healths: [table.unit('B').health, table.unit('HERO').health] };
}

test('DT-37: a hero and its squad have one activation, whichever is named', () => {
  const { play, refusal, unit, state } = battle({ ...led(), R });
  play('HERO move A2', 'B move A3');
  expect([unit('B'), unit('HERO')]).toMatchObject(Array(2).fill({ tile: 'A3', activated: true }));
  expect(refusal('HERO move A4')).toBe('DT-2');
  play('R done');
  expect(state.round).toBe(2);
});

test("DT-37: a hero's weapons are added to its squad's attack, and may have their own target", () => {
  const { fire } = battle({ ...led('rosie'), R, R2: 'luther A3' });
  const fired = fire('B shoot R2 with bazooka, R').map(({ unit, weapon, target }) => `${unit} ${weapon} ${target}`);
  expect(fired).toEqual(['HERO bazooka R2', 'B rifle R']);
});

test("DT-37: a hero has its squad's skills and cover, and uses its own in the squad's activation", () => {
  expect(battle({ ...led('joe', {}, 'assault-rangers A1'), R }).refusal('HERO move C1')).toBeNull();
  const types = { 'allied-riflemen': { skills: { berserk: true } } };
  const rerolls = battle({ ...led(), R: 'axis-grenadiers D1' }, { types }).fire('B skill berserk', 'B shoot R');
  expect(rerolls.map(({ unit, rerolls: { length } }) => [unit, length])).toEqual([
    ['B', 5],
    ['HERO', 3],
  ]);
  const covered = battle({ ...led(), R }, { first: 'red', map: { terrain: { crates: ['A1'] } } });
  expect(covered.fire('R shoot HERO')[0]).toMatchObject({ target: 'B', cover: 'soft' });
  const mending = battle({ ...led('rosie'), B2: 'luther B1 2', R });
  mending.play('B skill mechanic B2');
  expect(mending.unit('B2').health).toBe(3);
});

test('DT-37: a hero may share a square with any friend, and with no enemy', () => {
  const tryMove = (units) => battle({ ...units, R }).refusal('B move B1');
  expect(tryMove({ B: 'joe A1', B2: 'luther B1' })).toBeNull();
  expect(tryMove({ B: 'luther A1', B2: 'joe B1' })).toBeNull();
  expect(tryMove({ B: 'luther A1', B2: 'joe B1', B3: 'lothar B1' })).toBe('DT-5');
  expect(tryMove({ B: 'joe A1', R2: 'sigrid B1' })).toBe('DT-5');
});

test.each([
  [led('lara'), 'HERO has armour 3, and B 2'],
  [led('luther'), 'Only a hero joins'],
  [led('joe', {}, 'luther A1'), 'B is not a squad'],
  [led('joe', { joins: 'R' }), "R is not a squad of HERO's side"],
  [led('joe', { at: 'C3' }), 'HERO stands with B'],
  [led('joe', { keep: 5 }), 'at most 4 health'],
  [{ ...led(), TWIN: { type: 'rosie', joins: 'B' } }, 'a squad takes one hero'],
])('DT-37: %j cannot join', (units, message) => {
  expect(() => battle({ ...units, R })).toThrow(message);
});

test('DT-38: the hero takes damage down to the health that it keeps, then the figures do, and it falls last', () => {
  expect(underFire(led(), 2).healths).toEqual([5, 2]);
  expect(underFire(led(), 5).healths).toEqual([3, 1]);
  expect(underFire(led('joe', { keep: 4 }, 'allied-riflemen A1 2'), 3).healths).toEqual([0, 3]);
  const { play, unit } = battle({ ...led(), R }, { rolls: { R: [HIT] } });
  play('HERO keep 0', 'B done', 'R shoot B with rifle');
  expect([unit('B').health, unit('HERO').health]).toEqual([4, 0]);
});

test('DT-38: a sniper picks a figure past the hero, and a hero whose squad is gone fights on alone', () => {
  const sniped = underFire({ ...led(), R: 'axis-snipers E1' }, 0, 'R shoot B pick sergeant');
  expect(sniped.healths).toEqual([4, 4]);
  const { play, refusal, unit } = underFire(led('joe', { keep: 4 }, 'allied-riflemen A1 1'), 1);
  play('R done');
  expect(refusal('HERO keep 2')).toBe('DT-38');
  expect(refusal('HERO move A2')).toBeNull();
  expect([unit('B').tile, unit('HERO').tile]).toEqual(['A1', 'A2']);
});

test('DT-40: a second command squad must have another armour', () => {
  const units = { B: 'axis-command A1', B2: 'ranger-command A2', R };
  expect(() => battle(units)).toThrow('B is a command squad of armour 2');
  expect(battle(units, { types: { 'ranger-command': { armour: 3 } } }).state.units).toHaveLength(3);
});

test('DT-42: Assault doubles Move for the round, for no action, once a game', () => {
  const { play, refusal } = battle({ ...led('manfred'), R: 'axis-grenadiers L9' });
  play('B skill assault', 'B move C1', 'B move E1', 'R done', 'first blue');
  expect([refusal('B move G1'), refusal('B skill assault'), refusal('B berserk')]).toEqual(['DT-5', 'DT-42', 'DT-42']);
});

test("DT-42: Berserk throws the hero's misses again, on top of a sustained attack", () => {
  const rolls = { HERO: [HIT, BLANK, BLANK, HIT, BLANK, HIT] };
  const fired = battle({ ...led('sigrid'), R: 'axis-grenadiers C1' }, { rolls }).fire('HERO berserk', 'B sustain R');
  expect(fired[0].rerolls).toHaveLength(5);
  expect(fired.at(-1)).toMatchObject({ weapon: 'laser-pistol', rerolls: [HIT, BLANK, HIT], hits: 3 });
});

test('DT-42: All in One doubles the dice, and is declared before the attack', () => {
  const units = { B: 'rosie A1', R: 'luther C1' };
  expect(battle(units).fire('B use all in one', 'B shoot R')[0].dice).toHaveLength(2);
  const late = battle(units);
  late.play('B shoot R');
  expect(late.refusal('B skill all-in-one')).toBe('DT-42');
});

test('DT-44: Damage Resilient throws a die against each point that falls on its owner', () => {
  const { healths, game } = underFire(led('markus', { keep: 3 }), 5, undefined, { HERO: [HIT, HIT, BLANK] });
  expect(healths).toEqual([3, 3]);
  expect(game.replay('blue').seen).toContainEqual({ type: 'resisted', unit: 'HERO', dice: [HIT, HIT, BLANK] });
});

test('DT-45: Black Ops adds one initiative die while its hero lives, and does not stack', () => {
  const dice = (units) =>
    battle({ ...units, B: 'luther A9', R })
      .play('pass all', 'pass all')
      .at(-1)
      .throws[0].map(({ length }) => length);
  expect(dice({ J: 'joe A1', J2: 'joe A2' })).toEqual([4, 3]);
  expect(dice({ J: 'joe A1 0' })).toEqual([3, 3]);
});

test('a joined hero has no token or turn of its own, and the prompt says why', () => {
  const { state } = battle({ ...led(), R });
  expect(dustTactics.scene(state).tokens).toMatchObject([{ id: 'B', badges: ['HERO 4'] }, { id: 'R' }]);
  const own = dustTactics.prompt(state, 'blue').actions.filter(({ unit }) => unit === 'HERO');
  expect(own).toMatchObject([{ unavailable: { rule: 'DT-37' } }]);
});
