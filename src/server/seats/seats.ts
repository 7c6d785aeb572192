import { REFEREE } from '../../kernel/index.ts';
import type { ListedSeat, SeatInfo } from '../api/index.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { note } from '../journal.ts';
import { newId } from '../secrets.ts';
import { ACCESS, advance, announce } from '../storage/changes.ts';
import type { Writer } from '../storage/tables.ts';
import { oversees, type Actor } from './actor.ts';
import { makeLink, SEAT_COLUMNS, type MadeLink, type Making } from './links.ts';

export interface Seated {
  seat: SeatInfo;
  link: MadeLink;
}

const isRankAndFile = ({ role }: SeatInfo) => role === 'player' || role === 'recruit';

/** The GM manages every seat, and a Tac-Com the battlegroup's players and its link. */
export function manages(actor: Actor, seat: SeatInfo): boolean {
  return actor.role === 'gm' || (actor.role === 'taccom' && isRankAndFile(seat) && oversees(actor, seat));
}

export function announceSeat(writer: Writer, game: string, seat: SeatInfo): Promise<void> {
  const side = isRankAndFile(seat) && seat.side !== null ? [seat.side] : [];
  return announce(writer, game, [REFEREE, ...side], { type: 'seats' });
}

/** `player` is the roster's name for whoever plays the seat's unit. */
export async function insertSeat(
  writer: Writer,
  details: Omit<Actor, 'id' | 'units'>,
  making: Making,
  player?: string,
): Promise<Seated> {
  const seat = { id: newId(), ...details };
  await writer
    .insertInto('seats')
    .values({ ...seat, player, created_at: making.at })
    .execute();
  await announceSeat(writer, seat.game, seat);
  return { seat, link: await makeLink(writer, seat.id, making) };
}

export async function managedSeat(writer: Writer, actor: Actor, id: string): Promise<SeatInfo> {
  const seat = await writer
    .selectFrom('seats')
    .select(SEAT_COLUMNS)
    .where((row) => row.and({ id, game: actor.game }))
    .executeTakeFirst();
  if (!seat || !manages(actor, seat)) throw new Declined('not-found', 'There is no such seat in your charge.');
  return seat;
}

export async function listSeats({ database }: Context, actor: Actor): Promise<ListedSeat[]> {
  const rows = await database.reader
    .selectFrom('seats')
    .leftJoin('links', 'links.seat', 'seats.id')
    .select([...SEAT_COLUMNS, 'links.id as link', 'links.created_at as createdAt', 'made_by as by'])
    .where('game', '=', actor.game)
    .orderBy('seats.created_at')
    .orderBy('links.created_at')
    .execute();
  const seats = new Map<string, ListedSeat>();
  for (const { link, createdAt, by, ...seat } of rows) {
    if (!manages(actor, seat)) continue;
    const listed = seats.get(seat.id) ?? { ...seat, links: [] };
    if (link !== null && createdAt !== null) listed.links.push({ id: link, createdAt, by });
    seats.set(seat.id, listed);
  }
  return [...seats.values()];
}

/** What the journal calls a seat. */
export function seatInWords({ name, unit, battlegroup, side }: SeatInfo): string {
  const place = unit ?? battlegroup ?? side;
  return place === null || place === name ? name : `${name} (${place})`;
}

/** `deed` begins the journal's line, which ends with the seat. */
function changeSeat<T>(
  context: Context,
  actor: Actor,
  id: string,
  deed: string,
  work: (writer: Writer) => Promise<T>,
): Promise<T> {
  return context.database.change(actor.game, async (writer) => {
    const seat = await managedSeat(writer, actor, id);
    await announceSeat(writer, actor.game, seat);
    await note(context, writer, actor, `${deed} ${seatInWords(seat)}.`);
    return work(writer);
  });
}

export function addLink(context: Context, actor: Actor, seat: string): Promise<MadeLink> {
  return changeSeat(context, actor, seat, 'Made another link for', (writer) =>
    makeLink(writer, seat, { by: actor.name, at: context.now() }),
  );
}

export function revokeLink(context: Context, actor: Actor, seat: string, id: string): Promise<void> {
  return changeSeat(context, actor, seat, 'Revoked a link of', async (writer) => {
    const { numDeletedRows } = await writer
      .deleteFrom('links')
      .where((row) => row.and({ id, seat }))
      .executeTakeFirst();
    if (numDeletedRows === 0n) throw new Declined('not-found', 'This seat has no such link.');
    await advance(writer, actor.game, ACCESS);
  });
}

export function removeSeat(context: Context, actor: Actor, id: string): Promise<void> {
  return changeSeat(context, actor, id, 'Removed the seat of', async (writer) => {
    await writer.deleteFrom('seats').where('id', '=', id).execute();
    await advance(writer, actor.game, ACCESS);
  });
}
