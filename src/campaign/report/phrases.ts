import { counted } from '../../kernel/index.ts';
import { describeLoss, type Attacked } from '../../rulesets/meta-campaign/index.ts';
import type { UnitAccount } from './model.ts';

export { someOf } from '../../kernel/phrases.ts';

/** `4/6 FS`, or `destroyed`. */
export function healthText({ health }: UnitAccount): string {
  return health.after === 0 ? 'destroyed' : `${health.after}/${describeLoss(health.full, health.counts)}`;
}

/** Who made an attack, or the mines or flames that did. */
export function attackerOf({ unit, hazard, weapon }: Attacked): string {
  return unit ?? (hazard && weapon !== undefined ? `the ${weapon}` : 'an unseen attacker');
}

export function inchesText(inches: number): string {
  return counted(Math.round(inches * 10) / 10, 'inch', 'inches');
}

/** Ends a user's words with a full stop, unless they have their own. */
export function sentence(text: string): string {
  const trimmed = text.trim();
  return /[.!?…]["'”’)]*$/u.test(trimmed) ? trimmed : `${trimmed}.`;
}
