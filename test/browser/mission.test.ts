import { expect, vi } from 'vitest';
import { button, field, goTo, shown, tab } from './support/checks.ts';
import { browserTest, expectAccessible, pixelOf, tapMap } from './support/index.ts';
import { paintedMap } from './support/painted-map.ts';
import { RIDGE, tile } from './support/ridge.ts';

vi.setConfig({ testTimeout: 300_000 });

browserTest('the GM sets a mission, and a player deploys in it and reads it on a phone', async ({ server, open }) => {
  const ridge = await server.campaign(RIDGE);
  const gm = await open(await ridge.invite({ role: 'gm' }));
  const save = async (action) => {
    await button(gm, action).click();
    await tab(gm, 'Plan').waitFor();
  };
  await goTo(gm, 'Mission');
  await button(gm, 'Add an objective').click();
  await field(gm, 'Name').fill('Mill Race');
  await tapMap(gm, tile('A2'));
  await save('Save the objective');

  await button(gm, 'Add a wave').click();
  await gm.mouse.move(...(await pixelOf(gm, [122, 2])));
  await gm.mouse.down();
  await gm.mouse.move(...(await pixelOf(gm, [142, 46])), { steps: 3 });
  await gm.mouse.up();
  await shown(gm, '8 tiles');
  await expectAccessible(gm);
  await save('Save the wave');
  await shown(gm, 'Round 2: 20 × Infantry');

  await button(gm, 'Add a zone').click();
  await field(gm, 'For').selectOption('Anvil');
  await field(gm, 'Area').fill('A1:B5');
  await save('Save the zone');

  await tab(gm, 'Briefing').click();
  await button(gm, 'Edit the briefing').click();
  await gm.getByRole('textbox', { name: 'Briefing' }).fill('# Hold the mill\n\n<img src=x onerror=alert(1)>');
  await gm.reload();
  await save('Save the briefing');
  await button(gm, 'Tell a story now').click();
  await field(gm, 'What happens').fill('The ground shakes.');
  await field(gm, 'Picture').setInputFiles(paintedMap());
  await gm.getByAltText('The chosen picture').waitFor();
  await gm.getByRole('radio', { name: 'Battlegroups' }).check();
  await gm.getByRole('checkbox', { name: 'Anvil' }).check();
  await save('Announce it');

  const player = await open(await ridge.invite({ role: 'player', unit: 'ALPHA' }), { phone: true });
  await shown(player, 'The ground shakes.');
  await expect.poll(() => player.getByAltText(/story’s picture/).evaluate((image) => image.naturalWidth)).toBe(880);
  await player.getByRole('link', { name: 'Place it' }).click();
  await shown(player, 'Tap a place in the zone');
  await tapMap(player, tile('A2'));
  await shown(player, 'Infantry · A2');
  await expectAccessible(player);

  await ridge.publish();
  await goTo(player, 'Briefing');
  await player.getByRole('heading', { name: 'Hold the mill' }).waitFor();
  await shown(player, '<img src=x onerror=alert(1)>');
  await shown(player, 'A2 · Held by Armco');
  await expectAccessible(player);
  expect(Object.keys((await ridge.call('GET', '/view')).view.units)).toContain('INFANTRY-220');
});

browserTest("the editor keeps a scenario's mission, and changes a wave's stance", async ({ server, open }) => {
  const page = await open(server.link);
  await page.getByRole('navigation', { name: 'Screens' }).waitFor();
  await page.goto(`${server.origin}/editor`);
  const scenario = `${RIDGE.replace(', at: B3', '')}
deployment: { Anvil: [A1:B2] }
waves: [{ round: 2, side: raiders, type: infantry, count: 5, area: [L1:L4], stance: swarm }]
`;
  await field(page, 'Scenario file').setInputFiles({
    name: 'a.yaml',
    mimeType: 'text/yaml',
    buffer: Buffer.from(scenario),
  });
  await page.getByRole('navigation').getByRole('link', { name: 'Scenario', exact: true }).click();
  await page.getByText(/^Waves/).click();
  await page.getByText(/^Stance/).click();
  const stance = field(page, 'Type').last();
  expect(await stance.inputValue()).toBe('swarm');
  await stance.selectOption('patrol');
  await shown(page, 'Patrol has two or more');

  await page.getByText(/^Deployment zones/).click();
  await button(page, 'Anvil: drag on the map').click();
  await page.mouse.move(...(await pixelOf(page, tile('D4'))));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, tile('C6'))), { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => page.getByRole('textbox', { name: 'Anvil' }).inputValue()).toBe('A1:B2 C4:D6');
});
