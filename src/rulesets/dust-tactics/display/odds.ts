import {
  andThen,
  certain,
  counted,
  damageOutcomes,
  die,
  isRefusal,
  mapChances,
  matchWord,
  refuse,
  unknownWord,
  type Chances,
  type Odds,
  type OddsQuery,
  type Refusal,
} from '../../../kernel/index.ts';
import { volleysOf } from '../check.ts';
import type { DustCommand } from '../commands.ts';
import type { Manner } from '../events.ts';
import { blowsBack, damageOfHit, diceOf, isClose, isSpotted } from '../rules/attack.ts';
import { coverFrom } from '../rules/cover.ts';
import { FACES, saves, scores } from '../rules/dice.ts';
import { declare, type Volley } from '../rules/targeting.ts';
import { rangeBetween } from '../rules/terrain.ts';
import { unitOf } from '../rules/units.ts';
import type { Battle, Unit } from '../state.ts';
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
  const unit = unitNamed(battle, query.attacker);
  if (isRefusal(unit)) return unit;
  if (unit.health === 0) return refuse('DT-9', `${unit.id} has been destroyed.`);
  const target = unitNamed(battle, query.target);
  if (isRefusal(target)) return target;
  const aims = readAims(battle, unit, `${target.id} with ${query.weapon ?? 'all'}`);
  const volleys = isRefusal(aims) ? aims : declare(battle, unit, aims, manner === 'strike' ? target : undefined);
  return isRefusal(volleys) ? volleys : oddsAgainst(battle, unit, volleys, target, manner);
}

export function preview(battle: Battle, command: DustCommand): { target: string; odds: Odds }[] {
  if (!('aims' in command)) return [];
  const volleys = volleysOf(battle, unitOf(battle, command.unit), command);
  if (isRefusal(volleys)) return [];
  const firer = unitOf(battle, command.type === 'strike' ? command.gun : command.unit);
  return [...new Set(volleys.map(({ target }) => target))].map((target) => ({
    target: target.id,
    odds: oddsAgainst(battle, firer, volleys, target, command.type),
  }));
}

function oddsAgainst(battle: Battle, unit: Unit, all: readonly Volley[], target: Unit, manner: Manner): Odds {
  const volleys = all.filter((volley) => volley.target === target);
  const afterDice = (before: number, landing: readonly Volley[]) => {
    let total = certain(before);
    for (const volley of landing) {
      const each = dieChances(battle, unit, volley, all, manner);
      const count = diceOf(battle, unit, volley.weapon, target, target.health - before) * volley.shots;
      for (let thrown = 0; thrown < count; thrown++) {
        total = andThen(total, (sum) => mapChances(each, (damage) => Math.min(target.health, sum + damage)));
      }
    }
    return total;
  };
  const ranged = volleys.filter((volley) => !isClose(volley));
  const damage = andThen(afterDice(0, ranged), (dealt) => afterDice(dealt, volleys.filter(isClose)));
  return { outcomes: damageOutcomes(damage), notes: notesOn(battle, unit, all, target, manner) };
}

/** The damage that one of a volley's dice does, after any re-roll and save. */
function dieChances(battle: Battle, unit: Unit, volley: Volley, all: readonly Volley[], manner: Manner): Chances {
  const { weapon, target } = volley;
  const onBlanks = isSpotted(battle, unit, weapon, all);
  const cover = coverFrom(battle, unit.tile, weapon, target);
  const thrown = mapChances(die(FACES), (face) => scores(battle.numbers, face, onBlanks));
  const hit = andThen(thrown, (scored) => (scored || manner !== 'sustain' ? certain(scored) : thrown));
  const harm = damageOfHit(battle, weapon, target);
  const unsaved = mapChances(die(FACES), (face) => (saves(battle.numbers, face, cover) ? 0 : harm));
  return andThen(hit, (scored) => (scored ? unsaved : certain(0)));
}

function notesOn(battle: Battle, unit: Unit, all: readonly Volley[], target: Unit, manner: Manner): string[] {
  const volleys = all.filter((volley) => volley.target === target);
  const weapons = volleys.map(({ weapon, shots }) => {
    const cover = coverFrom(battle, unit.tile, weapon, target);
    const parts = [
      counted(diceOf(battle, unit, weapon, target) * shots, 'die', 'dice'),
      `${damageOfHit(battle, weapon, target)} damage a hit`,
      ...(isSpotted(battle, unit, weapon, all) ? ['hitting on blanks'] : []),
      ...(cover === 'none' ? [] : [`against ${cover} cover`]),
    ];
    return `${weapon.name}: ${parts.join(', ')}.`;
  });
  const range = rangeBetween(battle.board.grid, unit.tile, target.tile);
  const answered = volleys.some(isClose) && blowsBack(battle, target, unit).length > 0;
  return [
    `Range ${range}. ${target.id} has ${target.health} health to lose.`,
    ...weapons,
    ...(manner === 'sustain' ? ['Sustained: misses are rolled again.'] : []),
    ...(answered ? [`If ${target.id} survives the ranged weapons, it strikes back.`] : []),
  ];
}
