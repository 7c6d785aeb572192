import { expect, test } from 'vitest';
import { REFEREE } from '../../kernel/index.ts';
import { company } from '../../rulesets/meta-campaign/testing/company.ts';
import { roundReel } from './round-reel.ts';

test('FC-2: steps taken on the way play with the movement, and a charge opens the combat', () => {
  const war = company([
    ['MULE', 'logistics', 'B2'],
    ['ALPHA', 'infantry', 'B2'],
    ['GUN', 'artillery', 'B4'],
    ['AXE', 'infantry', 'H8', { equipment: ['Melee Weapons'] }],
    ['XFOOT', 'crowd', 'I8'],
  ]);
  war.round([
    war.steps('MULE', 'load ALPHA', 'move C2', 'unload ALPHA'),
    war.steps('GUN', 'set-up', 'bombard D4'),
    ['AXE', 'charge', { target: 'XFOOT' }],
  ]);
  const { beats } = roundReel(war.game.replay(REFEREE, { round: 1, entries: 0 }));
  const told = (title) => beats.find((beat) => beat.title === title).lines.map(({ text }) => text);
  expect(beats.map(({ title }) => title)).toEqual(['Orders', 'Movement', 'Fire support', 'Combat', 'Losses', 'Result']);
  expect(told('Movement')).toEqual(
    expect.arrayContaining(['GUN sets up.', 'ALPHA boards MULE.', 'ALPHA gets off MULE in C2.']),
  );
  expect(told('Combat')[0]).toBe('XFOOT is caught by the charge of AXE.');
});
