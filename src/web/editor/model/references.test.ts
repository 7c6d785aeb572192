import { expect, test } from 'vitest';
import { withoutSpareSides } from './references.ts';

const [BLUE, RED, ARMCO, RAIDERS] = ['blue', 'red', 'armco', 'raiders'].map((id) => ({ id }));
const scenario = (sides, more = {}) => ({ ruleset: 'meta-campaign', map: { columns: 6, rows: 6 }, sides, ...more });
const unit = (side) => ({ units: [{ id: 'A', side, type: 'infantry', at: 'A1' }] });

test.each([
  ['two new sides replace both', [BLUE, RED], [ARMCO, RAIDERS], {}, ['armco', 'raiders']],
  ['one new side leaves an enemy', [BLUE, RED], [ARMCO], {}, ['armco', 'red']],
  ['no new side changes nothing', [BLUE, RED], [], {}, ['blue', 'red']],
  ['a side with a unit stays', [BLUE, RED], [ARMCO, RAIDERS], unit('Blue'), ['blue', 'armco', 'raiders']],
  ['an ally stays', [{ id: 'un', allies: ['red'] }, RED], [ARMCO], {}, ['un', 'red', 'armco']],
  ['a side that was named stays', [{ id: 'blue', name: 'NATO' }, RED], [ARMCO], {}, ['blue', 'armco']],
])("a blank scenario's sides after an import: %s", (_, sides, added, more, expected) => {
  const merged = withoutSpareSides(scenario(sides), scenario([...sides, ...added], more));
  expect(merged.sides.map(({ id }) => id)).toEqual(expected);
});
