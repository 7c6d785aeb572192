import type { Cause, HaloTable } from '../events.ts';
import type { Character } from '../state.ts';
import { closeDoorsBehind } from './doors.ts';

/** The Health that an attack's damage would take, once a shield has soaked up its share. */
export function healthLost(character: Character, damage: number): number {
  return Math.min(character.health, Math.max(0, damage - character.shield));
}

/** A shield helps only against attacks. */
export function hurt(table: HaloTable, character: Character, amount: number, cause: Cause): void {
  if (amount === 0 || character.health === 0) return;
  const attacked = cause === 'attack' || cause === 'critical';
  const soaked = attacked ? Math.min(character.shield, amount) : 0;
  const damage = attacked ? healthLost(character, amount) : Math.min(character.health, amount);
  table.emit({ type: 'damaged', unit: character.id, damage, soaked, cause });
  if (character.health === 0) closeDoorsBehind(table, character.at);
}
