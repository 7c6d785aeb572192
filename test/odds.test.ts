import { expect, test } from 'vitest';
import { workspace } from './support/cli.ts';

const LESSON = 'dust-direct-fire';

test('odds are printed for a weapon and a manner, with names in any case', () => {
  const { outcomes } = workspace().json([
    'odds',
    LESSON,
    'lothar',
    'rangers',
    '--weapon',
    'MG44',
    '--manner',
    'sustain',
  ]);
  // Three dice, each of which hits 5 times in 9.
  expect(outcomes).toEqual([64, 240, 300, 125].map((ways, damage) => ({ damage, p: expect.closeTo(ways / 729, 12) })));
});

test('readable odds give what they assume, each chance and the average', () => {
  const { stdout } = workspace().run(['odds', LESSON, 'LOTHAR', 'RANGERS', '--weapon', 'mg44']);
  expect(stdout).toMatch(/MG 44: 3 dice.*0 damage +29\.63%.*On average, 1\.00 damage/s);
});

test('an attack that cannot be made is refused with its rule, and an unknown unit is bad usage', () => {
  const { run } = workspace();
  const refused = run(['odds', LESSON, 'RANGERS', 'LOTHAR', '--json']);
  expect([refused.status, JSON.parse(refused.stdout).refused.rule]).toEqual([1, 'DT-5']);
  expect(run(['odds', LESSON, 'LOTAR', 'RANGERS'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"LOTHAR"'),
  });
});

test("a campaign's odds add up to one", () => {
  const campaign = `ruleset: meta-campaign
map: { columns: 4, rows: 4 }
sides: [{ id: armco }, { id: raiders }]
units:
  - { id: A, side: armco, type: infantry, at: B2 }
  - { id: R, side: raiders, type: infantry, at: C2 }
`;
  const { outcomes } = workspace({ 'war.yaml': campaign }).json(['odds', 'war.yaml', 'A', 'R']);
  expect(outcomes.length).toBeGreaterThan(1);
  expect(outcomes.reduce((sum, { p }) => sum + p, 0)).toBeCloseTo(1, 12);
});
