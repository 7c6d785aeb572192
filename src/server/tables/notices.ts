import { must } from '../../kernel/index.ts';
import type { SeatInfo } from '../api/index.ts';
import type { Context } from '../context.ts';
import type { Actor } from '../seats/actor.ts';
import { dropLettersUnder } from '../storage/discord-letters.ts';
import { readLinks, writeLinks, type Destination } from '../storage/discord-links.ts';
import { lockGame } from '../storage/games.ts';
import { findNoticeRow, noticeRowsOf, writeNoticeRow, type NoticeRow } from '../storage/table-notices.ts';
import type { Reader, Writer } from '../storage/tables.ts';
import { secondsAfter } from '../time.ts';
import { ownSide, type OpenTable } from './open.ts';

// A notice falls due in the transaction that gives a side the turn, and becomes a letter in one that holds the table's lock.
// So there is one letter for each turn, however many servers there are and whenever they stop.

/** A player who is at the table shows it within this time, and so is sent nothing. */
const GRACE_SECONDS = 60;

export const noticeKey = ({ seat }: NoticeRow) => `turn ${seat}`;

/** A notice that Discord has yet to take is out of date by now, and is dropped. */
async function reschedule(writer: Writer, row: NoticeRow, from: string | null): Promise<void> {
  await dropLettersUnder(writer, row.game, noticeKey(row));
  await writeNoticeRow(writer, { ...row, due_at: from && secondsAfter(from, GRACE_SECONDS) });
}

/** Has a side told how the table stands, a little after a time. With no time, it is told nothing. */
export async function noticeSoon(writer: Writer, game: string, side: string, from: string | null): Promise<void> {
  const row = await findNoticeRow(writer, game, side);
  if (row) await reschedule(writer, row, from);
}

export function markSeen(context: Context, actor: Actor): Promise<void> {
  const side = ownSide(actor);
  return context.database.change(actor.game, (writer) => noticeSoon(writer, actor.game, side, null));
}

/** Whoever has just moved needs no telling. The other side is told when it gets the turn, and when the game ends. */
export async function noticeMove(
  writer: Writer,
  { row: { id }, settings }: OpenTable,
  { mover, from, to }: { mover: string; from: string | null; to: string | null },
  now: string,
): Promise<void> {
  for (const row of await noticeRowsOf(writer, id)) {
    const away = settings.sides.some((side) => side.id === row.side && side.bot);
    if (to === null) await reschedule(writer, row, row.side === mover && !away ? null : now);
    else if (away) continue;
    else if (row.side === mover) await reschedule(writer, row, null);
    else if (from !== to) await reschedule(writer, row, row.side === to ? now : null);
  }
}

/** It is kept as a campaign keeps where a side's reports go, so that the same postman carries both. */
export async function whereNoticesGo(reader: Reader, game: string, side: string): Promise<Destination | undefined> {
  return (await readLinks(reader, game)).reports.find((report) => report.side === side);
}

export async function directNotices(writer: Writer, game: string, side: string, to: Destination | null): Promise<void> {
  const links = await readLinks(writer, game);
  const others = links.reports.filter((report) => report.side !== side);
  await writeLinks(writer, game, { ...links, reports: to ? [...others, { ...to, side }] : others });
}

/** A player who goes on to another table is told of that one in the same way, unless they have chosen there already. */
export async function carryNotices(writer: Writer, from: Actor, to: SeatInfo): Promise<void> {
  if (from.side === null || to.side === null) return;
  const [game, side] = [must(to.game), to.side];
  const row = await findNoticeRow(writer, from.game, from.side);
  const place = await whereNoticesGo(writer, from.game, from.side);
  if (!row || !place || (await findNoticeRow(writer, game, side))) return;
  await lockGame(writer, game);
  await writeNoticeRow(writer, { game, side, seat: to.id, origin: row.origin, account: row.account });
  await directNotices(writer, game, side, place);
}
