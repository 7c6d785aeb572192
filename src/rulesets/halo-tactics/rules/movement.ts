import { distance, labelAt, onMap, SLACK, within, type Point } from '../../../geometry/index.ts';
import { counted, refuse, type Refusal } from '../../../kernel/index.ts';
import type { ActionType } from '../commands.ts';
import type { HaloTable } from '../events.ts';
import { figuresOf, type Character, type Firefight, type Midway } from '../state.ts';
import { closeDoorsBehind } from './doors.ts';
import { BASE, fieldOf, snap } from './field.ts';
import { wayOverTable } from './open-table.ts';
import { boostOf } from './powers.ts';
import { waySquares, type Ignoring } from './squares.ts';

export interface Move {
  /** From where it starts. */
  points: Point[];
  end: Point;
  length: number;
}

/** How far an action of this type may move a character. */
export function budgetOf(fight: Firefight, character: Character, type: ActionType): number {
  const { shortMove, runBonus } = fight.setting.rules;
  if (type === 'attack-move' || type === 'open-move') return shortMove;
  const speed = Math.max(0, figuresOf(fight, character).speed + boostOf(fight, character, 'speed'));
  return type === 'run' ? speed + runBonus : speed;
}

/** The shortest way through a command's points, or null if there is none within the budget. */
export function planMove(
  fight: Firefight,
  stance: Midway,
  path: readonly Point[],
  budget: number,
  ignoring: Ignoring = 'nothing',
): Move | null {
  const field = fieldOf(fight.setting);
  const findWay = field.onSquares ? waySquares : wayOverTable;
  const move: Move = { points: [stance.at], end: stance.at, length: 0 };
  for (const waypoint of path) {
    const to = snap(field.grid, waypoint);
    if (!within(move.length + field.measure(move.end, to), budget)) return null;
    const way = findWay(fight, stance, [move.end, to], budget - move.length, ignoring);
    if (!way) return null;
    for (const point of way) {
      move.length += field.measure(move.end, point);
      move.points.push((move.end = point));
    }
  }
  return within(move.length, budget) ? move : null;
}

/** The move, or what stops it. `rule` is the one that sets the budget. */
export function checkMove(
  fight: Firefight,
  stance: Midway,
  path: readonly Point[],
  budget: number,
  rule: string,
): Move | Refusal {
  const { grid } = fight.setting.board;
  if (!path.every((point) => onMap(grid, point))) return refuse(rule, 'That place is off the map.');
  const stops = path.map((point) => snap(grid, point));
  return planMove(fight, stance, stops, budget) ?? whyNoWay(fight, stance, stops, budget, rule);
}

function whyNoWay(fight: Firefight, stance: Midway, stops: Point[], budget: number, rule: string): Refusal {
  const field = fieldOf(fight.setting);
  const { character } = stance;
  const goal = placeName(fight, stops.at(-1) ?? stance.at);
  const limit = `${character.id} may move ${lengthName(fight, budget)}`;
  const direct = stops.reduce((sum, stop, index) => sum + field.measure(stops[index - 1] ?? stance.at, stop), 0);
  if (!within(direct, budget)) return refuse(rule, `${limit}, and it is ${lengthName(fight, direct)} to ${goal}.`);

  for (const stop of stops) {
    if (field.isImpassable(stop)) return refuse('HT-21', `Nobody can enter the terrain at ${placeName(fight, stop)}.`);
    const occupant = fight.characters.find(
      (other) => other !== character && other.health > 0 && distance(other.at, stop) < BASE - SLACK,
    );
    if (occupant) return refuse('HT-21', `There is no room at ${placeName(fight, stop)}: ${occupant.id} is there.`);
  }
  if (planMove(fight, stance, stops, budget, 'doors')) {
    return refuse('HT-13', `A closed door bars the way to ${goal}.`);
  }
  if (planMove(fight, stance, stops, budget, 'characters')) {
    return refuse('HT-21', `Nobody moves through a character. ${limit}, too little to get round to ${goal}.`);
  }
  return refuse(rule, `${limit}, too little to get round what lies between it and ${goal}.`);
}

export function makeMove(table: HaloTable, character: Character, { points, length }: Move, run = false): void {
  const left = character.at;
  table.emit({ type: 'moved', unit: character.id, path: points, length: Math.round(length * 100) / 100, run });
  closeDoorsBehind(table, left);
}

/** `C4` on squares, and `12,7.5` on an open table. */
export function placeName(fight: Firefight, point: Point): string {
  const { grid } = fight.setting.board;
  return grid.shape === 'none' ? point.join(',') : labelAt(grid, point);
}

export function lengthName(fight: Firefight, length: number): string {
  const rounded = Math.round(length * 100) / 100;
  return fight.setting.board.grid.shape === 'none' ? counted(rounded, 'inch', 'inches') : counted(rounded, 'square');
}
