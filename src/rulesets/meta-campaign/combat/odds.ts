import { bearing, between, distance, within } from '../../../geometry/index.ts';
import {
  andThen,
  certain,
  damageOutcomes,
  die,
  isRefusal,
  mapChances,
  matchWord,
  refuse,
  sumOf,
  unknownWord,
  type Chances,
  type Odds,
  type OddsQuery,
  type Refusal,
} from '../../../kernel/index.ts';
import { memoised } from '../../../kernel/memo.ts';
import { signed } from '../../../kernel/phrases.ts';
import { itemsCalled, sameName, usesLeft } from '../equipment.ts';
import { whyNot } from '../orders/eligibility.ts';
import type { OrderType } from '../order.ts';
import { profileOf } from '../profile.ts';
import { writeDice, type DiceNotation } from '../data/dice-notation.ts';
import { editionOf } from '../data/editions.ts';
import type { Campaign } from '../state.ts';
import { isFielded, unitNamed, type Placed } from '../units.ts';
import { canEngage, firesOf, lossOf, outcomeOf, type Fire } from './attack.ts';
import { Defences } from './defence.ts';
import { Engagements, type Approach, type Engagement } from './engagement.ts';
import { attacksIntoBrawls, inMelee } from './melee.ts';

const MANNERS: readonly OrderType[] = ['hold', 'advance', 'assault', 'skirmish', 'air-strike', 'evasive', 'charge'];
const STANCES: readonly OrderType[] = ['hold', 'advance', 'maneuver', 'skirmish', 'evasive'];

/**
 * The chances of each loss, in FS or Hits, were one unit to attack another where both now stand. `manner` is the attacker's order
 * and `against` the target's. `weapon` is one of its weapons to fire alone, or an item to spend on the attack.
 */
export function odds(view: Campaign, query: OddsQuery): Odds | Refusal {
  return oddsUsing(view, query, []);
}

/** The same for an attack under an order, which spends some items and fires their weapons along with the rest. */
export function oddsUsing(view: Campaign, query: OddsQuery, items: readonly string[]): Odds | Refusal {
  const standing = combatant(view, query.attacker);
  if (isRefusal(standing)) return standing;
  const quarry = combatant(view, query.target);
  if (isRefusal(quarry)) return quarry;
  if (standing === quarry) return refuse('MC-17', `${standing.id} cannot attack itself.`);
  const order = orderNamed(view, 'attacking order', query.manner, MANNERS);
  if (isRefusal(order)) return order;
  const named = orderNamed(view, "target's order", query.against, STANCES);
  if (isRefusal(named)) return named;
  const attacker = order === 'charge' ? closedWith(view, standing, quarry) : standing;
  const target = named === 'hold' ? quarry : { ...quarry, dugIn: false };
  const stance = target.dugIn ? 'dig-in' : named;
  const refusal = whyNot(view, attacker, order);
  if (refusal) return refusal;

  const brawling = attacker.brawl?.includes(target.id) ?? false;
  const approach = {
    order,
    used: [...items, ...usedIn(view, attacker, query.weapon)],
    melee: brawling || order === 'charge',
  };
  const fires = firesAt(view, attacker, target, approach, query.weapon);
  if (isRefusal(fires)) return fires;

  const duel = new Duel(view);
  // A charger strikes with what is left of it after its target has fired (FC-6).
  const reply =
    order === 'charge' &&
    !brawling &&
    stance !== 'maneuver' &&
    firesAt(view, target, attacker, { order: stance, used: [] }, undefined, true);
  const losses =
    reply && !isRefusal(reply) ? duel.losses(target, reply, attacker, order, { order: stance, used: [] }) : certain(0);
  const chances = andThen(losses, (lost) => {
    const left = attacker.health - lost;
    const weakened = fires.map((fire) => (fire.cap === null ? fire : { ...fire, cap: left }));
    return left > 0 ? duel.losses(attacker, weakened, target, stance, approach) : certain(0);
  });

  const notes = fires.flatMap((fire) => notesOn(view, duel.engage(attacker, fire, target, stance, approach), target));
  const { rushed } = lossOf(view, target, 1, stance);
  if (rushed) notes.push(`Rush multiplies its losses by ${rushed}`);
  if (losses.size > 1) notes.push(`${target.id} fires first`);
  const range = Math.max(...fires.map(({ inches }) => inches));
  if (!approach.melee && !within(distance(attacker.at, target.at), range))
    notes.push(`${attacker.id} must first come within ${range} inches`);
  return { outcomes: damageOutcomes(chances), notes };
}

/** A charger as it will be: out of its foxholes, in contact with its target and facing it. */
function closedWith({ data }: Campaign, charger: Placed, { at }: Placed): Placed {
  const gap = distance(charger.at, at);
  if (within(gap, data.rules.closeRange)) return charger;
  return {
    ...charger,
    at: between(at, charger.at, data.rules.closeRange / gap),
    facing: bearing(charger.at, at) ?? undefined,
    dugIn: false,
  };
}

/** The chances of what one unit's weapons do to another, wherever the two are placed. */
export class Duel {
  readonly #view: Campaign;
  readonly #defences: Defences;
  readonly #engagements: Engagements;
  readonly #rollsOf = memoised(({ count, faces }: DiceNotation) => sumOf(count, die(faces)));

  constructor(view: Campaign) {
    this.#view = view;
    this.#defences = new Defences(view);
    this.#engagements = new Engagements(view);
  }

  engage(attacker: Placed, fire: Fire, target: Placed, stance: OrderType, approach: Approach): Engagement {
    return this.#engagements.of(attacker, fire, target, this.#defences.of(target, stance, fire.fromTheAir), approach);
  }

  /** Each weapon rolls alone (FC-10). */
  losses(attacker: Placed, fires: readonly Fire[], target: Placed, stance: OrderType, approach: Approach): Chances {
    return fires.reduce((before, given) => {
      const { fire, protection } = this.engage(attacker, given, target, stance, approach);
      const each = mapChances(this.#rollsOf(fire.dice), (roll) => {
        const { damage } = outcomeOf(this.#view, fire, protection, roll);
        return Math.min(target.health, lossOf(this.#view, target, damage, stance).loss);
      });
      return andThen(before, (lost) => mapChances(each, (loss) => Math.min(target.health, lost + loss)));
    }, certain(0));
  }
}

function orderNamed(view: Campaign, what: string, typed = 'hold', all: readonly OrderType[]): OrderType | Refusal {
  const valid = all.filter((type) => editionOf(view).orders.includes(type));
  return matchWord(typed.replace(/^rush$/i, 'maneuver'), valid) ?? refuse('MC-9', unknownWord(what, typed, valid));
}

function usedIn(view: Campaign, unit: Placed, typed: string | undefined): string[] {
  if (typed === undefined) return [];
  const { weapons, items } = profileOf(view, unit);
  const known = itemsCalled(view, typed);
  const item = items.find((carried) => known.includes(carried.item) && usesLeft(unit, carried) > 0)?.item;
  const name = item?.name ?? weapons.find((weapon) => sameName(weapon.name ?? '', typed))?.name;
  return name === undefined ? [] : [name];
}

/** The weapons that reach the target, or if none does yet, all that could. */
function firesAt(
  view: Campaign,
  attacker: Placed,
  target: Placed,
  { order, used, melee }: Approach,
  typed?: string,
  inContact = false,
): Fire[] | Refusal {
  const { id } = attacker;
  const { weapons, interceptor } = profileOf(view, attacker);
  const all = firesOf(view, attacker, order, used);
  if (isRefusal(all)) return all;
  const names = weapons.flatMap(({ name }) => name ?? []);
  if (typed !== undefined && used.length === 0 && names.length > 0)
    return refuse('FC-10', unknownWord('weapon', typed, names));
  const alone = typed !== undefined && names.some((name) => used.includes(name));
  const chosen = alone
    ? all.filter(({ weapon }) => used.includes(weapon.name ?? ''))
    : melee
      ? inMelee(view, attacker, all)
      : all;
  if (chosen.length === 0) return refuse('FC-11', `${id} has no such weapon ready to fire.`);

  const able = chosen.filter(({ weapon }) => canEngage(view, attacker, weapon, target));
  if (able.length === 0) {
    if (chosen.some(({ weapon }) => weapon.targets))
      return refuse('FC-19', `${id} has no weapon for such a target as ${target.id}.`);
    return interceptor
      ? refuse('MC-47', `${id} attacks only aircraft.`)
      : refuse('MC-17', `${id} cannot reach ${target.id} in the air.`);
  }
  if (melee === true || inContact) return able;
  const inABrawl =
    target.brawl !== undefined || Object.values(view.units).some(({ brawl }) => brawl?.includes(target.id));
  const allowed = inABrawl ? able.filter(attacksIntoBrawls) : able;
  if (allowed.length === 0)
    return refuse('FC-7', `${target.id} is in a brawl, and ${id} has no weapon that may attack into one.`);
  const reaching = allowed.filter(({ inches }) => within(distance(attacker.at, target.at), inches));
  return reaching.length > 0 ? reaching : allowed;
}

function notesOn(view: Campaign, { fire, protection }: Engagement, target: Placed): string[] {
  const { weapon, dice, cap, ap } = fire;
  const name = weapon.name === undefined ? '' : `${weapon.name}: `;
  const armour = protection.armourNotes.filter(({ rule }) => rule !== 'MC-52');
  return [
    `${name}${writeDice(dice)}${cap === null ? '' : `, capped at FS ${cap}`}, AP ${ap}`,
    ...[...fire.modifiers, ...protection.defences].map(({ label, value }) => `${label} ${signed(value)}`),
    ...armour.map(({ label, value }) => `${label} ${signed(value)} Armour`),
    ...fire.factors.map(({ label, times }) => `${label} ×${times}`),
    `Against Defence ${protection.defence} and Armour ${protection.armour}; damage is in ${profileOf(view, target).health} lost`,
  ];
}

function combatant(view: Campaign, typed: string): Placed | Refusal {
  const ids = () => Object.keys(view.units);
  const unit = unitNamed(view, typed) ?? unitNamed(view, matchWord(typed, ids()));
  if (!unit) return refuse('MC-7', unknownWord('known unit', typed, ids()));
  const { id, health } = unit;
  return isFielded(unit) ? unit : refuse('MC-17', `${id} is ${health === 0 ? 'destroyed' : 'off the map'}.`);
}
