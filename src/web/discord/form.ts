import type { DiscordBot, DiscordSetup } from '../../server/api/index.ts';

/** An id as Discord copies it: bare, at the end of a link, or in a mention. Other text is left for the form to refuse. */
export function idIn(text: string): string {
  return /(?:channels\/\d+\/|<[#@]!?|^)(\d{15,20})(?:\/\d+|>)?$/.exec(text.trim())?.[1] ?? text.trim();
}

export const needsBot = ({ channels, reports }: DiscordSetup): boolean =>
  [...channels, ...reports].some((place) => 'channel' in place);

/** Only what can be posted to sends the GM to look in Discord. */
export function savedText(setup: DiscordSetup, { state }: DiscordBot): string {
  if (needsBot(setup) && state !== 'connected') return 'Saved. Its channels wait until the bot is connected.';
  const isLinked = setup.channels.length + setup.reports.length > 0;
  return isLinked ? 'Saved. Look in Discord: each new channel gets a greeting.' : 'Saved.';
}

export const ID_PATTERN = String.raw`\d{15,20}`;

export function replaced<T>(items: readonly T[], index: number, item: T | null): T[] {
  return items.flatMap((old, at) => (at === index ? (item ?? []) : old));
}

export interface PartProps {
  setup: DiscordSetup;
  onChange: (changes: Partial<DiscordSetup>) => void;
}
