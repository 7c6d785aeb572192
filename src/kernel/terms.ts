import { distance, within, type Grid, type Point } from '../geometry/index.ts';
import { readPlace } from './board.ts';
import { InputError, must } from './errors.ts';
import { requireUniqueIds, requireWord } from './scenario.ts';
import type { Fixture, SceneSide } from './scene.ts';
import { DEFAULT_ROUNDS, type SkirmishFile, type Standing } from './skirmish.ts';

export interface SkirmishSide {
  id: string;
  name: string;
  colour?: string;
}

export interface Objective {
  id: string;
  name: string;
  at: Point;
  /** In inches. */
  radius: number;
}

/** Who fights, for what and for how long: the part of a scenario that every skirmish shares. It never changes in play. */
export interface Terms {
  title: string;
  briefing: string;
  sides: [SkirmishSide, SkirmishSide];
  /** The side that starts without a roll for initiative. */
  first: string | null;
  rounds: number;
  /** The most points that a side may field, or null for no limit. */
  points: number | null;
  teaching: boolean;
  objectives: Objective[];
}

/** What a ruleset uses where a file is silent. */
export interface DefaultTerms {
  title: string;
  objectiveRadius: number;
  points?: number;
}

export function readTerms(file: SkirmishFile, grid: Grid, defaults: DefaultTerms): Terms {
  const objectives = file.objectives ?? [];
  requireUniqueIds(file.sides, ['sides']);
  requireUniqueIds(objectives, ['objectives']);
  const sides = file.sides.map(({ id, name = id, colour }) => ({ id, name, ...(colour !== undefined && { colour }) }));
  const ids = sides.map(({ id }) => id);
  return {
    title: file.title ?? defaults.title,
    briefing: file.briefing ?? '',
    sides: [must(sides[0]), must(sides[1])],
    first: file.first === undefined ? null : requireWord('side', file.first, ids, ['first']),
    rounds: file.rounds ?? DEFAULT_ROUNDS,
    points: file.points ?? defaults.points ?? null,
    teaching: file.teaching ?? false,
    objectives: objectives.map(({ id, name = id, at, radius = defaults.objectiveRadius }, index) => ({
      id,
      name,
      at: readPlace(grid, at, ['objectives', index, 'at']),
      radius,
    })),
  };
}

/** Throws at the unit that takes its side over the limit. The units are in the file's order. */
export function requirePoints(limit: number | null, units: readonly { side: string; points: number }[], rule: string) {
  if (limit === null) return;
  const spent = new Map<string, number>();
  units.forEach(({ side, points }, index) => {
    const sum = (spent.get(side) ?? 0) + points;
    spent.set(side, sum);
    if (sum <= limit) return;
    const total = units.reduce((all, unit) => all + (unit.side === side ? unit.points : 0), 0);
    const reason = `${side} fields ${total} points, and the limit is ${limit} (${rule}).`;
    throw new InputError(`${reason} Take a unit out, or raise "points".`, ['units', index]);
  });
}

export function opponentOf(sides: readonly { id: string }[], side: string): string {
  return must(sides[sides[0]?.id === side ? 1 : 0], 'two sides').id;
}

/** The only side with a piece within an objective's radius, or null. `placeOf` gives null for a piece that cannot hold it. */
export function holderOf<Piece extends { side: string }>(
  objective: Objective,
  pieces: Iterable<Piece>,
  placeOf: (piece: Piece) => Point | null,
  measure: (a: Point, b: Point) => number = distance,
): string | null {
  let holder: string | null = null;
  for (const piece of pieces) {
    const at = piece.side === holder ? null : placeOf(piece);
    if (!at || !within(measure(at, objective.at), objective.radius)) continue;
    if (holder !== null) return null;
    holder = piece.side;
  }
  return holder;
}

export function sceneSides(sides: readonly SkirmishSide[]): SceneSide[] {
  return sides.map((side, index) => ({ ...side, frame: index === 0 ? 'friend' : 'hostile' }));
}

export function objectiveFixture({ id, name, at, radius }: Objective, holder: string | null): Fixture {
  const size = Math.max(1, 2 * radius);
  return { id, look: 'objective', at, size, label: name, ...(holder !== null && { side: holder }) };
}

export interface Prospects extends Pick<Standing, 'objectivesHeld'> {
  /** What its units are worth as they stand, wounds counted, in any measure that both sides share. */
  strength: number;
}

/** How one side stands in an unfinished game, strictly between -1 and 1. Objectives count for more as time runs out. */
export function scoreProspects(own: Prospects, enemy: Prospects, objectives: number, timeGone: number): number {
  const force = (own.strength - enemy.strength) / (own.strength + enemy.strength || 1);
  if (objectives === 0) return 0.9 * force;
  const ground = (own.objectivesHeld - enemy.objectivesHeld) / objectives;
  const weight = 0.1 + 0.5 * Math.min(1, timeGone * timeGone);
  return 0.9 * ((1 - weight) * force + weight * ground);
}

/** A finished game's score. */
export function scoreResult({ winner }: { winner: string | null }, side: string): number {
  if (winner === null) return 0;
  return winner === side ? 1 : -1;
}
