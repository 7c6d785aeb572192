import { expect, vi } from 'vitest';
import { button, field, goTo, shown } from './support/checks.ts';
import { browserTest, expectAccessible } from './support/index.ts';
import { printedHexes } from './support/printed-hexes.ts';

vi.setConfig({ testTimeout: 300_000 });

const FORD = `
ruleset: meta-campaign
title: The Ford
map: { columns: 12, rows: 6 }
sides: [{ id: armco }, { id: raiders }]
units:
  - { id: ALPHA, side: armco, type: infantry, at: B2, battlegroup: North }
  - { id: LURKER, side: raiders, type: light-mech, at: L6 }
`;

browserTest(
  'a GM on a small phone publishes, dresses the counters, and rolls back under a watching player',
  async ({ server, open }) => {
    const ford = await server.campaign(FORD);
    const page = await open(await ford.invite({ role: 'gm' }), { phone: true });
    await page.setViewportSize({ width: 320, height: 640 });
    const screens = page.getByRole('navigation', { name: 'Screens' });
    await expect.poll(() => screens.evaluate((bar) => bar.scrollWidth - bar.clientWidth)).toBe(0);

    await button(page, 'Resolve round 1').click();
    const publishing = page.getByRole('button', { name: /Publish/ }).first();
    await publishing.click();
    await button(page, 'In a week').click();
    await button(page, 'Back to the draft').click();
    await publishing.click();
    await button(page, 'Publish round 1').click();
    await shown(page, 'Round 1 is published');
    expect((await ford.call('GET', '')).deadline).not.toBeNull();

    await goTo(page, 'Counters');
    await field(page, 'Colour of North').fill('#224466');
    await button(page, 'Give North its usual colour').waitFor();
    const choosing = page.waitForEvent('filechooser');
    await button(page, 'Upload art for Infantry').click();
    await (await choosing).setFiles(printedHexes());
    await button(page, 'Remove the art of Infantry').waitFor();
    await expectAccessible(page);

    const player = await open(await ford.invite({ role: 'player', unit: 'ALPHA' }), { phone: true });
    await goTo(player, 'History');
    await player.getByRole('link', { name: 'Replay round 1' }).click();
    await button(player, 'Download').waitFor();

    await ford.call('POST', '/commands', {
      round: 2,
      commands: [{ type: 'change-rules', changes: { rules: { sight: 4 } } }],
    });
    await goTo(page, 'History');
    await page.getByRole('link', { name: 'Replay round 1' }).click();
    await page.getByRole('link', { name: 'All rounds' }).and(page.locator('.button')).waitFor();
    await button(page, 'Download').click();
    expect(await field(page, 'Whose copy').inputValue()).toBe('armco');
    await page.keyboard.press('Escape');
    await goTo(page, 'History');
    await button(page, 'Roll back round 1').click();
    await shown(page, 'The rule "sight" goes back from 4 to 3.');
    await shown(page, 'The token art goes back');
    await button(page, 'Roll it back').click();
    await shown(player, 'The GM rolled back round 1');
    await player.getByRole('link', { name: 'Go to round 1' }).click();
    await shown(player, 'It is played again, with new dice.');
  },
);
