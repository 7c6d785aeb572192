import { compareIds } from '../../../kernel/index.ts';
import type { Order, Plan } from '../order.ts';
import { profileOf } from '../profile.ts';
import { areEnemies, areFriends, sideOf } from '../sides.ts';
import type { Campaign, Unit } from '../state.ts';
import { structuresThat, usableFrom } from '../structures.ts';
import { fail, unitFinder, type Turn } from './turn.ts';
import { isFielded, unitNamed, type Placed } from '../units.ts';
import { object, type Objection, type Vetting } from '../orders/vetting.ts';
import type { Details } from '../step.ts';

/** The units that an order names, whether as its one target or as a list. */
export function namedIn({ target, others = [] }: Details): string[] {
  return [...new Set(target === undefined ? others : [target, ...others])];
}

export function checkAid({ view, unit, order }: Vetting): Objection | null {
  const anyone: Order[] = [{ unit: unit.id, type: 'aid', ...(order.path && { path: order.path }) }];
  for (const id of namedIn(order)) {
    const patient = unitNamed(view, id);
    if (!patient || areEnemies(view, unit.side, patient.side)) {
      return object('MC-41', `${unit.id}'s side has no patient called ${id}.`, anyone);
    }
    if (profileOf(view, patient).class !== 'infantry')
      return object('MC-41', `${id} is not infantry, so Aid cannot help it.`, anyone);
    if (patient.health === 0) return object('MC-42', `${id} is destroyed, and beyond Aid.`, anyone);
  }
  return null;
}

/** Medics on Aid, and those in a group, treat the infantry near them (MC-14, MC-41, MC-42). */
export function giveAid(turn: Turn): void {
  const { state } = turn;
  const { aidPatients, reach } = state.data.rules;
  const unitsNear = unitFinder(state);
  const rounds = [...turn.plans.values()].flatMap((plan) => {
    const medic = state.units[plan.unit];
    const onDuty = plan.type === 'aid' || (plan.group !== undefined && !plan.steps);
    if (!onDuty || !isFielded(medic) || !profileOf(state, medic).orders.includes('aid')) return [];
    const needy = unitsNear(medic.at, reach).filter((unit) => needsAid(state, medic, plan.order, unit));
    return [{ medic, plan, needy, patients: [] as Placed[] }];
  });

  // Every medic's named patients are claimed before any medic picks others, since two cannot treat one unit.
  const claimed = new Set<Placed>();
  const claim = (patients: Placed[], candidates: readonly Placed[]) => {
    for (const unit of candidates) {
      if (patients.length >= aidPatients || claimed.has(unit)) continue;
      claimed.add(unit);
      patients.push(unit);
    }
  };
  for (const { plan, needy, patients } of rounds) {
    claim(
      patients,
      namedIn(plan.order).flatMap((id) => needy.filter((unit) => unit.id === id)),
    );
  }
  const missing = (unit: Unit) => profileOf(state, unit).full - unit.health;
  for (const { needy, patients } of rounds) {
    claim(
      patients,
      needy.sort((a, b) => missing(b) - missing(a) || compareIds(a.id, b.id)),
    );
  }
  for (const { medic, plan, patients } of rounds) treat(turn, medic, plan, patients);
}

export function needsAid(campaign: Campaign, medic: Unit, order: Details, unit: Unit): boolean {
  const profile = profileOf(campaign, unit);
  if (profile.class !== 'infantry' || unit === medic) return false;
  const civilian = sideOf(campaign, unit.side)?.neutral === true;
  const friend = areFriends(campaign, medic.side, unit.side);
  if (order.treat === 'illness') return unit.ill && (friend || civilian);
  const ours = order.treat === 'civilians' ? civilian : friend || (civilian && namedIn(order).includes(unit.id));
  return ours && profile.health === 'FS' && unit.health < profile.full;
}

function treat(turn: Turn, medic: Placed, { type, order }: Plan, patients: readonly Placed[]): void {
  const { state } = turn;
  const { aidHeals, hospitalFactor, cureRoll, reach } = state.data.rules;
  if (patients.length === 0) {
    if (type === 'aid') fail(turn, medic, 'MC-42', `${medic.id} found nobody to treat within ${reach} inches.`);
    return;
  }
  const hospital =
    usableFrom(
      state,
      structuresThat(state, (kind) => kind.hospital),
      medic.side,
      medic.at,
    ).length > 0;
  for (const patient of patients) {
    if (order.treat === 'illness') {
      const face = turn.dice.roll(6, medic.id);
      turn.emit({ type: 'treated', unit: medic.id, patient: patient.id, face, cured: face >= cureRoll });
    } else {
      const gained = Math.min(
        aidHeals * (hospital ? hospitalFactor : 1),
        profileOf(state, patient).full - patient.health,
      );
      turn.emit({ type: 'aided', unit: medic.id, patient: patient.id, gained, hospital });
    }
  }
}
