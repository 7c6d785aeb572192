import { expect, test } from 'vitest';
import { HOLD } from '../../campaign/staff/index.ts';
import { unitsOf } from '../../rulesets/meta-campaign/index.ts';
import { campaign } from '../../rulesets/meta-campaign/testing/table.ts';
import { changesOf, postingsOf, toggleUnits } from './posting.ts';

const TAKE = { type: 'take', places: [[18, 18]] };
const stances = { X2: TAKE, X3: TAKE, X4: TAKE };
const units = unitsOf(
  campaign([
    ['X1', 'infantry', 'A1'],
    ['X2', 'infantry', 'A2'],
    ['X3', 'infantry', 'A3'],
    ['X4', 'infantry', 'A4', { stance: 'swarm' }],
  ]).game.state,
);
const [taking, idle] = postingsOf(units, stances);

test('a unit that is unticked leaves its stance, one that is ticked joins it, and the rest are untouched', () => {
  expect(changesOf(taking, units, stances)).toEqual({});
  const changed = toggleUnits(toggleUnits(taking, ['X3', 'X4']), ['X1']);
  expect(changesOf(changed, units, stances)).toEqual({ X1: TAKE, X3: null, X4: HOLD });
});

test('Hold is a stance like any other, and having none is not', () => {
  expect(idle).toEqual({ units: ['X1'], stance: HOLD });
  expect(changesOf(idle, units, stances)).toEqual({ X1: HOLD });
});
