import { expect, test } from 'vitest';
import { battle, BLANK, HIT } from '../testing/table.ts';

/** One rifle hit for each of five figures, at a squad that rolls two hit faces and then blanks. */
function fireInto(map, units = {}, line = 'B shoot R with rifle') {
  const all = { B: 'allied-riflemen A1', R: 'axis-grenadiers C3', ...units };
  return battle(all, { map, rolls: { B: [HIT], R: [HIT, HIT, BLANK] } }).fire(line)[0];
}

test('DT-8: soft cover saves on a hit face, and hard cover on a blank', () => {
  expect(fireInto({})).toMatchObject({ saves: [], damage: 5 });
  expect(fireInto({ terrain: { 'soft-cover': ['C3'] } })).toMatchObject({ saves: [6, 6, 1, 1, 1], damage: 3 });
  expect(fireInto({ terrain: { 'hard-cover': ['C3'] } })).toMatchObject({ saved: 3, damage: 2 });
});

test('DT-8: a corner is soft cover at exactly 45 degrees, and two soft make hard', () => {
  expect(fireInto({ blocked: ['C2'] }).cover).toBe('soft');
  expect(fireInto({ blocked: ['C2'] }, { B: 'allied-riflemen A2' }).cover).toBe('none');
  expect(fireInto({ blocked: ['D3'] }, { B: 'allied-riflemen E5' }).cover).toBe('soft');
  expect(fireInto({ blocked: ['C2'], terrain: { 'soft-cover': ['C3'] } }).cover).toBe('hard');
});

test("DT-28: only the target's own corner is cover, and a squad is no corner", () => {
  expect(fireInto({ blocked: ['B1'] }).cover).toBe('none');
  expect(fireInto({}, { R2: 'axis-observers C2' }).cover).toBe('none');
});

test('DT-33: a vehicle of either side is a corner for cover', () => {
  expect(fireInto({}, { R2: 'lothar C2' })).toMatchObject({ cover: 'soft', damage: 3 });
  expect(fireInto({}, { B2: 'lothar B3' }).cover).toBe('soft');
  expect(fireInto({}, { R2: 'lothar C2 0' }).cover).toBe('none');
  expect(fireInto({}, { B: 'allied-riflemen A3', R2: 'lothar C2' }).cover).toBe('none');
});

test('DT-35: tank traps are hard cover, and a corner against infantry only; crates are soft cover', () => {
  expect(fireInto({ terrain: { 'tank-traps': ['C3'] } }).cover).toBe('hard');
  expect(fireInto({ terrain: { crates: ['C3'] } }).cover).toBe('soft');
  const beside = { terrain: { 'tank-traps': ['C2'] } };
  expect(fireInto(beside).cover).toBe('soft');
  expect(fireInto(beside, { B: 'luther A1' }, 'B shoot R').cover).toBe('none');
});

test('DT-36: a structure is soft cover at its way in, and hard one square further', () => {
  const map = { terrain: { structure: ['B2:D4'] } };
  expect(fireInto(map, { R: 'axis-grenadiers B3' }).cover).toBe('soft');
  expect(fireInto(map).cover).toBe('hard');
  const walls = [
    [
      [4, 8],
      [4, 12],
    ],
  ];
  expect(fireInto({ ...map, walls }, { B: 'allied-riflemen B1', R: 'axis-grenadiers B3' }).cover).toBe('hard');
});

test('DT-39: a hero alone gets no cover', () => {
  expect(fireInto({ terrain: { 'hard-cover': ['C3'] } }, { R: 'sigrid C3' }).cover).toBe('none');
});

test('DT-8: vehicles get no cover, and flame and grenades ignore it', () => {
  const map = { terrain: { 'hard-cover': ['C3'] } };
  expect(fireInto(map, { B: 'luther A3', R: 'lothar C3' }, 'B shoot R').cover).toBe('none');
  expect(fireInto(map, { B: 'assault-rangers B3' }, 'B shoot R with flamethrower').cover).toBe('none');
  expect(fireInto(map, { B: 'allied-riflemen A3' }, 'B shoot R with grenades').cover).toBe('none');
});

test('DT-20: cover counts against artillery only inside a structure', () => {
  const shell = (terrain) => fireInto({ terrain }, { B: 'lothar H3' }, 'B shoot R').cover;
  expect(shell({ 'hard-cover': ['C3'] })).toBe('none');
  expect(shell({ 'hard-cover': ['C3'], structure: ['C3'] })).toBe('hard');
});
