import type { Point } from '../../../geometry/index.ts';
import type { HaloCommand, PowerUse } from '../commands.ts';
import { hitChance, ROLLS } from '../display/odds.ts';
import { aimOf } from '../rules/actions.ts';
import { damageFrom, takeAim, type Aim, type Victim } from '../rules/combat.ts';
import { healthLost } from '../rules/damage.ts';
import { fieldOf } from '../rules/field.ts';
import { isHelp, powerOf } from '../rules/powers.ts';
import { canTarget, rangeOf } from '../rules/targeting.ts';
import { STANDING_SHARE, worthOf } from '../rules/victory.ts';
import { characterOf, isEnemy, isReady, stanceOf, typeOf, type Character, type Firefight } from '../state.ts';
import { nearestEnemy, objectiveFor, walkingDistance } from './approach.ts';

/** Everything is weighed in squad points. */
const WEIGHTS = {
  /** A step nearer to the enemy, while out of reach. */
  closing: 0.25,
  /** A step nearer to an objective, divided by the rounds that are left. */
  objective: 2,
  /** Standing on it, likewise. */
  holding: 25,
  cover: 0.6,
  door: 0.4,
  /** Keeping a grenade or a limited power for a better moment. */
  saving: 1.5,
  /** A point of shield, as a share of a point of Health. */
  shield: 0.5,
  /** An enemy's lost activation, as a share of its worth. */
  activation: 0.12,
  /** A free action that helps is taken before anything else. */
  freeAction: 1000,
};

export function appraise(fight: Firefight, side: string, command: HaloCommand, standing?: Map<string, number>): number {
  if (command.type === 'first') return command.side === side ? 1 : 0;
  if (!('unit' in command)) return command.type === 'resign' ? -WEIGHTS.freeAction : -WEIGHTS.holding;
  const character = characterOf(fight, command.unit);
  if (command.type === 'push') return pushValue(fight, characterOf(fight, command.teammate));
  if (command.type === 'power' && isHelp(fight, command)) return helpValue(fight, character, command);

  const aim = aimOf(fight, character, command);
  const end = 'path' in command ? command.path?.at(-1) : undefined;
  const ground = end ? moveValue(fight, character, end, standing) : 0;
  return (aim ? attackValue(fight, aim) : 0) + ground + (command.type === 'move-open' ? WEIGHTS.door : 0);
}

function moveValue(fight: Firefight, character: Character, to: Point, standing?: Map<string, number>): number {
  const here = standing?.get(character.id) ?? placeValue(fight, character, character.at);
  standing?.set(character.id, here);
  return placeValue(fight, character, to) - here;
}

function healthValue(fight: Firefight, character: Character): number {
  return ((1 - STANDING_SHARE) * worthOf(fight, character)) / typeOf(fight, character).health;
}

function lossValue(fight: Firefight, character: Character, lost: number): number {
  const knockOut = lost >= character.health ? STANDING_SHARE * worthOf(fight, character) : 0;
  return lost * healthValue(fight, character) + knockOut;
}

function harmTo(fight: Firefight, aim: Aim, victim: Victim): number {
  const { character } = victim;
  let harm = 0;
  for (const { roll, p } of ROLLS) {
    const damage = damageFrom(fight, aim, victim, roll);
    if (damage === 0) continue;
    const soaked = Math.min(damage, character.shield) * WEIGHTS.shield * healthValue(fight, character);
    harm += p * (soaked + lossValue(fight, character, healthLost(character, damage)));
  }
  if (aim.power === null || !powerOf(fight, aim.power).token || character.tokens > 1) return harm;
  const token = isReady(character) ? WEIGHTS.activation * worthOf(fight, character) : lossValue(fight, character, 1);
  return harm + hitChance(aim, victim) * token;
}

function attackValue(fight: Firefight, aim: Aim): number {
  const limited = aim.with === 'grenade' || (aim.power !== null && powerOf(fight, aim.power).uses !== undefined);
  let value = limited ? -WEIGHTS.saving : 0;
  for (const victim of aim.victims)
    value += harmTo(fight, aim, victim) * (isEnemy(aim.attacker, victim.character) ? 1 : -1);
  return value;
}

function placeValue(fight: Firefight, character: Character, at: Point): number {
  const field = fieldOf(fight.setting);
  const cover = field.isHindering(at) ? WEIGHTS.cover : 0;
  const objective = objectiveFor(fight, character);
  if (objective) {
    const holding = field.measure(at, objective.at) <= objective.radius;
    const value = holding ? WEIGHTS.holding : -WEIGHTS.objective * walkingDistance(fight, at, objective.at);
    return cover + value / (1 + fight.setting.rounds - fight.round);
  }
  const enemy = nearestEnemy(fight, character);
  if (!enemy) return cover;
  const closeEnough = rangeOf(fight, character, null) / 2;
  const away = walkingDistance(fight, at, enemy.at);
  const toGo = field.isBlocked(at, enemy.at) ? away : Math.max(0, away - closeEnough);
  return cover - WEIGHTS.closing * toGo;
}

/** The best shot that a character has from where it stands, or 0. */
function bestShot(fight: Firefight, character: Character): number {
  const stance = stanceOf(character);
  const range = rangeOf(fight, character, null);
  let best = 0;
  if (character.thisPhase === 'ran') return best;
  for (const other of fight.characters) {
    if (!isEnemy(character, other) || !canTarget(fight, stance, other, range)) continue;
    best = Math.max(best, attackValue(fight, takeAim(fight, stance, { type: 'attack', target: other.id }, null)));
  }
  return best;
}

function pushValue(fight: Firefight, teammate: Character): number {
  return bestShot(fight, teammate) - lossValue(fight, teammate, fight.setting.rules.pushDamage);
}

function helpValue(fight: Firefight, user: Character, use: PowerUse): number {
  const power = powerOf(fight, use.power);
  const target = characterOf(fight, use.target ?? user.id);
  const healed = Math.min(power.heal ?? 0, typeOf(fight, target).health - target.health);
  if (power.use !== 'free') return healed * healthValue(fight, target);
  const hasShot = bestShot(fight, user) > 0;
  const helps = healed > 0 || power.recharge === true || (hasShot ? power.attack : power.speed) !== undefined;
  return helps ? WEIGHTS.freeAction : -WEIGHTS.saving;
}
