import { expect } from 'vitest';
import { goTo } from '../browser/support/checks.ts';
import { browserTest, expectAccessible } from '../browser/support/index.ts';
import { eventually, linkedCampaign, STRANGER } from './support/index.ts';

browserTest('a GM links a channel, a Tac-Com and a webhook in the page', async ({ open }) => {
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
