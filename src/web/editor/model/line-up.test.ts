import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gridOf } from '../../../formats/scenario-file.ts';
import { centreOf, extent, labelOf, tileIn } from '../../../geometry/index.ts';
import { followable } from '../../../kernel/layout.ts';
import { fitsOf, lineUp } from './line-up.ts';
import { questionsOf } from './questions.ts';

const FILE = { ruleset: 'meta-campaign', map: { columns: 6, rows: 6 } };
const BLANK = gridOf(FILE);
const HEXES = { ...BLANK, shape: 'hex', columns: 20, rows: 14, labels: 'numbers', separator: 'dot', digits: 2 };

/** Marks two tiles of a printed map, at five pixels to the inch, with a margin and a slip of the second tap in inches. */
function survey(printed, cells, { margin = 2, slip = [0, 0], grid = BLANK } = {}) {
  const [width, height] = extent(printed).map((inches) => (inches + 2 * margin) * 5);
  const landmarks = cells.map(([column, row], mark) => {
    const tile = tileIn(printed, column, row);
    const pixel = centreOf(printed, tile).map((inches, axis) => (inches + margin + mark * slip[axis]) * 5);
    return { tile: labelOf(printed, tile), pixel };
  });
  return fitsOf({ grid, shapes: ['square', 'hex'], picture: { width, height }, landmarks, resize: true });
}
const asked = (fits, fit = fits[0]) => questionsOf(fits, fit).filter(({ open }) => open);
const topics = (fits) => asked(fits).map(({ label }) => label);

const printedMaps = fc
  .record({
    shape: fc.constantFrom('square', 'hex', 'hex'),
    columns: fc.integer({ min: 8, max: 30 }),
    rows: fc.integer({ min: 8, max: 30 }),
    labels: fc.constantFrom('letters', 'numbers', 'numbers', 'compass'),
    pointy: fc.boolean(),
    shifted: fc.constantFrom('first', 'second'),
    firstColumn: fc.constantFrom(0, 1, 1, 5),
    firstRow: fc.constantFrom(0, 1, 1, 4),
    rowsFrom: fc.constantFrom('top', 'bottom'),
    rowFirst: fc.boolean(),
    separator: fc.constantFrom('comma', 'dot', 'colon', 'dash', 'slash'),
    digits: fc.constantFrom(1, 2),
  })
  .map((grid) => followable(followable({ ...grid, size: 12 })));

test('two corners give the printed grid, or a question that leads to it: never another grid in silence', () => {
  const slips = fc.tuple(fc.integer({ min: -1, max: 1 }), fc.integer({ min: -1, max: 1 }));
  const recovers = (printed, slip) => {
    const up = printed.rowsFrom === 'bottom' || printed.labels === 'compass';
    const [near, far] = up ? [printed.rows - 1, 0] : [0, printed.rows - 1];
    const fits = survey(
      printed,
      [
        [0, near],
        [printed.columns - 1, far],
      ],
      { slip },
    );
    const reached = new Set([fits[0]]);
    for (const fit of reached)
      for (const { options } of asked(fits, fit)) for (const option of options) reached.add(option.fit);
    expect([...reached].map(({ grid }) => grid)).toContainEqual(printed);
  };
  fc.assert(fc.property(printedMaps, slips, recovers), { seed: 1, numRuns: 500 });
});

test.each([
  {},
  { shifted: 'first', firstColumn: 0, firstRow: 0 },
  { pointy: true, rowsFrom: 'bottom' },
  { rowFirst: true, firstColumn: 21, separator: 'colon' },
])('hexes with %o are told from two tiles with nothing to ask', (layout) => {
  const printed = { ...HEXES, ...layout };
  const fits = survey(printed, [
    [0, 0],
    [19, 13],
  ]);
  expect([fits[0].grid, topics(fits)]).toEqual([printed, []]);
  expect(fits[0].frame.slice(0, 2).map(Math.round)).toEqual([-2, -2]);
});

test('labels that run together keep doing so', () => {
  const printed = followable({ ...HEXES, separator: 'none', digits: 1 });
  expect(
    survey(printed, [
      [0, 0],
      [19, 13],
    ])[0].grid,
  ).toEqual(printed);
});

test('what two tiles cannot decide is asked', () => {
  expect(
    topics(
      survey(HEXES, [
        [0, 0],
        [18, 13],
      ]),
    ),
  ).toEqual(['The lower columns are']);
  expect(
    topics(
      survey(
        HEXES,
        [
          [0, 3],
          [18, 3],
        ],
        { grid: HEXES },
      ),
    ),
  ).toContain('Rows count from');
  expect(
    topics(
      survey(
        HEXES,
        [
          [0, 0],
          [19, 13],
        ],
        { margin: 12 },
      ),
    ),
  ).toEqual(['The first column is', 'The first row is']);
  expect(
    topics(
      survey(HEXES, [
        [10, 10],
        [19, 13],
      ]),
    ),
  ).toContain('Low numbers are written');
});

test("a stretched picture keeps the GM's choice of tiles, and is said to be stretched", () => {
  const landmarks = [
    { tile: 'A1', pixel: [50, 25] },
    { tile: 'J8', pixel: [950, 375] },
  ];
  const [fit] = fitsOf({
    grid: BLANK,
    shapes: ['square', 'hex'],
    picture: { width: 1000, height: 400 },
    landmarks,
    resize: true,
  });
  expect(fit).toMatchObject({ stretched: true, grid: { shape: 'square', columns: 10, rows: 8 } });
});

test('a unit keeps the name of its tile when the picture turns out to count otherwise', () => {
  const file = { ...FILE, map: { columns: 20, rows: 20, labels: 'numbers' }, units: [{ id: 'A', at: '3,10' }] };
  const [fit] = survey({ ...HEXES, firstColumn: 0, rowsFrom: 'bottom' }, [
    [0, 0],
    [19, 13],
  ]);
  expect(lineUp(file, gridOf(file), fit).units[0].at).toBe('03.10');
});

test.each([
  ['A1', '03.16', 'cannot both be tiles'],
  ['A0', 'J8', null],
  ['1500,2', '1510,9', 'past 999'],
])('marks named %s and %s are taken or refused', (first, second, reason) => {
  const landmarks = [
    { tile: first, pixel: [30, 30] },
    { tile: second, pixel: [570, 510] },
  ];
  const fit = () =>
    fitsOf({ grid: BLANK, shapes: ['square'], picture: { width: 600, height: 540 }, landmarks, resize: true });
  if (reason) expect(fit).toThrow(reason);
  else expect(fit()[0].grid).toMatchObject({ firstRow: 0, rows: 9 });
});
