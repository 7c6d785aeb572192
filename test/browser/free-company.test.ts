import { expect, vi } from 'vitest';
import { button, field, goTo, shown, tab } from './support/checks.ts';
import { browserTest, expectAccessible as check, tapMap } from './support/index.ts';
import { storedOrders, tile } from './support/ridge.ts';

// Axe runs on every form.
vi.setConfig({ testTimeout: 600_000 });

/** The hulks never fire, so that nobody whom the test still needs is lost. */
const FORD = `
ruleset: meta-campaign
edition: v5
title: The Ford
map: { columns: 10, rows: 7, terrain: { woods: [C2, C3] } }
sides: [{ id: company, name: Company }, { id: bugs, name: Bugs }]
types:
  hulk: { name: Hulk, class: vehicle, hits: 9, armour: 3, speed: 2 }
  twin: { name: Twin, class: vehicle, hits: 3, speed: 3, weapons: [{ name: left, damage: d6, range: 2 }, { name: right, damage: d6, range: 2, ap: 1 }] }
units:
  - { id: ALPHA, side: company, type: infantry, at: B3, battlegroup: Anvil, facing: E, equipment: [Flack Vests, Smoke Grenades, LAW, Lucky Spoon] }
  - { id: BRAVO, side: company, type: infantry, at: A5, battlegroup: Anvil }
  - { id: MULE, side: company, type: logistics, at: A5, battlegroup: Anvil }
  - { id: GUN, side: company, type: artillery, at: B4, battlegroup: Anvil }
  - { id: TWIN, side: company, type: twin, at: D5, battlegroup: Anvil, facing: N }
  - { id: R1, side: bugs, type: hulk, at: D3, facing: E }
`;

const LAW = 'Lightweight Anti-armor Weapon';

const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();
const action = (page, name) => page.getByRole('group', { name: 'Add an action' }).getByRole('button', { name });
const speed = (page) => page.getByRole('meter', { name: 'Speed spent' }).getAttribute('aria-valuetext');

async function send(page) {
  await button(page, 'Send order').click();
  await page.getByText('Received', { exact: true }).waitFor();
}

browserTest('two rounds of Free Company V5, as a player on a phone and as the GM', async ({ server, open }) => {
  const ford = await server.campaign(FORD);
  const units = async () => (await ford.call('GET', '/view')).view.units;
  const alpha = await open(await ford.invite({ role: 'player', unit: 'ALPHA' }), { phone: true });
  await tab(alpha, 'Unit and odds').click();
  await shown(alpha, '+1 Armour, if it has no Armour');
  await alpha.getByText('Lucky Spoon').scrollIntoViewIfNeeded();
  await check(alpha);

  await tab(alpha, 'Order').click();
  await check(alpha);
  expect(await alpha.getByRole('radio', { name: 'Assault' }).count()).toBe(0);
  await tapMap(alpha, tile('C3'));
  await expect.poll(() => speed(alpha)).toBe('1 of 1');
  await check(alpha);
  await button(alpha, 'Point on the map').click();
  await tapMap(alpha, tile('C2'));
  await shown(alpha, 'Ends in C3, facing N.');
  await shown(alpha, 'It is behind R1.');
  await shown(alpha, 'Cover: woods, +1 Armour.');
  await check(alpha);
  await action(alpha, `Use ${LAW}`).click();
  await alpha.getByText(/% to hurt it/).click();
  await shown(alpha, /Flank/i);
  await check(alpha);
  await send(alpha);
  const first = (await storedOrders(ford)).ALPHA;
  expect(first).toMatchObject({
    type: 'advance',
    facing: 'N',
    steps: [
      { action: 'move', path: [tile('C3')] },
      { action: 'use', item: LAW },
    ],
  });

  // What is copied to post in the channel reads back as the same order.
  await alpha.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(alpha, 'Copy as a form to post').click();
  await shown(alpha, 'Copied.');
  const form = await alpha.evaluate(() => navigator.clipboard.readText());
  expect(form).toContain('Movement/Action Tracker');
  await button(alpha, 'Change the order').click();
  await button(alpha, 'Type it').click();
  await field(alpha, 'Type the order').fill(form);
  await send(alpha);
  expect((await storedOrders(ford)).ALPHA).toMatchObject({ facing: 'N', steps: first.steps });

  // By keyboard alone.
  const mule = await open(await ford.invite({ role: 'player', unit: 'MULE' }), { dark: true });
  await action(mule, 'Unload').press('Enter');
  await shown(mule, 'MULE has nothing at hand to Unload.');
  await action(mule, /^Load/).press('Enter');
  await field(mule, 'Load with').selectOption('BRAVO');
  await field(mule, 'Next tile of the route').fill('C5');
  await mule.keyboard.press('Enter');
  await action(mule, 'Unload').press('Enter');
  await shown(mule, 'Advance: load BRAVO, move to C5, unload BRAVO');
  expect(await speed(mule)).toBe('3 of 3');
  await check(mule);
  await button(mule, 'Do it earlier').press('Enter');
  await shown(mule, 'Advance: load BRAVO, unload BRAVO, move to C5');
  await button(mule, 'Do it later').press('Enter');
  await send(mule);

  const gm = await open(await ford.invite({ role: 'gm' }));
  await button(gm, 'Resolve round 1').click();
  await button(gm, 'On to publish').waitFor();
  await tapMap(gm, tile('D5'));
  await field(gm, 'Weapon').selectOption('right');
  await field(gm, 'Roll').fill('6');
  await button(gm, 'Overrule').click();
  await expect
    .poll(async () => (await ford.call('GET', '/draft')).overrules)
    .toEqual({ TWIN: { weapon: 'right', roll: 6, against: 'R1' } });
  await shown(gm, /The GM overrules/);
  await check(gm);
  const { seen } = await ford.call('GET', '/draft/replay');
  const shots = seen.filter(({ type, unit }) => type === 'attacked' && unit === 'TWIN');
  expect(shots.map(({ weapon, overruled }) => [weapon, overruled])).toEqual([
    ['left', undefined],
    ['right', ['roll']],
  ]);
  await button(gm, 'The round').click();
  await button(gm, 'On to publish').click();
  await button(gm, 'Publish round 1').click();
  await shown(gm, 'Round 1 is published');
  expect(await units()).toMatchObject({
    ALPHA: { at: tile('C3'), facing: 'N', spent: { [LAW]: 1 } },
    BRAVO: { at: tile('C5') },
  });

  await goTo(gm, 'Table');
  await gm.getByRole('button', { name: /^GUN/ }).click();
  await choose(gm, 'Edit');
  await field(gm, 'Set up').check();
  await field(gm, 'Facing').selectOption('NE');
  await field(gm, 'Equipment').selectOption('Flack Vests');
  await field(gm, 'An item that is not listed').fill('Teapot');
  await gm.keyboard.press('Enter');
  await shown(gm, 'Teapot is kept as a note');
  await check(gm);
  await button(gm, 'Save').click();
  await expect
    .poll(async () => (await units()).GUN)
    .toMatchObject({ deployed: true, facing: 'NE', equipment: ['Flack Vests', 'Teapot'] });

  await alpha.getByRole('tab', { name: 'Last round', selected: true }).waitFor();
  await check(alpha);
  await tab(alpha, 'Order').click();
  await action(alpha, 'Use Smoke Grenades').click();
  await tapMap(alpha, tile('C4'));
  await shown(alpha, 'Hold: use Smoke Grenades in C4');
  expect(await speed(alpha)).toBe('0.5 of 1');
  await check(alpha);
  await action(alpha, 'Dig In').click();
  await shown(alpha, "ALPHA's actions cost 1.5 Speed, and it has 1.");
  expect(await button(alpha, 'Send order').isDisabled()).toBe(true);
  await check(alpha);
  await button(alpha, 'Remove step 2').click();
  await send(alpha);

  const tacCom = await open(await ford.invite({ role: 'taccom', side: 'company', battlegroup: 'Anvil' }));
  await tapMap(tacCom, tile('B4'));
  await action(tacCom, 'Bombard').click();
  await tapMap(tacCom, tile('D3'));
  await shown(tacCom, 'Hold: bombard D3');
  await check(tacCom);
  await button(tacCom, 'Send order').click();
  await shown(tacCom, 'Ordered GUN.');

  await goTo(gm, 'Round');
  await button(gm, 'Resolve round 2').click();
  await button(gm, 'On to publish').click();
  await button(gm, 'Publish round 2').click();
  await shown(gm, 'Round 2 is published');
  const { view } = await ford.call('GET', '/view');
  expect(view.units).toMatchObject({ ALPHA: { spent: { [LAW]: 1, 'Smoke Grenades': 1 } }, GUN: { supply: 1 } });
  expect(view.bombarded).not.toEqual([]);
});

browserTest('a new campaign, its Rules and the editor follow the edition', async ({ server, open }) => {
  const page = await open(server.link);
  await page.getByRole('link', { name: 'Sandtable home' }).click();
  const begin = async () => {
    await page.getByRole('button', { name: 'New campaign' }).click();
    await page.getByRole('radio', { name: /^Free Company V5/ }).check();
  };
  await begin();
  expect(await page.getByRole('radio', { name: /^The Hive Beyond the Sallow/ }).isChecked()).toBe(true);
  await check(page);
  await button(page, 'Start').click();
  await goTo(page, 'Rules');
  const data = async () => (await server.api(`GET /api/campaigns/${page.url().split('/')[4]}/view`)).view.data;

  await tab(page, 'House numbers').click();
  await field(page, 'Named targets').check();
  expect(await field(page, 'Assault rounding').count()).toBe(0);
  await check(page);
  await tab(page, 'Equipment').click();
  await page.getByText('New entry').click();
  await field(page, 'Call it').fill('Thumper');
  await field(page, 'Starting from').selectOption('');
  await button(page, 'Add').click();
  await field(page, 'Uses').fill('2');
  await page.locator('summary', { hasText: 'Weapon' }).click();
  await field(page, 'Damage').fill('3');
  await field(page, 'Range').fill('2');
  await check(page);
  await tab(page, 'Unit types').click();
  await page.locator('summary', { hasText: 'Weapons' }).click();
  await page.getByRole('group', { name: 'Weapons 1' }).getByLabel('AP', { exact: true }).fill('1');
  await check(page);
  await button(page, 'Change the rules').click();
  await shown(page, 'The rules are changed.');
  expect(await data()).toMatchObject({
    rules: { namedTargets: true },
    types: { infantry: { weapons: [{ damage: 'd6', range: 1, ap: 1 }] } },
    equipment: { thumper: { name: 'Thumper', uses: 2, weapon: { damage: 3, range: 2 } } },
  });

  await page.getByRole('link', { name: 'Sandtable home' }).click();
  await begin();
  await page.getByRole('radio', { name: /^A blank map/ }).check();
  await button(page, 'Start').click();
  await page.waitForURL(/\/editor\//);
  const section = (name) => page.getByRole('link', { name, exact: true }).click();
  await section('Rules');
  await button(page, 'Orbital Crew').waitFor();
  await tab(page, 'Equipment').waitFor();
  await section('Scenario');
  await page.getByRole('radio', { name: /^Meta Campaign/ }).check();
  await check(page);
  await section('Rules');
  await tab(page, 'Upgrades').waitFor();
  expect(await tab(page, 'Equipment').count()).toBe(0);
  expect(await page.locator('summary', { hasText: 'Weapons' }).count()).toBe(0);
});
