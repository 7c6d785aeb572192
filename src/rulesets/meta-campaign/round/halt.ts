import TinyQueue from 'tinyqueue';
import { spanInCircle, SpatialIndex, type Point } from '../../../geometry/index.ts';
import { areEnemies } from '../sides.ts';
import type { Campaign, Unit } from '../state.ts';
import { boxOf, isStill, ORIGIN, passages, stoppedAt, timeIn, type Track } from '../ground/track.ts';

export interface Mover {
  unit: Unit;
  track: Track;
  stopped?: 'enemy' | 'obstacle' | 'distance';
  /** When the enemy halted it. */
  haltedAt?: number;
}

/** What lies ahead of a unit that may be halted. */
interface Prospect {
  mover: Mover;
  rivals: Mover[];
  /** When it would meet each rival that it meets at all, and the first of those times. */
  meetings: Map<Mover, number>;
  first: number;
  /** The time that it was last queued for. */
  due: number;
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

  const prospects = new Map<Mover, Prospect>();
  const liableTo = new Map(movers.map((mover): [Mover, Prospect[]] => [mover, []]));
  for (const mover of movers) {
    if (isStill(mover.track)) continue;
    const rivals = index
      .touching(boxOf(mover.track, radius + 1))
      .filter((rival) => areEnemies(campaign, mover.unit.side, rival.unit.side) && halts(mover, rival));
    const prospect: Prospect = { mover, rivals, meetings: new Map(), first: Infinity, due: Infinity };
    prospects.set(mover, prospect);
    for (const rival of rivals) {
      liableTo.get(rival)?.push(prospect);
      reckon(prospect, rival, radius);
    }
  }

  // Halts at one instant are taken in the queue's own order, so saved games depend on everything that is put into it.
  const queue = new TinyQueue<{ prospect: Prospect; time: number }>([], (a, b) => a.time - b.time);
  const foresee = (prospect: Prospect | undefined) => {
    if (!prospect || prospect.mover.stopped === 'enemy') return;
    prospect.due = prospect.first;
    if (prospect.due < 1 - NEGLIGIBLE) queue.push({ prospect, time: prospect.due });
  };
  for (const prospect of prospects.values()) foresee(prospect);

  for (let next = queue.pop(); next; next = queue.pop()) {
    const { prospect, time } = next;
    const { mover } = prospect;
    if (mover.stopped === 'enemy' || prospect.due !== time) continue;
    mover.track = stoppedAt(mover.track, time);
    [mover.stopped, mover.haltedAt] = ['enemy', time];
    for (const other of liableTo.get(mover) ?? []) if (other.mover.stopped !== 'enemy') reckon(other, mover, radius);
    for (const rival of prospect.rivals) foresee(prospects.get(rival));
  }
}

/** Brings a prospect up to date with one rival's track. A halt changes no other pair, so no other is tried again. */
function reckon(prospect: Prospect, rival: Mover, radius: number): void {
  const { mover, meetings } = prospect;
  const wasFirst = meetings.get(rival) === prospect.first;
  const time = contact(mover.track, rival.track, radius);
  if (time < Infinity) meetings.set(rival, time);
  else meetings.delete(rival);
  prospect.first = wasFirst ? Math.min(...meetings.values()) : Math.min(prospect.first, time);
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
