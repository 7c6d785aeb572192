import { isRefusal } from '../../../kernel/index.ts';
import type { Overrule } from '../commands.ts';
import { sameName } from '../equipment.ts';
import { isFielded, unitNamed, type Placed } from '../units.ts';
import type { Shot } from './aiming.ts';
import { firesOf, type Fire } from './attack.ts';
import { rollFault } from '../actions/rolls.ts';
import type { TimedTarget, Targeting } from './targeting.ts';
import { itemsUsed, noteOverrule, type Turn } from '../actions/turn.ts';

/** The GM's overrules of an attack (MC-63). */

const isFor = ({ weapon }: Overrule, fire: Fire) => weapon === undefined || sameName(weapon, fire.weapon.name ?? '');

/** The GM's choice of target for one of a unit's weapons: null to hold fire, undefined if there is none that can stand. */
export function overruledAim(
  turn: Turn,
  targeting: Targeting,
  attacker: Placed,
  fire: Fire,
  fires: readonly Fire[],
): TimedTarget | null | undefined {
  const overrule = turn.overrules.get(attacker.id);
  if (overrule?.target === undefined || !isFor(overrule, fire)) return undefined;
  const { target: id } = overrule;
  const tell = (stale?: string) => {
    if (fire === fires.find((each) => isFor(overrule, each))) noteOverrule(turn, attacker.id, 'target', stale);
  };
  const target = unitNamed(turn.state, id ?? undefined);
  if (id !== null && (!isFielded(target) || target === attacker)) {
    tell(`${id} is not on the map to be attacked, so ${attacker.id} chose for itself.`);
    return undefined;
  }
  tell();
  if (!isFielded(target)) return null;
  const time = targeting.momentInReach(attacker, fire, target);
  if (time === null) tell(`${target.id} is out of ${attacker.id}'s reach. The attack was made anyway.`);
  return { target, time: time ?? 1 };
}

/** The shots that the GM's rolls and damage are for: that of the weapon named, or else a unit's first. */
export function overruledShots(turn: Turn, shots: readonly Shot[]): Map<string, Shot> {
  const found = new Map<string, Shot>();
  for (const shot of shots) {
    const overrule = turn.overrules.get(shot.attacker.id);
    if (overrule && isFor(overrule, shot.fire) && !found.has(shot.attacker.id)) found.set(shot.attacker.id, shot);
  }
  return found;
}

/** The GM's roll and damage for an attack, unless they were meant for another target or for other dice. */
export function standingOverrules(turn: Turn, { attacker, target, fire }: Shot): { roll?: number; damage?: number } {
  const overrule = turn.overrules.get(attacker.id) ?? {};
  const { against = target.id } = overrule;
  const misaimed =
    against === target.id ? undefined : `It was meant for ${against}, but ${attacker.id} now attacks ${target.id}.`;
  const impossible = turn.errata ? rollFault(attacker.id, [fire.dice], overrule.roll) : undefined;
  const standing = (what: 'roll' | 'damage', stale: string | undefined) => {
    if (overrule[what] !== undefined) noteOverrule(turn, attacker.id, what, stale);
    return stale === undefined ? overrule[what] : undefined;
  };
  return { roll: standing('roll', misaimed ?? impossible), damage: standing('damage', misaimed) };
}

export function dropUnusedOverrules(turn: Turn, fired: ReadonlyMap<string, Shot>): void {
  for (const [id, overrule] of turn.overrules) {
    const unit = unitNamed(turn.state, id);
    const fires = isFielded(unit) && firesOf(turn.state, unit, 'hold', itemsUsed(turn, unit));
    // By now it may have spent what it attacked with, so an attack that it made is proof enough.
    const attacked = turn.errata ? fired.has(id) : fired.get(id)?.fire.weapon.name !== undefined;
    const armed = attacked || (fires && !isRefusal(fires) && fires.some((fire) => isFor(overrule, fire)));
    const means = overrule.weapon === undefined ? '' : ` with ${overrule.weapon}`;
    if (typeof overrule.target === 'string' && !armed) noteOverrule(turn, id, 'target', `${id} cannot attack${means}.`);
    for (const what of ['roll', 'damage'] as const) {
      if (overrule[what] === undefined || fired.has(id)) continue;
      if (!turn.bombings.has(id)) noteOverrule(turn, id, what, `${id} makes no attack${means}.`);
      else if (what === 'damage' && turn.errata)
        noteOverrule(turn, id, what, `${id} attacks a structure, which only its roll decides.`);
    }
  }
}
