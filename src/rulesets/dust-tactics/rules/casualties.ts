import { refuse, unknownWord, type Refusal } from '../../../kernel/index.ts';
import type { DustTable } from '../events.ts';
import type { Battle, Unit } from '../state.ts';
import type { Volley } from './targeting.ts';
import { livingFigures, profileOf } from './units.ts';

/** Deals the damage of volleys that land together. A sniper takes its picks before the owner gives up anyone (DT-9, DT-22). */
export function takeCasualties(table: DustTable, landed: ReadonlyMap<Volley, number>): void {
  const totals = new Map<Unit, number>();
  for (const [{ weapon, target, pick }, dealt] of landed) {
    if (dealt === 0) continue;
    if (weapon.sniper && profileOf(table.state, target).squad) pickOff(table, target, dealt, pick);
    else totals.set(target, (totals.get(target) ?? 0) + dealt);
  }
  for (const [target, total] of totals) {
    if (target.health > 0) table.emit({ type: 'damaged', unit: target.id, damage: Math.min(total, target.health) });
  }
}

/** Unless it is told otherwise, a sniper takes whoever the owner most wants to keep. */
function pickOff(table: DustTable, target: Unit, dealt: number, pick: string | undefined): void {
  const damage = Math.min(dealt, target.health);
  if (damage === 0) return;
  const wanted = withFirst(table.state, target, pick);
  const ranks = wanted.slice(damage, target.health).concat(wanted.slice(0, damage), wanted.slice(target.health));
  table.emit({ type: 'damaged', unit: target.id, damage, ranks });
}

/** A squad's ranks with its living figures of one name brought to the front. */
function withFirst(battle: Battle, unit: Unit, name: string | undefined): number[] {
  const { figures } = profileOf(battle, unit);
  const first = unit.ranks.filter((figure, place) => place < unit.health && figures[figure] === name);
  return first.concat(unit.ranks.filter((figure) => !first.includes(figure)));
}

export function checkProtect(battle: Battle, unit: Unit, figure: string): Refusal | null {
  if (!profileOf(battle, unit).squad)
    return refuse('DT-30', `${unit.id} is not a squad, so it has no figures to lose.`);
  const living = livingFigures(battle, unit);
  if (living.includes(figure)) return null;
  return refuse('DT-30', unknownWord(`living figure of ${unit.id}'s called`, figure, new Set(living)));
}

export function protect(table: DustTable, unit: Unit, figure: string): void {
  table.emit({ type: 'protected', unit: unit.id, ranks: withFirst(table.state, unit, figure) });
}
