import { expect, vi } from 'vitest';
import { button, field, goTo, shown, tab } from './support/checks.ts';
import { browserTest, expectAccessible, tapMap } from './support/index.ts';

vi.setConfig({ testTimeout: 300_000 });

const RAID = `
ruleset: meta-campaign
title: The Raid
map: { columns: 10, rows: 6 }
sides: [{ id: armco }, { id: raiders }]
units:
  - { id: ALPHA, side: armco, type: infantry, at: C3 }
  - { id: FANG, side: raiders, type: infantry, at: E3, battlegroup: Pack }
  - { id: BRUTE, side: raiders, type: main-battle-tank, at: J3, battlegroup: Pack }
  - { id: SENTRY, side: raiders, type: infantry, at: H6 }
`;

browserTest('the GM gives and changes a stance, which needs no filing, and forecasts', async ({ server, open }) => {
  const raid = await server.campaign(RAID);
  const page = await open(await raid.invite({ role: 'gm' }));
  await goTo(page, 'Staff');
  await button(page, 'Give a stance').click();
  await button(page, 'Pack (2)').click();
  await tapMap(page, [30, 30]);
  await button(page, 'Remove C3').waitFor();
  await expectAccessible(page);
  await button(page, 'Give the stance').click();
  await shown(page, 'Drives ALPHA out of C3');
  expect(page.workers().map((worker) => worker.url())).toContainEqual(expect.stringContaining('planner.worker'));
  await expectAccessible(page);

  await page.getByRole('button', { name: /^SENTRY/ }).click();
  await page.getByRole('radio', { name: 'Hold' }).check();
  await page.getByRole('button', { name: /^Send/ }).click();
  await button(page, 'Nothing to file').waitFor();
  const filed = async () => (await raid.call('GET', '/orders')).rows.map(({ unit, order }) => [unit, order?.type]);
  expect(await filed()).toEqual([['SENTRY', 'hold']]);

  await button(page, 'Change: Take C3').click();
  await page.getByRole('checkbox', { name: /^BRUTE/ }).uncheck();
  await page.getByRole('checkbox', { name: /^SENTRY/ }).check();
  await shown(page, 'For 2 units. 1 unit leaves it, to hold. This replaces 1 filed order.');
  await button(page, 'Give the stance').click();
  await button(page, 'File 1 order').waitFor();
  expect(await filed()).toEqual([['SENTRY', undefined]]);
  await goTo(page, 'Round');
  await page.getByRole('link', { name: /^Pack 1 of 2 in 1 unit follows its stance. Missing: BRUTE/ }).waitFor();
  await goTo(page, 'Staff');

  await tab(page, 'Forecast').click();
  await button(page, 'Forecast round 1').click();
  await page.getByRole('button', { name: /^FANG.*destroyed/ }).waitFor();
  await expectAccessible(page);

  await raid.publish();
  await shown(page, 'Round 2 is resolved');
  await tab(page, 'Stances and orders').click();
  await shown(page, 'Take C3');
  expect(await field(page, 'Side').inputValue()).toBe('raiders');
});

browserTest('the staff runs the Bugs of the V5 demo, and the round is forecast', async ({ server, open }) => {
  const { link } = await server.api('POST /api/games/demo-v5/seats', { role: 'gm' });
  const page = await open(link.url);
  await goTo(page, 'Staff');
  await field(page, 'Side').selectOption('bugs');
  await button(page, 'Plan all afresh').click();
  await shown(page, 'Charges KEEL');
  await expectAccessible(page);
  await goTo(page, 'Round');
  await shown(page, 'Leave the new plan unfiled?');
  await button(page, 'Cancel').click();
  await button(page, 'File 39 orders').click();
  await button(page, 'Nothing to file').waitFor();
  const { rows } = await server.api('GET /api/campaigns/demo-v5/orders');
  expect(rows.filter(({ side, order }) => side === 'bugs' && order?.type === 'charge').length).toBeGreaterThan(2);
  await shown(page, 'Charges KEEL');

  await tab(page, 'Forecast').click();
  await button(page, 'Forecast round 1').click();
  await page.getByRole('button', { name: /^KEEL.*destroyed/ }).waitFor();
});
