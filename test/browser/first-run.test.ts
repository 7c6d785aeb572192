import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { StandIn, TOKEN } from '../discord/support/stand-in.ts';
import { eventually } from '../server/support/client.ts';
import { workspace } from '../support/cli.ts';
import { button, expectAccessibleInBothThemes, field, goTo, shown } from './support/checks.ts';
import { expectAccessible, pagesTest } from './support/index.ts';
import { launch } from './support/server.ts';

const PLAYER = { id: '800000000000000000', username: 'first' };
const SCENARIO = `
ruleset: meta-campaign
title: Hill 203
map: { columns: 14, rows: 8 }
sides: [{ id: armco }, { id: raiders }]
units:
  - { id: ALPHA, side: armco, type: infantry, at: B2, battlegroup: North, player: "${PLAYER.id}" }
  - { id: RAIDER, side: raiders, type: infantry, at: N8 }
`;

/** None, unless a Sandtable of your own has the usual port. */
async function portFlags() {
  const probe = createServer().listen(4747, '127.0.0.1');
  const isFree = await once(probe, 'listening').then(Boolean, () => false);
  await new Promise((closed) => probe.close(closed));
  return isFree ? [] : ['--port', '0'];
}

pagesTest('from an empty folder to a campaign in Discord and a restored backup, all in the page', async (open) => {
  const discord = await new StandIn().start();
  onTestFinished(() => discord.close());
  const north = discord.channel('north-orders');
  const start = async () => launch(await portFlags(), { cwd, env: { SANDTABLE_DISCORD_URL: discord.url } });
  const cwd = workspace().folder;
  const server = await start();
  const { origin } = new URL(server.link);
  const page = await open(server.link);
  const home = () => page.getByRole('link', { name: 'Sandtable home' }).click();

  await page.getByRole('heading', { name: 'Welcome' }).waitFor();
  await page.getByLabel('At a public address').check();
  await field(page, "Players' address").fill(discord.url);
  await button(page, 'Save and check').click();
  await shown(page, 'Something else answers');
  await field(page, "Players' address").fill(origin);
  await button(page, 'Save and check').click();
  await shown(page, 'works, but only on the computer that runs Sandtable');
  await page.getByLabel('In Discord only').check();
  await button(page, 'Save').click();
  await shown(page, 'Players need only the bot');

  await field(page, "The bot's token").fill('not.the.token');
  await button(page, 'Connect').click();
  await shown(page, 'Discord refused the token');
  await expectAccessibleInBothThemes(page);
  await field(page, "The bot's token").fill(TOKEN);
  await button(page, 'Finish').click();
  await shown(page, "You have not saved the bot's token.");
  await button(page, 'Cancel').click();
  await button(page, 'Connect').click();
  await page.getByRole('link', { name: 'Invite it to a server' }).waitFor();
  await button(page, 'Finish').click();

  await button(page, 'New campaign').click();
  await page.getByLabel('A file of my own').check();
  const file = { name: 'hill.yaml', mimeType: 'text/yaml', buffer: Buffer.from(SCENARIO) };
  await page.locator('input[name=file]').setInputFiles(file);
  await button(page, 'Start').click();
  await goTo(page, 'Discord');
  await button(page, 'Add a channel').click();
  await page.getByLabel('Channel', { exact: true }).first().selectOption('#north-orders');
  await button(page, 'Save').click();
  await eventually(() => discord.said(north)).not.toEqual([]);
  const say = async (text) => {
    const post = discord.post(PLAYER, north, text);
    await eventually(() => discord.answersTo(post)[0]?.content).toContain('✅');
  };
  await say('ALPHA dig in');

  await home();
  await page.getByRole('link', { name: 'Hosting' }).click();
  expect(await page.getByLabel('Back up every day').isChecked()).toBe(true);
  await button(page, 'Back up now').click();
  const restore = page.getByRole('button', { name: /^Restore by-hand/ });
  await restore.waitFor();
  await home();
  await button(page, 'Delete Hill 203').click();
  await button(page, 'Delete for good').click();
  await shown(page, 'No campaign yet');

  await page.getByRole('link', { name: 'Hosting' }).click();
  await restore.click();
  await button(page, 'Restore').click();
  await shown(page, 'Restored 1 game');
  await page.getByRole('button', { name: /^Restore before-restore/ }).waitFor();
  await page.setViewportSize({ width: 390, height: 844 });
  await expectAccessible(page);
  expect(await page.content()).not.toContain(TOKEN);
  await home();
  await page.getByRole('link', { name: 'Hill 203' }).click();
  await page.waitForURL(/campaigns/);
  const orders = `${origin}/api${/\/campaigns\/\w+/.exec(page.url())[0]}/orders`;
  expect((await (await page.request.get(orders)).json()).rows).toMatchObject([{ order: { type: 'dig-in' } }]);
  await say('ALPHA hold');

  // The next start asks nothing, and the bot comes back by itself.
  await page.goto('about:blank');
  await server.stop();
  const next = await start();
  await page.goto(next.link);
  await page.getByRole('link', { name: 'Hill 203' }).waitFor();
  await say('ALPHA advance A1');
  expect(server.printed() + next.printed()).not.toContain(TOKEN);
  expect(discord.faults).toEqual([]);
});
