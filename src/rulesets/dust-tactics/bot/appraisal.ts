import type { Tile } from '../../../geometry/index.ts';
import type { Seat } from '../../../kernel/index.ts';
import type { DustCommand, UnitCommand } from '../commands.ts';
import { actionsToJump } from '../rules/jumping.ts';
import { actionsOf, hasAttacked, leaderOf, unitOf } from '../rules/units.ts';
import { worthOf } from '../rules/victory.ts';
import { ACTIONS, type Battle, type CommandSkill, type Feat, type Unit } from '../state.ts';
import { worthOfAttack } from './attacks.ts';
import { Outlook, STEP } from './outlook.ts';
import { bestStrike } from './strikes.ts';
import type { BotSurvey, Piece } from './survey.ts';
import { surveyOf } from './surveys.ts';

/** What things are worth to a bot, in points. */
const RELOAD = 5;
const DOOR = 0.9;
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
    latest = { outlook, look: survey.looks, named, patience: patienceOf(outlook) };
  }
  return worthOfAction(latest.outlook, command) - latest.patience;
}

/** What a unit gives up by acting now at all. */
export function patienceOf({ survey, piece }: Outlook): number {
  const { unit: gun, fighter } = piece;
  if (!fighter.isGun || gun.activated || gun.ammunition[0] === 0) return 0;
  const mayCall = (friend: Piece) => friend !== piece && friend.fighter.observes && !friend.unit.activated;
  return survey.friends.some(mayCall) ? GUN_WAITING : 0;
}

export function worthOfMove(outlook: Outlook, to: Tile): number {
  return -outlook.here + outlook.at(to) + followUp(outlook, to, outlook.survey.shot);
}

export function worthOfAction(outlook: Outlook, command: UnitCommand): number {
  const { survey, piece } = outlook;
  const { battle } = survey;
  const { unit } = piece;
  switch (command.type) {
    case 'move':
      return worthOfMove(outlook, command.to);
    case 'jump':
      if (actionsToJump(battle, unit, command.to) < ACTIONS) return worthOfMove(outlook, command.to);
      return -outlook.here + outlook.at(command.to) - SECOND_ACTION * STEP;
    case 'shoot': {
      const call = actionsOf(battle, unit) === ACTIONS ? bestStrike(survey, piece, unit.tile) : 0;
      return call + worthOfAttack(survey, piece, command);
    }
    case 'sustain':
    case 'strike':
      return worthOfAttack(survey, piece, command);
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
  return Math.max(shot ?? survey.bestShot(piece, from), bestStrike(survey, piece, from));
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
