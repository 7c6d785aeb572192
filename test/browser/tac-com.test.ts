import { expect } from 'vitest';
import { browserTest, expectAccessible, pixelOf, tapMap } from './support/index.ts';
import { RIDGE, storedOrders, tile } from './support/ridge.ts';

const ANVIL = { role: 'taccom', side: 'armco', battlegroup: 'Anvil' };
const button = (page, name) => page.getByRole('button', { name, exact: true });
const tally = (page) => expect.poll(async () => (await page.locator('.tally').textContent()).trim());

const CHANNEL = `
**Unit Callsign:** ALPHA
**Movement:** Advance to C3
**RP:** <img src=x onerror=alert(1)>

good luck everyone

**Unit Callsign:** BRAVO
**Movement:** Advance to C4
**Action:** Dig in

**Unit Callsign:** GUN
**Action:** Bombard D3

**Unit Callsign:** TUSK
**Action:** Dig in
`;

browserTest(
  'a Tac-Com pastes a channel, settles its problems, chases the missing and marks ready',
  async ({ server, open }) => {
    const ridge = await server.campaign(RIDGE);
    const page = await open(await ridge.invite(ANVIL), { plainHttp: true });
    await tally(page).toBe('0 received 0 problems 5 missing');

    await button(page, 'Paste the channel').click();
    await page.getByLabel("This round's posts").fill(CHANNEL);
    await page.reload();
    await button(page, 'Paste the channel').click();
    expect(await page.getByLabel("This round's posts").inputValue()).toBe(CHANNEL);
    await button(page, 'Read it').click();
    await page.getByText('Bombard D3', { exact: true }).waitFor();
    await expectAccessible(page);
    await page.getByText('Advance to C3', { exact: true }).click();
    await page.getByText('<img src=x onerror=alert(1)>').waitFor();
    expect(await storedOrders(ridge)).toEqual({});
    await page.getByLabel('Accept the post for GUN').uncheck();
    await button(page, 'Accept 3 posts').click();
    await tally(page).toBe('1 received 2 problems 2 missing');
    await expectAccessible(page);

    await button(page, 'Advance to C4').click();
    await tally(page).toBe('2 received 1 problem 2 missing');
    await button(page, 'Draw it for TUSK').click();
    await tapMap(page, tile('D5'));
    await expectAccessible(page);
    await button(page, 'Send order').click();
    await tally(page).toBe('3 received 0 problems 2 missing');
    expect(await storedOrders(ridge)).toMatchObject({
      BRAVO: { type: 'advance', path: [tile('C4')] },
      TUSK: { type: 'advance', path: [tile('D5')] },
    });

    await ridge.invite({ role: 'player', unit: 'GUN' });
    await ridge.invite({ role: 'player', unit: 'SPADE', name: 'Sam' });
    await page.getByText('Nothing from Sam').waitFor();
    await button(page, 'Copy who is missing').click();
    await button(page, 'Paste the channel').click();
    await page.keyboard.press('ControlOrMeta+V');
    expect(await page.getByLabel("This round's posts").inputValue()).toBe(
      'Anvil, round 1: still waiting for 2 orders.\nGUN\nSPADE (Sam)',
    );
    await button(page, 'The board').click();

    await ridge.call('PUT', '/orders/GUN', { round: 1, order: { unit: 'GUN', type: 'hold' } });
    await tally(page).toBe('4 received 0 problems 1 missing');
    await button(page, 'Mark ready').click();
    await page.getByText('1 unit has no order, and will hold.').waitFor();
    await expectAccessible(page);
    await page.getByRole('dialog').getByRole('button', { name: 'Mark ready' }).click();
    await page.getByRole('button', { name: 'Ready', pressed: true }).waitFor();
    expect((await ridge.call('GET', '')).ready).toEqual([{ side: 'armco', battlegroup: 'Anvil' }]);
  },
);

browserTest(
  'units are ordered together from a box on the map, or from the list on a phone',
  async ({ server, open }) => {
    const ridge = await server.campaign(RIDGE);
    const link = await ridge.invite(ANVIL);
    const page = await open(link, { dark: true });
    const [from, to] = [await pixelOf(page, [13, 25]), await pixelOf(page, [47, 47])];
    await page.keyboard.down('Shift');
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 4 });
    await page.mouse.up();
    await page.keyboard.up('Shift');
    await button(page, 'Give an order to 2 units').waitFor();
    await tapMap(page, tile('C4'));
    await expectAccessible(page);
    await button(page, 'Order 2 units').click();
    await tally(page).toBe('2 received 0 problems 3 missing');

    const phone = await open(link, { phone: true });
    await button(phone, 'Select all missing').click();
    await expectAccessible(phone);
    await button(phone, 'Give an order to 3 units').click();
    await phone.getByRole('radio', { name: 'Dig In (not available)' }).check();
    await phone.getByText(/cannot take the Dig In order/).waitFor();
    await phone.getByRole('radio', { name: 'Hold' }).check();
    await button(phone, 'Order 3 units').click();
    await tally(page).toBe('5 received 0 problems 0 missing');

    const together = { type: 'advance', path: [tile('C4')], group: 'Team ALPHA' };
    expect(await storedOrders(ridge)).toMatchObject({ ALPHA: together, BRAVO: together, GUN: { type: 'hold' } });
  },
);

browserTest("a Tac-Com makes the battlegroup's link, then reassigns and releases a claim", async ({ server, open }) => {
  const ridge = await server.campaign(RIDGE);
  const page = await open(await ridge.invite(ANVIL));
  await page.getByRole('link', { name: 'Players' }).click();
  await button(page, "Make the players' link").click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  const player = await open(link, { phone: true });
  await player.getByRole('radio', { name: 'BRAVO' }).check();
  await player.getByLabel('Your name').fill('Robin');
  await button(player, 'Claim BRAVO').click();
  await player.getByRole('link', { name: 'Go to my unit' }).click();
  await player.getByRole('heading', { name: 'BRAVO' }).waitFor();

  await button(page, 'Manage Player · BRAVO').click();
  await expectAccessible(page);
  await page.getByRole('menuitem', { name: 'Give another unit' }).click();
  await page.getByLabel('New unit').selectOption('TUSK');
  await button(page, 'Reassign').click();
  await player.getByRole('heading', { name: 'TUSK' }).waitFor();

  await button(page, 'Manage Player · TUSK').click();
  await page.getByRole('menuitem', { name: 'Release the callsign' }).click();
  await button(page, 'Release').click();
  await player.getByRole('heading', { name: 'You have no seat at this game' }).waitFor();
});
