import { strikeOf, type HaloCommand, type PowerUse, type Strike } from '../commands.ts';
import {
  concentrates,
  hasteAfter,
  hitChance,
  takeAim,
  type AimedAttack,
  type Haste,
  type Victim,
} from '../rules/combat.ts';
import { healthLost } from '../rules/damage.ts';
import { findDoor } from '../rules/doors.ts';
import { fieldOf } from '../rules/field.ts';
import { isHelp, powerOf } from '../rules/powers.ts';
import { rangeOf } from '../rules/targeting.ts';
import { STANDING_SHARE, worthOf } from '../rules/victory.ts';
import {
  characterOf,
  isEnemy,
  isReady,
  stanceOf,
  cardOf,
  type Character,
  type Firefight,
  type Midway,
} from '../state.ts';
import { looksInSight } from './goals.ts';
import { gainAt } from './ground.ts';

/** Everything is weighed in squad points. */
const WEIGHTS = {
  /** Passing with everyone gives up about this much. */
  passingAll: 25,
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

const CRITICAL_CHANCE = 1 / 36;
/** About this share of hits are doubles. */
const DOUBLES = 1 / 6;

export function appraise(fight: Firefight, side: string, command: HaloCommand, standing?: Map<string, number>): number {
  if (command.type === 'first') return command.side === side ? 1 : 0;
  if (command.type === 'pass') return 0;
  if (command.type === 'resign') return -WEIGHTS.freeAction;
  if (command.type === 'pass-all') return -WEIGHTS.passingAll;
  const character = characterOf(fight, command.unit);
  if (command.type === 'push') return pushValue(fight, characterOf(fight, command.teammate));
  if (command.type === 'power' && isHelp(fight, command)) return helpValue(fight, character, command);

  const path = 'path' in command ? command.path : undefined;
  const end = path?.[path.length - 1];
  const ground = end ? gainAt(fight, character, end, standing) : 0;
  const strike = strikeOf(command);
  if (!strike) return ground + (command.type === 'move-open' ? WEIGHTS.door : 0);
  if (command.type !== 'move-attack' || !end) {
    const door = command.type === 'open-attack' ? findDoor(fight, command.door) : null;
    return ground + strikeValue(fight, stanceOf(character, character.at, door), strike, door ? 'door' : null);
  }
  // Finding the way would cost more than all the rest, so a move is taken to be straight.
  const haste = hasteAfter(fight, fieldOf(fight.setting).measure(character.at, end));
  return ground + strikeValue(fight, stanceOf(character, end), strike, haste);
}

function healthValue(fight: Firefight, character: Character): number {
  return ((1 - STANDING_SHARE) * worthOf(fight, character)) / cardOf(fight, character).health;
}

/** What losing some Health costs a character, as a share of its worth. */
function lossShare({ health }: Character, full: number, lost: number): number {
  return ((1 - STANDING_SHARE) * lost) / full + (lost >= health ? STANDING_SHARE : 0);
}

function lossValue(fight: Firefight, character: Character, lost: number): number {
  return lost === 0 ? 0 : worthOf(fight, character) * lossShare(character, cardOf(fight, character).health, lost);
}

function harmTo(fight: Firefight, aim: AimedAttack, victim: Victim): number {
  const { character, damage } = victim;
  const { criticalDamage, shieldsHold } = fight.setting.rules;
  const full = cardOf(fight, character).health;
  const chance = hitChance(aim, victim);
  const worn = shieldsHold ? 0 : (Math.min(damage, character.shield) * WEIGHTS.shield * (1 - STANDING_SHARE)) / full;
  const plain = lossShare(character, full, healthLost(character, damage));
  const critical = lossShare(character, full, healthLost(character, damage + criticalDamage));
  const harm = worthOf(fight, character) * (chance * (plain + worn) + CRITICAL_CHANCE * (critical - plain));
  if (concentrates(fight, aim)) return harm * (1 + chance * DOUBLES);
  if (aim.power === null || !powerOf(fight, aim.power).token || character.tokens > 1) return harm;
  const token = isReady(character) ? WEIGHTS.activation * worthOf(fight, character) : lossValue(fight, character, 1);
  return harm + chance * token;
}

function strikeValue(fight: Firefight, stance: Midway, strike: Strike, haste: Haste): number {
  const aim = takeAim(fight, stance, strike, haste, 'roughly');
  const limited = aim.with === 'grenade' || (aim.power !== null && powerOf(fight, aim.power).uses !== undefined);
  let value = limited ? -WEIGHTS.saving : 0;
  for (const victim of aim.victims)
    value += harmTo(fight, aim, victim) * (isEnemy(aim.attacker, victim.character) ? 1 : -1);
  return value;
}

/** The best of the first few shots that a character has from where it stands, or 0. */
function bestShot(fight: Firefight, character: Character, tries: number): number {
  const stance = stanceOf(character);
  const range = rangeOf(fight, character, null);
  let best = 0;
  if (character.thisPhase === 'ran') return best;
  let left = tries;
  for (const other of fight.characters) {
    if (!isEnemy(character, other) || !looksInSight(fight, stance, other, range)) continue;
    best = Math.max(best, strikeValue(fight, stance, { type: 'attack', target: other.id }, null));
    if (--left === 0) break;
  }
  return best;
}

function pushValue(fight: Firefight, teammate: Character): number {
  return bestShot(fight, teammate, 2) - lossValue(fight, teammate, fight.setting.rules.pushDamage);
}

function helpValue(fight: Firefight, user: Character, use: PowerUse): number {
  const power = powerOf(fight, use.power);
  const target = characterOf(fight, use.target ?? user.id);
  const healed = Math.min(power.heal ?? 0, cardOf(fight, target).health - target.health);
  if (power.use !== 'free') return healed * healthValue(fight, target);
  const hasShot = bestShot(fight, user, 1) > 0;
  const helps = healed > 0 || power.recharge === true || (hasShot ? power.attack : power.speed) !== undefined;
  return helps ? WEIGHTS.freeAction : -WEIGHTS.saving;
}
