import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { bytesOf, CAMPAIGN, CHANNEL, exportsOf, SAVE, workbook } from '../../src/formats/testing/files.ts';
import { goTo } from './support/checks.ts';
import { browserTest, expectAccessible } from './support/index.ts';
import { storedOrders } from './support/ridge.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const upload = (page, label, name, bytes) =>
  page.getByLabel(label).setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) });
const unitsOf = async (campaign) => (await campaign.call('GET', '/view')).view.units;

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

async function importScreen({ server, open }, options = {}) {
  const campaign = await server.campaign(JSON.stringify(CAMPAIGN));
  const page = await open(await campaign.invite({ role: 'gm' }), options);
  await goTo(page, 'Import');
  return { campaign, page };
}

browserTest('a GM matches a workbook to the campaign, merges it and downloads the roster', async (tools) => {
  const { campaign, page } = await importScreen(tools);
  await upload(page, 'Roster file', 'empty.csv', '');
  await page.getByText('empty.csv: The file is empty.').waitFor();

  const rows = [
    ['Handle', 'unit_type', 'player_id'],
    ['ALPHA', 'INFANTRY', '301234567890123457'],
    ['DRAGON', 'VTOL', '=ash'],
  ];
  await upload(page, 'Roster file', 'units.xlsx', workbook({ Units: rows }));
  await page.getByLabel('Handle', { exact: true }).selectOption('callsign');
  await page.getByLabel('Type VTOL').selectOption('air-transport');
  await page.getByLabel('Make VTOL a new type').check();
  await page.getByLabel('Deployment tile').fill('A8');
  await expectAccessible(page);
  await button(page, 'Merge 2 units').click();
  await button(page, 'Nothing to merge').waitFor();
  expect(await unitsOf(campaign)).toMatchObject({
    ALPHA: { health: 4, player: '301234567890123457' },
    DRAGON: { type: 'vtol', at: [6, 90] },
  });
  expect(await downloaded(page, 'Download the roster')).toContain("DRAGON,armco,vtol,,'=ash,A8");
});

browserTest('a GM takes positions and health from a table, and writes a move back to it', async (tools) => {
  const { campaign, page } = await importScreen(tools);
  await page.getByRole('tab', { name: 'From TTS' }).click();
  await upload(page, 'Tabletop Simulator save', 'week.json', bytesOf(SAVE));
  await page.getByLabel('Table point 1').fill('ALPHA');
  await page.getByLabel('Map point 1').fill('B3');
  await page.getByRole('row', { name: 'FS 3/6' }).getByLabel('Health of ALPHA').fill('3');
  await page.getByText('TAXI: No token has this callsign').waitFor();
  await expectAccessible(page);
  await button(page, 'Take 3 tokens').click();
  await page.getByText('The campaign is up to date.').waitFor();
  expect(await unitsOf(campaign)).toMatchObject({
    ALPHA: { at: [18, 30], health: 3 },
    'Raider tank': { side: 'raiders' },
  });

  await campaign.call('POST', '/commands', { round: 6, commands: [{ type: 'move-unit', unit: 'ALPHA', to: 'C3' }] });
  await page.getByRole('tab', { name: 'To TTS' }).click();
  await upload(page, 'Save to copy', 'week.json', bytesOf(SAVE));
  const copy = await downloaded(page, 'Download it, with 1 token moved');
  expect(JSON.parse(copy).ObjectStates[1].Transform).toMatchObject({ posX: -18, posZ: 18 });
});

browserTest("the reader is taught a campaign's words, and reads them in an exported channel", async (tools) => {
  const { campaign, page } = await importScreen(tools, { phone: true });
  await page.getByRole('tab', { name: 'Wording' }).click();
  await page.getByLabel('New field name').fill('Wohin');
  await button(page, 'Add the field').click();
  await button(page, 'Forget Wohin').waitFor();
  await page.getByLabel('New place name').fill('Dry Well');
  await page.getByLabel('Tile').fill('A2');
  await button(page, 'Add the place').click();
  const post = 'Callsign: ALPHA\nWohin: Dry Well';
  await page.getByLabel('A post to try').fill(post);
  await page.getByText('ALPHA: Advance to A2').waitFor();
  await expectAccessible(page);

  const tacCom = await tools.open(await campaign.invite({ role: 'taccom', side: 'armco' }));
  await button(tacCom, 'Paste the channel').click();
  await upload(
    tacCom,
    'Or an exported channel',
    'orders.csv',
    exportsOf([...CHANNEL.slice(0, 3), [9, 'two', post]]).csv,
  );
  await button(tacCom, 'Read it').click();
  await tacCom.getByText('Read 1 of 4 messages, leaving out 3 from before round 6 was announced').waitFor();
  await button(tacCom, 'Accept 1 post').click();
  await expect.poll(() => storedOrders(campaign)).toMatchObject({ ALPHA: { path: [[6, 18]] } });
});
