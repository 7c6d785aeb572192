import type { Tile } from '../../../geometry/index.ts';
import { isRefusal, type Seat } from '../../../kernel/index.ts';
import { volleysOf } from '../check.ts';
import type { AttackCommand, DustCommand, UnitCommand } from '../commands.ts';
import { blowsBack, diceOf, isClose, retriesOf } from '../rules/attack.ts';
import { coverFrom, layersFrom } from '../rules/cover.ts';
import { actionsToJump } from '../rules/jumping.ts';
import type { Volley } from '../rules/targeting.ts';
import { rangeOver } from '../rules/terrain.ts';
import { actionsOf, hasAttacked, healthOf, leaderOf, unitOf } from '../rules/units.ts';
import { worthOf } from '../rules/victory.ts';
import { ACTIONS, type Battle, type CommandSkill, type Feat, type Unit } from '../state.ts';
import { meanOfDie, worthOfDamage } from './firepower.ts';
import { Outlook, STEP } from './outlook.ts';
import { surveyOf, type BotSurvey } from './survey.ts';

/** What things are worth to a bot, in points. */
const RELOAD = 5;
const DOOR = 0.9;
const LIMITED_SHOT = 0.8;
/** A gun that activates can no longer be called, so it waits for its observers. */
const GUN_WAITING = 3;
/** What a jump that takes both actions gives up, in steps. */
const SECOND_ACTION = 1;
/** A feat is kept for a shot that is worth this much, and then outbids any way of taking it. */
const WORTH_A_FEAT = 7;
const FEAT_BID = 2.2;

/** A unit's commands come in a run, so only the last outlook is kept. */
let latest: { outlook: Outlook; look: number; named: string; patience: number } | undefined;

export function appraise(battle: Battle, side: Seat, command: DustCommand, standing?: Map<string, number>): number {
  switch (command.type) {
    case 'first':
      return command.side === side ? 1 : 0;
    case 'resign':
      return -1000;
    case 'pass-all':
    case 'protect':
    case 'keep':
      return -100;
    default:
      return worthOfCommand(battle, surveyOf(battle, side, standing), command);
  }
}

function worthOfCommand(battle: Battle, survey: BotSurvey, command: UnitCommand): number {
  const named = command.unit;
  if (latest?.outlook.survey !== survey || latest.look !== survey.looks || latest.named !== named) {
    const outlook = new Outlook(survey, survey.pieceOf(leaderOf(battle, unitOf(battle, named))));
    latest = { outlook, look: survey.looks, named, patience: awaitsCall(outlook) ? GUN_WAITING : 0 };
  }
  return worthOfAction(battle, latest.outlook, command) - latest.patience;
}

function awaitsCall({ survey, piece }: Outlook): boolean {
  const { unit: gun, fighter } = piece;
  if (!fighter.isGun || gun.activated || gun.ammunition[0] === 0) return false;
  return survey.friends.some((friend) => friend !== piece && friend.fighter.observes && !friend.unit.activated);
}

function worthOfAction(battle: Battle, outlook: Outlook, command: UnitCommand): number {
  const { unit } = outlook.piece;
  switch (command.type) {
    case 'move':
    case 'jump': {
      const gain = -outlook.here + outlook.at(command.to);
      const long = command.type === 'jump' && actionsToJump(battle, unit, command.to) === ACTIONS;
      return gain + (long ? -SECOND_ACTION * STEP : followUp(outlook, command.to, outlook.survey.shot));
    }
    case 'shoot':
    case 'sustain':
    case 'strike':
      return worthOfAttack(battle, outlook, command);
    case 'reload':
      return RELOAD + followUp(outlook, unit.tile);
    case 'skill':
      return worthOfSkill(outlook, command.skill, unitOf(battle, command.target)) + followUp(outlook, unit.tile);
    case 'feat':
      return worthOfFeat(outlook, command.skill);
    case 'open':
      return DOOR;
    default:
      return 0;
  }
}

/** The best that the second action could do from a square. */
function followUp({ survey, piece }: Outlook, from: Tile, shot?: number): number {
  if (actionsOf(survey.battle, piece.unit) < ACTIONS || hasAttacked(survey.battle, piece.unit)) return 0;
  return Math.max(shot ?? survey.bestShot(piece, from), survey.bestStrike(piece, from));
}

function worthOfAttack(battle: Battle, { survey, piece }: Outlook, command: AttackCommand): number {
  const { unit } = piece;
  const call =
    command.type === 'shoot' && actionsOf(battle, unit) === ACTIONS ? survey.bestStrike(piece, unit.tile) : 0;
  const aim = command.aims[0];
  const plain = command.type !== 'strike' && command.aims.length === 1 && (aim?.weapon ?? aim?.shots) === undefined;
  if (!aim || !plain || piece.fighter.wayward || unit.boosts || unit.hero !== undefined) {
    return call + worthOfVolleys(battle, unit, command);
  }
  // Beyond close combat, such an attack is worth the same whenever these two meet at this range and in this cover.
  const enemy = survey.pieceOf(leaderOf(battle, unitOf(battle, aim.target)));
  const { tile } = enemy.unit;
  const range = rangeOver(enemy.column - piece.column, enemy.row - piece.row);
  if (range < 2 || !survey.sees(piece, unit.tile, tile)) return call + worthOfVolleys(battle, unit, command);
  const duel = survey.duel(piece, enemy);
  const layers = enemy.fighter.covered ? layersFrom(battle, unit, unit.tile, tile) : 0;
  const slot = duel.slotOf(range, layers, survey.ground.roofed[tile] !== 0, command.type === 'sustain');
  return call + (duel.attacks[slot] ??= worthOfVolleys(battle, unit, command));
}

function worthOfVolleys(battle: Battle, unit: Unit, command: AttackCommand): number {
  const volleys = volleysOf(battle, unit, command);
  if (isRefusal(volleys)) return 0;
  const attacker = command.type === 'strike' ? unitOf(battle, command.gun) : unit;
  let worth = 0;
  const weighed: Unit[] = [];
  for (const { target } of volleys) {
    if (weighed.includes(target)) continue;
    weighed.push(target);
    let mean = 0;
    let close = false;
    for (const volley of volleys) {
      if (volley.target !== target) continue;
      mean += meanOf(battle, volley, retriesOf(battle, volley.firer, command.type));
      if (volley.weapon.shots !== null) worth -= volley.shots * LIMITED_SHOT;
      close ||= isClose(volley);
    }
    worth += (target.side === unit.side ? -1 : 1) * worthOfDamage(battle, target, mean);
    const surviving = 1 - mean / healthOf(battle, target);
    if (!close || surviving <= 0) continue;
    for (const blow of blowsBack(battle, target, attacker)) {
      worth -= worthOfDamage(battle, attacker, meanOf(battle, blow, 0) * surviving);
    }
  }
  return worth;
}

function meanOf(battle: Battle, volley: Volley, retries: number): number {
  const { firer, weapon, target } = volley;
  const cover = coverFrom(battle, firer, weapon, target);
  return diceOf(battle, volley) * meanOfDie(battle, firer, weapon, target, cover, retries);
}

function worthOfSkill({ survey }: Outlook, skill: CommandSkill, target: Unit): number {
  if (skill === 'officer') return (STEP + survey.bestShot(survey.pieceOf(target), target.tile)) / 2;
  return worthOf(survey.battle, target, target.health + 1) - worthOf(survey.battle, target);
}

/** Assault is for closing with an enemy that is not yet in reach. */
function worthOfFeat({ survey, piece }: Outlook, feat: Feat): number {
  const { battle } = survey;
  const shot = survey.bestShot(piece, piece.unit.tile);
  if (feat !== 'assault') return shot >= WORTH_A_FEAT ? FEAT_BID * shot : -STEP;
  return shot === 0 && battle.round > 1 && actionsOf(battle, piece.unit) === ACTIONS ? 3 * STEP : -STEP;
}
