import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { diceFrom, Playout, Stream } from '../../../kernel/index.ts';
import { arcOfFire } from '../index.ts';
import { blue, box, duel, red, start } from '../testing/table.ts';
import { reviewSpotting } from './spotting.ts';

const apart = (y, options = {}, b = {}) => start([red('A', [10, 10]), blue('B', [10, y], b)], options);
const field = { terrain: { field: box(8, 17, 8, 3) } };

test('AF-15: a figure in the open within 12 inches needs no test', () => {
  expect([apart(22).unit('B').spotted, apart(22.1).unit('B').spotted]).toEqual([true, false]);
});

test('AF-15: a unit in cover must be spotted before it is fired at, with one try on a card', () => {
  const table = duel({ map: field, rolls: { A: [6, 7, 1] } });
  expect(table.refuses('A.1 fire B.1')).toBe('AF-15');
  expect(table.play('A spot B').refuses('A spot B')).toBe('AF-15');
  expect(table.play('A done', 'B done', 'A spot B').refuses('A.1 fire B.1')).toBeUndefined();
});

test('AF-15: firing gives a unit away', () => {
  expect(duel({ map: field }).play('A done', 'B.1 fire A.1', 'B done').unit('B').spotted).toBe(true);
});

test('AF-15: a spotted unit stays spotted while in sight, and no longer', () => {
  const table = apart(22, { map: { blocked: box(0, 29, 10, 1) }, cards: 'KH KD' }, { health: 1 });
  expect(table.play('B.1 move 10,28', 'B done').unit('B').spotted).toBe(true);
  expect(table.play('B.1 move 10.5,30.5 8,31').unit('B').spotted).toBe(false);
});

test.each([
  [30, {}, 7],
  [40, {}, 8],
  [30, { type: 'truck' }, 5],
])('AF-30: at y = %i, %j is spotted on a roll of %i', (y, b, needed) => {
  const found = (roll) =>
    apart(y, { rolls: { A: [roll] } }, b)
      .play('A spot')
      .unit('B').spotted;
  expect([found(needed - 1), found(needed)]).toEqual([false, true]);
});

test('AF-30: no roll finds what is out of sight', () => {
  const table = apart(18, {
    map: {
      walls: [
        [
          [0, 14],
          [48, 14],
        ],
      ],
    },
    rolls: { A: [10] },
  }).play('A spot B');
  expect(table.unit('B').spotted).toBe(false);
  expect(table.events('searched', 'red')).toEqual([{ type: 'searched', unit: 'A', target: 'B', roll: 10 }]);
});

test.each(['arc-crossroads', 'arc-ambush'])(
  'AF-15: between activations, nobody is left to spot or to lose: %s',
  (name) => {
    const scenario = arcOfFire.readScenario(parse(readFileSync(`content/scenarios/${name}.yaml`, 'utf8')));
    const random = new Stream(name);
    const overdue = [];
    for (let game = 0; game < 40; game++) {
      const playout = Playout.start(arcOfFire, scenario, diceFrom(random));
      const { state, dice } = playout;
      for (let side; (side = arcOfFire.toAct(state));) {
        if (state.stack.every(({ activation }) => !activation))
          reviewSpotting({ state, dice, emit: (event) => overdue.push(event) });
        const view = arcOfFire.view(state, side);
        const keen = random.below(3) > 0;
        playout.play(
          side,
          keen
            ? arcOfFire.shortcut.favourite(view, side, random)
            : random.pick(arcOfFire.candidates(view, side, random)),
        );
      }
    }
    expect(overdue).toEqual([]);
  },
);
