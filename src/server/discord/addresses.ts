import type { Webhook } from '../storage/discord-links.ts';

const WEBHOOK =
  /^https:\/\/(?:(?:ptb|canary)\.)?discord(?:app)?\.com\/api(?:\/v\d{1,2})?\/webhooks\/(\d{15,20})\/([\w-]{20,200})\/?(?:\?([\w=&]*))?$/;

export function readWebhook(url: string): Webhook | null {
  const [, id, token, query] = WEBHOOK.exec(url.trim()) ?? [];
  if (id === undefined || token === undefined) return null;
  const thread = new URLSearchParams(query).get('thread_id');
  if (thread === null) return { id, token };
  return /^\d{15,20}$/.test(thread) ? { id, token, thread } : null;
}

const ATTACHMENT_ORIGINS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];

export function isAttachmentUrl(url: string, origins: readonly string[] = ATTACHMENT_ORIGINS): boolean {
  if (!URL.canParse(url)) return false;
  const { origin, pathname, username, password } = new URL(url);
  return origins.includes(origin) && pathname.startsWith('/attachments/') && username + password === '';
}
