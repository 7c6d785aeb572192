import type { SeatInfo } from '../api/index.ts';
import type { Context } from '../context.ts';
import { digest, newId, newToken } from '../secrets.ts';
import { ACCESS, advance } from '../storage/feeds.ts';
import { listGames } from '../storage/games.ts';
import { deleteOtherLinks, findLinkByHash, insertLink } from '../storage/links.ts';
import { ensureSeat, HOST_SEAT } from '../storage/seats.ts';
import type { Reader } from '../storage/tables.ts';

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
  await insertLink(writer, row);
  return link;
}

/** What a token opens: its seat, and the game to go to. */
export async function findLink(reader: Reader, token: string): Promise<(Holding & { opens: string | null }) | null> {
  const found = await findLinkByHash(reader, digest(token));
  if (!found) return null;
  const { link, opens, ...seat } = found;
  return { link, seat, opens: seat.game ?? opens };
}

/** A new link for the host. Only hashes are stored, so an old one cannot be shown again, though it still works. */
export async function makeHostLink(context: Context, opens?: string): Promise<MadeLink> {
  const { reader } = context.database;
  await ensureSeat(reader, { ...HOST_SEAT, created_at: context.now() });
  return makeLink(reader, HOST_SEAT.id, { by: 'The server', at: context.now() }, opens);
}

export async function revokeHostLinks({ database }: Context, kept: string): Promise<void> {
  await deleteOtherLinks(database.reader, HOST_SEAT.id, kept);
  for (const { id } of await listGames(database.reader)) {
    await database.change(id, (writer) => advance(writer, id, ACCESS));
  }
}
