import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { emptyTally, simulate } from '../../bots/index.ts';
import { haloTactics } from '../../rulesets/halo-tactics/index.ts';
import { patchesOf } from './map.ts';
import { balancePage } from './page.ts';

const TRICK = '"><script>x</script>&amp;';

const match = {
  ruleset: haloTactics,
  scenario: haloTactics.readScenario({
    ruleset: 'halo-tactics',
    title: `</title>${TRICK}`,
    map: { columns: 6, rows: 2 },
    sides: [
      { id: 'red', name: '<b>Red' },
      { id: 'blue', name: TRICK },
    ],
    units: [
      { id: 'A', side: 'red', type: haloTactics.unitTypes[0].id, at: 'A1' },
      { id: 'B', side: 'blue', type: haloTactics.unitTypes[0].id, at: 'F2' },
    ],
  }),
  seed: TRICK,
  bots: { red: 'greedy', blue: 'greedy' },
  detailed: true,
};
const open = async (tally) => parseHTML(await balancePage(match, tally)).document;

test('the page has every chart, keeps users’ text as text and loads nothing', async () => {
  const page = await open(simulate(match, 5));
  expect(page.querySelectorAll('figure > svg[role=img][aria-label]')).toHaveLength(10);
  expect(page.querySelectorAll('script, b, link, [src], [href]')).toHaveLength(0);
  expect(page.querySelector('h1').textContent).toBe(match.scenario.title);
  expect(page.querySelector('svg').textContent).toContain('<b>Red');
  expect(page.querySelectorAll('.ground circle').length).toBeGreaterThan(0);
});

test.each([
  [70, 30, 'The edge is with <b>Red: 70.0% of games to 30.0%.'],
  [55, 45, 'Too close to call: the lead for <b>Red, 55.0% of games to 45.0%, could be luck.'],
  [40, 40, 'Level, at 40.0% of games each.'],
  [0, 0, 'No game had a winner.'],
])('the verdict on %i wins to %i', async (red, blue, verdict) => {
  const page = await open({ ...emptyTally(match), games: 100, wins: { red, blue }, draws: 100 - red - blue });
  expect(page.querySelector('.verdict').textContent).toBe(verdict);
  expect(page.querySelector('main').innerHTML).not.toContain('NaN');
});

test('deaths on an open table are gathered into patches, each at their middle', () => {
  expect(patchesOf({ shape: 'none', columns: 40, rows: 40, size: 1 }, { 0: 3, 1: 1, 42: 2 })).toEqual([
    { x: 0.75, y: 0.5, deaths: 4 },
    { x: 2.5, y: 1.5, deaths: 2 },
  ]);
});
