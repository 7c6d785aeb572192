import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bytesOf, RED, token } from '../src/formats/testing/files.ts';
import { workspace } from './support/cli.ts';

const DUEL = bytesOf({
  ruleset: 'meta-campaign',
  edition: 'v5',
  map: { columns: 10, rows: 8 },
  sides: [{ id: 'armco' }, { id: 'bugs' }],
  units: [
    { id: 'MECH', side: 'armco', type: 'light-mech', at: 'B2', facing: 'E', equipment: ['Up Armor'] },
    { id: 'BRUTE', side: 'bugs', type: 'bug-brute', at: [20, 18], facing: 'W' },
  ],
});

test('rules lists an edition’s own, and says how far each kind runs', () => {
  const { json, run } = workspace();
  const ids = (...args) => json(['rules', 'meta-campaign', ...args]).map(({ id }) => id);
  expect(ids('--edition', 'wiki')).not.toContain('FC-1');
  expect(ids('13', '--edition', 'V5')).toEqual(['FC-13']);
  expect(run(['rules', 'meta-campaign', 'FC-999']).stderr).toMatch(/from MC-1 to MC-\d+ and from FC-1 to FC-\d+/);
  expect(run(['rules', 'halo-tactics', '--edition', 'v5']).stderr).toContain('has no editions');
});

test('show names the edition, and gives facing and equipment', () => {
  const { stdout } = workspace({ 'duel.json': DUEL }).run(['show', 'duel.json']);
  expect(stdout).toContain('(Free Company V5)');
  expect(stdout).toMatch(/MECH .* facing E, Up Armor/);
});

test('the GM’s file overrules one weapon, and a weapon that the unit lacks is a mistake with its line', () => {
  const { json, run } = workspace({
    'duel.json': DUEL,
    'gm.yaml': 'overrules:\n  brute: { weapon: spines, roll: 4 }',
    'typo.yaml': 'overrules:\n  brute: { weapon: spins, roll: 4 }',
  });
  const { events } = json(['resolve', 'duel.json', '--gm', 'gm.yaml', '--roll', '*=1']);
  const attacks = events.filter(({ type, unit }) => type === 'attacked' && unit === 'BRUTE');
  expect(attacks.map(({ weapon, working }) => `${weapon} ${working.roll}`)).toEqual(['Pincers 1', 'Spines 4']);
  expect(run(['resolve', 'duel.json', '--gm', 'typo.yaml']).stderr).toMatch(/typo\.yaml:2.*Spines/);
});

test('FC-13: a table is imported under an edition with its facings, and a turn goes back to it', () => {
  const turned = (rotY) => ({ Transform: { posX: -6, posY: 1, posZ: 6, rotY } });
  const table = (rotY) =>
    bytesOf({
      ObjectStates: [token('DOVE (VTOL)', 0, 0, turned(rotY)), token('Bug Swarm', 54, 6, { ColorDiffuse: RED })],
    });
  const { json, path } = workspace({
    'table.json': table(90),
    'flat.json': table(0),
    'orders.txt': 'DOVE hold facing S',
  });
  const imported = (file) => json(['import', file, '-o', `${file}.yaml`, '--edition', 'v5']).notes.join(' ');
  expect(imported('flat.json')).toContain('Every token faces N');
  expect(imported('table.json')).not.toContain('Every token faces');
  expect(json(['show', 'table.json.yaml']).units).toMatchObject([{ type: 'bug-swarm' }, { type: 'vtol', facing: 'E' }]);
  json(['resolve', 'table.json.yaml', 'orders.txt', '-o', 'next.json']);
  json(['export', 'next.json', '--tts', 'table.json', '-o', 'after.json']);
  expect(JSON.parse(readFileSync(path('after.json'), 'utf8')).ObjectStates[0].Transform.rotY).toBe(180);
});
