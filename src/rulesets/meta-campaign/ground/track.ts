import {
  between,
  boxAround,
  closestAlong,
  compassVector,
  direction,
  legs,
  meeting,
  SLACK,
  type Compass,
  distance,
  distanceToSegment,
  roundPoint,
  samePoint,
  spanInCircle,
  type Box,
  type Point,
} from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import type { Pace } from './going.ts';

/** Where a unit is through a round's movement, from time 0 to time 1. Between moments it goes straight, at an even pace. */
export type Track = readonly { time: number; at: Point }[];

/** A stretch of the round, as its first and last times. */
export type Span = [from: number, to: number];

export const ORIGIN: Point = [0, 0];

export function standingAt(at: Point): Track {
  return [
    { time: 0, at },
    { time: 1, at },
  ];
}

/** The track of a unit that is not there until the movement is over, such as an ambusher (MC-76). */
export function appearingAt(at: Point): Track {
  return [
    { time: 1, at },
    { time: 1, at },
  ];
}

export const isLate = (track: Track): boolean => track[0]?.time === 1;

/** A walk spread evenly over the whole round (MC-12). */
export function trackOf(paces: readonly Pace[]): Track {
  const last = must(paces.at(-1), 'a starting point');
  return last.spent === 0 ? standingAt(last.at) : paces.map(({ at, spent }) => ({ time: spent / last.spent, at }));
}

export function placeAt(track: Track, time: number): Point {
  let before = must(track[0]);
  if (time < before.time) return before.at;
  for (const after of track) {
    if (after.time === time) return after.at;
    if (after.time > time) return between(before.at, after.at, (time - before.time) / (after.time - before.time));
    before = after;
  }
  return before.at;
}

export function boxOf(track: Track, margin = 0): Box {
  return boxAround(
    track.map(({ at }) => at),
    margin,
  );
}

export function isStill(track: Track): boolean {
  const start = must(track[0]).at;
  return track.every(({ at }) => samePoint(at, start));
}

/** The track of a unit that stops at a given time. */
export function stoppedAt(track: Track, time: number): Track {
  const at = placeAt(track, time);
  return [...track.filter((moment) => moment.time < time), { time, at }, { time: 1, at }];
}

/** The line that a track draws between two times, rounded for storing, without the points where only the pace changes. */
export function pathOf(track: Track, [from, to]: Span = [0, 1]): Point[] {
  const path = [placeAt(track, from)];
  for (const { time, at } of track) if (time > from && time < to) extend(path, at);
  extend(path, placeAt(track, to));
  return path.map(roundPoint);
}

function extend(path: Point[], point: Point): void {
  const last = must(path[path.length - 1]);
  const before = path.length > 1 ? path[path.length - 2] : undefined;
  if (before && distanceToSegment(last, before, point) < 1e-6) path.pop();
  if (before || !samePoint(roundPoint(last), roundPoint(point))) path.push(point);
}

/** A stretch of the round in which neither of two units turns or changes pace. */
export interface Passage {
  span: Span;
  /** Where the other unit is, seen from the first, as the stretch begins and as it ends. */
  from: Point;
  to: Point;
  /** How the first unit itself moves in it. */
  step: Point;
}

export function passages(own: Track, other: Track): Passage[] {
  if (isLate(own) || isLate(other)) {
    const gap = offset(placeAt(own, 1), placeAt(other, 1));
    return [{ span: [1, 1], from: gap, to: gap, step: ORIGIN }];
  }
  const found: Passage[] = [];
  let mine = 1;
  let theirs = 1;
  let time = 0;
  let here = placeAt(own, 0);
  let from = offset(here, placeAt(other, 0));
  while (time < 1) {
    const next = Math.min(own[mine]?.time ?? 1, other[theirs]?.time ?? 1);
    if (own[mine]?.time === next) mine++;
    if (other[theirs]?.time === next) theirs++;
    if (next === time) continue;
    const there = placeAt(own, next);
    const to = offset(there, placeAt(other, next));
    found.push({ span: [time, next], from, to, step: offset(here, there) });
    time = next;
    here = there;
    from = to;
  }
  return found;
}

const offset = (from: Point, to: Point): Point => [to[0] - from[0], to[1] - from[1]];

export const timeIn = (span: Span, fraction: number): number => span[0] + (span[1] - span[0]) * fraction;

/** How near two units come in a round, and the first time that they are that near. */
export function nearestApproach(own: Track, other: Track): { inches: number; time: number } {
  const nearest = { inches: Infinity, time: 0 };
  for (const { span, from, to } of passages(own, other)) {
    const along = closestAlong(from, to, ORIGIN);
    const inches = distance(ORIGIN, between(from, to, along));
    if (inches >= nearest.inches) continue;
    nearest.inches = inches;
    nearest.time = timeIn(span, along);
  }
  return nearest;
}

/** The stretches of the round in which two units are within a radius of each other. */
export function spansWithin(own: Track, other: Track, radius: number): Span[] {
  return passages(own, other).flatMap(({ span, from, to }): Span[] => {
    const inside = spanInCircle(from, to, ORIGIN, radius);
    return inside ? [[timeIn(span, inside[0]), timeIn(span, inside[1])]] : [];
  });
}

/** The track of a unit that is shifted to another place as the movement ends. */
export function endingAt(track: Track, at: Point): Track {
  return [...track.map((moment) => ({ time: moment.time * 0.999, at: moment.at })), { time: 1, at }];
}

/** How near one unit's path comes to another's, whenever each is there, and the time at which the other is. */
export function crossingOf(own: Track, other: Track): { inches: number; time: number } {
  if (isLate(own) || isLate(other)) return nearestApproach(own, other);
  const nearest = { inches: Infinity, time: 0 };
  for (const [index, end] of other.entries()) {
    const start = other[index - 1] ?? end;
    for (const [a, b] of legs(own.map(({ at }) => at))) {
      const tries = [
        meeting(start.at, end.at, a, b) ?? 0,
        0,
        1,
        closestAlong(start.at, end.at, a),
        closestAlong(start.at, end.at, b),
      ];
      for (const along of tries) {
        const inches = distanceToSegment(between(start.at, end.at, along), a, b);
        if (inches < nearest.inches) [nearest.inches, nearest.time] = [inches, timeIn([start.time, end.time], along)];
      }
    }
  }
  return nearest;
}

/** Whether, at a time, another unit is in the half-circle ahead of the way that a unit is going, or else facing. */
export function isAhead(own: Track, other: Track, time: number, facing: Compass | undefined): boolean {
  const leg = Math.max(
    1,
    own.findIndex((moment) => moment.time >= time),
  );
  const way = direction(must(own[leg - 1]).at, must(own[leg]).at) ?? (facing && compassVector(facing));
  const gap = offset(placeAt(own, time), placeAt(other, time));
  return !way || gap[0] * way[0] + gap[1] * way[1] >= -SLACK;
}
