import { expect, test } from 'vitest';
import { gridOf } from '../../../formats/scenario-file.ts';
import { withValue } from './data.ts';
import { begin, record, redo, undo } from './history.ts';
import { followRename } from './references.ts';
import { addThing, moveThing, removeThing } from './things.ts';
import { blankWork } from './work.ts';

const CONVOY = {
  ...blankWork('meta-campaign').file,
  units: [
    { id: 'BUS', side: 'blue', type: 'apc', at: 'C3', passengers: ['A'] },
    { id: 'A', side: 'blue', type: 'infantry' },
    { id: 'B', side: 'blue', type: 'infantry', aboard: 'BUS' },
  ],
  bombarded: [{ tile: 'A1', by: 'blue' }],
};
const renamed = (path, id) => followRename(CONVOY, withValue(CONVOY, path, id));

test('whatever names a side or a unit follows it to its new name', () => {
  const file = renamed(['sides', 0, 'id'], 'armco');
  expect([file.units[2].side, file.bombarded[0].by]).toEqual(['armco', 'armco']);
  expect(renamed(['units', 0, 'id'], 'MULE').units[2].aboard).toBe('MULE');
  expect(renamed(['units', 1, 'id'], 'ABLE').units[0].passengers).toEqual(['ABLE']);
});

test('a name that another side has does not hand that side the units', () => {
  expect(renamed(['sides', 0, 'id'], 'red').units).toEqual(CONVOY.units);
});

test('a deleted transport sets its passengers down, and a deleted passenger frees its seat', () => {
  expect(removeThing(CONVOY, ['units', 0]).units).toEqual([
    { id: 'A', side: 'blue', type: 'infantry', at: 'C3' },
    { id: 'B', side: 'blue', type: 'infantry', at: 'C3' },
  ]);
  expect(removeThing(CONVOY, ['units', 1]).units[0]).not.toHaveProperty('passengers');
});

test('new units get callsigns that are free', () => {
  const add = (file) => addThing(file, 'units', { side: 'red', type: 'medic', at: 'A1' });
  expect(
    add(add(CONVOY))
      .units.slice(3)
      .map(({ id }) => id),
  ).toEqual(['MEDIC-1', 'MEDIC-2']);
});

test('figures that were placed singly move in formation', () => {
  const file = { ...blankWork('arc-of-fire').file, units: [{ figures: [[2, 8], { at: [2, 9.3], wounded: true }] }] };
  expect(moveThing(file, gridOf(file), ['units', 0], [5, 4]).units).toEqual([
    { figures: [[5, 4], { at: [5, 5.3], wounded: true }] },
  ]);
});

test('what one hand types is undone in one step, and a new change ends redo', () => {
  const box = {};
  const typed = record(record(record(begin(''), 'a', box), 'ab', box), 'ab!');
  expect([undo(typed), undo(undo(typed)), redo(undo(typed))].map(({ present }) => present)).toEqual(['ab', '', 'ab!']);
  expect(redo(record(undo(typed), 'abc')).present).toBe('abc');
});
