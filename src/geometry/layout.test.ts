import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as geometry from './index.ts';

const { centreOf, cornersOf, distance, extent, labelOf, neighbours, parseLabel, tileAt, tileCount } = geometry;
const allTiles = (grid) => Array.from({ length: tileCount(grid) }, (_, tile) => tile);
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 100 });
const numbered = { shape: 'hex', columns: 24, rows: 24, size: 12, labels: 'numbers' };

test.each(['03.16', '03:16', '3.16', '0316', '03-16', '(03, 16)', '3,16', '03/16', '003016'])(
  'MC-2: %s is column 3, row 16, however the map writes its own labels',
  (text) => {
    for (const grid of [numbered, { ...numbered, separator: 'colon', digits: 2 }]) {
      expect(parseLabel(grid, text)).toEqual([2, 15]);
      expect(geometry.pointNamed(grid, `${text} north edge`)).toEqual(geometry.pointIn(grid, 15 * 24 + 2, 'N'));
    }
  },
);

test.each(['316', '03160', '0304-0506', '0304:0506', '3.16.2', '3 16', '(3,16', 'C4'])(
  '%s is no numbered tile',
  (text) => {
    expect(parseLabel(numbered, text)).toBeNull();
  },
);

test('a label off the map still gives its column and row', () => {
  expect([parseLabel(numbered, '30.40'), parseLabel(numbered, '00.00')]).toEqual([
    [29, 39],
    [-1, -1],
  ]);
});

test.each([
  [{}, '3,16'],
  [{ separator: 'dot', digits: 2 }, '03.16'],
  [{ separator: 'none' }, '0316'],
  [{ separator: 'none', firstColumn: 90 }, '092016'],
  [{ firstColumn: 0, firstRow: 0 }, '2,15'],
  [{ rowsFrom: 'bottom' }, '3,9'],
  [{ rowFirst: true, separator: 'dash' }, '16-3'],
  [{ labels: 'letters', rowFirst: true, digits: 2 }, 'P03'],
  [{ labels: 'compass', firstColumn: 0, firstRow: 0 }, '8N/2E'],
])('MC-2: with %o, the third tile of the sixteenth row is %s', (choices, label) => {
  expect(labelOf({ ...numbered, ...choices }, 15 * 24 + 2)).toBe(label);
});

test("a map's span runs from its lowest numbers to its highest", () => {
  expect(geometry.labelSpan({ ...numbered, rows: 9, rowsFrom: 'bottom', firstColumn: 0 })).toBe('0,1 to 23,9');
});

test('every label reads back as its tile, whatever the map chooses', () => {
  const grids = fc
    .record({
      columns: fc.integer({ min: 1, max: 30 }),
      rows: fc.integer({ min: 1, max: 12 }),
      labels: fc.constantFrom('letters', 'numbers', 'numbers', 'compass'),
      firstColumn: fc.constantFrom(0, 1, 2, 95),
      firstRow: fc.constantFrom(0, 1, 2, 95),
      rowsFrom: fc.constantFrom('top', 'bottom'),
      rowFirst: fc.boolean(),
      separator: fc.constantFrom('comma', 'dot', 'colon', 'dash', 'slash', 'none'),
      digits: fc.integer({ min: 1, max: 3 }),
    })
    .map((grid) =>
      grid.labels === 'letters'
        ? {
            ...grid,
            separator: grid.digits > 1 ? 'dash' : 'none',
            firstColumn: grid.firstColumn + 1,
            firstRow: grid.firstRow + 1,
          }
        : grid,
    );
  holds(grids, (grid) => {
    expect(allTiles(grid).map((tile) => geometry.tileNamed(grid, labelOf(grid, tile)))).toEqual(allTiles(grid));
  });
});

describe.each([
  [{}, [6.928, 6]],
  [{ shifted: 'first' }, [6.928, 12]],
  [{ pointy: true }, [6, 6.928]],
  [{ pointy: true, shifted: 'first' }, [12, 6.928]],
])('hexes laid %o', (layout, firstCentre) => {
  const grid = { ...numbered, columns: 11, rows: 8, ...layout };
  const side = fc.integer({ min: 1, max: 7 });
  const grids = fc.record({ columns: side, rows: side }).map((sides) => ({ ...grid, ...sides }));
  const points = fc.tuple(...extent(grid).map((size) => fc.integer({ min: 0, max: Math.floor(size) })));
  const centres = fc.nat(tileCount(grid) - 1).map((tile) => centreOf(grid, tile));

  test('start where they should', () => {
    expect(centreOf(grid, 0)).toEqual(firstCentre);
  });

  test('hold their centres, and have for neighbours exactly the hexes one tile away', () => {
    holds(grids, (grid) => {
      for (const tile of allTiles(grid)) {
        const centre = centreOf(grid, tile);
        const near = allTiles(grid).filter((next) => Math.abs(distance(centre, centreOf(grid, next)) - 12) < 0.01);
        expect([tileAt(grid, centre), neighbours(grid, tile).sort((a, b) => a - b)]).toEqual([tile, near]);
      }
    });
  });

  test('have clockwise corners that bound them, and that reach the far edges of the map', () => {
    holds(grids, (grid) => {
      const corners = allTiles(grid).flatMap((tile) => cornersOf(grid, tile));
      for (const axis of [0, 1])
        expect(Math.max(...corners.map((corner) => corner[axis]))).toBeCloseTo(extent(grid)[axis], 2);
    });
    for (const tile of allTiles(grid)) {
      const corners = cornersOf(grid, tile);
      for (const corner of corners)
        expect(tileAt(grid, geometry.between(centreOf(grid, tile), corner, 0.99))).toBe(tile);
      const [[ax, ay], [bx, by], [cx, cy]] = corners;
      expect((bx - ax) * (cy - by) - (by - ay) * (cx - bx)).toBeGreaterThan(0);
    }
  });

  test('give a point to the nearest centre', () => {
    holds(points, (point) => {
      const least = Math.min(...allTiles(grid).map((tile) => distance(point, centreOf(grid, tile))));
      expect(distance(point, centreOf(grid, tileAt(grid, point)))).toBeCloseTo(least, 2);
    });
  });

  test('hold each stretch of a line that is said to cross them', () => {
    holds(points, points, (from, to) => {
      for (const { tile, enter, leave } of geometry.crossings(grid, from, to)) {
        const middle = geometry.between(from, to, (enter + leave) / 2);
        const [named, holder] = [tile, tileAt(grid, middle)].map((each) => distance(middle, centreOf(grid, each)));
        expect(named).toBeCloseTo(holder, 2);
      }
    });
  });

  test('are each crossed once, at the nearest, by a line that runs far off the map', () => {
    const far = fc.tuple(
      ...extent(grid).map((size) => fc.integer({ min: -3 * Math.ceil(size), max: 4 * Math.ceil(size) })),
    );
    holds(fc.oneof(points, far), far, (from, to) => {
      const crossed = geometry.crossings(grid, from, to);
      expect(new Set(crossed.map(({ tile }) => tile)).size).toBe(crossed.length);
      for (const { tile, enter, leave } of crossed) {
        const near = geometry.between(from, to, enter + 0.9 * (leave - enter));
        const gaps = allTiles(grid).map((each) => distance(near, centreOf(grid, each)));
        expect(gaps[tile]).toBeCloseTo(Math.min(...gaps), 2);
      }
    });
  });

  test('give the same sight both ways', () => {
    const sees = (a, b) => geometry.clearSight(grid, a, b, (tile) => tile % 7 === 0);
    holds(fc.oneof(points, centres), centres, (a, b) => sees(a, b) === sees(b, a));
  });

  test('are walked round when closed', () => {
    const ground = { grid, cost: (tile) => (tile % 11 === 5 && tile > 11 ? Infinity : 1) };
    const [from, to] = [centreOf(grid, 78), centreOf(grid, 86)];
    const legs = geometry.legs([from, ...geometry.route(ground, from, to)]);
    expect(legs.flatMap(([a, b]) => geometry.crossings(grid, a, b).map(({ tile }) => tile))).toContain(5);
  });
});
