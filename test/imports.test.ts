import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bytesOf, CAMPAIGN, CHANNEL, exportsOf, PNG, RED, SAVE, token, UVTT } from '../src/formats/testing/files.ts';
import { workspace } from './support/cli.ts';

const GAME = { 'game.json': bytesOf(CAMPAIGN) };
const placesOf = ({ units }) => units.map(({ id, side, type, tile }) => `${id} ${side} ${type} ${tile}`);

test('a map becomes a scenario that opens, and its picture replaces no other file', () => {
  const { json, path } = workspace({ 'cave.dd2vtt': bytesOf(UVTT), 'cave.png': 'mine' });
  expect(json(['import', 'cave.dd2vtt', '-o', 'cave.yaml'])).toMatchObject({
    picture: 'cave-2.png',
    walls: 2,
    doors: 1,
  });
  expect(readFileSync(path('cave.png'), 'utf8')).toBe('mine');
  expect(json(['show', 'cave.yaml']).round).toBe(1);
});

test('a picture and a roster become a campaign, which goes out again with its picture', () => {
  const { json } = workspace({ 'map.png': Buffer.from(PNG, 'base64'), 'units.csv': 'callsign;type\nDOC;MEDIC' });
  const made = json([
    'import',
    'map.png',
    '-o',
    'map.yaml',
    '--roster',
    'units.csv',
    '--side',
    'armco',
    '--deploy',
    'B2',
  ]);
  expect(made).toMatchObject({ picture: 'map.png', sides: ['armco', 'red'] });
  expect(json(['export', 'map.yaml', '-o', 'out/copy.json']).written).toEqual(['out/copy.json', 'out/copy.png']);
  expect(placesOf(json(['show', 'out/copy.json']))).toEqual(['DOC armco medic B2']);
});

test("a save is joined to its roster, and a round's moves go back into a copy of it", () => {
  const roster = 'callsign,type,side\nALPHA,engineer,armco\nR1,infantry,raiders';
  const { json, run, path } = workspace({ 'save.json': bytesOf(SAVE), 'units.csv': roster });
  json(['import', 'save.json', '-o', 'game.yaml', '--roster', 'units.csv', '--columns', '10', '--rows', '8']);
  expect(placesOf(json(['resolve', 'game.yaml', '-', '-o', 'next.json'], 'ALPHA advance B3'))).toEqual([
    'ALPHA armco engineer B3',
    'R1 raiders infantry H2',
    'Raider tank raiders main-battle-tank I5',
  ]);
  expect(json(['export', 'next.json', '--tts', 'save.json', '-o', 'copy.json']).moved).toEqual(['ALPHA']);
  expect(JSON.parse(readFileSync(path('copy.json'), 'utf8')).ObjectStates[1].Transform).toMatchObject({
    posX: -42,
    posZ: 18,
  });
  expect(run(['export', 'next.json', '--tts', 'save.json', '-o', 'save.json'])).toMatchObject({ status: 2 });
});

test('a roster merges into a saved game as commands that verify, and comes out again unchanged', () => {
  const { json, run } = workspace({ ...GAME, 'units.csv': 'Handle,Unit type\nDRAGON,VTOL' });
  json(['resolve', 'game.json', '-o', 'saved.json']);
  expect(run(['roster', 'saved.json', 'units.csv']).stderr).toContain('--field callsign=HEADING');
  const merge = ['roster', 'saved.json', 'units.csv', '--field', 'callsign=handle'];
  expect(run(merge).stdout).toContain('--new-type VTOL=air-transport');
  json([...merge, '--new-type', 'VTOL=air-transport', '-o', 'next.json']);
  expect(run(['verify', 'next.json']).status).toBe(0);
  json(['export', 'next.json', '--roster', 'all.csv']);
  expect(json(['roster', 'next.json', 'all.csv']).units.map(({ outcome }) => outcome)).toEqual(
    Array(5).fill('unchanged'),
  );
});

test("orders come from an export's open round, and what was left out is said", () => {
  const { run } = workspace({ ...GAME, channel: exportsOf(CHANNEL).csv });
  const { stdout, stderr } = run(['orders', 'game.json', 'channel', '--json']);
  expect(JSON.parse(stdout).orders).toMatchObject([{ unit: 'ALPHA', tile: 'B3', author: 'two' }]);
  expect(stderr).toContain('channel: Read 2 of 7 messages, leaving out 3 from before round 6 was announced');
  expect(run(['resolve', 'game.json', 'channel', '--since', '2026-03-16']).stderr).toContain('Read 1 of 7');
});

test('a file of no known kind is refused by name', () => {
  const { status, stderr } = workspace({ 'notes.txt': 'hello' }).run(['import', 'notes.txt', '-o', 'x.yaml']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('notes.txt: This is not a Tabletop Simulator save')]);
});

test('a campaign keeps its line-up through a roster that comes second, a round and an export', () => {
  const ObjectStates = [token('ALPHA Infantry', -3, 2), token('R1', 3, -3, { ColorDiffuse: RED })];
  const roster = 'callsign,type,side,player\nR1,infantry,raiders,\nALPHA,infantry,armco,one';
  const { json, path } = workspace({ 'save.json': bytesOf({ ObjectStates }), 'units.csv': roster });
  json(['import', 'save.json', '-o', 'a.yaml', '--align=-3,2=B2', '--align', 'R1=H7']);
  expect(json(['roster', 'a.yaml', 'units.csv', '-o', 'b.yaml'])).toMatchObject({
    sides: ['armco', 'raiders'],
    problems: [],
  });
  json(['resolve', 'b.yaml', '-', '-o', 'next.json'], 'ALPHA advance C2');
  json(['export', 'next.json', '-o', 'c.yaml']);
  expect(json(['export', 'c.yaml', '--tts', 'save.json', '-o', 'copy.json'])).toMatchObject({
    moved: ['ALPHA'],
    warnings: [],
  });
  expect(JSON.parse(readFileSync(path('copy.json'), 'utf8')).ObjectStates[0].Transform).toMatchObject({
    posX: -2,
    posZ: 2,
  });
});

test.each([
  [['show', 'save.json'], 'a Tabletop Simulator save. "sandtable import'],
  [['import', 'units.csv', '-o', 'x.yaml'], 'a roster. "sandtable roster'],
  [['roster', 'game.json', 'channel'], 'an exported Discord channel. "sandtable orders'],
])('%j names the command for a file of another kind', (command, advice) => {
  const files = {
    ...GAME,
    'save.json': bytesOf(SAVE),
    'units.csv': 'callsign,type\nDOC,medic',
    channel: exportsOf(CHANNEL).csv,
  };
  expect(workspace(files).run(command)).toMatchObject({ status: 2, stderr: expect.stringContaining(advice) });
});
