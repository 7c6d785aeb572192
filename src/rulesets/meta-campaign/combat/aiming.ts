import { compareIds, isRefusal } from '../../../kernel/index.ts';
import { groupBy } from '../../../kernel/lists.ts';
import type { Attacked } from '../events.ts';
import { ORDER_KINDS, type OrderType } from '../order.ts';
import { hasTag } from '../profile.ts';
import { isAirborne, isFielded, type Placed } from '../units.ts';
import { bombFromAbove, strikeFromTheAir, supportInfantry } from './air-support.ts';
import { firesOf, type Fire } from './attack.ts';
import { inMelee, type Melee } from './melee.ts';
import { overruledAim } from './overrules.ts';
import { isUnnoticed } from '../actions/stealth.ts';
import type { TimedTarget, Targeting } from './targeting.ts';
import { itemsUsed, orderOf, type Turn } from '../actions/turn.ts';

/** One weapon's attack, decided on and not yet rolled. */
export interface Shot extends TimedTarget {
  attacker: Placed;
  fire: Fire;
  melee?: Attacked['melee'];
  targetOverruled?: boolean;
}

export function attacksOn({ state }: Pick<Turn, 'state'>, order: OrderType): boolean {
  return order === 'maneuver' ? state.data.rules.maneuverAttacks : ORDER_KINDS[order].attacks;
}

/** Every weapon's target, by the attackers' ids and then as their weapons are listed. */
export function takeAim(turn: Turn, targeting: Targeting, melee: Melee): Shot[] {
  const { state } = turn;
  const units = turn.roster().filter(isFielded);
  const idle: Placed[] = [];
  const aim = (attacker: Placed, only?: readonly string[]) => {
    const shots = shotsOf(turn, targeting, melee, attacker, only);
    if (shots?.length === 0 && turn.overrules.get(attacker.id)?.target !== null) idle.push(attacker);
    return shots ?? [];
  };

  // An aircraft that an interceptor attacks may attack only that interceptor (FC-29), so interceptors choose first.
  const intercepts = (unit: Placed) => hasTag(state, unit, 'interceptor');
  let intercepting: Shot[] = [];
  const pinning = (unit: Placed) => {
    const ids = isAirborne(unit)
      ? intercepting.filter(({ target }) => target === unit).map(({ attacker }) => attacker.id)
      : [];
    return ids.length > 0 ? ids : undefined;
  };
  for (const unit of units.filter(intercepts)) intercepting.push(...aim(unit, pinning(unit)));
  for (const [unit, shots] of groupBy(intercepting, ({ attacker }) => attacker)) {
    const only = pinning(unit);
    if (!only || shots.every(({ target, targetOverruled }) => targetOverruled === true || only.includes(target.id)))
      continue;
    for (const { target } of shots) targeting.claim(unit, target, -1);
    intercepting = [...intercepting.filter(({ attacker }) => attacker !== unit), ...aim(unit, only)];
  }

  const others = units.filter((unit) => !intercepts(unit)).flatMap((unit) => aim(unit, pinning(unit)));
  const shots = [...intercepting, ...others].sort((a, b) => compareIds(a.attacker.id, b.attacker.id));
  supportInfantry(turn, idle, shots);
  return shots;
}

/** Null for a unit with nothing to attack with. */
function shotsOf(
  turn: Turn,
  targeting: Targeting,
  melee: Melee,
  attacker: Placed,
  only?: readonly string[],
): Shot[] | null {
  const { state } = turn;
  const order = orderOf(turn, attacker);
  const all = firesOf(state, attacker, order, itemsUsed(turn, attacker));
  if (isRefusal(all)) return null;
  const bout = melee.boutOf(attacker);
  const fires = bout && bout.part !== 'first-fire' ? inMelee(state, attacker, all) : all;
  const named = turn.plans.get(attacker.id)?.order.target;

  const ownAim = (fire: Fire): TimedTarget | null => {
    if (order === 'air-strike') return strikeFromTheAir(turn, attacker);
    if (holdsFire(turn, attacker, order)) return null;
    if (bout) return targeting.chooseAmong(attacker, fire, bout.foes);
    if (order === 'charge') return null;
    if (only || named === undefined || !turn.progress.has(attacker.id)) return targeting.choose(attacker, fire, only);
    const meant = targeting.choose(attacker, fire, [named]);
    if (!fire.weapon.tags.includes('fly-over')) return meant ?? targeting.choose(attacker, fire);
    if (!meant) bombFromAbove(turn, attacker, named, fire.inches);
    return meant;
  };

  return fires.flatMap((fire): Shot[] => {
    const overruled = overruledAim(turn, targeting, attacker, fire, fires);
    const aim = overruled === undefined ? ownAim(fire) : overruled;
    if (!aim) return [];
    targeting.claim(attacker, aim.target);
    const part = bout?.foes.includes(aim.target) ? bout.part : undefined;
    return [
      { target: aim.target, time: aim.time, attacker, fire, melee: part, targetOverruled: overruled !== undefined },
    ];
  });
}

function holdsFire(turn: Turn, unit: Placed, type: OrderType): boolean {
  const progress = turn.progress.get(unit.id);
  if (!attacksOn(turn, type) || turn.busy.has(unit.id) || progress?.grounded) return true;
  const { attack, target } = (progress && turn.plans.get(unit.id)?.order) ?? {};
  const meansTo = attack ?? (target !== undefined || itemsUsed(turn, unit).length > 0);
  return attack === false || (isUnnoticed(turn.state, unit) && !meansTo);
}
