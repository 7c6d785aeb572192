import { tileAt, type Tile } from '../../../geometry/index.ts';
import { isRefusal, type Seat } from '../../../kernel/index.ts';
import { volleysOf } from '../check.ts';
import type { AttackCommand, DustCommand, UnitCommand } from '../commands.ts';
import { isGun } from '../rules/artillery.ts';
import { blowsBack, isClose } from '../rules/attack.ts';
import { entryAgainst } from '../rules/targeting.ts';
import { groundOf, rangeBetween, SQUARE } from '../rules/terrain.ts';
import { actionsOf, hasAttacked, hasSkill, isEnemy, isFriend, profileOf, survivors, unitOf } from '../rules/units.ts';
import { worthOf } from '../rules/victory.ts';
import { ACTIONS, type Battle, type CommandSkill, type Unit } from '../state.ts';
import { bestShot, bestStrike, meanDamage, threatTo, worthOfDamage } from './firepower.ts';
import { stepsTo } from './marching.ts';

/** What things are worth to a bot, in points. */
const STEP = 1;
/** What a step towards the objectives gains in worth by the last round. */
const HASTE = 4;
const COVER = 0.4;
const RELOAD = 5;
const DOOR = 0.9;
const LIMITED_SHOT = 0.8;
/** A gun that activates can no longer be called, so it waits for its observers. */
const GUN_WAITING = 3;
const HOLDING = 1.5;
const HOLDING_AT_THE_END = 25;
/** The share that counts of next round's shot, and of the enemy's. */
const PROSPECT = 0.3;
const DANGER = 0.15;
/** In steps: how much less a goal draws a unit for each friend that is nearer, and an enemy than an objective. */
const CROWDING = 3;
const HUNTING = 5;

export function appraise(battle: Battle, side: Seat, command: DustCommand, standing?: Map<string, number>): number {
  if (command.type === 'first') return command.side === side ? 1 : 0;
  if (command.type === 'resign') return -1000;
  if (command.type === 'pass-all' || command.type === 'protect') return -100;
  const unit = unitOf(battle, command.unit);
  const worth =
    command.type === 'move' ? worthOfMove(battle, unit, command.to, standing) : worthOfAction(battle, unit, command);
  return worth - (awaitsCall(battle, unit) ? GUN_WAITING : 0);
}

function worthOfMove(battle: Battle, unit: Unit, to: Tile, standing?: Map<string, number>): number {
  const here = standing?.get(unit.id) ?? ground(battle, unit, unit.tile);
  standing?.set(unit.id, here);
  const shot = bestShot(battle, unit, to);
  return ground(battle, unit, to, shot) - here + followUp(battle, unit, to, shot);
}

function worthOfAction(battle: Battle, unit: Unit, command: UnitCommand): number {
  switch (command.type) {
    case 'shoot':
    case 'sustain':
    case 'strike':
      return worthOfAttack(battle, unit, command);
    case 'reload':
      return RELOAD + followUp(battle, unit, unit.tile);
    case 'skill':
      return worthOfSkill(battle, command.skill, unitOf(battle, command.target)) + followUp(battle, unit, unit.tile);
    case 'open':
      return DOOR;
    default:
      return 0;
  }
}

function awaitsCall(battle: Battle, gun: Unit): boolean {
  if (gun.activated || gun.ammunition[0] === 0 || !isGun(battle, gun)) return false;
  return battle.units.some(
    (unit) => isFriend(gun, unit) && !unit.activated && hasSkill(battle, unit, 'artillery-strike'),
  );
}

/** The best that the second action could do from a square. */
function followUp(battle: Battle, unit: Unit, from: Tile, shot?: number): number {
  if (actionsOf(battle, unit) < ACTIONS || hasAttacked(battle, unit)) return 0;
  return Math.max(shot ?? bestShot(battle, unit, from), bestStrike(battle, unit, from));
}

function worthOfAttack(battle: Battle, unit: Unit, command: AttackCommand): number {
  const volleys = volleysOf(battle, unit, command);
  if (isRefusal(volleys)) return 0;
  const firer = command.type === 'strike' ? unitOf(battle, command.gun) : unit;
  let worth = command.type === 'shoot' && actionsOf(battle, unit) === ACTIONS ? bestStrike(battle, unit, unit.tile) : 0;
  for (const target of battle.units) {
    let mean = 0;
    let close = false;
    for (const volley of volleys) {
      if (volley.target !== target) continue;
      mean += volley.shots * meanDamage(battle, firer, firer.tile, volley.weapon, target, command.type === 'sustain');
      if (volley.weapon.shots !== null) worth -= volley.shots * LIMITED_SHOT;
      close ||= isClose(volley);
    }
    if (mean > 0) worth += worthOfDamage(battle, target, mean);
    for (const { weapon } of close && mean < target.health ? blowsBack(battle, target, firer) : []) {
      const back = meanDamage(battle, target, target.tile, weapon, firer) * (1 - mean / target.health);
      worth -= worthOfDamage(battle, firer, back);
    }
  }
  return worth;
}

function worthOfSkill(battle: Battle, skill: CommandSkill, target: Unit): number {
  if (skill === 'officer') return (STEP + bestShot(battle, target, target.tile)) / 2;
  return worthOf(battle, target, target.health + 1) - worthOf(battle, target);
}

/** What it is worth for a unit to end up in a square. */
function ground(battle: Battle, unit: Unit, tile: Tile, shot = bestShot(battle, unit, tile)): number {
  const cover = profileOf(battle, unit).class === 'infantry' ? Math.min(2, groundOf(battle).cover[tile] ?? 0) : 0;
  const fire = PROSPECT * shot - DANGER * threatTo(battle, unit, tile);
  const late = battle.round / battle.terms.rounds;
  const step = STEP + (battle.terms.objectives.length > 0 ? HASTE * late * late : 0);
  return fire + COVER * cover + holding(battle, unit, tile, late) - step * stepsToGoal(battle, unit, tile);
}

function holding(battle: Battle, unit: Unit, tile: Tile, late: number): number {
  const { grid } = battle.board;
  let worth = 0;
  for (const { at, radius } of battle.terms.objectives) {
    const goal = tileAt(grid, at);
    if (rangeBetween(grid, tile, goal) * SQUARE > radius) continue;
    const shared = battle.units.some(
      (other) => isFriend(unit, other) && rangeBetween(grid, other.tile, goal) * SQUARE <= radius,
    );
    if (!shared) worth += HOLDING + HOLDING_AT_THE_END * late * late * late;
  }
  return worth;
}

/** To the most inviting objective or enemy. */
function stepsToGoal(battle: Battle, unit: Unit, tile: Tile): number {
  const { board, terms } = battle;
  const kind = profileOf(battle, unit).class;
  let least = board.grid.columns * board.grid.rows + HUNTING;
  for (const { at } of terms.objectives) {
    const steps = stepsTo(board, kind, tileAt(board.grid, at));
    let total = Math.max(1, steps[tile] ?? 0);
    for (const other of battle.units) {
      if (total >= least) break;
      if (isFriend(unit, other) && (steps[other.tile] ?? 0) < (steps[unit.tile] ?? 0)) total += CROWDING;
    }
    least = Math.min(least, total);
  }
  for (const enemy of battle.units) {
    if (least <= HUNTING) break;
    const total = isEnemy(unit, enemy) ? HUNTING + (stepsTo(board, kind, enemy.tile)[tile] ?? 0) : least;
    if (total < least && canHarm(battle, unit, enemy)) least = total;
  }
  return least;
}

function canHarm(battle: Battle, unit: Unit, enemy: Unit): boolean {
  for (const weapon of profileOf(battle, unit).weapons) {
    if (entryAgainst(battle, weapon, enemy) && survivors(unit, weapon.carriers) > 0) return true;
  }
  return false;
}
