import { linkedSeats, linksAmong } from './links.ts';
import type { Reader } from './tables.ts';

/** The seats that a cookie holds, the newest link first. */
export function readSession(reader: Reader, hash: string) {
  return linkedSeats(reader)
    .innerJoin('sessions', 'sessions.link', 'links.id')
    .select('browser')
    .where('sessions.hash', '=', hash)
    .orderBy('links.created_at', 'desc')
    .execute();
}

/** A link that has been revoked meanwhile is left out. */
export async function insertSession(reader: Reader, hash: string, browser: string, links: string[]): Promise<void> {
  const rows = linksAmong(reader, links).select((row) => [
    row.val(hash).as('hash'),
    'id',
    row.val(browser).as('browser'),
  ]);
  await reader.insertInto('sessions').columns(['hash', 'link', 'browser']).expression(rows).execute();
}

export async function deleteSessions(reader: Reader, browser: string, links: string[]): Promise<void> {
  await reader.deleteFrom('sessions').where('link', 'in', links).where('browser', '=', browser).execute();
}

export function readSessionsOf(reader: Reader, seat: string) {
  const sessions = reader.selectFrom('sessions').innerJoin('links', 'links.id', 'sessions.link');
  return sessions.select(['sessions.hash', 'link', 'browser']).where('seat', '=', seat).execute();
}
