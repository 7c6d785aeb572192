import { describe, expect, test } from 'vitest';
import { pointNamed } from '../../../geometry/index.ts';
import { campaign } from '../../../rulesets/meta-campaign/testing/table.ts';
import { readPosts, reviewStatements, writeOrder } from '../../reader/index.ts';
import { settleMarks, withPictures, withSuspectsNamed } from '../index.ts';

const UNITS = [
  ['ALPHA', 'infantry', 'B2'],
  ['BRAVO', 'infantry', 'B2'],
  ['XRAY', 'infantry', 'D2'],
];

/** A post of some words, and of a picture with marks given as `[kind, units, ...tiles]`. */
function posted(text, drawn, { scenario = {}, options = {}, units = UNITS, earlier = '' } = {}) {
  const view = campaign(units, scenario).game.view('blue');
  const marks = drawn.map(([kind, whose, ...tiles]) => ({
    kind,
    unit: whose.length === 1 ? whose[0] : null,
    candidates: whose,
    points: ['B2', ...tiles].map((tile) => pointNamed(view.board.grid, tile)),
  }));
  const post = { text, line: 1, pictures: ['map.png'] };
  const picture = { outcome: 'placed', marks, sayings: settleMarks(view, marks) };
  const statements = [
    ...readPosts(view, earlier),
    ...withPictures(view, post, readPosts(view, [post]), [picture], options),
  ];
  const reading = reviewStatements(view, withSuspectsNamed(view, statements));
  const noted = (notes) =>
    notes.map(({ unit, readings = [] }) => [unit, ...readings.map((order) => writeOrder(view, order))]);
  return {
    orders: reading.orders.map(({ order }) => writeOrder(view, order)),
    problems: noted(reading.problems),
    queries: noted(reading.queries),
    warnings: reading.warnings.filter(({ rule }) => rule === 'MC-50').map(({ reason }) => reason),
  };
}

describe('a picture alone (MC-50)', () => {
  test('is an order, with a warning that says where it came from', () => {
    expect(posted('', [['assault', ['ALPHA'], 'C2']])).toEqual({
      orders: ['ALPHA assault C2'],
      problems: [],
      queries: [],
      warnings: [expect.stringContaining('read from a yellow zig-zag in a picture')],
    });
  });

  test('is a Melee Charge in V5 if it is yellow, and for a unit that cannot charge, the nearest order is offered', () => {
    const claws = {
      class: 'infantry',
      fs: 6,
      speed: 1,
      weapons: [{ name: 'claws', damage: 'd6', range: 0, tags: ['melee'] }],
    };
    const scenario = { edition: 'v5', types: { brawler: claws } };
    const units = [['ALPHA', 'brawler', 'B2'], ...UNITS.slice(1)];
    expect(posted('', [['assault', ['ALPHA'], 'D2']], { scenario, units }).orders).toEqual([
      expect.stringMatching(/^ALPHA charge (?:D2|XRAY)$/),
    ]);
    expect(posted('', [['assault', ['BRAVO'], 'C2']], { scenario, units }).problems).toEqual([
      ['BRAVO', 'BRAVO advance C2'],
    ]);
  });

  test('offers each kind of move for a colour outside the key', () => {
    const { orders, problems } = posted('', [['move', ['ALPHA'], 'C2']]);
    expect(orders).toEqual([]);
    expect(problems).toEqual([
      ['ALPHA', 'ALPHA advance C2', 'ALPHA assault C2', expect.stringMatching(/^ALPHA \w+ C2$/)],
    ]);
  });

  test("is each one's problem when it may be for any of a stack, unless one would lose its order", () => {
    const marks = [['advance', ['ALPHA', 'BRAVO'], 'C2']];
    expect(posted('', marks).problems).toEqual([
      ['ALPHA', 'ALPHA advance C2'],
      ['BRAVO', 'BRAVO advance C2'],
    ]);
    expect(posted('', marks, { earlier: 'ALPHA hold' })).toMatchObject({
      orders: ['ALPHA hold'],
      problems: [[null, 'ALPHA advance C2', 'BRAVO advance C2']],
    });
  });

  test('is a problem when it has two marks for one unit', () => {
    expect(
      posted('', [
        ['advance', ['ALPHA'], 'C2'],
        ['hold', ['ALPHA']],
      ]),
    ).toMatchObject({ orders: [], problems: [['ALPHA', 'ALPHA advance C2', 'ALPHA hold']] });
  });

  test('is a query when it has no mark', () => {
    expect(posted('', [])).toMatchObject({ orders: [], problems: [], queries: [[null]] });
  });

  test("does not order a unit that is not its sender's", () => {
    expect(posted('', [['advance', ['ALPHA'], 'C2']], { options: { mayOrder: () => false } })).toMatchObject({
      orders: [],
      problems: [[null]],
    });
  });
});

describe('a picture with words', () => {
  test('adds nothing when it agrees', () => {
    expect(posted('ALPHA advance C2', [['advance', ['ALPHA'], 'C2']])).toEqual({
      orders: ['ALPHA advance C2'],
      problems: [],
      queries: [],
      warnings: [],
    });
  });

  test.each([
    ['advance', 'B3'],
    ['assault', 'C2'],
  ])('is a warning when it shows %s %s instead', (kind, tile) => {
    expect(posted('ALPHA advance C2', [[kind, ['ALPHA'], tile]])).toMatchObject({
      orders: ['ALPHA advance C2'],
      warnings: [expect.stringContaining(`shows "ALPHA ${kind} ${tile}"`)],
    });
  });

  test('says where, when the words say what', () => {
    const form = 'Callsign: ALPHA\nMovement: see picture\nAction: Assault';
    expect(posted(form, [['move', ['ALPHA'], 'C2']])).toMatchObject({ orders: ['ALPHA assault C2'], problems: [] });
  });

  test('is for the one of a stack that the words name', () => {
    const form = 'Callsign: BRAVO\nMovement: see picture';
    expect(posted(form, [['advance', ['ALPHA', 'BRAVO'], 'C2']])).toMatchObject({
      orders: ['BRAVO advance C2'],
      problems: [],
    });
  });

  test('is only a query for a unit that the words leave out, or under a question', () => {
    const mark = ['advance', ['BRAVO'], 'C2'];
    expect(posted('ALPHA hold', [mark])).toMatchObject({
      orders: ['ALPHA hold'],
      queries: [['BRAVO', 'BRAVO advance C2']],
    });
    expect(posted('would this work?', [mark])).toMatchObject({ orders: [], queries: [['BRAVO', 'BRAVO advance C2']] });
  });
});
