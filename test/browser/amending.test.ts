import { expect } from 'vitest';
import { button, field, shown } from './support/checks.ts';
import { browserTest, tapMap } from './support/index.ts';
import { RIDGE, storedOrders, tile } from './support/ridge.ts';

const ANVIL = { role: 'taccom', side: 'armco', battlegroup: 'Anvil' };
const form = (unit, fields) => `Unit Callsign: ${unit}\n${fields}\nRP: ${unit} grumbles.\n\n`;
const stored = (ridge) => expect.poll(() => storedOrders(ridge));

browserTest('settling keeps the role-play, and a double click settles one problem', async ({ server, open }) => {
  const ridge = await server.campaign(RIDGE);
  const text = ['ALPHA', 'BRAVO', 'SPADE'].map((unit) => form(unit, 'Movement: Advance to Z99')).join('');
  await ridge.call('POST', '/posts', { round: 1, text: text + form('GUN', 'Action: Bombard L8') });
  const page = await open(await ridge.invite(ANVIL));

  // The second half comes only once the next card has slid into place, which is the worst case.
  await button(page, 'Hold').first().hover();
  await page.mouse.down();
  await page.mouse.up();
  await shown(page, 'Problems · 3');
  await button(page, 'Hold').first().hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });

  await button(page, 'Draw it for SPADE').click();
  await tapMap(page, tile('B5'));
  await button(page, 'Send order').click();
  await shown(page, 'Problems · 2');
  expect(await storedOrders(ridge)).toMatchObject({
    ALPHA: { type: 'hold', rp: 'ALPHA grumbles.' },
    BRAVO: null,
    SPADE: { type: 'advance', path: [tile('B5')], rp: 'SPADE grumbles.' },
  });
  await button(page, 'Hold').last().click();
  await stored(ridge).toMatchObject({ GUN: { type: 'hold', rp: 'GUN grumbles.' } });

  await page.getByLabel('Select ALPHA').check();
  await page.getByLabel('Select SPADE').check();
  await tapMap(page, tile('B4'));
  await button(page, 'Order 2 units').click();
  await stored(ridge).toMatchObject({
    ALPHA: { path: [tile('B4')], rp: 'ALPHA grumbles.' },
    SPADE: { path: [tile('B4')], rp: 'SPADE grumbles.' },
  });
});

browserTest('a player amends by typing, and a tile that was typed but not added counts', async ({ server, open }) => {
  const ridge = await server.campaign(RIDGE);
  const kept = { group: 'Spear', rp: 'For the ridge!' };
  const order = { unit: 'ALPHA', type: 'advance', path: [tile('C3')], ...kept };
  await ridge.call('PUT', '/orders/ALPHA', { round: 1, order });

  const tusk = await open(await ridge.invite({ role: 'player', unit: 'TUSK' }));
  await tusk.getByRole('radio', { name: 'Join' }).check();
  await tusk.getByRole('combobox', { name: 'Go with' }).selectOption('Spear');
  await tusk.getByRole('radio', { name: 'Advance' }).check();
  await tapMap(tusk, tile('C5'));
  await field(tusk, 'Next tile of the route').fill('Z99');
  await shown(tusk, '“Z99” is not a tile');
  expect(await button(tusk, 'Send order').isDisabled()).toBe(true);
  await field(tusk, 'Next tile of the route').fill('D5');
  await button(tusk, 'Send order').click();
  await stored(ridge).toMatchObject({ TUSK: { path: [tile('C5'), tile('D5')] } });

  const alpha = await open(await ridge.invite({ role: 'player', unit: 'ALPHA' }), { phone: true });
  await button(alpha, 'Change the order').click();
  await button(alpha, 'Type it').click();
  await field(alpha, 'Type the order').fill('advance to B2');
  await button(alpha, 'Send order').click();
  await stored(ridge).toMatchObject({ ALPHA: { path: [tile('B2')], ...kept } });
});

browserTest('MC-5: a player or a Tac-Com withdraws a standing order, and the unit stops', async ({ server, open }) => {
  const ridge = await server.campaign(RIDGE);
  const march = (unit, to) => ({ unit, order: { unit, type: 'advance', path: [tile(to)], standing: true } });
  await ridge.call('POST', '/orders', { round: 1, orders: [march('ZULU', 'G8'), march('SPADE', 'G7')] });
  await ridge.publish();
  const marchers = async () => {
    const { units } = (await ridge.call('GET', '/view')).view;
    return [units.ZULU, units.SPADE];
  };
  const before = await marchers();

  const player = await open(await ridge.invite({ role: 'player', unit: 'ZULU' }));
  await button(player, 'My next order').click();
  await button(player, 'Withdraw').click();
  await shown(player, 'Standing order withdrawn');
  const tacCom = await open(await ridge.invite(ANVIL));
  await tacCom.getByRole('button', { name: /^SPADE/ }).click();
  await button(tacCom, 'Withdraw 1 standing order').click();
  await shown(tacCom, 'Withdrew the order of SPADE');

  await ridge.publish();
  expect((await marchers()).map(({ at, standing }) => [at, standing])).toEqual(before.map(({ at }) => [at, undefined]));
});

browserTest('a post that was unticked is offered again, and can be accepted', async ({ server, open }) => {
  const ridge = await server.campaign(RIDGE);
  const text = 'ALPHA hold\nBRAVO dig in';
  await ridge.call('POST', '/posts', { round: 1, text, skip: ['BRAVO'] });
  const page = await open(await ridge.invite(ANVIL));
  await button(page, 'Paste the channel').click();
  await field(page, "This round's posts").fill(text);
  await button(page, 'Read it').click();
  await shown(page, 'Offered before · 1');
  expect(await button(page, 'Accept 0 posts').isDisabled()).toBe(true);
  await page.getByLabel('Accept the post for BRAVO').check();
  await button(page, 'Accept 1 post').click();
  await stored(ridge).toMatchObject({ BRAVO: { type: 'dig-in' } });
});
