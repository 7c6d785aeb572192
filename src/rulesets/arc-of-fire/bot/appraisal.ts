import { distance, SLACK, tileAt, type Point } from '../../../geometry/index.ts';
import { must, opponentOf, scoreProspects, scoreResult, type Prospects, type Seat } from '../../../kernel/index.ts';
import type { Command, CommandOf } from '../commands.ts';
import { harmOf } from '../display/odds.ts';
import type { Shot } from '../rules/aiming.ts';
import { forEachShot, forEachShotAtUnit, type FireCommand } from '../rules/firing.ts';
import { groundOf, HARD, OPEN } from '../rules/ground.ts';
import { allowance, pacemaker } from '../rules/movement.ts';
import { objectivesHeld } from '../rules/victory.ts';
import { figureIn, figuresLeft, isAlive, leaderOf, placeOf, typeOf, unitNamed } from '../state.ts';
import type { Battle, Figure, Unit } from '../state.ts';
import { goalOf, shortOf, whereIs, type Goal } from './goals.ts';

/** Appraisals are in points of expected harm. These come first, since they cost a unit nothing or must precede all else. */
const CHANGE_MODE = 2000;
const LOOK = 1000;
/** Playing a held card is just better than doing nothing. */
export const INTERRUPT = 0.01;
/** The shares of a figure's worth that a wound and being Broken take away. */
const WOUND = 0.45;
const BREAK = 0.25;
/** The share of a unit's worth that an inch towards its goal earns, and that a grade of cover does. */
const PER_INCH = 0.012;
const PER_COVER = 0.012;
/** The inches from its leader that a figure may stand for nothing, and the points that each inch more costs. */
const CLOSE = 2;
const PER_INCH_ASTRAY = 0.05;
/** Inches from its goal within which each is worth less than the one before, for `score`. */
const APPROACH = 48;

const worthOf = (battle: Battle, unit: Unit) => Math.max(1, typeOf(battle, unit).points ?? 8 * unit.figures.length);

/** The share of its target's worth that a shot is expected to take. */
function shareOf(battle: Battle, shot: Shot): number {
  const { broken, wounded, both, out } = harmOf(battle, shot);
  return out + WOUND * (wounded + both) + BREAK * (broken + both);
}

const figureWorth = (battle: Battle, unit: Unit) => worthOf(battle, unit) / unit.figures.length;

export const shotWorth = (battle: Battle, shot: Shot): number =>
  shareOf(battle, shot) * figureWorth(battle, shot.enemy);

function fireWorth(battle: Battle, unit: Unit, command: FireCommand): number {
  let worth = 0;
  forEachShot(battle, unit, command, (shot) => (worth += shotWorth(battle, shot)));
  return worth;
}

/** The same for a volley that may have no shot at all. */
export function volleyWorth(battle: Battle, unit: Unit, firers: readonly Figure[], enemy: Unit): number {
  let share = 0;
  forEachShotAtUnit(battle, unit, firers, enemy, (shot) => (share += shareOf(battle, shot)));
  return share === 0 ? 0 : share * figureWorth(battle, enemy);
}

/** Figures left behind by a volley should close up on their leader, not run on ahead. */
const straying = (unit: Unit, at: Point) => PER_INCH_ASTRAY * Math.max(0, distance(at, whereIs(unit)) - CLOSE);

function groundWorth(battle: Battle, unit: Unit, inches: number, shelter: number): number {
  const urgency = 1 + (2 * battle.round) / battle.setting.terms.rounds;
  return (PER_INCH * urgency * inches + PER_COVER * shelter) * figureWorth(battle, unit) * figuresLeft(unit) - 0.01;
}

function coverUnder({ setting }: Battle, at: Point): number {
  const { grid, cover } = groundOf(setting);
  return cover[tileAt(grid, at)] ?? OPEN;
}

export function marchWorth(battle: Battle, unit: Unit, mover: Figure, to: Point, goal: Goal): number {
  const from = placeOf(mover);
  if (mover !== leaderOf(unit)) return straying(unit, from) - straying(unit, to);
  const shelter = coverUnder(battle, to) - coverUnder(battle, from);
  return groundWorth(battle, unit, shortOf(goal, from) - shortOf(goal, to), shelter);
}

/** What no march that is measured from this figure is worth more than. */
export function mostOfMarch(battle: Battle, unit: Unit, mover: Figure, goal: Goal): number {
  const from = placeOf(mover);
  if (mover !== leaderOf(unit)) return straying(unit, from);
  const inches = Math.min(shortOf(goal, from), allowance(battle, unit, mover) + SLACK);
  return groundWorth(battle, unit, inches, HARD - coverUnder(battle, from));
}

function moveWorth(battle: Battle, unit: Unit, command: CommandOf<'move' | 'march'>, goal: Goal): number {
  const mover = command.type === 'move' ? figureIn(unit, command.figure) : pacemaker(battle, unit);
  if (command.type === 'move' && mover === leaderOf(unit) && figuresLeft(unit) > 1) return -0.1;
  return marchWorth(battle, unit, mover, must(command.path.at(-1)), goal);
}

/** Defence once a unit is where it wants to be, and Advance until then. Null if either will do. */
export function fittingMode(battle: Battle, unit: Unit, goal: Goal): 'advance' | 'defence' | null {
  const leader = must(leaderOf(unit));
  const pace = allowance(battle, unit, leader);
  if (pace === 0) return 'defence';
  const away = distance(placeOf(leader), goal.at) - goal.radius;
  if (away <= 0) return battle.setting.terms.objectives.length > 0 ? 'defence' : null;
  return unit.mode === 'defence' && canWait(battle, away / pace, unit) ? 'defence' : 'advance';
}

/** A unit that is dug in stays there while it has time in hand to reach its objective later. */
function canWait(battle: Battle, moves: number, unit: Unit): boolean {
  const { objectives, rounds } = battle.setting.terms;
  return objectives.length > 0 && (rounds - battle.round) * unit.cards.length > 2 * moves + 2;
}

export function appraise(battle: Battle, _side: Seat, command: Command, standing?: Map<string, number>): number {
  if (command.type === 'resign') return -Infinity;
  if (command.type === 'pass-all') return -100;
  const unit = unitNamed(battle, command.unit);
  switch (command.type) {
    case 'mode': {
      const fitting = fittingMode(battle, unit, goalOf(battle, unit, standing));
      return command.mode !== unit.mode && command.mode === fitting ? CHANGE_MODE : -1;
    }
    case 'spot':
      return LOOK;
    case 'fire':
    case 'volley':
      return fireWorth(battle, unit, command);
    case 'move':
    case 'march':
      return moveWorth(battle, unit, command, goalOf(battle, unit, standing));
    case 'react':
      return command.fire ? 1 : 0;
    case 'interrupt':
      return INTERRUPT;
    case 'done':
      return 0;
    case 'hold':
    case 'overwatch':
      return -0.5;
  }
}

const vigourOf = (figure: Figure) =>
  figure.out ? 0 : 1 - WOUND * Number(figure.wounded) - BREAK * Number(figure.broken);

function prospectsOf(battle: Battle, side: string): Prospects {
  let strength = 0;
  for (const unit of battle.units) {
    if (unit.side !== side || !isAlive(unit)) continue;
    let vigour = 0;
    for (const figure of unit.figures) vigour += vigourOf(figure);
    const remoteness = Math.min(1, shortOf(goalOf(battle, unit), whereIs(unit)) / APPROACH);
    const readiness = (unit.mode === 'confused' ? 0.9 : 1) * (1 - 0.3 * remoteness);
    strength += (worthOf(battle, unit) * readiness * vigour) / unit.figures.length;
  }
  return { strength, objectivesHeld: objectivesHeld(battle, side) };
}

export function score(battle: Battle, side: Seat): number {
  if (battle.result) return scoreResult(battle.result, side);
  const { objectives, rounds } = battle.setting.terms;
  const enemy = prospectsOf(battle, opponentOf(battle.sides, side));
  return scoreProspects(prospectsOf(battle, side), enemy, objectives.length, battle.round / rounds);
}
