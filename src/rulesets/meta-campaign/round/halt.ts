import TinyQueue from 'tinyqueue';
import { spanInCircle, SpatialIndex, type Point } from '../../../geometry/index.ts';
import { areEnemies } from '../sides.ts';
import type { Campaign, Unit } from '../state.ts';
import { boxOf, isStill, ORIGIN, passages, stoppedAt, timeIn, type Track } from './track.ts';

export interface Mover {
  unit: Unit;
  track: Track;
  stopped?: 'enemy' | 'obstacle' | 'distance';
  /** When the enemy halted it. */
  haltedAt?: number;
}

/** Below this, a step is neither towards a unit nor away, and a halt comes too late to cut anything short. */
const NEGLIGIBLE = 1e-6;

/**
 * Cuts short the tracks of ground units that run into the enemy (MC-12). Halts are taken in order of time, because a unit that
 * halts is no longer where it would have been, and may now be in another's way or out of it.
 */
export function haltAtTheEnemy(
  campaign: Campaign,
  movers: readonly Mover[],
  halts: (mover: Mover, rival: Mover) => boolean,
): void {
  const radius = campaign.data.rules.haltDistance;
  const index = new SpatialIndex(movers, ({ track }) => boxOf(track));

  const rivals = new Map<Mover, Mover[]>();
  for (const mover of movers) {
    if (isStill(mover.track)) continue;
    const near = index.touching(boxOf(mover.track, radius + 1));
    rivals.set(
      mover,
      near.filter((rival) => areEnemies(campaign, mover.unit.side, rival.unit.side) && halts(mover, rival)),
    );
  }

  const due = new Map<Mover, number>();
  const queue = new TinyQueue<{ mover: Mover; time: number }>([], (a, b) => a.time - b.time);
  const foresee = (mover: Mover) => {
    let time = Infinity;
    for (const rival of rivals.get(mover) ?? []) time = Math.min(time, contact(mover.track, rival.track, radius));
    due.set(mover, time);
    if (time < 1 - NEGLIGIBLE) queue.push({ mover, time });
  };
  for (const mover of rivals.keys()) foresee(mover);

  for (let next = queue.pop(); next; next = queue.pop()) {
    const { mover, time } = next;
    if (mover.stopped === 'enemy' || due.get(mover) !== time) continue;
    mover.track = stoppedAt(mover.track, time);
    [mover.stopped, mover.haltedAt] = ['enemy', time];
    for (const rival of rivals.get(mover) ?? []) if (rival.stopped !== 'enemy') foresee(rival);
  }
}

/** The first time that a unit is within the radius of another while its own step takes it closer. Infinity if never. */
function contact(own: Track, other: Track, radius: number): number {
  for (const { span, from, to, step } of passages(own, other)) {
    const inside = spanInCircle(from, to, ORIGIN, radius);
    if (!inside) continue;
    const closing = (gap: Point) => gap[0] * step[0] + gap[1] * step[1];
    const closingAt = (fraction: number) => closing(from) + (closing(to) - closing(from)) * fraction;
    const [enter, leave] = inside;
    if (closingAt(enter) > NEGLIGIBLE) return timeIn(span, enter);
    if (closingAt(leave) > NEGLIGIBLE)
      return timeIn(span, Math.max(enter, closing(from) / (closing(from) - closing(to))));
  }
  return Infinity;
}
