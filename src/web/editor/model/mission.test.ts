import { expect, test } from 'vitest';
import { check } from './check.ts';
import { followRename } from './references.ts';

const file = {
  ruleset: 'meta-campaign',
  map: { columns: 8, rows: 6 },
  sides: [{ id: 'blue' }, { id: 'red' }],
  deployment: { blue: ['A1:A3'] },
  objectives: [{ id: 'hill', at: 'D3', holder: 'blue' }],
  waves: [{ round: 2, side: 'blue', type: 'infantry', count: 2, area: ['H1'], stance: 'swarm' }],
  units: [
    { id: 'A', side: 'blue', type: 'infantry' },
    { id: 'X', side: 'red', type: 'infantry', away: 'reserve' },
  ],
};

test('units in a zone or in reserve need no place, and the mission is drawn', () => {
  const { mistakes, scene } = check(file);
  expect([mistakes, scene.tokens.map(({ id }) => id)]).toEqual([[], ['A']]);
  expect([...scene.marks, ...scene.fixtures].map(({ label }) => label)).toEqual([
    'blue',
    'Round 2: 2 × Infantry',
    'hill',
  ]);
});

test('a side that is renamed keeps its zone, its objectives and its waves', () => {
  const renamed = followRename(file, { ...file, sides: [{ id: 'armco' }, { id: 'red' }] });
  expect(renamed).toEqual(JSON.parse(JSON.stringify(file).replaceAll('blue', 'armco')));
});
