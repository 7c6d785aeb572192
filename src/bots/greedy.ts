import { must } from '../kernel/index.ts';
import type { Bot } from './bot.ts';

/** Takes whichever candidate looks best at a glance, from its odds and the objectives. */
export const greedyBot: Bot = (ruleset, view, side, random) => {
  const { shortcut } = ruleset;
  if (shortcut?.candidates === ruleset.candidates && shortcut.appraise === ruleset.appraise) {
    return shortcut.favourite(view, side, random);
  }
  const candidates = ruleset.candidates(view, side, random);
  let best = must(candidates[0], 'a candidate');
  if (candidates.length === 1) return best;
  const standing = new Map<string, number>();
  let most = -Infinity;
  for (const command of candidates) {
    const worth = ruleset.appraise(view, side, command, standing);
    if (worth <= most) continue;
    best = command;
    most = worth;
  }
  return best;
};
