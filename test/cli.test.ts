import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { workspace } from './support/cli.ts';

const HILL = `ruleset: meta-campaign
title: Côte 203
map: { columns: 10, rows: 8 }
sides: [{ id: armco }, { id: raiders }]
units:
  - { id: ALPHA, side: armco, type: infantry, at: B2, health: 3 }
  - { id: R1, side: raiders, type: infantry, at: [30, 18] }
  - { id: R2, side: raiders, type: infantry, at: J8 }
`;

test('scenarios lists the bundled ones, of every game', () => {
  const scenarios = workspace().json(['scenarios']);
  expect(scenarios).toContainEqual({ name: 'demo', ruleset: 'meta-campaign', title: expect.any(String) });
  expect(new Set(scenarios.map(({ ruleset }) => ruleset)).size).toBe(4);
});

test('rules gives the catalogue or one rule, with its basis', () => {
  const { json, run } = workspace();
  expect(json(['rules', 'meta-campaign', 'mc-13'])).toMatchObject([{ id: 'MC-13', basis: 'house' }]);
  expect(run(['rules', 'meta-campaign', 'MC-13']).stdout).toContain('It is not official.');
  expect(run(['rules', 'meta-campain'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "meta-campaign"?'),
  });
});

test('show prints the position whole, or as one side knows it', () => {
  const { json } = workspace({ 'hill.yaml': HILL });
  const whole = json(['show', 'hill.yaml']);
  expect(whole).toMatchObject({ round: 1, events: [], result: null });
  expect(whole.units[0]).toMatchObject({
    id: 'ALPHA',
    side: 'armco',
    type: 'infantry',
    x: 18,
    y: 18,
    tile: 'B2',
    health: 3,
  });
  expect(json(['show', 'hill.yaml', '--seat', 'armco']).units.map(({ id }) => id)).toEqual(['ALPHA', 'R1']);
});

test('verify passes an honest save, and fails a doctored one with status 1', () => {
  const { run, path } = workspace({ 'hill.yaml': HILL });
  run(['resolve', 'hill.yaml', '-o', 'next.json', '--seed', 'a']);
  expect(run(['verify', 'next.json'])).toMatchObject({ status: 0, stdout: expect.stringContaining('Verified') });

  const save = JSON.parse(readFileSync(path('next.json'), 'utf8'));
  save.rounds[0].entries[0].events.find(({ type }) => type === 'attacked').working.faces[0] += 1;
  writeFileSync(path('next.json'), JSON.stringify(save));
  expect(run(['verify', 'next.json'])).toMatchObject({ status: 1, stdout: expect.stringContaining('Round 1') });
  expect(run(['verify', 'hill.yaml']).status).toBe(2);
});

test('a scenario reads the same however it was saved', () => {
  const windows = HILL.replaceAll('\n', '\r\n');
  const files = {
    clean: HILL,
    marked: `\uFEFF${windows}`,
    wide: Buffer.from(`\uFEFF${windows}`, 'utf16le'),
    ansi: Buffer.from(windows, 'latin1'),
  };
  const { run } = workspace(files);
  const [clean, ...others] = Object.keys(files).map((name) => run(['show', name]).stdout);
  expect(clean).toContain('Côte 203');
  expect(others).toEqual([clean, clean, clean]);
});

test.each([
  [
    HILL.replace('type: infantry, at: J8', 'type: infntry, at: J8'),
    'bad.yaml:8: units[2].type: There is no unit type "infntry". Did you mean "infantry"?',
  ],
  [HILL.replace('sides:', 'sids:'), 'bad.yaml:4: sids: There is no field "sids". Did you mean "sides"?'],
  [HILL.replace('rows: 8', 'rows: many'), 'bad.yaml:3: map.rows: Expected a number, but found "many".'],
  [HILL.replace('at: B2,', 'at: [B2,'), 'bad.yaml:6: This is not valid YAML or JSON.'],
  ['{\n  "ruleset": "meta-campaign",\n  "map": 7\n}', 'bad.yaml:3: map: Expected a set of named fields, but found 7.'],
  ['', 'bad.yaml:1: The file is empty.'],
  ['just some words', 'bad.yaml:1: This is neither a scenario nor a saved game.'],
])('a bad file gets one message, with its line: %#', (text, message) => {
  const { status, stdout, stderr } = workspace({ 'bad.yaml': text }).run(['show', 'bad.yaml', '--json']);
  expect([status, stdout, stderr.trimEnd().split('\n')]).toEqual([2, '', [expect.stringContaining(message)]]);
});

test.each([
  [['shwo'], 'Did you mean show?'],
  [['show'], 'missing required argument'],
  [['show', 'dmeo'], 'Did you mean "demo"?'],
  [['show', 'demo', '--seat', 'armko'], 'Did you mean "armco"?'],
  [['resolve', 'demo', '--roll', 'NOBODY=3'], 'There is no unit or side "NOBODY"'],
  [['resolve', 'demo', '--roll', '*=0'], 'faces from 1 up'],
])('bad usage ends with status 2: %j', (args, message) => {
  expect(workspace().run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

describe('pictures', () => {
  const picture = createCanvas(40, 32).toBuffer('image/png');
  const withImage = (name) => HILL.replace('rows: 8', `rows: 8, image: "${name}"`);

  test('a save embeds its picture once, and needs the file no more', () => {
    const { run, path } = workspace({ 'hill.yaml': withImage('map.png'), 'map.png': picture });
    run(['resolve', 'hill.yaml', '-o', 'next.json']);
    const text = readFileSync(path('next.json'), 'utf8');
    expect(text.split(picture.toString('base64'))).toHaveLength(2);
    expect(workspace({ 'next.json': text }).run(['show', 'next.json', '--png', 'out.png']).status).toBe(0);
  });

  test.each(['show hill.yaml', 'import map.png -o new.yaml'])('%s refuses one that is cut short', (line) => {
    const { run } = workspace({
      'hill.yaml': withImage('map.png'),
      'map.png': picture.subarray(0, picture.length - 20),
    });
    expect(run(line.split(' '))).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/map\.png.*damaged or cut short/),
    });
  });

  test.each(['../map.png', 'link.png', 'ABSOLUTE'])('a scenario cannot read %s, outside its own folder', (name) => {
    const { run, path } = workspace({ 'map.png': picture });
    mkdirSync(path('inner'));
    symlinkSync(path('map.png'), path('inner/link.png'));
    writeFileSync(path('inner/hill.yaml'), withImage(name.replace('ABSOLUTE', path('map.png'))));
    expect(run(['show', 'inner/hill.yaml'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("scenario's own folder"),
    });
  });
});
