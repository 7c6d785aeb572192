import { expect, test } from 'vitest';
import { campaign } from '../../rulesets/meta-campaign/testing/table.ts';
import { unfiledBySide } from './unfiled.ts';

test("the staff's orders are unfiled while a unit with a stance has none", () => {
  const { state } = campaign(['A', 'X1', 'X2', 'X3'].map((id, row) => [id, 'infantry', `C${row + 1}`])).game;
  const hold = { type: 'hold', places: [] };
  const stances = { X1: hold, X2: hold, X3: hold };
  expect(unfiledBySide(state, stances, ['A', 'X1', 'X2'])).toEqual([['red', 2]]);
  expect(unfiledBySide(state, stances, ['A'])).toEqual([]);
});
