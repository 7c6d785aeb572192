import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from './support/cli.ts';

test('a campaign is played to its end at the command line, down the branch that its results choose', () => {
  const { run, json, path } = workspace({ 'allies.txt': 'resign allies', 'axis.txt': 'resign axis' });
  let battle = 'dust-seam-1-landing';
  const steps = ['allies', 'axis', 'allies', 'axis', 'axis'].map((loser, index) => {
    expect(run(['play', battle, '--script', `${loser}.txt`, '-o', `${index}.json`]).status).toBe(0);
    battle = `${index}.yaml`;
    return json(['next', `${index}.json`, '-o', battle]);
  });
  expect(steps.map(({ next }) => next?.title)).toEqual([
    'The Beachhead',
    'The Relay Station',
    'The Mine Gates',
    'The Last Lift',
    undefined,
  ]);
  expect(steps[4].results.map(({ winner }) => winner)).toEqual(['axis', 'allies', 'axis', 'allies', 'allies']);
  expect(steps[4].story).toContain('belongs to the Allies');
  expect(existsSync(path('4.yaml'))).toBe(false);
});

test.each([
  ['dust-quick-battle', 'has no "series"'],
  ['dust-seam-1-landing', 'is not over'],
])('nothing follows %s as it stands', (game, message) => {
  expect(workspace({}).run(['next', game, '-o', 'next.yaml'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
