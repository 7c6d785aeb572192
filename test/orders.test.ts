import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from './support/cli.ts';
import { LATER, VALLEY } from './support/valley.ts';

const POSITION = `
ruleset: meta-campaign
title: The ford
map: { columns: 8, rows: 8 }
sides: [{ id: blue }, { id: red }]
units:
  - { id: ALPHA, side: blue, type: infantry, at: B2 }
  - { id: DOC, side: blue, type: medic, at: B2 }
  - { id: HAWK, side: blue, type: bomber, at: A1 }
  - { id: TANK, side: blue, type: main-battle-tank, at: A3 }
  - { id: MULE, side: blue, type: logistics, at: A5, standing: { type: advance, path: [[30, 54]], standing: true } }
  - { id: R1, side: red, type: infantry, at: D2 }
orders: |
  ALPHA dig in
`;

const CHANNEL = `José — Today at 9:00 AM
Callsign: ALPHA
Movement: B2 → C2
Action: Assault
birch — Today at 9:05 AM
DOC with ALPHA
HAWKE air strike R1
cedar — Today at 9:07 AM
Callsign: TANK
Movement: B3 or B4
`;

test('MC-49: orders prints what it understood, what a person must settle, and who is missing', () => {
  const { json } = workspace({ 'ford.yaml': POSITION, 'channel.txt': CHANNEL });
  expect(json(['orders', 'ford.yaml', 'channel.txt'])).toMatchObject({
    orders: [
      { unit: 'ALPHA', type: 'assault', tile: 'C2', target: null, path: [[30, 18]], source: 'channel.txt', line: 2 },
      { unit: 'DOC', type: 'assault', tile: 'C2', group: 'ALPHA', author: 'birch', carried: false },
      { unit: 'HAWK', type: 'air-strike', target: 'R1' },
      { unit: 'MULE', type: 'advance', tile: 'C5', carried: true, line: null },
    ],
    problems: [{ unit: 'TANK', line: 9, rule: 'MC-49', readings: ['TANK advance B3', 'TANK advance B4'] }],
    warnings: [{ unit: 'HAWK', line: 7, rule: 'MC-49', reason: 'The callsign "HAWKE" was read as HAWK.' }],
    missing: ['R1', 'TANK'],
  });
});

test.each([
  ['DOC aid', null, []],
  ['DOC aid ALPHA', 'ALPHA', ['ALPHA']],
  ['DOC aid ALPHA, BRAVO', null, ['ALPHA', 'BRAVO']],
])('"%s" prints whom it names', (line, target, named) => {
  const position = POSITION.replace('units:', 'units:\n  - { id: BRAVO, side: blue, type: infantry, at: B2 }');
  const { json } = workspace({ 'ford.yaml': position, 'orders.txt': line });
  expect(json(['orders', 'ford.yaml', 'orders.txt']).orders[0]).toMatchObject({ unit: 'DOC', target, named });
});

test('the readable form offers lines that settle each problem', () => {
  const { status, stdout } = workspace({ 'ford.yaml': POSITION }).run(['orders', 'ford.yaml', '-'], CHANNEL);
  expect(status).toBe(0);
  expect(stdout).toContain('The ford, round 1: 4 orders, 1 problem, 1 warning, 1 silent');
  expect(stdout).toMatch(/TANK \(line 9, cedar\)\n.*\n +perhaps +TANK advance B3\n +or +TANK advance B4/);
});

test('MC-5: a later file settles a problem, and Windows-1252 reads the same although its arrow is lost', () => {
  const windows = Buffer.from(CHANNEL.replaceAll('—', '\x97').replace('→', '?').replaceAll('\n', '\r\n'), 'latin1');
  const { json } = workspace({ 'ford.yaml': POSITION, 'channel.txt': windows, 'settled.txt': 'TANK advance B4' });
  const { orders, problems } = json(['orders', 'ford.yaml', 'channel.txt', 'settled.txt', 'channel.txt']);
  expect(problems).toEqual([]);
  expect(orders[0]).toMatchObject({ unit: 'ALPHA', tile: 'C2', author: 'José' });
  expect(orders.at(-1)).toMatchObject({ unit: 'TANK', tile: 'B4', source: 'settled.txt' });
});

test("with no file it reads the scenario's own orders", () => {
  const { orders } = workspace({ 'ford.yaml': POSITION }).json(['orders', 'ford.yaml']);
  expect(orders[0]).toMatchObject({ unit: 'ALPHA', type: 'dig-in', tile: null });
});

test('a file that cannot be read is named, with status 2', () => {
  const { status, stderr } = workspace({ 'ford.yaml': POSITION }).run(['orders', 'ford.yaml', 'lost.txt']);
  expect([status, stderr]).toEqual([2, 'sandtable: lost.txt: There is no such file.\n']);
});

test("FC-33: a hex campaign's week, on the game's own form with chat between, goes from the paste to a report", () => {
  const { json, path } = workspace({ 'valley.yaml': VALLEY, 'week.txt': LATER, 'settled.txt': 'RIVET advance 07.11' });
  const { orders, problems, warnings } = json(['orders', 'valley.yaml', 'week.txt']);
  expect(orders.map(({ unit, tile }) => `${unit} ${tile}`)).toEqual(['DUKE 07.15', 'OWL 05.12', 'SPUD 04.16']);
  expect(problems.map(({ unit }) => unit)).toEqual(['BISON', null]);
  expect(warnings).toMatchObject([{ unit: 'OWL', reason: expect.stringContaining('splonge') }]);
  expect(orders[1].words).toContainEqual({ text: 'splonge', as: 'unread' });

  const { units } = json(['resolve', 'valley.yaml', 'week.txt', 'settled.txt', '--report', 'report']);
  const ends = Object.fromEntries(units.map(({ id, tile }) => [id, tile]));
  expect(ends).toMatchObject({ SPUD: '04.16', DUKE: '07.15', RIVET: '07.11', OWL: '05.12', BISON: '02.14' });
  const report = readFileSync(path('report/armco/report.md'), 'utf8');
  for (const words of ['Boots on, lads', 'Tea first', '07.15']) expect(report).toContain(words);
});
