import { readFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { expect } from 'vitest';
import { parse } from 'yaml';
import { openGame } from '../../src/formats/game-file.ts';
import { bytesOf, CAMPAIGN, CHANNEL, exportsOf, RED, SAVE, token, UVTT } from '../../src/formats/testing/files.ts';
import { button, field, goTo, shown } from './support/checks.ts';
import { browserTest, expectAccessible } from './support/index.ts';

const upload = (page, label, name, bytes) =>
  field(page, label).setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) });
const editorTab = (page, name) => page.getByRole('navigation').getByRole('link', { name, exact: true }).click();

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

async function atHome({ server, open }) {
  const page = await open(server.link);
  await page.waitForURL(/campaigns/);
  await page.getByRole('link', { name: 'Sandtable home' }).click();
  return page;
}

/** A small table, on which an inch is a tile. */
const TABLE = bytesOf({
  ObjectStates: [
    token('ALPHA Infantry', -3, 2),
    token('DOC', -3, 1),
    token('R1', 3, -3, { ColorDiffuse: RED }),
    token('Raider tank', 3, -2, { ColorDiffuse: RED }),
  ],
});
const ROSTER =
  'callsign,type,side,player,campaign\nR1,infantry,raiders,,Ashby\nALPHA,infantry,armco,one,Ashby\nDOC,medic,armco,two,Ashby\nAWAY,medic,armco,three,Elsewhere';

browserTest(
  'a GM brings a picture, a table and then a roster, and moves two tokens by the same line-up',
  async (tools) => {
    const page = await atHome(tools);
    await button(page, 'New campaign').click();
    await page.getByRole('radio', { name: 'My map and roster' }).check();
    await upload(page, 'Map picture', 'map.png', createCanvas(200, 160).toBuffer('image/png'));
    await upload(page, 'Roster or save', 'week.json', TABLE);
    await expectAccessible(page);
    await button(page, 'Start').click();
    for (const [point, [spot, tile]] of [
      ['ALPHA Infantry', 'B2'],
      ['R1', 'H7'],
    ].entries()) {
      await field(page, `Table point ${point + 1}`).fill(spot);
      await field(page, `Map point ${point + 1}`).fill(tile);
    }
    await button(page, 'Take 4 tokens').click();

    await editorTab(page, 'Map');
    await upload(page, 'Map picture', 'units.csv', ROSTER);
    await shown(page, 'It holds several campaigns');
    await field(page, 'Campaign to take').selectOption('Ashby');
    expect(await field(page, 'Friendly side').inputValue()).toBe('armco');
    await expectAccessible(page);
    await button(page, 'Merge 3 units').click();

    await editorTab(page, 'Scenario');
    await button(page, 'Move Sides 2 up').click();
    await expectAccessible(page);
    await button(page, 'Start').click();
    await page.waitForURL(/campaigns\/\w/);
    const address = `/api${/\/campaigns\/[^/?]+/.exec(page.url())[0]}`;
    const { view } = await tools.server.api(`GET ${address}/view`);
    expect(view.sides.map(({ id }) => id)).toEqual(['raiders', 'armco']);
    expect(
      Object.values(view.units)
        .map(({ id, side }) => `${id} ${side}`)
        .sort(),
    ).toEqual(['ALPHA armco', 'DOC armco', 'R1 raiders', 'Raider tank raiders']);

    const commands = ['ALPHA', 'DOC'].map((unit) => ({ type: 'move-unit', unit, to: 'D2' }));
    await tools.server.api(`POST ${address}/commands`, { round: 1, commands });
    await goTo(page, 'Import');
    await page.getByRole('tab', { name: 'To TTS' }).click();
    await upload(page, 'Save to copy', 'week.json', TABLE);
    await page.getByRole('row', { name: 'DOC B3 D2' }).waitFor();
    await expectAccessible(page);
    const [alpha, doc] = JSON.parse(await downloaded(page, 'Download it, with 2 tokens moved')).ObjectStates;
    expect(alpha.Transform).toMatchObject({ posX: -1, posZ: 2 });
    expect(Math.hypot(doc.Transform.posX + 1, doc.Transform.posZ - 2)).toBeCloseTo(1 / 6);

    const seat = await tools.server.api(`POST ${address.replace('campaigns', 'games')}/seats`, {
      role: 'taccom',
      side: 'armco',
    });
    const headers = { authorization: `Bearer ${new URL(seat.link.url).hash.slice(1)}` };
    const status = await (await fetch(tools.server.origin + address, { headers })).json();
    expect(status.settings, 'a known point may be where a hidden unit stood').toEqual({ fieldNames: {} });
  },
);

browserTest('a file that is opened in the wrong place is taken to the right one', async (tools) => {
  const page = await atHome(tools);
  await page.getByRole('link', { name: /^Scenario editor/ }).click();
  await upload(page, 'Scenario file', 'orders.csv', exportsOf(CHANNEL).csv);
  await shown(page, 'This is an exported Discord channel. Its orders are read in a running campaign');
  await upload(page, 'Scenario file', 'week.json', bytesOf(SAVE));
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Meta Campaign/ })
    .click();
  await shown(page, 'Line the table up');

  await upload(page, 'Tabletop Simulator save', 'export.json', bytesOf(openGame(CAMPAIGN, { seed: 's' }).save()));
  await expectAccessible(page);
  await button(page, 'Open it as a campaign').click();
  await page.waitForURL(/campaigns\/\w/);
  await goTo(page, 'Import');
  await upload(page, 'Roster file', 'week.json', bytesOf(SAVE));
  await button(page, 'Take 3 tokens').waitFor();
  await upload(page, 'Tabletop Simulator save', 'orders.csv', exportsOf(CHANNEL).csv);
  await shown(page, 'orders.csv is ready to read');
});

browserTest("a map's walls and doors follow the position that is typed for its picture", async (tools) => {
  const page = await atHome(tools);
  await page.getByRole('link', { name: /^Scenario editor/ }).click();
  await upload(page, 'Scenario file', 'cave.dd2vtt', bytesOf(UVTT));
  await page.getByRole('dialog').getByRole('button', { name: /^Halo/ }).click();
  for (const typed of ['1, 0', '1, 0, 2, 1.5']) {
    await field(page, 'Position').fill(typed);
    await field(page, 'Position').press('Enter');
  }
  await shown(page, 'Give the picture four numbers');
  const { map } = parse(await downloaded(page, 'Save'));
  expect(map).toMatchObject({ imageBox: [1, 0, 2, 1.5], doors: [{ from: [2, 0.5], to: [2.5, 0.5] }] });
  expect(map.walls[0][0]).toEqual([1, 0.5]);
});

browserTest('a roster waits while the picture that came with it is lined up', async (tools) => {
  const page = await atHome(tools);
  await button(page, 'New campaign').click();
  await page.getByRole('radio', { name: 'My map and roster' }).check();
  await upload(page, 'Map picture', 'map.png', createCanvas(200, 160).toBuffer('image/png'));
  await upload(page, 'Roster or save', 'units.csv', ROSTER);
  await button(page, 'Start').click();
  await shown(page, 'units.csv waits under Import');
  await editorTab(page, 'Import');
  await shown(page, 'It holds several campaigns');
});
