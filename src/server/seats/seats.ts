import { REFEREE } from '../../kernel/index.ts';
import type { ListedSeat, SeatInfo } from '../api/index.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { note } from '../journal.ts';
import { newId } from '../secrets.ts';
import { announce } from '../storage/changes.ts';
import { ACCESS, advance } from '../storage/feeds.ts';
import { deleteLink } from '../storage/links.ts';
import { deleteSeat, findSeat, insertSeats, readSeatsWithLinks } from '../storage/seats.ts';
import type { Writer } from '../storage/tables.ts';
import { oversees, type Actor } from './actor.ts';
import { makeLink, type MadeLink, type Making } from './links.ts';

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
  await insertSeats(writer, [{ ...seat, player, created_at: making.at }]);
  await announceSeat(writer, seat.game, seat);
  return { seat, link: await makeLink(writer, seat.id, making) };
}

export async function managedSeat(writer: Writer, actor: Actor, id: string): Promise<SeatInfo> {
  const seat = await findSeat(writer, actor.game, id);
  if (!seat || !manages(actor, seat)) throw new Declined('not-found', 'There is no such seat in your charge.');
  return seat;
}

export async function listSeats({ database }: Context, actor: Actor): Promise<ListedSeat[]> {
  const rows = await readSeatsWithLinks(database.reader, actor.game);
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
    if (!(await deleteLink(writer, seat, id))) throw new Declined('not-found', 'This seat has no such link.');
    await advance(writer, actor.game, ACCESS);
  });
}

export function removeSeat(context: Context, actor: Actor, id: string): Promise<void> {
  return changeSeat(context, actor, id, 'Removed the seat of', async (writer) => {
    await deleteSeat(writer, id);
    await advance(writer, actor.game, ACCESS);
  });
}
