import { InputError, lookUp, unknownWord } from '../kernel/index.ts';
import type { Bot } from './bot.ts';
import { greedyBot } from './greedy.ts';
import { randomBot } from './random.ts';
import { searchBot } from './search.ts';

export const BOTS: Readonly<Record<string, Bot>> = {
  random: randomBot,
  greedy: greedyBot,
  search: searchBot,
};

/** Throws, with the nearest name, if there is no such bot. */
export function botNamed(name: string): Bot {
  const bot = lookUp(BOTS, name.toLowerCase());
  if (!bot) throw new InputError(unknownWord('bot', name, Object.keys(BOTS)));
  return bot;
}
