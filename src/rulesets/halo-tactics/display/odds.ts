import {
  damageOutcomes,
  die,
  mapChances,
  matchWord,
  refuse,
  sumOf,
  unknownWord,
  type Odds,
  type OddsQuery,
  type Refusal,
} from '../../../kernel/index.ts';
import { unknownCharacter } from '../check.ts';
import type { HaloCommand, Strike } from '../commands.ts';
import { aimOf } from '../rules/actions.ts';
import { attackOf, damageFrom, hits, takeAim, type Aim, type Haste, type Victim } from '../rules/combat.ts';
import { healthLost } from '../rules/damage.ts';
import { powerOf, powersOf } from '../rules/powers.ts';
import { checkAim, checkMeans } from '../rules/targeting.ts';
import { characterOf, findCharacter, isWounded, stanceOf, type Character, type Firefight } from '../state.ts';
import { describeModifier } from './narration.ts';

export const ROLLS = [...sumOf(2, die(6))].map(([roll, p]) => ({ roll, p }));

const MANNERS = new Map<string, Haste>([
  ['standing', null],
  ['moving', 'long move'],
  ['door', 'door'],
]);

export function hitChance(aim: Aim, victim: Victim): number {
  let chance = 0;
  for (const { roll, p } of ROLLS) if (hits(aim, victim, roll)) chance += p;
  return chance;
}

function oddsAgainst(fight: Firefight, aim: Aim, victim: Victim): Odds {
  const { character, defense, cover, knockBack } = victim;
  const lost = mapChances(sumOf(2, die(6)), (roll) => healthLost(character, damageFrom(fight, aim, victim, roll)));
  const needed = ROLLS.find(({ roll }) => hits(aim, victim, roll))?.roll ?? 12;
  const notes = [
    `Hits on ${needed} or more (${Math.round(100 * hitChance(aim, victim))}%): 2d6 + Attack ${attackOf(aim)} against Defense ${defense + cover}.`,
    isWounded(fight, aim.attacker) && `${aim.attacker.id} is wounded (HT-19).`,
    ...aim.modifiers.map(describeModifier),
    cover > 0 && `+${cover} Defense for hindering terrain (HT-21).`,
    character.shield > 0 && `The shield of ${character.id} soaks up ${character.shield} (HT-33).`,
    aim.power !== null && powerOf(fight, aim.power).token && 'A hit gives an action token; a second one hurts (HT-17).',
    knockBack > 0 && `A hit knocks it back ${knockBack}; damage from a collision is not counted here (HT-23).`,
    `A natural 2 costs ${aim.attacker.id} ${fight.setting.rules.fumbleDamage} Health (HT-20).`,
  ];
  return { outcomes: damageOutcomes(lost), notes: notes.filter((note) => typeof note === 'string') };
}

export function preview(fight: Firefight, command: HaloCommand): { target: string; odds: Odds }[] {
  if (!('unit' in command) || command.type === 'push') return [];
  const aim = aimOf(fight, characterOf(fight, command.unit), command);
  return aim?.victims.map((victim) => ({ target: victim.character.id, odds: oddsAgainst(fight, aim, victim) })) ?? [];
}

/** The Health that an attack would take from its target, from where both stand, whoever is to act. */
export function odds(fight: Firefight, query: OddsQuery): Odds | Refusal {
  const attacker = findCharacter(fight, query.attacker);
  const target = findCharacter(fight, query.target);
  if (!attacker || !target) return unknownCharacter(fight, attacker ? query.target : query.attacker, 'HT-7');
  const down = [attacker, target].find(({ health }) => health === 0);
  if (down) return refuse('HT-19', `${down.id} is knocked out.`);

  const haste = MANNERS.get(query.manner?.toLowerCase() ?? 'standing');
  if (haste === undefined) return refuse('HT-7', unknownWord('manner', query.manner ?? '', MANNERS.keys()));
  const arms = ['weapon', 'grenade', ...powersOf(fight, attacker)];
  const arm = matchWord(query.weapon ?? 'weapon', arms);
  if (arm === undefined) return refuse('HT-7', unknownWord('weapon', query.weapon ?? '', arms));

  const strike = strikeWith(arm, target);
  const stance = stanceOf(attacker);
  const refusal = checkMeans(fight, attacker, strike) ?? checkAim(fight, stance, strike);
  if (refusal) return refusal;
  const aim = takeAim(fight, stance, strike, haste);
  const victim = aim.victims.find(({ character }) => character === target);
  return victim ? oddsAgainst(fight, aim, victim) : refuse('HT-22', `The blast would not reach ${target.id}.`);
}

function strikeWith(arm: string, target: Character): Strike {
  if (arm === 'weapon') return { type: 'attack', target: target.id };
  return arm === 'grenade' ? { type: 'grenade', at: target.at } : { type: 'power', power: arm, target: target.id };
}
