import { expect, test } from 'vitest';
import { isAttachmentUrl, readWebhook } from './addresses.ts';

const id = '123456789012345678';
const token = 'aB-_'.repeat(17);
const path = `/api/webhooks/${id}/${token}`;

test("a webhook's URL is read in each form that Discord gives", () => {
  for (const host of ['discord.com', 'ptb.discord.com', 'canary.discord.com', 'discordapp.com'])
    expect(readWebhook(` https://${host}${path}\n`)).toEqual({ id, token });
  expect(readWebhook(`https://discord.com/api/v10/webhooks/${id}/${token}/?wait=true`)).toEqual({ id, token });
  expect(readWebhook(`https://discord.com${path}?thread_id=${id}`)).toEqual({ id, token, thread: id });
});

test.each([
  `http://discord.com${path}`,
  `https://discord.com.example${path}`,
  `https://discord.com@host.example${path}`,
  `https://discord.com:8443${path}`,
  `https://discord.com${path}/../../users`,
  `https://discord.com${path}?thread_id=general`,
  `https://discord.com/channels/${id}/${id}`,
  '',
])('%j is no webhook', (url) => {
  expect(readWebhook(url)).toBeNull();
});

test("only what is on Discord's own hosts is an attachment", () => {
  const file = `/attachments/${id}/${id}/route.png?ex=1`;
  for (const origin of ['https://cdn.discordapp.com', 'https://media.discordapp.net'])
    expect(isAttachmentUrl(origin + file)).toBe(true);
  for (const origin of [
    'http://cdn.discordapp.com',
    'https://cdn.discordapp.com.example',
    'https://a@cdn.discordapp.com',
    '',
  ])
    expect(isAttachmentUrl(origin + file)).toBe(false);
  expect(isAttachmentUrl('https://media.discordapp.net/external/route.png')).toBe(false);
});
