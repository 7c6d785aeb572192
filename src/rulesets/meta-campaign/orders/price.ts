import { sum } from '../../../kernel/lists.ts';
import { carrierOf, slotsFilled } from '../cargo.ts';
import { statOf } from '../effects.ts';
import { isActive, isForAnAttack } from '../equipment.ts';
import { hasTag, profileOf } from '../profile.ts';
import { mechanismsOf } from '../data/mechanisms.ts';
import type { Campaign, Unit } from '../state.ts';
import { unitNamed } from '../units.ts';
import type { OrderType } from '../order.ts';
import { ACTION_KINDS, type Price, type Step } from '../step.ts';

/** A step of an order under review. */
export interface Leg {
  step: Step;
  /** The other party to a Load or Unload ordered it. */
  implied?: true;
  /** An Unload in flight, which costs neither party anything (FC-30). */
  paradrop?: boolean;
}

const itemIn = (campaign: Campaign, unit: Unit, { item: name }: Step) =>
  profileOf(campaign, unit).items.find(({ item }) => item.name === name)?.item;

/** What kind of action a step is for a unit. A move is paid for by its length instead. */
export function priceOf(campaign: Campaign, unit: Unit, step: Step): Price {
  if (step.action === 'move') return 'free';
  if (step.action !== 'use') return ACTION_KINDS[step.action].price;
  const item = itemIn(campaign, unit, step);
  return item?.action ?? (!item || isForAnAttack(item) ? 'free' : 'standard');
}

/** A unit's Speed this round, with any item that its order uses for more. */
export function speedOf(campaign: Campaign, unit: Unit, legs: readonly Leg[]): number {
  if (legs.every(({ step }) => step.item === undefined)) return statOf(campaign, unit, 'speed');
  const used = new Set(legs.flatMap(({ step }) => itemIn(campaign, unit, step) ?? []));
  const boosts = [...used]
    .filter(({ name }) => !isActive(campaign, unit, name))
    .map(({ timed }) => timed?.add?.speed ?? 0);
  return Math.max(0, statOf(campaign, unit, 'speed') + sum(boosts));
}

/** The Speed that each action costs (FC-1), and 0 for each move. */
export function costsOf(campaign: Campaign, unit: Unit, legs: readonly Leg[]): number[] {
  const speed = speedOf(campaign, unit, legs);
  const { actionCost } = mechanismsOf(campaign);
  const costs: Record<Price, number> = { standard: actionCost, half: speed / 2, all: speed, primary: 0, free: 0 };
  const { role } = profileOf(campaign, unit);
  return legs.map(({ step, paradrop }, index) => {
    if (step.action !== 'load' && step.action !== 'unload') return costs[priceOf(campaign, unit, step)];
    // Packing a gun up hitches it, and setting it up unhitches it (FC-23).
    const hitched =
      step.action === 'load' ? legs[index - 1]?.step.action === 'pack-up' : legs[index + 1]?.step.action === 'set-up';
    if (paradrop === true || (hitched && role === 'artillery')) return 0;
    const cargo = unitNamed(campaign, step.target);
    const bySlot = cargo && hasTag(campaign, unit, 'airdrop') && carrierOf(campaign, unit, cargo) === unit;
    return actionCost * (bySlot ? slotsFilled(campaign, unit, [cargo], 0) : 1);
  });
}

/** The Speed that an order's actions leave. Below 0 if the unit cannot pay for them. */
export function speedLeft(campaign: Campaign, unit: Unit, legs: readonly Leg[]): number {
  return roundSpeed(speedOf(campaign, unit, legs) - sum(costsOf(campaign, unit, legs)));
}

export const roundSpeed = (speed: number): number => Math.round(speed * 100) / 100 + 0;

export function inchesPerSpeed({ data: { rules } }: Campaign, type: OrderType): number {
  return type === 'maneuver' ? rules.maneuverInchesPerSpeed : rules.inchesPerSpeed;
}

/** The inches of movement that are left once an order's actions are paid for (FC-2, FC-4, FC-6). */
export function inchesLeft(campaign: Campaign, unit: Unit, type: OrderType, legs: readonly Leg[]): number {
  if (unit.broken.includes('mobility')) return 0;
  const onFoot = type === 'charge' && profileOf(campaign, unit).class === 'infantry';
  const extra = onFoot ? mechanismsOf(campaign).chargeReach - speedOf(campaign, unit, legs) : 0;
  return Math.max(0, speedLeft(campaign, unit, legs) + extra) * inchesPerSpeed(campaign, type);
}
