import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from './support/cli.ts';

const LESSON = 'dust-indirect-fire';
const SCRIPT = '# The lesson\n\ncommand MOVE e5  # to the crossing\nCOMMAND strike LUTHER by RAIN\n';
const healthOf = ({ units }, id) => units.find((unit) => unit.id === id).health;

test('a script plays with entered dice, and its saved game goes on and verifies', () => {
  const { json, run } = workspace({ 'first.txt': SCRIPT });
  const first = json(['play', LESSON, '--script', 'first.txt', '--roll', 'rain=6,1', '-o', 'next.json']);
  expect(first).toMatchObject({ round: 1, toAct: 'axis', result: null });
  expect(healthOf(first, 'LUTHER')).toBe(3);

  const second = json(['play', 'next.json', '-o', 'last.json'], 'resign');
  expect(second).toMatchObject({ toAct: null, result: { winner: 'allies' }, events: [{ type: 'ended' }] });
  expect(run(['verify', 'last.json']).status).toBe(0);
});

test('the closing line names the sides, and does not give their ids', () => {
  const { stdout } = workspace().run(['play', LESSON], 'resign');
  expect(stdout.trim().split('\n').at(-1)).toBe('Victory for Axis. Allies resigned.');
});

test('a card that no unit holds is reported, and play goes on', () => {
  const { status, stderr } = workspace().run(['play', 'arc-first-contact', '--cards', 'AS,9D'], '');
  expect([status, stderr.trim()]).toEqual([0, '--cards: no unit holds 9D, so it is ignored.']);
});

test('a script reads the same from standard input and as Windows saves it', () => {
  const { run } = workspace({ 'wide.txt': Buffer.from(`\uFEFF${SCRIPT.replaceAll('\n', '\r\n')}`, 'utf16le') });
  const piped = run(['play', LESSON, '--seed', 'a', '--script', '-'], SCRIPT);
  expect(piped.stdout).toContain('RAIN fires at LUTHER with its Rockets');
  expect(run(['play', LESSON, '--seed', 'a', '--script', 'wide.txt'])).toEqual(piped);
});

test('a refused line ends the script with its number and rule, and saves nothing', () => {
  const { path, run } = workspace();
  const { status, stdout } = run(
    ['play', LESSON, '--json', '-o', 'next.json'],
    '# Blind\nCOMMAND strike LUTHER by RAIN\nresign',
  );
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    refused: { line: 2, rule: 'DT-14', reason: expect.any(String) },
    result: null,
  });
  expect(existsSync(path('next.json'))).toBe(false);
});

test('an unreadable line is refused, with the nearest word', () => {
  const { status, stdout } = workspace().run(['play', LESSON], 'COMAND done');
  expect(status).toBe(1);
  expect(stdout).toContain('Line 1. Refused: There is no unit "COMAND". Did you mean "COMMAND"?');
});

test('a missing script, or an output that is also an input, is bad usage', () => {
  const { path, run } = workspace({ 'moves.txt': SCRIPT });
  expect(run(['play', LESSON, '--script', 'absent.txt']).status).toBe(2);
  expect(run(['play', LESSON, '--script', 'moves.txt', '-o', './moves.txt']).status).toBe(2);
  expect(readFileSync(path('moves.txt'), 'utf8')).toBe(SCRIPT);
});

test('on an open table, units are listed at x,y, as commands write it', () => {
  const field = `ruleset: arc-of-fire
map: { columns: 48, rows: 36, grid: none }
sides: [{ id: red }, { id: blue }]
rules: { jokers: false }
units:
  - { id: A, side: red, type: smg-team, at: [10, 10], cards: [AS] }
  - { id: B, side: blue, type: smg-team, at: [40, 30] }
`;
  const { run } = workspace({ 'field.yaml': field });
  expect(run(['play', 'field.yaml', '--cards', 'AS'], 'A move 12,7.5').stdout).toMatch(/smg-team +12,7\.5 +4/);
  expect(run(['show', 'field.yaml', '--seat', 'red']).stdout).toMatch(/smg-team +10,10 +4.*\n.*smg-team +- +4/);
  expect(run(['show', LESSON]).stdout).toMatch(/luther +[A-Z]\d +4/);
});

test('a campaign cannot be played', () => {
  const campaign = 'ruleset: meta-campaign\nmap: { columns: 2, rows: 2 }\nsides: [{ id: armco }]\n';
  const { status, stderr } = workspace({ 'war.yaml': campaign }).run(['play', 'war.yaml']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('"play" is for skirmishes')]);
});
