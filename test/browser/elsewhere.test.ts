import type { Route } from 'playwright-core';
import { expect } from 'vitest';
import { button, field, goTo } from './support/checks.ts';
import { browserTest } from './support/index.ts';
import { proxyTo, TUNNELS } from './support/proxy.ts';
import { RIDGE } from './support/ridge.ts';

browserTest('on a slow line, the screen that is being left takes no more presses', async ({ server, open }) => {
  const gm = await open(await server.demo.invite({ role: 'gm' }));
  const end = button(gm, 'End the campaign');
  await end.scrollIntoViewIfNeeded();
  const { x, y } = await end.boundingBox();
  const held = new Promise<Route>((hold) => void gm.route('**/season-screen-*.js', hold));
  const arrived = goTo(gm, 'Season');
  const request = await held;
  await gm.mouse.click(x + 10, y + 10);
  expect(await gm.locator('dialog').count()).toBe(0);
  await request.continue();
  await arrived;
  await end.click();
  await field(gm, 'Winner').waitFor();
});

browserTest('a toast shows in a browser that has no popovers', async ({ server, open }) => {
  const ridge = await server.campaign(RIDGE);
  const page = await open(await ridge.invite({ role: 'taccom', side: 'armco', battlegroup: 'Anvil' }), {
    phone: true,
    noPopovers: true,
  });
  await button(page, 'Paste the channel').click();
  await page.getByLabel("This round's posts").fill('ALPHA hold');
  await button(page, 'Read it').click();
  await button(page, 'Accept 1 post').click();
  await page.getByText('Accepted 1 post.').waitFor();
  await button(page, 'Dismiss').click();
  await button(page, 'Paste the channel').waitFor();
});

for (const [name, mishandle] of Object.entries(TUNNELS)) {
  browserTest(`a player keeps up by polling where a tunnel meets the stream and ${name}`, async ({ server, open }) => {
    const ridge = await server.campaign(RIDGE);
    const link = await ridge.invite({ role: 'player', unit: 'ALPHA' });
    const page = await open(link.replace(server.origin, await proxyTo(server.origin, mishandle)));
    await button(page, 'Type it').waitFor();
    await ridge.call('PUT', '/orders/ALPHA', { round: 1, order: { unit: 'ALPHA', type: 'dig-in' } });
    await page.getByText('Received', { exact: true }).waitFor();
    await ridge.publish();
    await page.getByRole('tab', { name: 'Last round', selected: true }).waitFor();
    expect(await page.getByText('Reconnecting').count()).toBe(0);
  });
}
