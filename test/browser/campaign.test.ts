import { expect, vi } from 'vitest';
import { button, expectAccessibleInBothThemes as check, field, goTo, shown, tab } from './support/checks.ts';
import { browserTest, tapMap } from './support/index.ts';
import { RIDGE, tile } from './support/ridge.ts';

// Three browsers, and axe twice on every screen.
vi.setConfig({ testTimeout: 600_000 });

async function overruleDamage(gm, unit, damage) {
  const line = gm.getByRole('listitem').filter({ hasText: `${unit} fires on` });
  await button(line.last(), `Overrule ${unit}`).click();
  await field(gm, 'Damage').fill(String(damage));
  await field(gm, 'Why, for the report').fill('The rain spoils their aim');
  await button(gm, 'Overrule').click();
  await shown(gm, new RegExp(`${unit} fires on \\w+: ${damage} FS`));
  await shown(gm, `The GM overrules ${unit}'s damage`);
}

browserTest('a GM, a Tac-Com and a player play two rounds on their phones', async ({ server, open }) => {
  const ridge = await server.campaign(RIDGE);
  const join = async (seat, timeZone?) => open(await ridge.invite(seat), { phone: true, timeZone });
  const gm = await join({ role: 'gm' }, 'America/New_York');
  const tacCom = await join({ role: 'taccom', side: 'armco', battlegroup: 'Anvil' });
  const player = await join({ role: 'player', unit: 'ALPHA' });

  await button(gm, 'Set one').click();
  await field(gm, 'Orders are due').fill('2099-01-10T18:00');
  await check(gm);
  await button(gm, 'Save').click();
  await button(gm, 'Move it').waitFor();
  expect(Date.parse((await ridge.call('GET', '')).deadline)).toBe(Date.parse('2099-01-10T23:00Z'));

  await tapMap(player, tile('C3'));
  await check(player);
  await button(player, 'Send order').click();
  await button(tacCom, 'Paste the channel').click();
  await field(tacCom, "This round's posts").fill('BRAVO dig in\n\nSPADE hold');
  await button(tacCom, 'Read it').click();
  await button(tacCom, 'Accept 2 posts').waitFor();
  await check(tacCom);
  await button(tacCom, 'Accept 2 posts').click();
  await button(tacCom, 'Mark ready').click();
  await check(tacCom);
  await button(tacCom.getByRole('dialog'), 'Mark ready').click();
  await gm.getByRole('link', { name: /Anvil Ready 3 of 5 in Missing: GUN and TUSK/i }).waitFor();
  await check(gm);

  await gm.getByRole('link', { name: /^Raiders/ }).click();
  await gm.getByRole('button', { name: /^R1/ }).click();
  await gm.getByRole('radio', { name: 'Hold' }).check();
  await button(gm, 'Send order').click();
  await shown(gm, 'Ordered R1');
  await goTo(gm, 'Round');
  await button(gm, 'Resolve round 1').click();
  await tab(gm, 'Log').click();
  await gm.getByText(/^ALPHA fires on R1/).click();
  await shown(gm, /d6 rolls \d/);
  await check(gm);
  await overruleDamage(gm, 'R1', 1);
  await check(gm);
  await button(gm, 'The round').click();
  await overruleDamage(gm, 'ALPHA', 2);
  await button(gm, 'The round').click();

  await tab(gm, 'Units').click();
  await shown(gm, 'LURKER');
  await field(gm, 'Look as').selectOption('armco');
  await gm.getByText('LURKER').waitFor({ state: 'detached' });
  await tab(gm, 'Report').click();
  await shown(gm, '(as seen)');
  await check(gm);
  expect(await tab(player, 'Last round').count(), 'the draft is private').toBe(0);
  await button(gm, 'On to publish').click();
  await button(gm, 'In a week').click();
  await check(gm);
  await button(gm, 'Publish round 1').click();

  await shown(player, 'ALPHA was hit, and is down to 5 of 6 FS.');
  await shown(player, 'The rain spoils their aim');
  await player.getByText('Overruled', { exact: true }).first().waitFor();
  await check(player);
  await player.getByRole('link', { name: 'Watch it' }).click();
  await tab(player, 'Log').click();
  await player
    .locator('.beat-line', { hasText: 'R1 fires on ALPHA: 1 FS' })
    .getByText('Overruled', { exact: true })
    .waitFor();
  await check(player);
  expect(await player.content()).not.toContain('LURKER');

  await goTo(player, 'My unit');
  await button(player, 'My next order').click();
  await button(player, 'Type it').click();
  await field(player, 'Type the order').fill('Action: search the wreck');
  await button(player, 'Send order').click();
  await button(gm, 'Rule on ALPHA').click();
  await field(gm, 'Your ruling').fill('You find a map of the ford.');
  await check(gm);
  await button(gm, 'Give the ruling').click();
  await button(gm, 'Take it back').waitFor();
  await button(gm, 'The round').click();
  await button(gm, 'Resolve round 2').click();
  await button(gm, 'On to publish').click();

  await tacCom.getByRole('button', { name: /^SPADE/ }).click();
  await tacCom.getByRole('radio', { name: 'Hold' }).check();
  await button(tacCom, 'Send order').click();
  await shown(gm, 'This draft is out of date');
  expect(await button(gm, 'Publish round 2').isDisabled()).toBe(true);
  await check(gm);
  await button(gm, 'Resolve again').click();
  await button(gm, 'On to publish').click();
  await button(gm, 'Publish round 2').click();
  await button(gm, 'Resolve round 3').waitFor();
  await shown(player, 'You find a map of the ford.');

  await goTo(tacCom, 'History');
  await tacCom.getByRole('link', { name: 'Replay round 2' }).waitFor();
  await tacCom.getByText('Check the dice').last().click();
  await shown(tacCom, (await ridge.call('GET', '/rounds'))[0].dice.key);
  await check(tacCom);
  await tab(tacCom, 'Units’ records').click();
  await tacCom.getByRole('button', { name: /^ALPHA/ }).click();
  await shown(tacCom, 'ALPHA moves to C3');
  await check(tacCom);
});
