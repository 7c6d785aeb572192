import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COMPASS, extent, pointIn, tileAt, tileCount } from '../../geometry/index.ts';
import { copy } from '../../kernel/index.ts';
import { readPosts, writeOrder } from './index.ts';
import { gameOf, SCENARIO } from './testing/field.ts';

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });

function ordersOn({ board: { grid } }) {
  const [width, height] = extent(grid);
  const inches = (most) => fc.integer({ min: 0, max: Math.floor(most * 1000) }).map((value) => value / 1000);
  const named = fc
    .tuple(fc.nat(tileCount(grid) - 1), maybe(fc.constantFrom(...COMPASS)))
    .map(([tile, side]) => pointIn(grid, tile, side));
  const point = fc.oneof(named, fc.tuple(inches(width), inches(height)), fc.tuple(fc.nat(9), fc.nat(9)));
  const path = fc.uniqueArray(point, { minLength: 1, maxLength: 4, selector: (at) => tileAt(grid, at) });
  const friend = fc.constantFrom('FOX-1', 'FOX-2', 'WATCH', 'Iron Duke');
  const friends = fc.uniqueArray(friend, { minLength: 2, maxLength: 3 });
  const order = (unit, types, fields = {}) =>
    fc.record({
      unit: fc.constant(unit),
      type: fc.constantFrom(...types),
      facing: maybe(fc.constantFrom(...COMPASS)),
      standing: maybe(fc.constant(true)),
      ...fields,
    });
  const moving = { path: maybe(path) };
  const group = fc.constantFrom('Left Hook', 'FOX-1, FOX-2', 'hold or assault', '2nd Wave');
  return fc.oneof(
    order('FERRET', ['advance', 'assault', 'maneuver', 'skirmish'], { path, group: maybe(group) }),
    order('WATCH', ['hold', 'dig-in']),
    order('ORGAN', ['bombard', 'defensive-fire'], { at: point }),
    order('RAVEN', ['air-strike'], { target: fc.constantFrom('Z1', 'K2', 'SPAN') }),
    order('RAVEN', ['land', 'take-off'], moving),
    order('RAVEN', ['orbit']),
    path.chain(([at, ...rest]) =>
      order('KITE', ['deploy'], { at: fc.constant(at), path: fc.constant(rest.length > 0 ? rest : undefined) }),
    ),
    order('TROWEL', ['construct'], {
      ...moving,
      at: maybe(point),
      structure: fc.constantFrom('trench', 'bridge', 'tank-traps', 'mash'),
    }),
    order('TROWEL', ['repair'], {
      ...moving,
      target: fc.constantFrom('Iron Duke', 'SPAN'),
      mend: maybe(fc.constantFrom('hits', 'subsystem', 'weapon')),
    }),
    order('TROWEL', ['repair'], { at: point }),
    order('Iron Duke', ['crew-repair'], { mend: maybe(fc.constantFrom('subsystem', 'mobility', 'weapon')) }),
    order('STITCH', ['aid'], {
      ...moving,
      others: maybe(friends),
      treat: maybe(fc.constantFrom('illness', 'civilians')),
    }),
    order('CAMEL', ['resupply', 'load'], { ...moving, target: maybe(friend) }),
    order('TAXI', ['unload'], { ...moving, others: maybe(friends), at: maybe(point) }),
    order('STITCH', ['join'], { with: fc.oneof(friend, group), others: maybe(friends) }),
    order('BISON', ['special'], {
      ...moving,
      text: fc.constantFrom('search the wreck', 'if D4 is clear, hold or assault?', 'ask FOX-1: why not'),
    }),
  );
}

test.each([{}, { labels: 'numbers' }, { labels: 'compass' }, { grid: 'hex' }])(
  'an order reads back as it was written, on the map %j',
  (map) => {
    const { state } = gameOf();
    const units = SCENARIO.units
      .map((unit) => ({ ...unit, at: state.units[unit.id].at ?? undefined }))
      .filter(({ id }) => id !== 'GHOST');
    const campaign = gameOf({
      map: { columns: 12, rows: 10, ...map },
      units,
      structures: [{ id: 'SPAN', kind: 'bridge', at: [42, 30] }],
    }).state;
    const roundTrips = fc.property(ordersOn(campaign), (order) => {
      const line = writeOrder(campaign, order);
      expect(
        readPosts(campaign, line).map((statement) => statement.order ?? statement.problem),
        line,
      ).toEqual([copy(order)]);
    });
    fc.assert(roundTrips, { seed: 48, numRuns: 600 });
  },
);
