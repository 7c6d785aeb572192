import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { workspace } from './support/cli.ts';

const SCENARIO = `
ruleset: meta-campaign
title: Skirmish at the ford
map: { columns: 8, rows: 4 }
sides: [{ id: armco }, { id: raiders }]
units:
  - { id: ALPHA, side: armco, type: infantry, at: B2 }
  - { id: TITAN, side: armco, type: main-battle-tank, at: A4 }
  - { id: FANG, side: raiders, type: infantry, at: D2 }
  - { id: OGRE, side: raiders, type: main-battle-tank, at: H4 }
orders: ALPHA advance C2
`;

const inFolder = (files = {}) => workspace({ 'game.yaml': SCENARIO, ...files });
const unit = ({ units }, id) => units.find((entry) => entry.id === id);

describe('resolve', () => {
  test("uses the scenario's orders in its opening round, and saves a game that goes on and verifies", () => {
    const { json, run } = inFolder();
    const first = json(['resolve', 'game.yaml', '-o', 'two.json', '--roll', '*=1']);
    expect(first).toMatchObject({ round: 2, result: null, problems: [], warnings: [] });
    expect(unit(first, 'ALPHA')).toMatchObject({ x: 30, y: 18, tile: 'C2', health: 5 });

    const second = json(['resolve', 'two.json', '-o', 'three.json']);
    expect(second.round).toBe(3);
    expect(second.events.find(({ type, unit }) => type === 'ordered' && unit === 'ALPHA').source).toBe('silent');
    expect(run(['verify', 'three.json']).status).toBe(0);
  });

  test("takes files in place of the scenario's orders, and does not fail on a problem", () => {
    const { run } = inFolder({ 'orders.txt': '# ours\nTITAN dig in\n' });
    const { status, stdout } = run(['resolve', 'game.yaml', 'orders.txt', '-', '--json'], 'OGRE advance G4');
    const position = JSON.parse(stdout);
    expect(status).toBe(0);
    expect(position.problems).toMatchObject([{ unit: 'TITAN', line: 2, rule: 'MC-27' }]);
    expect(position.units.map(({ tile }) => tile)).toEqual(['B2', 'D2', 'G4', 'A4']);
  });

  test('MC-7: with --seat, prints nothing of a hidden enemy, its orders or the seed', () => {
    const { json, run } = inFolder({ 'orders.txt': 'TITAN dig in\nOGRE dig in\nFANG advance H1\n' });
    const args = ['resolve', 'game.yaml', 'orders.txt', '--roll', '*=1', '--seat', 'armco'];
    const position = json(args);
    expect(position).toMatchObject({ round: 2, problems: [{ unit: 'TITAN' }], warnings: [] });
    expect(JSON.stringify(position)).not.toContain('OGRE');
    expect(run(args).stdout).not.toMatch(/OGRE|--seed/);
  });

  test('writes the report with a fogged copy for each side, and says where', () => {
    const { run, path } = inFolder();
    const { stdout } = run(['resolve', 'game.yaml', '--report', 'out', '--roll', 'ALPHA=3']);
    const four = ['intentions.png', 'report.html', 'report.md', 'result.png'];
    expect(readdirSync(path('out')).sort()).toEqual([...four, 'armco', 'raiders'].sort());
    expect(readdirSync(path('out/armco')).sort()).toEqual(
      [...four, 'dispatches', 'headline.md', 'planning.png'].sort(),
    );
    for (const name of ['report.md', 'report.html']) {
      expect(readFileSync(path(`out/${name}`), 'utf8')).toMatch(/OGRE.*entered by hand/s);
      expect(readFileSync(path(`out/armco/${name}`), 'utf8')).not.toContain('OGRE');
    }
    expect(stdout).toMatch(/out.report\.html.*not saved.*-o/s);
  });

  test("writes each battlegroup's dispatch, in place of an earlier round's, and an animation if asked", () => {
    const units = [
      { id: 'ALPHA', side: 'armco', type: 'infantry', at: 'B2', battlegroup: '../Red' },
      { id: 'BRAVO', side: 'armco', type: 'infantry', at: 'B3' },
    ];
    const scenario = { ruleset: 'meta-campaign', map: { columns: 6, rows: 6 }, sides: [{ id: 'armco' }], units };
    const { run, path } = inFolder({ 'groups.json': JSON.stringify(scenario) });
    for (const stale of ['---Red/3.md', 'Gone/map-1.png']) {
      mkdirSync(dirname(path(`out/armco/dispatches/${stale}`)), { recursive: true });
      writeFileSync(path(`out/armco/dispatches/${stale}`), 'last week');
    }
    expect(run(['resolve', 'groups.json', '--report', 'out', '--animation']).status).toBe(0);
    expect(readdirSync(path('out/armco/dispatches'), { recursive: true }).sort()).toEqual(
      ['---Red', 'Other units of Armco'].flatMap((group) => [group, `${group}/1.md`, `${group}/map-1.png`]),
    );
    expect(readFileSync(path('out/armco/dispatches/---Red/1.md'), 'utf8')).toContain('**ALPHA** B2, 6/6 FS.');
    expect(readFileSync(path('out/armco/round.gif'), 'latin1')).toMatch(/^GIF89a/);
    expect(run(['resolve', 'groups.json', '--animation']).stderr).toContain('needs --report');
  });

  test('prints a seed that gives the same round again', () => {
    const { run, path } = inFolder();
    const [, seed] = /--seed (\w+)/.exec(run(['resolve', 'game.yaml', '-o', 'a.json']).stdout);
    run(['resolve', 'game.yaml', '-o', 'b.json', '--seed', seed]);
    expect(readFileSync(path('b.json'), 'utf8')).toBe(readFileSync(path('a.json'), 'utf8'));
  });

  test.each([
    [['-o', 'game.yaml'], 'inputs are never changed'],
    [['report.md', '--report', '.'], 'inputs are never changed'],
    [['-o', 'out/report.md', '--report', 'out'], "one of the report's files"],
  ])('refuses to overwrite with %j', (args, reason) => {
    const { run, folder } = inFolder({ 'report.md': 'ALPHA hold' });
    expect(run(['resolve', 'game.yaml', ...args])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(reason),
    });
    expect(readdirSync(folder).sort()).toEqual(['game.yaml', 'report.md']);
  });

  test('sends a skirmish to "play"', () => {
    const { run, json } = inFolder();
    const { name } = json(['scenarios']).find(({ ruleset }) => ruleset !== 'meta-campaign');
    expect(run(['resolve', name])).toMatchObject({ status: 2, stderr: expect.stringContaining('sandtable play') });
  });

  test('refuses a campaign that has ended', () => {
    const { run, path } = inFolder({
      'end.yaml': '- { type: end-campaign, winner: armco, reason: The ford is ours. }',
    });
    expect(run(['edit', 'game.yaml', 'end.yaml', '-o', 'over.json']).status).toBe(0);
    const { status, stdout } = run(['resolve', 'over.json', '-o', 'next.json', '--json']);
    expect([status, JSON.parse(stdout).refused.rule]).toEqual([1, 'MC-53']);
    expect(existsSync(path('next.json'))).toBe(false);
  });
});

describe("the GM's file", () => {
  test('edits the position, overrules units and writes into the round', () => {
    const gm = `
edits:
  - { type: add-unit, unit: { id: RELIEF, side: armco, type: infantry, at: A1 } }
overrules:
  alpha: { roll: 5 }
  RELIEF: { order: advance B1 }
  FANG: { target: null }
interludes:
  - { stage: end, edits: [{ type: move-unit, unit: OGRE, to: H1 }] }
`;
    const position = inFolder({ 'gm.yaml': gm }).json(['resolve', 'game.yaml', '--gm', 'gm.yaml']);
    expect(position.units.map(({ id, tile, health }) => `${id} ${tile} ${health}`)).toEqual([
      'ALPHA C2 6',
      'FANG D2 1',
      'OGRE H1 3',
      'RELIEF B1 6',
      'TITAN A4 3',
    ]);
  });

  test('has its stale overrules shown', () => {
    const { run } = inFolder({ 'gm.yaml': 'overrules:\n  ALPHA: { roll: 6, against: OGRE }' });
    expect(run(['resolve', 'game.yaml', '--gm', 'gm.yaml']).stdout).toMatch(/Stale overrules\n +ALPHA: /);
  });

  test.each([
    ['overrules:\n  FANG: { roll: 1 }\n  ALHPA: { roll: 6 }', 2, /gm\.yaml:3: .*Did you mean "ALPHA"/],
    ['overrules:\n  ALPHA:\n    order: advance Z99', 2, /gm\.yaml:3: .*Z99/],
    ['edits:\n  - type: mvoe-unit', 2, /gm\.yaml:2: .*Did you mean "move-unit"/],
    ['edits:\n  - { type: narrate, text: Dawn. }\n  - { type: remove-unit, unit: FANK }', 1, /gm\.yaml:3: .*FANK/],
    [
      'interludes:\n  - { stage: start, text: Dawn. }\n  - { stage: end, edits: [{ type: remove-unit, unit: FANK }] }',
      1,
      /gm\.yaml:3: .*FANK/,
    ],
  ])('has a mistake given by line: %j', (gm, status, message) => {
    const { run, path } = inFolder({ 'gm.yaml': gm });
    expect(run(['resolve', 'game.yaml', '--gm', 'gm.yaml', '-o', 'next.json'])).toMatchObject({
      status,
      stderr: expect.stringMatching(message),
    });
    expect(existsSync(path('next.json'))).toBe(false);
  });
});

describe('edit', () => {
  test('changes the position and leaves the round open', () => {
    const { json } = inFolder({ 'edits.yaml': '- { type: move-unit, unit: TITAN, to: C3 }' });
    expect(json(['edit', 'game.yaml', 'edits.yaml', '-o', 'next.json']).round).toBe(1);
    expect(unit(json(['show', 'next.json']), 'TITAN').tile).toBe('C3');
  });

  test('saves nothing if one command is refused', () => {
    const { run, path } = inFolder({
      'edits.yaml': '- { type: remove-unit, unit: TITAN }\n- { type: move-unit, unit: TITAN, to: C3 }',
    });
    const { status, stdout } = run(['edit', 'game.yaml', 'edits.yaml', '-o', 'next.json', '--json']);
    expect([status, JSON.parse(stdout).refused.line]).toEqual([1, 2]);
    expect(existsSync(path('next.json'))).toBe(false);
  });
});
