import { counted, listWords } from '../../kernel/index.ts';
import { describeLoss, type Attacked } from '../../rulesets/meta-campaign/index.ts';
import type { UnitAccount } from './model.ts';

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

/** A list that stays readable however long it is: `A, B, C and 40 others`. */
export function someOf(names: readonly string[], most = 8): string {
  if (names.length <= most) return listWords(names);
  return listWords([...names.slice(0, most - 1), `${names.length - most + 1} others`]);
}

/** Ends a user's words with a full stop, unless they have their own. */
export function sentence(text: string): string {
  const trimmed = text.trim();
  return /[.!?…]["'”’)]*$/u.test(trimmed) ? trimmed : `${trimmed}.`;
}
