import type { TablePosition } from '../api/index.ts';
import type { Reader, DatabaseTables, Writer } from '../storage/tables.ts';
import { findTurn, writeClaimTime } from '../storage/turns.ts';
import { secondsAfter } from '../time.ts';
import type { OpenTable } from './open.ts';

/** Gives the side to act its whole time again. Nothing happens when that runs out, but that the opponent may act on it. */
export async function windClock(
  writer: Writer,
  id: string,
  { ruleset, game, settings: { sides, clockSeconds } }: Omit<OpenTable, 'row'>,
  now: string,
): Promise<void> {
  if (!clockSeconds) return;
  const toAct = ruleset.toAct(game.state);
  const runs = sides.some((side) => side.id === toAct && !side.bot);
  await writeClaimTime(writer, id, runs ? secondsAfter(now, clockSeconds) : null);
}

export function clockOf({ settings }: OpenTable, turn: DatabaseTables['turns'] | undefined): TablePosition['clock'] {
  return settings.clockSeconds ? { seconds: settings.clockSeconds, until: turn?.claim_at ?? null } : null;
}

/** The side whose time has run out, if any. */
export async function overdueSide(reader: Reader, id: string, now: string): Promise<string | null> {
  const turn = await findTurn(reader, id);
  return turn?.claim_at && turn.claim_at <= now ? turn.side : null;
}
