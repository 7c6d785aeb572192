import { SEAT_COLUMNS } from './seats.ts';
import { batches, type Reader, type SeatRow, type DatabaseTables, type Writer } from './tables.ts';

/** A query for links with their seats. */
export function linkedSeats(reader: Reader) {
  const links = reader.selectFrom('links').innerJoin('seats', 'seats.id', 'links.seat');
  return links.select(SEAT_COLUMNS).select('links.id as link');
}

export function findLinkByHash(reader: Reader, hash: string) {
  return linkedSeats(reader).select('opens').where('hash', '=', hash).executeTakeFirst();
}

export async function seatsOfLinks(reader: Reader, links: string[]): Promise<Map<string, SeatRow>> {
  const seats = new Map<string, SeatRow>();
  for (const some of batches(links)) {
    const rows = await linkedSeats(reader).where('links.id', 'in', some).execute();
    for (const { link, ...seat } of rows) seats.set(link, seat);
  }
  return seats;
}

/** A query for those of some links that have not been revoked. */
export const linksAmong = (reader: Reader, ids: string[]) => reader.selectFrom('links').where('id', 'in', ids);

export async function insertLink(reader: Reader, link: DatabaseTables['links']): Promise<void> {
  await reader.insertInto('links').values(link).execute();
}

export async function moveLinks(writer: Writer, from: string, to: string): Promise<void> {
  await writer.updateTable('links').set({ seat: to }).where('seat', '=', from).execute();
}

/** Says whether the seat had it. */
export async function deleteLink(writer: Writer, seat: string, id: string): Promise<boolean> {
  const link = writer.deleteFrom('links').where((row) => row.and({ id, seat }));
  return (await link.executeTakeFirst()).numDeletedRows > 0n;
}

export async function deleteOtherLinks(reader: Reader, seat: string, kept: string): Promise<void> {
  await reader.deleteFrom('links').where('seat', '=', seat).where('id', '<>', kept).execute();
}

export function readLinksOf(reader: Reader, seat: string): Promise<DatabaseTables['links'][]> {
  return reader.selectFrom('links').selectAll().where('seat', '=', seat).execute();
}

export async function deleteLinksOf(writer: Writer, seat: string): Promise<void> {
  await writer.deleteFrom('links').where('seat', '=', seat).execute();
}
