import { LIMITS } from '../../src/kernel/index.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const unit = (index) => ({ id: `U${index}`, side: 'a', type: 'infantry', at: 'A1' });
const LARGEST_MAP = { columns: LIMITS.mapSide, rows: LIMITS.mapSide };
const WHOLE_MAP = 'A1:SF500';
const zigzag = (count) => times(count, (index) => [(index % 2) * 6000, (index / count) * 6000]);

export const scenarioWith = (fields) =>
  JSON.stringify({ ruleset: 'meta-campaign', map: LARGEST_MAP, sides: [{ id: 'a' }, { id: 'b' }], ...fields });
const mapWith = (fields) => scenarioWith({ map: { ...LARGEST_MAP, ...fields } });

/** The start of a PNG that claims some size. */
export function pngHeader(width, height) {
  const bytes = Buffer.from(`89504e470d0a1a0a0000000d49484452${'00'.repeat(17)}`, 'hex');
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}

/** Scenario files that are past a limit, and what each is told. */
export const EXCESSES = [
  ['size', () => scenarioWith({ orders: 'x'.repeat(LIMITS.fileBytes) }), /limit of 32 MB/],
  ['length as YAML', () => `title: ${'x'.repeat(LIMITS.yamlLength)}`, /at most 4000000 characters/],
  ['nesting as JSON', () => '['.repeat(100_000) + ']'.repeat(100_000), /more than 64 deep/],
  ['nesting as YAML', () => `a: ${'['.repeat(LIMITS.nesting)}${']'.repeat(LIMITS.nesting)}`, /more than 64 deep/],
  ['an alias inside itself', () => 'a: &a [*a, *a]', /more than 64 deep/],
  ['aliases', () => `a: &a 1\nb: [${'*a, '.repeat(LIMITS.yamlAliases + 1)}]`, /:2: .*at most 1000 aliases/],
  [
    'aliases of aliases',
    () => ['k0: &k0 [x]', ...times(30, (at) => `k${at + 1}: &k${at + 1} [*k${at}, *k${at}]`)].join('\n'),
    /expand more than 1000 times/,
  ],
  ['what aliases repeat', () => `a: &a [${'1,'.repeat(2000)}]\nb: [${'*a,'.repeat(900)}]`, /more than 1000000 values/],
  ['values as YAML', () => `a: [${'1,'.repeat(LIMITS.values)}]`, /more than 1000000 values/],
  ['values', () => scenarioWith({ units: times(LIMITS.values, () => 0) }), /more than 1000000 values/],
  ['units', () => scenarioWith({ units: times(LIMITS.units + 1, unit) }), /units: .*at most 20000/],
  ...['dust-tactics', 'arc-of-fire', 'halo-tactics'].map((ruleset) => [
    `units in ${ruleset}`,
    () => scenarioWith({ ruleset, units: times(LIMITS.skirmishUnits + 1, unit) }),
    /units: .*at most 200 /,
  ]),
  ['sides', () => scenarioWith({ sides: times(LIMITS.sides + 1, (id) => ({ id })) }), /sides: .*at most 32/],
  ['columns', () => mapWith({ columns: LIMITS.mapSide + 1 }), /columns: .*at most 500/],
  ['walls', () => mapWith({ walls: times(2, () => zigzag(LIMITS.walls / 2 + 2)) }), /at most 20000 lengths/],
  ['blocks', () => mapWith({ terrain: { water: times(10_000, () => WHOLE_MAP) } }), /water\[20\]: .*5000000 tiles/],
  ['a polygon', () => mapWith({ terrain: { water: [{ polygon: zigzag(LIMITS.walls) }] } }), /5000000 tiles/],
  ['a line', () => mapWith({ terrain: { water: [{ line: zigzag(LIMITS.walls), width: 1 }] } }), /5000000 tiles/],
  [
    'effects',
    () =>
      scenarioWith({
        effects: times(2, () => ({ label: 'Mud', stat: 'speed', change: -1, area: times(11, () => WHOLE_MAP) })),
      }),
    /effects\[1\].*5000000 tiles/,
  ],
  ['dice', () => scenarioWith({ types: { infantry: { damage: '101d6' } } }), /at most 100, of 100 faces/],
  ['faces', () => scenarioWith({ types: { infantry: { damage: 'd101' } } }), /at most 100, of 100 faces/],
  [
    'waypoints',
    () => scenarioWith({ units: [{ ...unit(0), standing: { type: 'advance', path: zigzag(LIMITS.waypoints + 1) } }] }),
    /path: .*at most 64/,
  ],
  ['a callsign', () => scenarioWith({ units: [unit('X'.repeat(LIMITS.idLength))] }), /id: .*at most 40/],
  ['a text', () => scenarioWith({ briefing: 'x'.repeat(LIMITS.textLength + 1) }), /briefing: .*at most 8000/],
];
