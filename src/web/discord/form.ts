import type { DiscordSetup } from '../../server/api/index.ts';

/** An id as Discord copies it: bare, at the end of a link, or in a mention. Other text is left for the form to refuse. */
export function idIn(text: string): string {
  return /(?:channels\/\d+\/|<[#@]!?|^)(\d{15,20})(?:\/\d+|>)?$/.exec(text.trim())?.[1] ?? text.trim();
}

export const ID_PATTERN = String.raw`\d{15,20}`;

export function replaced<T>(items: readonly T[], index: number, item: T | null): T[] {
  return items.flatMap((old, at) => (at === index ? (item ?? []) : old));
}

export interface PartProps {
  setup: DiscordSetup;
  onChange: (changes: Partial<DiscordSetup>) => void;
}
