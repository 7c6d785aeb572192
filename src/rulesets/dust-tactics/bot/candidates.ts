import { must, type Seat, type Stream } from '../../../kernel/index.ts';
import { mayAct } from '../check.ts';
import type { DustCommand, UnitCommand, WeaponAim } from '../commands.ts';
import { keepOf } from '../rules/casualties.ts';
import { canOpen, doorsAround } from '../rules/doors.ts';
import { checkFeat } from '../rules/feats.ts';
import { canLand, leapOf } from '../rules/jumping.ts';
import { reachOf } from '../rules/movement.ts';
import { emptyWeapon } from '../rules/reloading.ts';
import { canHelp, canUseSkill } from '../rules/skills.ts';
import { faultOf } from '../rules/targeting.ts';
import { rangeBetween, rangeOver } from '../rules/terrain.ts';
import { actionsOf, hasAttacked, hasSkill, membersOf, profileOf, takesPart } from '../rules/units.ts';
import { ACTIONS, OFF_BOARD, type Battle, type Skill, type Unit } from '../state.ts';
import { callsFor } from './strikes.ts';
import type { Piece, BotSurvey } from './survey.ts';
import { surveyOf } from './surveys.ts';

const MOST_UNITS = 3;
/** Moves are most of the work, and it is chiefly a chance to fire that makes one unit more urgent than another. */
export const MOST_MOVERS = 2;
/** Commands that seldom matter are offered once in this many times, so that they do not crowd a search. */
const SELDOM = 64;

/** All that two of the side's ready units can do, and what a third can do where it stands. */
export function candidates(battle: Battle, side: Seat, random: Stream): DustCommand[] {
  if (battle.choosing) return battle.sides.map(({ id }) => ({ type: 'first', side: id }));
  const units = unitsInHand(battle, side, random);
  const found: DustCommand[] = [];
  const survey = surveyOf(battle, side);
  for (const [index, unit] of units.entries()) {
    const moves = index < MOST_MOVERS;
    if (moves) for (const to of reachOf(battle, unit)) found.push({ type: 'move', unit: unit.id, to });
    found.push(...actionsFor(survey, survey.pieceOf(unit)));
    if (moves) found.push({ type: 'done', unit: unit.id });
  }
  if (random.below(SELDOM) === 0) addSeldom(found, battle, must(units[0]));
  return found;
}

/** A few of the side's ready units, counted on from any one of them. */
export function unitsInHand(battle: Battle, side: Seat, random: Stream): Unit[] {
  const ready: Unit[] = [];
  for (const unit of battle.units)
    if (mayAct(battle, unit) && unit.side === side && takesPart(battle, unit)) ready.push(unit);
  if (ready.length === 1) return ready;
  const first = random.below(ready.length);
  const units: Unit[] = [];
  while (units.length < Math.min(MOST_UNITS, ready.length))
    units.push(must(ready[(first + units.length) % ready.length]));
  return units;
}

/** What a unit can do where it stands. */
export function actionsFor(survey: BotSurvey, piece: Piece): UnitCommand[] {
  const { battle } = survey;
  const { unit, fighter } = piece;
  const found: UnitCommand[] = [];
  if (unit.tile === OFF_BOARD) return found;
  if (!hasAttacked(battle, unit)) addAttacks(found, survey, piece);
  if (emptyWeapon(battle, unit)) found.push({ type: 'reload', unit: unit.id });
  for (const skill of fighter.skills) addSkill(found, survey, piece, skill);
  for (const door of doorsAround(battle.board)(unit.tile)) {
    if (canOpen(battle, unit, door)) found.push({ type: 'open', unit: unit.id, door: door.id });
  }
  return found;
}

function addAttacks(found: UnitCommand[], survey: BotSurvey, piece: Piece): void {
  const { battle } = survey;
  const { unit } = piece;
  for (const enemy of survey.enemies) {
    const target = enemy.unit;
    const range = rangeOver(enemy.column - piece.column, enemy.row - piece.row);
    if (range > piece.fighter.reach || survey.duel(piece, enemy).open(range) === 0) continue;
    if (!survey.sees(piece, unit.tile, target.tile)) continue;
    addAttack(found, battle, unit, [{ target: target.id }]);
    const salvo = piece.fighter.isGun && salvoAt(battle, unit, target);
    if (salvo) addAttack(found, battle, unit, [salvo]);
  }
}

function addAttack(found: UnitCommand[], battle: Battle, unit: Unit, aims: WeaponAim[]): void {
  found.push({ type: 'shoot', unit: unit.id, aims });
  if (actionsOf(battle, unit) === ACTIONS) found.push({ type: 'sustain', unit: unit.id, aims });
}

function addSkill(found: UnitCommand[], survey: BotSurvey, piece: Piece, skill: Skill): void {
  const { battle } = survey;
  const { unit } = piece;
  switch (skill) {
    case 'artillery-strike':
      addStrikes(found, survey, piece);
      break;
    case 'officer':
    case 'mechanic':
    case 'medic':
      if (!canUseSkill(battle, unit, skill)) break;
      for (const { unit: other } of survey.friends) {
        if (canHelp(battle, unit, skill, other)) found.push({ type: 'skill', unit: unit.id, skill, target: other.id });
      }
      break;
    case 'jump':
      if (!hasSkill(battle, unit, skill)) break;
      for (const to of piece.fighter.marches.shortcuts(unit.tile, leapOf(battle, unit))) {
        if (canLand(battle, unit, to)) found.push({ type: 'jump', unit: unit.id, to });
      }
      break;
    case 'assault':
    case 'berserk':
    case 'all-in-one':
      if (!checkFeat(battle, unit, skill)) found.push({ type: 'feat', unit: unit.id, skill });
      break;
    default:
  }
}

function addStrikes(found: UnitCommand[], survey: BotSurvey, piece: Piece): void {
  const { unit: observer } = piece;
  for (const { gun, target } of callsFor(survey, piece)) {
    if (!survey.sees(piece, observer.tile, target.tile)) continue;
    found.push({ type: 'strike', unit: observer.id, gun: gun.id, aims: [{ target: target.id }] });
    const salvo = salvoAt(survey.battle, gun, target);
    if (salvo) found.push({ type: 'strike', unit: observer.id, gun: gun.id, aims: [salvo] });
  }
}

/** Two shots at once, if the unit's artillery is limited and has them. */
function salvoAt(battle: Battle, unit: Unit, target: Unit): WeaponAim | null {
  const slot = profileOf(battle, unit).weapons.findIndex(({ range }) => range === 'A');
  if (slot < 0 || must(unit.ammunition[slot]) < 2 || unit.hero !== undefined) return null;
  if (faultOf(battle, unit, slot, target, rangeBetween(battle.board.grid, unit.tile, target.tile))) return null;
  return { target: target.id, weapon: must(profileOf(battle, unit).weapons[slot]).id, shots: 2 };
}

function addSeldom(found: DustCommand[], battle: Battle, unit: Unit): void {
  const { squad, figures } = profileOf(battle, unit);
  const exposed = figures[unit.ranks[unit.health - 1] ?? 0];
  const [, hero] = membersOf(battle, unit);
  if (squad) found.push({ type: 'protect', unit: unit.id, figure: must(exposed) });
  if (hero) found.push({ type: 'keep', unit: hero.id, health: keepOf(hero) === 0 ? 1 : 0 });
  found.push({ type: 'pass-all' });
}
