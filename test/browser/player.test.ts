import { expect } from 'vitest';
import { goTo, shown } from './support/checks.ts';
import { browserTest, expectAccessible, tapMap } from './support/index.ts';
import { RIDGE, storedOrders, tile } from './support/ridge.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const order = (page, name) => page.getByRole('radio', { name });

browserTest(
  'a player on a phone claims a callsign, orders, amends, and reads what happened',
  async ({ server, open }) => {
    const ridge = await server.campaign(RIDGE);
    const page = await open(await ridge.invite({ role: 'recruit', side: 'armco', battlegroup: 'Anvil' }), {
      phone: true,
      plainHttp: true,
    });

    await page.getByRole('radio', { name: 'ALPHA' }).check();
    expect(await page.getByRole('radio', { name: 'ZULU' }).count()).toBe(0);
    expect(await page.getByLabel('Your name').inputValue()).toBe('ash');
    await expectAccessible(page);
    await button(page, 'Claim ALPHA').click();
    await page.getByRole('link', { name: 'Go to my unit' }).click();

    await tapMap(page, tile('B1'));
    await page.getByText(/B1 is too far/).waitFor();
    await expectAccessible(page);
    await page.getByText('More options').click();
    await page.getByLabel('Role-play').fill('Boots on.');
    await button(page, 'Maneuver to B1').click();
    await button(page, 'Send order').click();
    await page.getByText('Received', { exact: true }).waitFor();
    expect((await storedOrders(ridge)).ALPHA).toEqual({
      unit: 'ALPHA',
      type: 'maneuver',
      path: [tile('B1')],
      rp: 'Boots on.',
    });

    await tapMap(page, tile('C3'));
    await order(page, 'Advance').check();
    await page.getByText('100% to hurt it').click();
    await page.getByText('6 damage').waitFor();
    await button(page, 'Send order').click();
    await page.getByText('Received', { exact: true }).waitFor();
    expect((await storedOrders(ridge)).ALPHA).toMatchObject({ type: 'advance', path: [tile('C3')] });
    await expectAccessible(page);

    await ridge.publish();
    await page.getByRole('tab', { name: 'Last round', selected: true }).waitFor();
    await page.getByText(/Fired on R1/).click();
    await page
      .getByText(/d6 rolls \d/)
      .first()
      .waitFor();
    await page
      .getByRole('button', { name: /^Rule MC-2[01]/ })
      .first()
      .click();
    await page.getByRole('dialog').getByText('source', { exact: true }).waitFor();
    await expectAccessible(page);
    expect(await page.content()).not.toContain('LURKER');
  },
);

browserTest('a player types an order, joins a group, and fills in blanks by keyboard', async ({ server, open }) => {
  const ridge = await server.campaign(RIDGE);
  const alpha = await open(await ridge.invite({ role: 'player', unit: 'ALPHA' }), { dark: true });
  await button(alpha, 'Type it').click();
  await alpha.getByLabel('Type the order').fill('assault C3 facing east');
  await alpha.getByText('Assault to C3, facing E').waitFor();
  await expectAccessible(alpha);
  await button(alpha, 'Send order').click();
  await alpha.getByText('Received', { exact: true }).waitFor();

  const tusk = await open(await ridge.invite({ role: 'player', unit: 'TUSK' }));
  await order(tusk, 'Crew Repair (not available)').check();
  await tusk
    .getByText(/TUSK has no broken subsystem/)
    .first()
    .waitFor();
  expect(await button(tusk, 'Send order').isDisabled()).toBe(true);
  await order(tusk, 'Join').check();
  await tusk.getByRole('combobox', { name: 'Go with' }).selectOption('BRAVO');
  await tusk.getByText('TUSK joins BRAVO, which has no accepted order.').waitFor();
  expect(await button(tusk, 'Send order').isDisabled()).toBe(false);
  await tusk.getByRole('combobox', { name: 'Go with' }).selectOption('ALPHA');
  await tusk.getByLabel('Stay with the group').check();
  await tusk.getByText(/TUSK is slowed/).waitFor();
  await button(tusk, 'Send order').click();
  await tusk.getByText('Received', { exact: true }).waitFor();

  const spade = await open(await ridge.invite({ role: 'player', unit: 'SPADE' }));
  await order(spade, 'Construct').check();
  await order(spade, 'Trench').check();
  const site = spade.getByRole('textbox', { name: 'Where to build' });
  await site.fill('Z99');
  await site.press('Enter');
  await spade.getByText('Type a tile from A1 to L8').waitFor();
  await site.fill('a6');
  await site.press('Enter');
  await expectAccessible(spade);
  await button(spade, 'Send order').click();
  await spade.getByText('Received', { exact: true }).waitFor();

  expect(await storedOrders(ridge)).toMatchObject({
    ALPHA: { type: 'assault', path: [tile('C3')], facing: 'E' },
    TUSK: { type: 'join', with: 'ALPHA', standing: true },
    SPADE: { type: 'construct', structure: 'trench', at: tile('A6') },
  });
});

browserTest(
  "the deadline is shown in the reader's time zone, and closes orders as they watch",
  async ({ server, open }) => {
    const ridge = await server.campaign(RIDGE);
    await ridge.call('PUT', '/deadline', { round: 1, deadline: '2099-01-10T18:00:00Z' });
    const page = await open(await ridge.invite({ role: 'player', unit: 'ALPHA' }), { timeZone: 'Asia/Tokyo' });
    await page.getByText(/11 Jan, 0?3:00/).waitFor();

    await ridge.call('PUT', '/deadline', { round: 1, deadline: '2001-01-01T00:00:00Z' });
    await page.getByRole('heading', { name: 'Orders are closed' }).waitFor();
    expect(await button(page, 'Send order').count()).toBe(0);
    await expectAccessible(page);
  },
);

browserTest('an order in the making outlasts a restart of the server', async ({ server, open }) => {
  const ridge = await server.campaign(RIDGE);
  const page = await open(await ridge.invite({ role: 'player', unit: 'ALPHA' }), { phone: true });
  await order(page, 'Dig In').check();

  await server.stop();
  await page.getByText('Reconnecting').waitFor();
  await button(page, 'Send order').click();
  await page.getByText('The server cannot be reached').waitFor();
  await expectAccessible(page);

  await server.restart();
  await page.getByText('Reconnecting').waitFor({ state: 'detached' });
  await button(page, 'Send order').click();
  await page.getByText('Received', { exact: true }).waitFor();
  expect((await storedOrders(ridge)).ALPHA.type).toBe('dig-in');
});

browserTest('an unsent order outlasts a reload, and is never shown as received', async ({ server, open }) => {
  const ridge = await server.campaign(RIDGE);
  const page = await open(await ridge.invite({ role: 'player', unit: 'ALPHA' }), { phone: true });
  await button(page, 'Type it').click();
  await page.getByLabel('Type the order').fill('advance to C3');
  await goTo(page, 'Briefing');
  await shown(page, 'How a round goes');
  await page.reload();
  await goTo(page, 'My unit');
  expect(await page.getByLabel('Type the order').inputValue()).toBe('advance to C3');

  await ridge.call('PUT', '/deadline', { round: 1, deadline: '2001-01-01T00:00:00Z' });
  await shown(page, 'Orders closed before you sent');
  await shown(page, 'ALPHA has no order');
  expect(await page.getByText('Received', { exact: true }).count()).toBe(0);

  await ridge.call('PUT', '/deadline', { round: 1, deadline: null });
  expect(await page.getByLabel('Type the order').inputValue()).toBe('advance to C3');
  await goTo(page, 'Briefing');
  await shown(page, 'How a round goes');
  await ridge.call('PUT', '/orders/ALPHA', { round: 1, order: { unit: 'ALPHA', type: 'dig-in' } });
  await page.reload();
  await goTo(page, 'My unit');
  await page.getByText('Received', { exact: true }).waitFor();

  await ridge.publish();
  await ridge.call('POST', '/rollback', { round: 1 });
  await shown(page, 'The GM rolled back round 1.');
});

browserTest('a sketch stays with its order until the route changes', async ({ server, open }) => {
  const ridge = await server.campaign(RIDGE);
  const page = await open(await ridge.invite({ role: 'player', unit: 'ALPHA' }));
  const send = async () => {
    await button(page, 'Send order').click();
    await page.getByText('Received', { exact: true }).waitFor();
    return (await ridge.call('GET', '/orders')).rows[0].pictures;
  };
  await tapMap(page, tile('C3'));
  await page.getByText('More options').click();
  const stored = page.waitForResponse(/pictures/);
  await page
    .getByLabel('Picture')
    .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: await page.screenshot() });
  await stored;
  await shown(page, 'A sketch for your Tac-Com');
  expect(await send()).toHaveLength(1);

  await button(page, 'Change the order').click();
  await order(page, 'Maneuver').check();
  expect(await send()).toHaveLength(1);
  await tapMap(page, tile('A3'));
  expect(await send()).toEqual([]);
});
