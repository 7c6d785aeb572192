import {
  andThen,
  certain,
  damageOutcomes,
  die,
  mapChances,
  matchWord,
  must,
  refuse,
  sumOf,
  unknownWord,
  type Chances,
  type Odds,
  type OddsQuery,
  type Refusal,
} from '../../../kernel/index.ts';
import { unknownCharacter } from '../check.ts';
import type { HaloCommand, Strike } from '../commands.ts';
import { aimOf } from '../rules/actions.ts';
import {
  attackOf,
  concentrates,
  damageFrom,
  furtherShot,
  hitChance,
  hits,
  takeAim,
  type AimedAttack,
  type Haste,
  type Victim,
} from '../rules/combat.ts';
import { healthLost } from '../rules/damage.ts';
import { powerOf, powersOf } from '../rules/powers.ts';
import { checkAim, checkMeans } from '../rules/targeting.ts';
import { characterOf, findCharacter, isWounded, stanceOf, type Character, type Firefight } from '../state.ts';
import { describeModifier } from './narration.ts';

const ROLLS = [...sumOf(2, die(6))].map(([roll, p]) => ({ roll, p }));

const MANNERS = new Map<string, Haste>([
  ['standing', null],
  ['moving', 'long move'],
  ['door', 'door'],
]);

const THROWS = andThen(die(6), (first) => mapChances(die(6), (second) => [first, second] as const));

/** The Health that a victim loses, a second shot included. */
function lossesOf(fight: Firefight, aim: AimedAttack, victim: Victim, isFurther = false): Chances {
  const { character } = victim;
  return andThen(THROWS, (dice) => {
    const after = struck(fight, character, damageFrom(fight, aim, victim, dice[0] + dice[1]));
    const lost = character.health - after.health;
    const further = isFurther ? null : furtherShot(fight, aim, dice, after);
    if (!further) return certain(lost);
    return mapChances(lossesOf(fight, further, must(further.victims[0]), true), (more) => lost + more);
  });
}

/** A copy of a character, as some damage would leave it. */
function struck(fight: Firefight, character: Character, damage: number): Character {
  const shield = fight.setting.rules.shieldsHold ? character.shield : Math.max(0, character.shield - damage);
  return { ...character, health: character.health - healthLost(character, damage), shield };
}

function oddsAgainst(fight: Firefight, aim: AimedAttack, victim: Victim): Odds {
  const { character, defense, cover, knockBack } = victim;
  const lost = lossesOf(fight, aim, victim);
  const needed = ROLLS.find(({ roll }) => hits(aim, victim, roll))?.roll ?? 12;
  const notes = [
    `Hits on ${needed} or more (${Math.round(100 * hitChance(aim, victim))}%): 2d6 + Attack ${attackOf(aim)} against Defense ${defense + cover}.`,
    isWounded(fight, aim.attacker) && `${aim.attacker.id} is wounded (HT-19).`,
    aim.lender && `It uses the Attack of ${aim.lender.id}, who is next to it (HT-37).`,
    ...aim.modifiers.map(describeModifier),
    cover > 0 && `+${cover} Defense for hindering terrain (HT-21).`,
    character.shield > 0 && `The shield of ${character.id} soaks up ${character.shield} (HT-33).`,
    aim.power !== null && powerOf(fight, aim.power).token && 'A hit gives an action token; a second one hurts (HT-17).',
    concentrates(fight, aim) && 'A hit on doubles earns a second shot, which is counted here (HT-38).',
    knockBack > 0 && `A hit knocks it back ${knockBack}; damage from a collision is not counted here (HT-23).`,
    `A natural 2 costs ${aim.attacker.id} ${fight.setting.rules.fumbleDamage} Health (HT-20).`,
  ];
  return { outcomes: damageOutcomes(lost), notes: notes.filter((note) => typeof note === 'string') };
}

export function preview(fight: Firefight, command: HaloCommand): { target: string; odds: Odds }[] {
  if (!('unit' in command) || command.type === 'push') return [];
  const aim = aimOf(fight, characterOf(fight, command.unit), command);
  if (!aim) return [];
  const isFriend = ({ character }: Victim) => Number(character.side === aim.attacker.side);
  const enemiesFirst = aim.victims.toSorted((a, b) => isFriend(a) - isFriend(b));
  return enemiesFirst.map((victim) => ({ target: victim.character.id, odds: oddsAgainst(fight, aim, victim) }));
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
