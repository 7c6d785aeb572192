import { expect, test } from 'vitest';
import { campaign } from '../../rulesets/meta-campaign/testing/table.ts';
import { amended, rolePlayOf } from './amending.ts';

const { state } = campaign([['ALPHA', 'infantry', 'B2']]).game;
const before = { rp: 'For the ridge!', group: 'Spear' };
const move = { unit: 'ALPHA', type: 'advance', path: [[30, 30]] };

test("an amendment keeps the role-play, and the group's name while the unit still leads a move", () => {
  expect(amended(move, before)).toEqual({ ...move, ...before });
  expect(amended({ ...move, rp: 'Onward', group: 'Axe' }, before)).toMatchObject({ rp: 'Onward', group: 'Axe' });
  expect(amended({ unit: 'ALPHA', type: 'hold' }, before)).toEqual({ unit: 'ALPHA', type: 'hold', rp: before.rp });
  expect(amended(move, { rp: ' ', group: '' })).toStrictEqual(move);
});

test.each([
  ['Unit Callsign: ALPHA\nMovement: advance to Z99\nRP: "Move!"\nThey ran.', {}, '"Move!"\nThey ran.'],
  ['Unit Callsign: ALPHA\nMovement: Z99\nYarn: Dawn broke.', { fieldNames: { Yarn: 'rp' } }, 'Dawn broke.'],
  ['**Unit Callsign:** ALPHA\n**Movement:** advance to Z99\n**RP:** Dawn broke.', {}, 'Dawn broke.'],
  ['ALPHA advance Z99', {}, undefined],
])('the role-play of a post that gave no order is found in %j', (text, wording, rp) => {
  expect(rolePlayOf(state, { unit: 'ALPHA', order: null, text }, wording)).toBe(rp);
});
