import { expect } from 'vitest';
import { button, expectAccessibleInBothThemes as check, goTo, shown } from './support/checks.ts';
import { browserTest } from './support/index.ts';
import { RIDGE } from './support/ridge.ts';

browserTest(
  'publishing leads straight to a Copy for each dispatch, and a player finds their own',
  async ({ server, open }) => {
    const ridge = await server.campaign(RIDGE);
    const gm = await open(await ridge.invite({ role: 'gm' }));
    await gm.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    for (const step of ['Resolve round 1', 'On to publish', 'Publish round 1', 'Copy the headline'])
      await button(gm, step).click();
    const { headline, battlegroups } = await ridge.call('GET', '/rounds/1/dispatches');
    const copied = () => gm.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).toBe(headline);
    await button(gm, 'Copy Hammer’s dispatch').click();
    await expect.poll(copied).toBe(battlegroups[1].messages[0]);
    await button(gm, 'Copy Anvil’s map 1').click();
    await expect
      .poll(() => gm.evaluate(async () => (await navigator.clipboard.read())[0].types))
      .toEqual(['image/png']);
    await check(gm);

    const player = await open(await ridge.invite({ role: 'player', unit: 'ZULU' }), { phone: true });
    await goTo(player, 'Dispatches');
    await shown(player, 'ZULU A8, 6/6 FS. Sent nothing.');
    await expect.poll(() => player.getByAltText('Hammer’s map 1').evaluate((map) => map.naturalWidth)).toBe(700);
    await player.getByText('The round, animated').click();
    await expect
      .poll(() => player.getByAltText('The round, animated').evaluate((film) => film.naturalWidth))
      .toBeGreaterThan(0);
    await check(player);

    // A page on a LAN has no clipboard for pictures.
    const taccom = await open(await ridge.invite({ role: 'taccom', side: 'armco', battlegroup: 'Anvil' }), {
      plainHttp: true,
    });
    await goTo(taccom, 'Dispatches');
    const [saved] = await Promise.all([taccom.waitForEvent('download'), button(taccom, 'Copy Anvil’s map 1').click()]);
    expect(saved.suggestedFilename()).toBe('the-ridge-round-1-anvil-map-1.png');
  },
);
