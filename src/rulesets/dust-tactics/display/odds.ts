import {
  counted,
  damageOutcomes,
  isRefusal,
  matchWord,
  refuse,
  unknownWord,
  type Odds,
  type OddsQuery,
  type Refusal,
} from '../../../kernel/index.ts';
import { volleysOf } from '../check.ts';
import type { DustCommand } from '../commands.ts';
import type { Manner } from '../events.ts';
import { blowsBack, damageOfHit, bursts, diceOf, isClose, isSpotted } from '../rules/attack.ts';
import { bearersOf } from '../rules/casualties.ts';
import { damageChances } from '../rules/chances.ts';
import { coverFrom } from '../rules/cover.ts';
import { declare, notArrived, type Volley } from '../rules/targeting.ts';
import { rangeBetween } from '../rules/terrain.ts';
import { healthOf, isBoosted, leaderOf, unitOf } from '../rules/units.ts';
import { OFF_BOARD, type Battle, type Unit } from '../state.ts';
import { readAims, unitNamed } from './notation.ts';

const MANNERS = new Map<string, Manner>([
  ['shoot', 'shoot'],
  ['sustain', 'sustain'],
  ['sustained', 'sustain'],
  ['strike', 'strike'],
  ['indirect', 'strike'],
]);

/** The odds of an attack from the position as it stands, whoever's turn it is. A `strike` supposes an observer. */
export function odds(battle: Battle, query: OddsQuery): Odds | Refusal {
  const manner = MANNERS.get(matchWord(query.manner ?? 'shoot', MANNERS.keys()) ?? '');
  if (!manner) return refuse('DT-3', unknownWord('manner', query.manner ?? '', new Set(MANNERS.values())));
  const attacker = unitNamed(battle, query.attacker);
  if (isRefusal(attacker)) return attacker;
  const unit = leaderOf(battle, attacker);
  if (unit.tile === OFF_BOARD) return notArrived(unit);
  if (unit.health === 0) return refuse('DT-9', `${unit.id} has been destroyed.`);
  const named = unitNamed(battle, query.target);
  if (isRefusal(named)) return named;
  const target = leaderOf(battle, named);
  const aims = readAims(battle, unit, `${target.id} with ${query.weapon ?? 'all'}`);
  const volleys = isRefusal(aims) ? aims : declare(battle, unit, aims, manner === 'strike' ? target : undefined);
  return isRefusal(volleys) ? volleys : oddsAgainst(battle, unit, volleys, target, manner);
}

export function preview(battle: Battle, command: DustCommand): { target: string; odds: Odds }[] {
  if (!('aims' in command)) return [];
  const unit = leaderOf(battle, unitOf(battle, command.unit));
  const volleys = volleysOf(battle, unit, command);
  if (isRefusal(volleys)) return [];
  const firer = command.type === 'strike' ? unitOf(battle, command.gun) : unit;
  return [...new Set(volleys.map(({ target }) => target))].map((target) => ({
    target: target.id,
    odds: oddsAgainst(battle, firer, volleys, target, command.type),
  }));
}

function oddsAgainst(battle: Battle, unit: Unit, all: readonly Volley[], target: Unit, manner: Manner): Odds {
  return {
    outcomes: damageOutcomes(damageChances(battle, all, target, manner)),
    notes: notesOn(battle, unit, all, target, manner),
  };
}

function notesOn(battle: Battle, unit: Unit, all: readonly Volley[], target: Unit, manner: Manner): string[] {
  const volleys = all.filter((volley) => volley.target === target);
  const weapons = volleys.map((volley) => {
    const { firer, weapon } = volley;
    const cover = coverFrom(battle, firer, weapon, target);
    const parts = [
      counted(diceOf(battle, volley), 'die', 'dice'),
      `${damageOfHit(battle, weapon, target)} ${weapon.phaser ? 'more dice' : 'damage'} a hit`,
      ...(bursts(volley) ? ['doubled by Burst'] : []),
      ...(isBoosted(battle, firer, 'all-in-one') ? ['doubled by All in One'] : []),
      ...(isBoosted(battle, firer, 'berserk') ? ['misses rolled again for Berserk'] : []),
      ...(isSpotted(battle, volley, all) ? ['hitting on blanks'] : []),
      ...(cover === 'none' ? [] : [`against ${cover} cover`]),
    ];
    return `${firer === unit ? '' : `${firer.id}'s `}${weapon.name}: ${parts.join(', ')}.`;
  });
  const range = rangeBetween(battle.board.grid, unit.tile, target.tile);
  const answered = volleys.some(isClose) && blowsBack(battle, target, unit).length > 0;
  const holder = target.hero === undefined ? `${target.id} has` : `${target.id} and ${target.hero} have`;
  const resilient = bearersOf(battle, target).filter((bearer) => bearer.resilient);
  return [
    `Range ${range}. ${holder} ${healthOf(battle, target)} health to lose.`,
    ...weapons,
    ...(volleys.some(({ stray }) => stray) ? [`${target.id} is in the way of the flame.`] : []),
    ...resilient.map((bearer) => `${bearer.unit.id} is Damage Resilient, and throws a die against each point.`),
    ...(manner === 'sustain' ? ['Sustained: misses are rolled again.'] : []),
    ...(answered ? [`If ${target.id} survives the ranged weapons, it strikes back.`] : []),
  ];
}
