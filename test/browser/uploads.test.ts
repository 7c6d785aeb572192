import { expect, vi } from 'vitest';
import { button, field, goTo, shown } from './support/checks.ts';
import { browserTest, tapMap } from './support/index.ts';
import { paintedMap } from './support/painted-map.ts';
import { RIDGE, tile } from './support/ridge.ts';

vi.setConfig({ testTimeout: 300_000 });

/** Chooses a picture over a slow line. Gives the function that lets it arrive. */
async function chooseSlowly(page) {
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  await page.route(/\/pictures(\?|$)/, hold, { times: 1 });
  await field(page, 'Picture').setInputFiles(paintedMap());
  const route = await held;
  return () =>
    Promise.all([page.waitForEvent('requestfinished', (sent) => sent === route.request()), route.continue()]);
}

browserTest('no form is sent ahead of its picture, or with one that was discarded', async ({ server, open }) => {
  const ridge = await server.campaign(RIDGE);
  const rows = async () => (await ridge.call('GET', '/orders')).rows;
  const page = await open(await ridge.invite({ role: 'player', unit: 'ALPHA' }));
  const begin = async (label) => {
    await tapMap(page, tile(label));
    await page.getByText('More options').click();
  };
  const send = async () => {
    await button(page, 'Send order').click();
    await page.getByText('Received', { exact: true }).waitFor();
    return (await rows())[0].pictures;
  };

  await begin('C3');
  let arrive = await chooseSlowly(page);
  await button(page, 'Storing the picture…').click({ force: true });
  await page.getByRole('tab', { name: 'Unit and odds' }).click();
  await arrive();
  await page.getByRole('tab', { name: 'Order' }).click();
  expect(await rows()).toEqual([]);
  expect(await send()).toHaveLength(1);

  await begin('A3');
  await field(page, 'Picture').setInputFiles(paintedMap());
  await page.getByAltText('The chosen picture').waitFor();
  await button(page, 'Discard').click();
  await tapMap(page, tile('B2'));
  expect(await send()).toEqual([]);

  await begin('A3');
  arrive = await chooseSlowly(page);
  await button(page, 'Discard').click();
  await tapMap(page, tile('C3'));
  await arrive();
  expect(await send()).toEqual([]);

  const gm = await open(await ridge.invite({ role: 'gm' }));
  await goTo(gm, 'Mission');
  await gm.getByRole('tab', { name: 'Briefing' }).click();
  await button(gm, 'Tell a story now').click();
  await field(gm, 'What happens').fill('The ground shakes.');
  arrive = await chooseSlowly(gm);
  await button(gm, 'Storing the picture…').click({ force: true });
  await arrive();
  await button(gm, 'Announce it').click();
  await shown(page, 'The ground shakes.');
  await page.getByAltText(/story’s picture/).waitFor();
});
