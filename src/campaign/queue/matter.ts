import { hashOf } from '../../kernel/index.ts';

/** Why a GM might want to look at something, in the order that the queue takes them. */
export const CONCERNS = [
  'silent-death',
  'death',
  'special',
  'problem',
  'failure',
  'blocked',
  'short',
  'halted',
  'dice',
  'stale',
  'silence',
] as const;
export type Concern = (typeof CONCERNS)[number];

/** One thing in a draft that the GM should look at before publishing it. */
export interface Matter {
  /** A hash of what it is and says, which a tick is kept under. So a tick lasts for as long as the matter does not change. */
  key: string;
  concern: Concern;
  /** A callsign or a player's name. */
  subject: string;
  /** The unit that an overrule would be for. */
  unit?: string;
  /** Who that is: its type, player and battlegroup. */
  about?: string;
  text: string;
  /** What the GM has done about it, which settles it as a tick would. */
  answer?: string;
}

export function matter(said: Omit<Matter, 'key'>): Matter {
  return { key: hashOf(JSON.stringify([said.concern, said.subject, said.text])).slice(0, 16), ...said };
}

export const isSettled = ({ key, answer }: Matter, ticks: ReadonlySet<string>): boolean =>
  answer !== undefined || ticks.has(key);
