import { describe, expect, test } from 'vitest';
import { verify } from '../../../kernel/index.ts';
import { arcOfFire } from '../index.ts';
import { blue, box, duel, red, start } from '../testing/table.ts';

const texts = (table, seat) => table.log(seat).map(({ text }) => text);

test('AF-36: the red joker and then the black bring an event, and the other order none', () => {
  const eventful = duel({ cards: 'RJ AS BJ B KH' }).play('A done');
  expect(eventful.events('befell')).toMatchObject([{ unit: 'B', event: 'careless-noise', roll: 1 }]);
  expect(texts(eventful, 'red')).toEqual(
    expect.arrayContaining([
      'The card is the red joker: if the black one follows this turn, something happens.',
      'The card is the black joker, after the red.',
      'Careless noise: B gives away where it is.',
    ]),
  );
  const quiet = duel({ cards: 'BJ RJ AS' });
  expect(quiet.events('befell')).toEqual([]);
  expect(texts(quiet)).toContain('The card is the red joker, and nothing comes of it.');
});

test('AF-10, AF-36: a joker that is left when the turn ends is not turned, and the red one is forgotten', () => {
  const table = duel({ cards: 'RJ AS AC KH KD BJ AS' }).play('A done', 'A done', 'B done', 'B done');
  expect([table.game.state.round, table.events('befell')]).toEqual([2, []]);
});

test('AF-36: jokers can be left out', () => {
  expect(duel({ rules: { jokers: false } }).events('turn-began')[0].deck).toEqual(['AS', 'AC', 'KH', 'KD']);
});

describe('AF-37: the event table', () => {
  const befalling = (rolls, b = {}, more = {}) => duel({ cards: 'RJ BJ B AS', rolls: { B: rolls }, b, ...more });
  const statuses = (table) => table.unit('B').figures.map(({ status }) => status);

  test('a stray shell tests every figure', () => {
    expect(statuses(befalling([9, 6, 5, 6, 5]))).toEqual(['fit', 'broken', 'fit', 'broken']);
  });

  test('a second wind rallies the Broken', () => {
    const figures = [{ broken: true }, { broken: true }];
    expect(statuses(befalling([7, 6, 5], { figures }))).toEqual(['fit', 'broken', 'fit', 'fit']);
  });

  test('crossed orders leave a unit Confused unless it passes its TAC', () => {
    expect([5, 6].map((roll) => befalling([3, roll]).unit('B').mode)).toEqual(['confused', 'advance']);
  });

  test('an opening lets it act on the joker, and costs it no card', () => {
    const table = befalling([5]).play('B move 10,20', 'B done');
    expect([table.place('B.1'), table.game.state.deck]).toEqual([
      [10, 20],
      ['AC', 'KH', 'KD'],
    ]);
    expect(verify(arcOfFire, table.game.save()).faults).toEqual([]);
  });

  test('noise gives a unit away, and one that nobody sees is then only remembered', () => {
    expect(befalling([1], { at: [10, 40] }).unit('B', 'red').spotted).toBe(true);
    const map = { terrain: { blocked: box(0, 30, 48, 1) } };
    const { tokens } = arcOfFire.scene(befalling([1], { at: [10, 40] }, { map }).game.view('red'));
    expect(tokens.filter(({ side }) => side === 'blue')).toMatchObject([{ at: [10, 40], status: 'remembered' }]);
  });

  test('how a hidden unit fares is secret', () => {
    const told = (roll) => {
      const table = start([red('A', [10, 10]), blue('B', [10, 40])], { cards: 'RJ BJ B AS', rolls: { B: [9, roll] } });
      return [table.game.view('red'), table.log('red')];
    };
    expect(told(1)).toEqual(told(10));
  });

  test('is data: a scenario adds entries, and strikes them out', () => {
    const added = { events: { barrage: { name: 'Barrage', faces: 1, effect: 'shock', modifier: -2 } } };
    const table = befalling([1, 8, 7], {}, added);
    expect(texts(table)).toContain('Barrage: B tests the Morale of every figure.');
    expect(statuses(table)).toEqual(['fit', 'broken', 'broken', 'broken']);
    const struck = Object.fromEntries(Object.keys(duel().game.state.setting.events).map((id) => [id, { faces: 0 }]));
    expect(befalling([1], {}, { events: struck }).events('befell')).toEqual([]);
  });
});
