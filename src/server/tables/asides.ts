import type { Position, Seat } from '../../kernel/index.ts';
import { everyViewer } from '../seats/actor.ts';
import { announce } from '../storage/changes.ts';
import { advance } from '../storage/feeds.ts';
import type { Writer } from '../storage/tables.ts';

const ASIDES = '@asides';

/** Tells everyone at a table of something that is no move, and so must put no command out of date. */
export async function announceAside(
  writer: Writer,
  game: string,
  state: Position,
  type: 'talk' | 'seats',
): Promise<void> {
  await advance(writer, game, ASIDES);
  await announce(writer, game, everyViewer(state), { type });
}

/** The revision of a viewer's position, given the table's counters: all that it has been told but the asides. */
export function revisionOf(latest: ReadonlyMap<Seat, number>, viewer: Seat): number {
  return (latest.get(viewer) ?? 0) - (latest.get(ASIDES) ?? 0);
}
