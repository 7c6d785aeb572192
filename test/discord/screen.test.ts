import { expect } from 'vitest';
import { goTo } from '../browser/support/checks.ts';
import { pagesTest, expectAccessible } from '../browser/support/index.ts';
import { eventually, FIRST, linkedCampaign, STRANGER } from './support/index.ts';

pagesTest('a GM links a channel, a Tac-Com and a webhook in the page', async (open) => {
  let south;
  const prepare = (discord) => (south = discord.channel('south-orders'));
  const { discord, gm, texts } = await linkedCampaign({ prepare });
  const page = await open(gm.link.url);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const last = (label) => page.getByLabel(label, { exact: true }).last();
  await goTo(page, 'Discord');
  await page.getByText('Connected', { exact: true }).waitFor();

  await button('Add a channel').click();
  await page.getByRole('listitem').nth(1).getByLabel('Channel', { exact: true }).selectOption('#south-orders');
  await button('Add a person').click();
  await last('Role').selectOption('Tac-Com of South');
  await last('User id').fill(`<@${STRANGER.id}>`);
  await last('Webhook URL').fill('https://discord.com/channels/1/2');
  await button('Save').click();
  await page.getByText('The webhook for Raiders must be a URL').waitFor();

  const elsewhere = discord.channel('elsewhere');
  await last('Webhook URL').fill(discord.webhook(elsewhere));
  await button('Save').click();
  await eventually(() => texts(south).join()).toContain('takes the orders of **South**');
  await eventually(() => texts(elsewhere).join()).toContain('as **Raiders** saw it');
  await eventually(() => last('Webhook URL').inputValue()).toBe('');
  const order = discord.post(STRANGER, south, 'TANK hold');
  await eventually(() => discord.answersTo(order)[0]?.content).toContain('✅');
  await expectAccessible(page);
  await page.setViewportSize({ width: 390, height: 844 });
  await expectAccessible(page);
  expect(await page.content()).not.toContain('secret-of-the-webhook');
});

pagesTest('what Discord turns down shows on Round, and is sent again from the Discord screen', async (open) => {
  const { discord, north, gm, say } = await linkedCampaign();
  discord.guild.deny(north, 'AttachFiles');
  const { answer } = await say(FIRST, 'ALPHA advance B3');
  await eventually(async () => (await gm.get('C/discord')).troubles).toHaveLength(2);
  const page = await open(gm.link.url);
  await page.getByText('The bot lacks Attach Files').waitFor();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'See this and 1 other' }).click();
  await page.getByRole('button', { name: 'Send 1 message again' }).waitFor();
  discord.guild.deny(north);
  await page.getByRole('button', { name: 'Send 1 message again' }).click();
  await eventually(() => answer.files).toHaveLength(1);
  await eventually(() => page.getByText('Orders of North:').count()).toBe(0);
});

pagesTest('with no token the form offers no bot, and does not say to look in Discord', async (open) => {
  const { gm } = await linkedCampaign({ token: null });
  const page = await open(gm.link.url);
  await page.getByText('The bot has no token').waitFor();
  await goTo(page, 'Discord');
  expect(await page.getByRole('button', { name: 'Add a channel' }).isDisabled()).toBe(true);
  const byBot = page.getByLabel('Reports for Raiders').getByRole('option', { name: 'by the bot' });
  expect(await byBot.getAttribute('disabled')).not.toBeNull();
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await page.getByText('Saved. Its channels wait until the bot is connected.').waitFor();
});
