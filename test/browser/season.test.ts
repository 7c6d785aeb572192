import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { button, field, goTo, shown, tab } from './support/checks.ts';
import { browserTest, expectAccessible } from './support/index.ts';

const ASHBY = `
ruleset: meta-campaign
title: Ashby
map: { columns: 8, rows: 8 }
sides: [{ id: armco, name: Armco }, { id: raiders }]
units:
  - { id: ALPHA, side: armco, type: infantry, at: B2, player: Kim }
  - { id: BRAVO, side: armco, type: infantry, at: B3, player: Kim }
  - { id: R1, side: raiders, type: infantry, at: H8 }
`;
const FORD = ASHBY.replace('Ashby', 'The Ford').replace(/.*Kim }\n/g, '');

browserTest('an owner orders two units by one link, is paid, and follows the survivor on', async ({ server, open }) => {
  const ashby = await server.campaign(ASHBY);
  const kim = await open(await ashby.invite({ role: 'player', unit: 'ALPHA' }), { phone: true });
  await kim.getByRole('radio', { name: 'BRAVO No order yet' }).check();
  await kim.getByRole('radio', { name: 'Dig In' }).check();
  await button(kim, 'Send order').click();
  await kim.getByRole('radio', { name: 'BRAVO Order sent' }).waitFor();
  await kim.getByRole('radio', { name: 'ALPHA No order yet' }).waitFor();
  await expectAccessible(kim);
  await ashby.publish();
  await ashby.call('POST', '/commands', {
    round: 2,
    commands: [
      { type: 'edit-unit', unit: 'ALPHA', changes: { health: 0 } },
      { type: 'end-campaign', winner: 'armco', reason: 'The bridge stands.' },
    ],
  });

  const gm = await open(await ashby.invite({ role: 'gm', name: 'Sam' }));
  await shown(gm, 'Fell at B2 in round 2.');
  await tab(gm, 'Payout').click();
  await field(gm, 'Victory').fill('lots');
  await shown(gm, 'Write a number');
  await field(gm, 'Victory').fill('10');
  await tab(gm, 'Records').click();
  await tab(gm, 'Payout').click();
  await shown(gm, '12 Req to 1 player');
  await button(gm, 'Save the rules').click();
  await shown(gm, 'By Sam, just now');
  const [sheet] = await Promise.all([
    gm.waitForEvent('download'),
    gm.getByRole('link', { name: 'Download the payout sheet' }).click(),
  ]);
  expect(await readFile(await sheet.path(), 'utf8')).toContain('\r\nKim,12,Req,');
  await expectAccessible(gm);

  await button(gm, 'Next campaign').click();
  await field(gm, 'File').setInputFiles({ name: 'ford.yaml', mimeType: 'text/yaml', buffer: Buffer.from(FORD) });
  await button(gm, 'See who goes on').click();
  await shown(gm, /no deployment zone for 1 unit/);
  await expectAccessible(gm);
  await button(gm, 'Start it').click();
  await gm.waitForURL((url) => !url.pathname.includes(ashby.id));
  await goTo(gm, 'Changes');
  await shown(gm, /Came on from Ashby/);

  await kim.getByRole('link', { name: 'The roll and the records' }).click();
  await shown(kim, '12 Req');
  await expectAccessible(kim);
  await kim.getByRole('link', { name: 'Go to the next campaign' }).click();
  await kim.getByRole('heading', { name: 'BRAVO' }).waitFor();
  await goTo(kim, 'Season');
  await shown(kim, 'Fallen in Ashby (1)');
});
