import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../../../test/support/cli.ts';

test('simulate prints the tally, the same for the same seed', () => {
  const { json } = workspace();
  const args = ['simulate', 'halo-boarding-drill', '--games', '20', '--seed', 'a', '--bot', 'UNSC=random'];
  const tally = json(args);
  expect(tally).toMatchObject({ games: 20, errors: 0, actions: expect.any(Number), seconds: expect.any(Number) });
  expect(tally.wins.unsc + tally.wins.covenant + tally.draws).toBe(20);
  expect(json(args)).toEqual({ ...tally, seconds: expect.any(Number) });
});

test('the tally and the report are the same for any number of workers', () => {
  const { json, path } = workspace();
  const args = ['simulate', 'arc-first-contact', '--games', '9', '--seed', 'a', '--swap', '--budget', '20'];
  const [one, three] = ['1', '3'].map((workers) => {
    const tally = json([...args, '--bot', 'greedy', '--bot', 'blue=search', '--workers', workers, '--report', workers]);
    return { ...tally, seconds: 0, page: readFileSync(path(workers), 'utf8') };
  });
  expect(three).toEqual(one);
  expect(one.botWins.search + one.botWins.greedy + one.draws).toBe(9);
  expect(one.page).toContain('Search had a budget of 20 commands.');
});

test('a report never takes the place of its own input', () => {
  const { json, run } = workspace({ script: 'resign unsc' });
  json(['play', 'halo-boarding-drill', '--script', 'script', '-o', 'over.json']);
  const { status, stderr } = run(['simulate', 'over.json', '--report', 'over.json']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('This is also an input')]);
});

test('a saved game is played on from its position', () => {
  const { json } = workspace({ script: 'resign unsc' });
  json(['play', 'halo-boarding-drill', '--script', 'script', '-o', 'over.json']);
  expect(json(['simulate', 'over.json', '--games', '3'])).toMatchObject({ wins: { unsc: 0, covenant: 3 }, actions: 0 });
});

test.each([
  [['halo-boarding-drill', '--games', '0'], 'whole number from 1'],
  [['halo-boarding-drill', '--bot', 'unsc=randon'], 'Did you mean "random"?'],
  [['halo-boarding-drill', '--bot', 'unsk=random'], 'Did you mean "unsc"?'],
  [['halo-boarding-drill', '--workers', '0'], 'whole number from 1'],
  [['halo-boarding-drill', '--budget', 'lots'], 'whole number from 1'],
  [['demo'], 'Bots play skirmishes'],
])('simulate %j is bad usage', (args, words) => {
  const { status, stderr } = workspace().run(['simulate', ...args]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
});
