import { distance, tileAt } from '../../../geometry/index.ts';
import { must, opponentOf, scoreProspects, scoreResult, type Prospects, type Seat } from '../../../kernel/index.ts';
import type { Command, CommandOf } from '../commands.ts';
import { harmOf } from '../display/odds.ts';
import type { Shot } from '../rules/aiming.ts';
import { forEachShot, type FireCommand } from '../rules/firing.ts';
import { groundOf } from '../rules/ground.ts';
import { allowance, pacemaker } from '../rules/movement.ts';
import { objectivesHeld } from '../rules/victory.ts';
import { figureIn, figuresLeft, isAlive, leaderOf, placeOf, typeOf, unitNamed } from '../state.ts';
import type { Battle, Figure, Mode, Unit } from '../state.ts';
import { goalOf, shortOf, whereIs } from './goals.ts';

/** Appraisals are in points of expected harm. These come first, since they cost a unit nothing or must precede all else. */
const CHANGE_MODE = 2000;
const LOOK = 1000;
/** The shares of a figure's worth that a wound and being Broken take away. */
const WOUND = 0.45;
const BREAK = 0.25;
/** The share of a unit's worth that an inch towards its goal earns, and that a grade of cover does. */
const PER_INCH = 0.012;
const PER_COVER = 0.012;
/** Inches from its goal within which each is worth less than the one before, for `score`. */
const APPROACH = 48;

const worthOf = (battle: Battle, unit: Unit) => Math.max(1, typeOf(battle, unit).points ?? 8 * unit.figures.length);

/** The share of its target's worth that a shot is expected to take. */
function shareOf(battle: Battle, shot: Shot): number {
  const { broken, wounded, both, out } = harmOf(battle, shot);
  return out + WOUND * (wounded + both) + BREAK * (broken + both);
}

function fireWorth(battle: Battle, unit: Unit, command: FireCommand): number {
  let whole: number | undefined;
  let worth = 0;
  forEachShot(battle, unit, command, (shot) => {
    whole ??= worthOf(battle, shot.enemy);
    worth += (shareOf(battle, shot) * whole) / shot.enemy.figures.length;
  });
  return worth;
}

function moveWorth(
  battle: Battle,
  unit: Unit,
  command: CommandOf<'move' | 'march'>,
  standing?: Map<string, number>,
): number {
  const mover = command.type === 'move' ? figureIn(unit, command.figure) : pacemaker(battle, unit);
  const from = placeOf(mover);
  const to = must(command.path.at(-1));
  // Figures left behind by a volley should close up on their leader, not run on ahead.
  if (mover !== leaderOf(unit))
    return 0.05 * (Math.max(2, distance(from, whereIs(unit))) - Math.max(2, distance(to, whereIs(unit))));
  if (command.type === 'move' && figuresLeft(unit) > 1) return -0.1;

  const { grid, cover } = groundOf(battle.setting);
  const shelter = (cover[tileAt(grid, to)] ?? 0) - (cover[tileAt(grid, from)] ?? 0);
  const goal = goalOf(battle, unit, standing);
  const urgency = 1 + (2 * battle.round) / battle.setting.terms.rounds;
  const gain = PER_INCH * urgency * (shortOf(goal, from) - shortOf(goal, to)) + PER_COVER * shelter;
  return (gain * worthOf(battle, unit) * figuresLeft(unit)) / unit.figures.length - 0.01;
}

/** Defence once a unit is where it wants to be, and Advance until then. */
function fittingMode(battle: Battle, unit: Unit, standing?: Map<string, number>): Mode | null {
  const leader = must(leaderOf(unit));
  const pace = allowance(battle, unit, leader);
  if (pace === 0) return 'defence';
  const goal = goalOf(battle, unit, standing);
  const away = distance(placeOf(leader), goal.at) - goal.radius;
  if (away <= 0) return battle.setting.terms.objectives.length > 0 ? 'defence' : unit.mode;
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
    case 'mode':
      return command.mode !== unit.mode && command.mode === fittingMode(battle, unit, standing) ? CHANGE_MODE : -1;
    case 'spot':
      return LOOK;
    case 'fire':
    case 'volley':
      return fireWorth(battle, unit, command);
    case 'move':
    case 'march':
      return moveWorth(battle, unit, command, standing);
    case 'react':
      return command.fire ? 1 : 0;
    case 'interrupt':
      return 0.01;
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
