import { readFileSync, truncateSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { checkJsonBulk } from '../src/formats/bulk.ts';
import { openGame } from '../src/formats/game-file.ts';
import { readSheets } from '../src/formats/roster/index.ts';
import { bytesOf } from '../src/formats/testing/files.ts';
import { die, expected, InputError, LIMITS, sumOf } from '../src/kernel/index.ts';
import { loadGame } from '../src/platform/load.ts';
import { reachOf, reviewOrders } from '../src/rulesets/meta-campaign/index.ts';
import { workspace } from './support/cli.ts';
import { EXCESSES, pngHeader, scenarioWith } from './support/excesses.ts';

async function refusalOf(path) {
  const error = await loadGame(path).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  return error.message;
}

test('the manual states every limit as it is', () => {
  const page = readFileSync(new URL('../docs/limits.md', import.meta.url), 'utf8');
  const units = { KB: 2 ** 10, MB: 2 ** 20 };
  const stated = [...page.matchAll(/^\| `(\w+)` +\| ([\d,]+) (\w*) *\|/gm)].map(([, name, figure, unit]) => [
    name,
    Number(figure.replaceAll(',', '')) * (units[unit] ?? 1),
  ]);
  expect(Object.fromEntries(stated)).toEqual(LIMITS);
});

test.each(EXCESSES)('a file past the limit on %s is refused', async (_limit, write, message) => {
  expect(await refusalOf(workspace({ file: write() }).path('file'))).toMatch(message);
});

test('a save or a picture that is too large is refused', async () => {
  const { path } = workspace({
    'save.json': '',
    'file.json': scenarioWith({ map: { columns: 4, rows: 4, image: 'map.png' } }),
    'map.png': pngHeader(10_001, 10_000),
  });
  expect(await refusalOf(path('file.json'))).toMatch(/at most 100 megapixels/);
  truncateSync(path('map.png'), LIMITS.pictureBytes + 1);
  expect(await refusalOf(path('file.json'))).toMatch(/map\.png: .*limit of 32 MB/);
  truncateSync(path('save.json'), LIMITS.saveBytes + 1);
  expect(await refusalOf(path('save.json'))).toMatch(/limit of 400 MB/);
});

test('the command refuses with one line and status 2', () => {
  const { run } = workspace({ 'deep.yaml': `a: ${'['.repeat(5000)}` });
  const stderr = 'sandtable: deep.yaml: Its lists and fields nest more than 64 deep.\n';
  expect(run(['show', 'deep.yaml'])).toEqual({ status: 2, stdout: '', stderr });
});

const flood = (opening, each, times, closing = '') => opening + each.repeat(times) + closing;
const MEMORY = /would take about \d+ MB of memory, and there is room for \d+\. .*--max-old-space-size=\d+/;

test.each([
  ['JSON', ['show'], () => flood('[', '{},', 1e7, '{}]'), /more than 1000000 values/],
  ['a save', ['show'], () => flood('{"sandtable":1,"rounds":[', '{},', 1e7, '{}]}'), MEMORY],
  ['rounds', ['show'], () => flood('{"sandtable":1,"rounds":[', '{},', 2e6, '{}]}'), /ruleset: This is missing/],
  ['YAML', ['show'], () => flood('a: [', '{},', 330_000, ']'), MEMORY],
  ['a table', ['import', '-o', 'out.yaml'], () => flood('{"ObjectStates":[', '{},', 1e7, '{}]}'), MEMORY],
  [
    'CSV',
    ['import', 'demo', '-o', 'out.yaml', '--roster'],
    () => flood('callsign,type\n', ',', 3e7),
    /at most 5000000 cells/,
  ],
  ['lines', ['orders', 'demo'], () => flood('a', '\r', 3e7, 'a'), /at most 1000000 lines/],
  ['a post', ['orders', 'demo'], () => flood('a', '\na', LIMITS.postLines), /at most 200000 lines/],
  ['words', ['orders', 'demo'], () => flood('', 'a ', 15e6), MEMORY],
])('with a heap of 512 MB, a flood of empty things in %s is refused', (_, args, write, message) => {
  vi.stubEnv('NODE_OPTIONS', '--max-old-space-size=512');
  onTestFinished(() => void vi.unstubAllEnvs());
  const { status, stderr } = workspace({ file: write() }).run([...args, 'file']);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(message) });
});

test("a workbook's empty rows count, though they have no numbers", async () => {
  const sheet = bytesOf(flood('<worksheet><sheetData>', '<row/>', LIMITS.sheetRows + 1, '</sheetData></worksheet>'));
  await expect(readSheets(zipSync({ 'xl/worksheets/sheet1.xml': sheet }))).rejects.toThrow(/at most 100000 rows/);
});

test('marks in a text count for nothing, however it is escaped', () => {
  const marks = '{},'.repeat(20);
  expect(() => checkJsonBulk(JSON.stringify([`\\"${marks}\\`, marks, 0]), 4)).not.toThrow();
  expect(() => checkJsonBulk(`["\\\\",${marks}0]`, 4)).toThrow(/more than 4 values/);
});

test('no name can steer a terminal or run backwards, in a result, in JSON, in an error or in CSV', () => {
  const player = '\u202e=Ann\u001b[2J\u009b\u2067';
  const units = [{ id: 'ALPHA', side: 'a', type: 'infantry', at: 'A1', player }];
  const map = { columns: 2, rows: 2 };
  const { run, path } = workspace({
    'game.json': scenarioWith({ title: player, map, units }),
    'bad.json': scenarioWith({ [player]: 1 }),
  });
  run(['export', 'game.json', '--roster', 'roster.csv']);
  const json = run(['show', 'game.json', '--json']).stdout;
  const csv = readFileSync(path('roster.csv'), 'utf8');
  for (const text of [run(['show', 'game.json']).stdout, json, run(['show', 'bad.json']).stderr, csv]) {
    expect(text).toContain('=Ann');
    expect(text).not.toMatch(/(?![\r\n])[\p{Cc}\p{Bidi_Control}]/u);
  }
  expect(JSON.stringify(JSON.parse(json))).toContain(JSON.stringify(player));
  expect(csv).toContain(",'=Ann[2J");
});

test('the largest map takes ten thousand small shapes, and a river of ten thousand points', () => {
  const spot = (index) => [(index % 100) * 60 + 6, Math.floor(index / 100) * 60 + 6];
  const ponds = Array.from({ length: 10_000 }, (_, index) => ({ circle: spot(index), radius: 1 }));
  const river = { line: ponds.map((_, index) => [index * 0.6, 18]), width: 1 };
  const map = { columns: 500, rows: 500, terrain: { water: [...ponds, river] } };
  const { state } = openGame(JSON.parse(scenarioWith({ map })), { seed: 'limits' });
  expect(state.board.terrain.water).toHaveLength(10_000 + 500);
});

test('the largest roll has exact odds', () => {
  const types = { gun: { class: 'vehicle', hits: 1, damage: '100d100' }, crowd: { class: 'infantry', fs: 1000 } };
  const units = [
    { id: 'GUN', side: 'a', type: 'gun', at: 'A1' },
    { id: 'CROWD', side: 'b', type: 'crowd', at: 'A1' },
  ];
  const { ruleset, state } = openGame(JSON.parse(scenarioWith({ types, units })), { seed: 'limits' });
  expect(ruleset.odds(state, { attacker: 'GUN', target: 'CROWD' }).outcomes.at(-1)).toEqual({
    damage: 1000,
    p: expect.closeTo(1, 9),
  });
  expect(expected(sumOf(LIMITS.dice, die(LIMITS.dieFaces)))).toBeCloseTo(5050, 6);
});

test('a speed of 1000 on the largest map shades a bounded reach, and soon gives up on a walled-in corner', () => {
  const map = { columns: 500, rows: 500, terrain: { water: ['SA491:SF491', 'SA491:SA500'] } };
  const units = [{ id: 'HARE', side: 'a', type: 'infantry', at: 'A1' }];
  const file = scenarioWith({ map, units, types: { infantry: { speed: 1000, sight: 1000 } } });
  const view = openGame(JSON.parse(file), { seed: 'limits' }).view('a');
  expect(reachOf(view, view.units.HARE, 'advance').at(-1)).toBe(LIMITS.shadedReach * 500);

  const path = Array.from({ length: LIMITS.waypoints }, (_, index) => (index % 2 ? [6, 6] : [5990, 5990]));
  const { plans, warnings } = reviewOrders(view, [{ unit: 'HARE', type: 'advance', path }]);
  expect(warnings).toMatchObject([{ rule: 'MC-13' }]);
  expect(plans[0].route.at(-1)[0]).toBeGreaterThan(5900);
});

test.each(['first-command', 'dust-pithead', 'arc-ambush', 'halo-reactor-deck'])(
  'a save of %s cannot claim a larger map than a scenario can',
  async (name) => {
    const parts = JSON.stringify((await loadGame(name)).save()).split('"columns":');
    for (let at = 1; at < parts.length; at++) {
      const text = `${parts.slice(0, at).join('"columns":')}"columns":9999${parts.slice(at).join('"columns":')}`;
      expect(await refusalOf(workspace({ file: text }).path('file'))).toMatch(/grid\.columns: .*at most 500/);
    }
    expect(parts.length).toBeGreaterThan(2);
  },
);

test('a key that is given twice is refused with its line, however many keys there are', async () => {
  const keys = Array.from({ length: 5000 }, (_, index) => `k${index}: 1`);
  const { path } = workspace({ file: [...keys, 'k7: 2'].join('\n') });
  expect(await refusalOf(path('file'))).toMatch(/:5001: "k7" is given twice/);
});
