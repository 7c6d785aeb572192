import type { Overrule } from '../commands.ts';
import { sameName } from '../equipment.ts';
import { profileOf } from '../profile.ts';
import { writeDice, type DiceNotation } from '../data/dice-notation.ts';
import type { Campaign, Unit } from '../state.ts';

/** An overruled roll is one that the dice can show (MC-77). */

export const BOMBING_DIE: DiceNotation = { count: 1, faces: 6 };

/** The dice that an overrule of a unit's roll may be for: those of the weapon that it names, or else all that the unit throws. */
export function diceOf(campaign: Campaign, unit: Unit, weapon?: string): DiceNotation[] {
  const { weapons, role } = profileOf(campaign, unit);
  const meant = weapons.filter(({ name = '' }) => weapon === undefined || sameName(weapon, name));
  const bombs = weapon === undefined && (unit.layer !== undefined || role === 'artillery');
  return [...meant.map(({ dice }) => dice), ...(bombs ? [BOMBING_DIE] : [])];
}

/** The least and the most that any of some dice can show. */
export function spreadOf(dice: readonly DiceNotation[]): { min: number; max: number } {
  return {
    min: Math.min(...dice.map(({ count }) => count)),
    max: Math.max(...dice.map(({ count, faces }) => count * faces)),
  };
}

/** Why none of some dice can show a roll, if that is so. */
export function rollFault(id: string, dice: readonly DiceNotation[], roll: number | undefined): string | undefined {
  const { min, max } = spreadOf(dice);
  if (roll === undefined || dice.length === 0 || (roll >= min && roll <= max)) return undefined;
  const thrown = [...new Set(dice.filter(({ fixed }) => !fixed).map(writeDice))].join(' or ');
  const can = thrown ? `${id}'s ${thrown} shows ${min} to ${max}, not ${roll}` : `${id} throws no dice`;
  return `${can}. For any other result, overrule its damage.`;
}

/** The same before the round, when it is not yet known what the unit will throw. */
export function overruledRollFault(campaign: Campaign, unit: Unit, { roll, weapon }: Overrule): string | undefined {
  return rollFault(unit.id, diceOf(campaign, unit, weapon), roll);
}
