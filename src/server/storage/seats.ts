import type { Insertable } from 'kysely';
import { z } from 'zod';
import { jsonColumn } from './codec.ts';
import { batches, type Reader, type SeatRow, type DatabaseTables, type Writer } from './tables.ts';

// prettier-ignore
export const SEAT_COLUMNS = [
  'seats.id', 'seats.game', 'seats.role', 'seats.name', 'seats.side', 'seats.battlegroup', 'seats.unit',
] as const;

export const HOST_SEAT = { id: 'host', role: 'host', name: 'Host' } as const;

const formersColumn = jsonColumn('seats.formers', z.array(z.string()));
const idsIn = (formers: string | null | undefined) => formersColumn.read(formers ?? '[]');

type SeatChanges = Partial<Pick<DatabaseTables['seats'], 'name' | 'side' | 'battlegroup' | 'unit' | 'player'>>;
type NewSeatRow = Omit<Insertable<DatabaseTables['seats']>, 'formers'>;

const seatsOf = (reader: Reader, game: string) => reader.selectFrom('seats').where('game', '=', game);

export function readSeats(reader: Reader, game: string): Promise<SeatRow[]> {
  return seatsOf(reader, game).select(SEAT_COLUMNS).execute();
}

export function findSeat(reader: Reader, game: string, id: string): Promise<SeatRow | undefined> {
  return seatsOf(reader, game).select(SEAT_COLUMNS).where('id', '=', id).executeTakeFirst();
}

/** Those of some seats that are still there, in whichever games. */
export async function seatsAmong(reader: Reader, ids: readonly string[]): Promise<SeatRow[]> {
  const seats: SeatRow[] = [];
  for (const some of batches(ids))
    seats.push(...(await reader.selectFrom('seats').select(SEAT_COLUMNS).where('id', 'in', some).execute()));
  return seats;
}

/** The players' seats, oldest first, each with the roster's name for its player and the Discord user that it was made for. */
export function readPlayerSeats(reader: Reader, game: string) {
  return seatsOf(reader, game)
    .leftJoin('discord_seats', 'discord_seats.seat', 'seats.id')
    .select([...SEAT_COLUMNS, 'player', 'account'])
    .where('role', '=', 'player')
    .orderBy('created_at')
    .orderBy('seats.id')
    .execute();
}

/** A row for each link, or for a seat that has none, oldest first. */
export function readSeatsWithLinks(reader: Reader, game: string) {
  return seatsOf(reader, game)
    .leftJoin('links', 'links.seat', 'seats.id')
    .select([...SEAT_COLUMNS, 'links.id as link', 'links.created_at as createdAt', 'made_by as by'])
    .orderBy('seats.created_at')
    .orderBy('links.created_at')
    .execute();
}

export async function insertSeats(writer: Writer, seats: NewSeatRow[]): Promise<void> {
  await writer.insertInto('seats').values(seats).execute();
}

/** Adds a seat, unless one has its id already. */
export async function ensureSeat(reader: Reader, seat: NewSeatRow): Promise<void> {
  const insert = reader.insertInto('seats').values(seat);
  await insert.onConflict((conflict) => conflict.doNothing()).execute();
}

export async function updateSeat(writer: Writer, id: string, changes: SeatChanges): Promise<void> {
  await writer.updateTable('seats').set(changes).where('id', '=', id).execute();
}

export async function deleteSeat(writer: Writer, id: string): Promise<void> {
  await writer.deleteFrom('seats').where('id', '=', id).execute();
}

/** Adds a seat that is like another but for some changes, and that remembers being carried on from it. */
export async function insertHeir(
  writer: Writer,
  former: string,
  changes: SeatChanges & { id: string; game: string },
): Promise<void> {
  const old = await writer.selectFrom('seats').selectAll().where('id', '=', former).executeTakeFirstOrThrow();
  const heir = { ...old, ...changes, formers: formersColumn.write([former, ...idsIn(old.formers)]) };
  await writer.insertInto('seats').values(heir).execute();
}

/** The ids of the seats that one was carried on from, the latest first. */
export async function formersOf(reader: Reader, id: string): Promise<string[]> {
  return idsIn((await reader.selectFrom('seats').select('formers').where('id', '=', id).executeTakeFirst())?.formers);
}

/** A game's seats that were carried on from others. */
export async function readHeirs(reader: Reader, game: string): Promise<{ id: string; formers: string[] }[]> {
  const heirs = await seatsOf(reader, game).select(['id', 'formers']).where('formers', 'is not', null).execute();
  return heirs.map(({ id, formers }) => ({ id, formers: idsIn(formers) }));
}
