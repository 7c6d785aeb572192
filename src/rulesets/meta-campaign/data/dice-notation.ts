import { LIMITS, must } from '../../../kernel/index.ts';

export interface DiceNotation {
  count: number;
  faces: number;
  /** A fixed number, as so many dice of one face that are never thrown. */
  fixed?: true;
}

/** Reads `d6` or `3d8`. Null for anything else, or for more dice or faces than the limits allow. */
export function parseDice(text: string): DiceNotation | null {
  const match = /^(\d*)d(\d+)$/i.exec(text.trim());
  if (!match) return null;
  const count = match[1] ? Number(match[1]) : 1;
  const faces = Number(match[2]);
  return count >= 1 && count <= LIMITS.dice && faces >= 1 && faces <= LIMITS.dieFaces ? { count, faces } : null;
}

/** Dice that have been checked, or a fixed number. */
export function readDamage(damage: string | number): DiceNotation {
  return typeof damage === 'number'
    ? { count: damage, faces: 1, fixed: true }
    : must(parseDice(damage), `the dice ${damage}`);
}

export function writeDice({ count, faces, fixed }: DiceNotation): string {
  return fixed ? `${count}` : `${count === 1 ? '' : count}d${faces}`;
}
