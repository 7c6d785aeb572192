import { expect, vi } from 'vitest';
import { button, expectAccessibleInBothThemes as check, field, shown, tab } from './support/checks.ts';
import { browserTest } from './support/index.ts';

vi.setConfig({ testTimeout: 300_000 });

const SCENARIO = `
ruleset: meta-campaign
title: The Ford
map: { columns: 12, rows: 10 }
sides: [{ id: armco, name: Armco }, { id: raiders, name: Raiders }]
types: { gun: { class: vehicle, hits: 9, speed: 1, range: 1, damage: 9d1 } }
units:
  - { id: ABLE, side: armco, type: infantry, at: B2, player: Ann, battlegroup: North }
  - { id: MUTE, side: armco, type: infantry, at: B8, player: Max, battlegroup: South }
  - { id: SCOUT, side: armco, type: infantry, at: J2, player: Sam, battlegroup: North }
  - { id: IDLE, side: armco, type: infantry, at: J9, player: Ida, battlegroup: South }
  - { id: R1, side: raiders, type: gun, at: D2 }
  - { id: R2, side: raiders, type: gun, at: D8 }
`;

browserTest('the GM works through the queue on a phone, and searches the log', async ({ server, open }) => {
  const ford = await server.campaign(SCENARIO);
  await ford.call('POST', '/posts', { round: 1, text: 'SCOUT hold' });
  await ford.publish();
  const text = 'ABLE hold\nR1 advance C2\nR2 advance C8\n\nCallsign: SCOUT\nAction: search the wreck';
  await ford.call('POST', '/posts', { round: 2, text });
  const page = await open(await ford.invite({ role: 'gm' }), { phone: true });
  await button(page, 'Resolve round 2').click();
  await tab(page, 'Queue (4)').waitFor();
  expect(await page.locator('.matter .callsign').allTextContents()).toEqual(['MUTE', 'ABLE', 'SCOUT', 'IDLE']);
  await shown(page, 'Has sent nothing for 2 rounds.');
  const tabs = page.getByRole('tablist', { name: 'The draft' });
  await check(page);

  await field(page, 'Tick off ABLE').check();
  await button(page, 'Tick off all: Silent for weeks').click();
  await button(page, 'Spare MUTE').click();
  await shown(page, 'You spared it, with 1 FS.');
  await field(page, 'Your ruling for SCOUT').fill('You find a map.');
  await tab(page, 'Log').click();
  await tab(page, 'Queue (1)').click();
  expect(await field(page, 'Your ruling for SCOUT').inputValue()).toBe('You find a map.');
  await button(page, 'Give SCOUT the ruling').click();
  await shown(page, 'You have been through all of it.');
  await page.reload();
  await shown(page, 'You have been through all of it.');
  expect((await ford.call('GET', '/draft/replay')).after.units.MUTE.health).toBe(1);

  // Now another gun destroys ABLE, so its tick no longer holds.
  await ford.call('PATCH', '/draft', { round: 2, overrules: { R2: { target: 'ABLE' } } });
  await button(page, 'Resolve again').click();
  await shown(page, 'Destroyed in B2 by R1 and R2.');
  expect([await field(page, 'Tick off ABLE').isChecked(), await field(page, 'Tick off IDLE').isChecked()]).toEqual([
    false,
    true,
  ]);
  expect(await tabs.evaluate((row) => row.scrollWidth - row.clientWidth)).toBe(0);

  await tab(page, 'Log').click();
  await field(page, 'Search the log').fill('ann');
  await field(page, 'Which lines').selectOption('Attacks that did damage');
  const lines = () => page.locator('.beat-line summary').allTextContents();
  await expect.poll(lines).toEqual(expect.arrayContaining(['R1 fires on ABLE: 9 FS.', 'R2 fires on ABLE: 9 FS.']));
  await check(page);
  await field(page, 'Whose lines').selectOption('Armco · South');
  await shown(page, 'No line fits that');
  // ABLE's death, R2's shot from out of reach, and MUTE, which is now only silent.
  await button(page, 'On to publish').click();
  await shown(page, '3 things in the queue are not ticked off');
});
