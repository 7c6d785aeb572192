import type { Bot } from './bot.ts';

export const randomBot: Bot = (ruleset, view, side, random) => random.pick(ruleset.candidates(view, side, random));
