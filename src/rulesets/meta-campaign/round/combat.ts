import { roundPoint } from '../../../geometry/index.ts';
import { isRefusal, must } from '../../../kernel/index.ts';
import { sum } from '../../../kernel/lists.ts';
import { mustRearm, strikeFromTheAir, supportInfantry } from './aerospace.ts';
import { fireOf, lossFrom, workingOf, type Fire } from './attack.ts';
import type { Attacked } from '../events.ts';
import { ORDER_KINDS, SUBSYSTEMS, type OrderType } from '../orders/order.ts';
import { profileOf } from '../profile.ts';
import { Targeting, type Aim } from './targeting.ts';
import { placeAt } from './track.ts';
import { noteOverrule, orderOf, type Turn } from './turn.ts';
import { isFielded, manifests, unitNamed, unitsOf, type Placed } from '../units.ts';

/** An attack that has been decided on and not yet rolled. */
export interface Shot extends Aim {
  attacker: Placed;
  fire: Fire;
  targetOverruled?: boolean;
}

/** Chooses every target and then rolls every attack, all at the strength that units had before this round's losses (MC-22). */
export function fight(turn: Turn): Attacked[] {
  const targeting = new Targeting(turn);
  const shots: Shot[] = [];
  const idle: Placed[] = [];
  for (const attacker of unitsOf(turn.state).filter(isFielded)) {
    const fire = fireOf(turn.state, attacker, orderOf(turn, attacker));
    if (isRefusal(fire)) continue;
    const overruled = overruledAim(turn, targeting, attacker);
    const aim = overruled === undefined ? ownAim(turn, targeting, attacker, fire) : overruled;
    if (aim) {
      targeting.claim(attacker, aim.target);
      shots.push({ target: aim.target, time: aim.time, attacker, fire, targetOverruled: overruled !== undefined });
    } else if (overruled === undefined) idle.push(attacker);
  }
  supportInfantry(turn, idle, shots);

  const attacks = shots.map((shot) => roll(turn, targeting, shot));
  for (const attack of attacks) turn.emit(attack);
  dropUnusedOverrules(turn, shots);
  return attacks;
}

function ownAim(turn: Turn, targeting: Targeting, attacker: Placed, fire: Fire): Aim | null {
  const order = orderOf(turn, attacker);
  if (order === 'air-strike') return strikeFromTheAir(turn, attacker);
  return attacksOn(turn, order) ? targeting.choose(attacker, fire) : null;
}

export function attacksOn({ state }: Pick<Turn, 'state'>, order: OrderType): boolean {
  return order === 'maneuver' ? state.data.rules.maneuverAttacks : ORDER_KINDS[order].attacks;
}

/** The GM's choice of target: null to hold fire, undefined if there is none that can stand. */
function overruledAim(turn: Turn, targeting: Targeting, attacker: Placed): Aim | null | undefined {
  const id = turn.overrules.get(attacker.id)?.target;
  if (id === undefined) return undefined;
  const target = unitNamed(turn.state, id ?? undefined);
  if (id !== null && (!isFielded(target) || target === attacker)) {
    noteOverrule(
      turn,
      attacker.id,
      'target',
      `${id} is not on the map to be attacked, so ${attacker.id} chose for itself.`,
    );
    return undefined;
  }
  noteOverrule(turn, attacker.id, 'target');
  if (!isFielded(target)) return null;
  const time = targeting.momentInReach(attacker, target);
  if (time === null) {
    noteOverrule(
      turn,
      attacker.id,
      'target',
      `${target.id} is out of ${attacker.id}'s reach. The attack was made anyway.`,
    );
  }
  return { target, time: time ?? 1 };
}

function roll(turn: Turn, targeting: Targeting, { attacker, target, time, fire, targetOverruled }: Shot): Attacked {
  const { state, dice } = turn;
  const { rules } = state.data;
  const { roll: total, damage } = standingOverrules(turn, attacker, target);
  const faces = Array.from({ length: fire.dice.count }, () => dice.roll(fire.dice.faces, attacker.id));
  const thrown = total ?? sum(faces);
  const working = workingOf(rules, fire, targeting.protectionOf(target, fire), faces, thrown);
  working.damage = damage ?? working.damage;

  const where = ({ id }: Placed) => roundPoint(placeAt(must(turn.tracks.get(id)), time));
  const attack: Attacked = {
    type: 'attacked',
    unit: attacker.id,
    target: target.id,
    from: where(attacker),
    to: where(target),
    manner: orderOf(turn, attacker) === 'air-strike' ? 'air-strike' : fire.assault ? 'assault' : 'fire',
    working,
    loss: lossFrom(state, target, working.damage),
    health: profileOf(state, target).health,
  };
  const topFace = total === undefined ? faces.includes(fire.dice.faces) : total >= fire.dice.count * fire.dice.faces;
  if (rules.subsystemBreaks && topFace && attack.health === 'Hits' && attack.loss > 0) {
    const face = dice.roll(SUBSYSTEMS.length, attacker.id);
    attack.broke = { subsystem: must(SUBSYSTEMS[face - 1]), face };
  }
  if (mustRearm(state, attacker)) attack.spent = true;
  if (targetOverruled) attack.overruled = ['target'];
  if (total !== undefined) (attack.overruled ??= []).push('roll');
  if (damage !== undefined) (attack.overruled ??= []).push('damage');
  return attack;
}

/** The GM's roll and damage for an attack, unless they were meant for another target. */
function standingOverrules(turn: Turn, attacker: Placed, target: Placed): { roll?: number; damage?: number } {
  const overrule = turn.overrules.get(attacker.id);
  if (!overrule) return {};
  const { against = target.id } = overrule;
  const stale =
    against === target.id ? undefined : `It was meant for ${against}, but ${attacker.id} now attacks ${target.id}.`;
  for (const what of ['roll', 'damage'] as const)
    if (overrule[what] !== undefined) noteOverrule(turn, attacker.id, what, stale);
  return stale === undefined ? overrule : {};
}

function dropUnusedOverrules(turn: Turn, shots: readonly Shot[]): void {
  const fired = new Set(shots.map(({ attacker }) => attacker.id));
  for (const [id, overrule] of turn.overrules) {
    const unit = unitNamed(turn.state, id);
    const armed = isFielded(unit) && !isRefusal(fireOf(turn.state, unit, 'hold'));
    if (typeof overrule.target === 'string' && !armed) noteOverrule(turn, id, 'target', `${id} cannot attack.`);
    for (const what of ['roll', 'damage'] as const) {
      if (overrule[what] !== undefined && !fired.has(id) && !turn.bombings.has(id)) {
        noteOverrule(turn, id, what, `${id} makes no attack.`);
      }
    }
  }
}

/** Takes off every loss at once. Passengers share their transport's fate (MC-43). */
export function removeCasualties(turn: Turn, attacks: readonly Attacked[]): void {
  const suffered = new Map<string, Attacked[]>();
  for (const attack of attacks) {
    if (attack.loss > 0) suffered.set(attack.target, [...(suffered.get(attack.target) ?? []), attack]);
  }
  const aboard = manifests(turn.state);
  for (const unit of unitsOf(turn.state)) {
    const hits = suffered.get(unit.id);
    if (!hits) continue;
    const lost = Math.min(
      unit.health,
      hits.reduce((sum, { loss }) => sum + loss, 0),
    );
    const broken = SUBSYSTEMS.filter(
      (part) => unit.broken.includes(part) || hits.some(({ broke }) => broke?.subsystem === part),
    );
    turn.emit({ type: 'damaged', unit: unit.id, lost, health: unit.health - lost, broken });
    for (const passenger of unit.health === 0 ? (aboard.get(unit.id) ?? []) : []) {
      turn.emit({ type: 'damaged', unit: passenger.id, lost: passenger.health, health: 0, broken: [], with: unit.id });
    }
  }
}
