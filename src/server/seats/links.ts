import type { SeatInfo } from '../api/index.ts';
import type { Context } from '../context.ts';
import { digest, newId, newToken } from '../secrets.ts';
import { ACCESS, advance } from '../storage/changes.ts';
import { batches, type Reader } from '../storage/tables.ts';

// prettier-ignore
export const SEAT_COLUMNS = [
  'seats.id', 'seats.game', 'seats.role', 'seats.name', 'seats.side', 'seats.battlegroup', 'seats.unit',
] as const;

/** A seat, and the link that it is held by. */
export interface Holding {
  link: string;
  seat: SeatInfo;
}

export interface MadeLink {
  id: string;
  token: string;
}

/** The token is after the `#`, which a browser sends to no server, so it reaches no log. */
export const linkUrl = (origin: string, token: string): string => `${origin}/join#${token}`;

/** Who makes a link, and when. */
export interface Making {
  by: string;
  at: string;
}

export async function makeLink(writer: Reader, seat: string, { by, at }: Making, opens?: string): Promise<MadeLink> {
  const link = { id: newId(), token: newToken() };
  const row = { id: link.id, seat, hash: digest(link.token), opens: opens ?? null, created_at: at, made_by: by };
  await writer.insertInto('links').values(row).execute();
  return link;
}

/** A query for links with their seats. */
export function linkedSeats(reader: Reader) {
  return reader
    .selectFrom('links')
    .innerJoin('seats', 'seats.id', 'links.seat')
    .select(SEAT_COLUMNS)
    .select('links.id as link');
}

/** What a token opens: its seat, and the game to go to. */
export async function findLink(reader: Reader, token: string): Promise<(Holding & { opens: string | null }) | null> {
  const found = await linkedSeats(reader).select('opens').where('hash', '=', digest(token)).executeTakeFirst();
  if (!found) return null;
  const { link, opens, ...seat } = found;
  return { link, seat, opens: seat.game ?? opens };
}

export async function seatsOfLinks(reader: Reader, links: string[]): Promise<Map<string, SeatInfo>> {
  const seats = new Map<string, SeatInfo>();
  for (const some of batches(links)) {
    const rows = await linkedSeats(reader).where('links.id', 'in', some).execute();
    for (const { link, ...seat } of rows) seats.set(link, seat);
  }
  return seats;
}

const HOST = 'host';

/** A new link for the host. Only hashes are stored, so an old one cannot be shown again, though it still works. */
export async function makeHostLink(context: Context, opens?: string): Promise<MadeLink> {
  const { reader } = context.database;
  await reader
    .insertInto('seats')
    .values({ id: HOST, role: 'host', name: 'Host', created_at: context.now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return makeLink(reader, HOST, { by: 'The server', at: context.now() }, opens);
}

export async function revokeHostLinks({ database }: Context, kept: string): Promise<void> {
  await database.reader.deleteFrom('links').where('seat', '=', HOST).where('id', '<>', kept).execute();
  for (const { id } of await database.reader.selectFrom('games').select('id').execute()) {
    await database.change(id, (writer) => advance(writer, id, ACCESS));
  }
}
