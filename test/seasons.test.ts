import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PICTURE } from './server/support/index.ts';
import { workspace } from './support/cli.ts';

const FIRST = `
ruleset: meta-campaign
title: Ashby
map: { columns: 8, rows: 8 }
sides: [{ id: armco }, { id: raiders }]
payout: { currency: Credits }
units:
  - { id: ALPHA, side: armco, type: infantry, at: B2, player: Kim }
  - { id: BRAVO, side: armco, type: infantry, at: B7, health: 1, player: Lee }
  - { id: R1, side: raiders, type: infantry, at: C2, health: 2 }
  - { id: R2, side: raiders, type: infantry, at: C7 }
orders: ALPHA hold
`;
const SECOND = `
ruleset: meta-campaign
map: { columns: 8, rows: 8, image: ford.png }
sides: [{ id: armco }, { id: raiders }]
deployment: { armco: [H8] }
`;

test('a campaign is paid for and carried into the next, where no roster brings back its dead', () => {
  const { run, json, path } = workspace({ 'first.yaml': FIRST, 'second.yaml': SECOND, 'ford.png': PICTURE });
  json(['export', 'first.yaml', '--roster', 'old.csv']);
  json(['resolve', 'first.yaml', '--roll', '*=4', '-o', 'saved.json']);
  expect(run(['season', 'saved.json']).stdout).toMatch(/BRAVO +Infantry +Lee +Fell to R2 at B7 in round 1\./);

  json(['export', 'saved.json', '--payout', 'pay.csv', '--pay', 'kill=10']);
  const [, ...rows] = readFileSync(path('pay.csv'), 'utf8').trim().split('\r\n');
  expect(rows.map((row) => row.split(',').slice(0, 3).join(' '))).toEqual(['Kim 12 Credits', 'Lee 0 Credits']);
  const mistyped = run(['export', 'saved.json', '--payout', 'pay.csv', '--pay', 'kils=10']);
  expect([mistyped.status, mistyped.stderr]).toEqual([2, expect.stringContaining('"kill"')]);

  expect(run(['carry', 'saved.json', 'second.yaml', '-o', 'second.yaml']).status).toBe(2);
  const carried = json(['carry', 'saved.json', 'second.yaml', '-o', 'next.yaml']);
  expect(carried).toMatchObject({ written: ['next.yaml', 'next.png'], survivors: ['ALPHA'], fallen: ['BRAVO'] });
  expect(json(['show', 'next.yaml']).units).toMatchObject([{ id: 'ALPHA', tile: 'H8', health: 6 }]);
  json(['resolve', 'next.yaml', '-o', 'later.json']);
  expect(run(['roster', 'later.json', 'old.csv']).stdout).toMatch(/BRAVO.*It fell in Ashby/);
});
