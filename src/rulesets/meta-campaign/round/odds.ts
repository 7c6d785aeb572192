import { distance, within } from '../../../geometry/index.ts';
import {
  damageOutcomes,
  die,
  isRefusal,
  mapChances,
  matchWord,
  refuse,
  sumOf,
  unknownWord,
  type Odds,
  type OddsQuery,
  type Refusal,
} from '../../../kernel/index.ts';
import { signed } from '../../../kernel/phrases.ts';
import { canEngage, fireOf, lossFrom, outcomeOf } from './attack.ts';
import { Defences } from './defence.ts';
import { writeDice } from '../scenario/dice-notation.ts';
import { inchesOf } from '../effects.ts';
import { whyNot } from '../orders/eligibility.ts';
import { profileOf } from '../profile.ts';
import type { Campaign } from '../state.ts';
import { isFielded, unitNamed, type Placed } from '../units.ts';

const MANNERS = ['hold', 'advance', 'assault', 'skirmish', 'air-strike'] as const;

/** The chances of each loss, in FS or Hits, were one unit to attack another that stays as it is. `manner` is the attacker's order. */
export function odds(view: Campaign, query: OddsQuery): Odds | Refusal {
  const attacker = combatant(view, query.attacker);
  if (isRefusal(attacker)) return attacker;
  const target = combatant(view, query.target);
  if (isRefusal(target)) return target;
  if (attacker === target) return refuse('MC-17', `${attacker.id} cannot attack itself.`);
  const order = matchWord(query.manner ?? 'hold', MANNERS);
  if (!order) return refuse('MC-9', unknownWord('attacking order', query.manner ?? '', MANNERS));
  const fire = whyNot(view, attacker, order) ?? fireOf(view, attacker, order);
  if (isRefusal(fire)) return fire;
  if (!canEngage(view, attacker, target)) {
    const interceptor = profileOf(view, attacker).interceptor;
    return interceptor
      ? refuse('MC-47', `${attacker.id} attacks only aircraft.`)
      : refuse('MC-17', `${attacker.id} cannot reach ${target.id} in the air.`);
  }

  const protection = new Defences(view).of(target, target.dugIn ? 'dig-in' : 'hold', fire.fromTheAir);
  const losses = mapChances(sumOf(fire.dice.count, die(fire.dice.faces)), (roll) => {
    const { damage } = outcomeOf(view.data.rules, fire, protection, roll);
    return Math.min(target.health, lossFrom(view, target, damage));
  });
  const range = inchesOf(view, attacker, 'range');
  const notes = [
    `${writeDice(fire.dice)}${fire.cap === null ? '' : `, capped at FS ${fire.cap}`}, AP ${fire.ap}`,
    ...[...fire.modifiers, ...protection.defences].map(({ label, value }) => `${label} ${signed(value)}`),
    `Against Defence ${protection.defence} and Armour ${protection.armour}; damage is in ${profileOf(view, target).health} lost`,
  ];
  if (!within(distance(attacker.at, target.at), range))
    notes.push(`${attacker.id} must first come within ${range} inches`);
  return { outcomes: damageOutcomes(losses), notes };
}

function combatant(view: Campaign, typed: string): Placed | Refusal {
  const ids = Object.keys(view.units);
  const unit = unitNamed(view, typed) ?? unitNamed(view, matchWord(typed, ids));
  if (!unit) return refuse('MC-7', unknownWord('known unit', typed, ids));
  const { id, health } = unit;
  return isFielded(unit) ? unit : refuse('MC-17', `${id} is ${health === 0 ? 'destroyed' : 'off the map'}.`);
}
