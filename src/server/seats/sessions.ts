import type { GameSummary, Role, SeatInfo } from '../api/index.ts';
import { digest, newId, newToken } from '../secrets.ts';
import type { Reader } from '../storage/tables.ts';
import type { Actor } from './actor.ts';
import { linkedSeats, type Holding } from './links.ts';

/** Whoever makes a request. */
export interface Caller {
  holdings: Holding[];
  /** Set if it came with a cookie that we know. */
  browser?: string;
}

export async function findSession(reader: Reader, cookie: string): Promise<Caller> {
  const rows = await linkedSeats(reader)
    .innerJoin('sessions', 'sessions.link', 'links.id')
    .select('browser')
    .where('sessions.hash', '=', digest(cookie))
    .orderBy('links.created_at', 'desc')
    .execute();
  const holdings = rows.map(({ link, id, game, role, name, side, battlegroup, unit }) => ({
    link,
    seat: { id, game, role, name, side, battlegroup, unit },
  }));
  return { holdings, browser: rows[0]?.browser };
}

/** A new cookie, for a link and those that the browser held before. One that somebody planted there gains nothing. */
export async function signIn(reader: Reader, caller: Caller, link: string): Promise<string> {
  const cookie = newToken();
  const { browser = newId() } = caller;
  const held = caller.browser === undefined ? [] : caller.holdings.map((holding) => holding.link);
  await reader
    .insertInto('sessions')
    .columns(['hash', 'link', 'browser'])
    .expression((query) =>
      query
        .selectFrom('links')
        .select([query.val(digest(cookie)).as('hash'), 'id', query.val(browser).as('browser')])
        .where('id', 'in', [link, ...held]),
    )
    .execute();
  return cookie;
}

export async function signOut(reader: Reader, { browser, holdings }: Caller, seat?: string): Promise<void> {
  const links = holdings.filter((holding) => seat === undefined || holding.seat.id === seat).map(({ link }) => link);
  if (browser === undefined || links.length === 0) return;
  await reader.deleteFrom('sessions').where('link', 'in', links).where('browser', '=', browser).execute();
}

const PRECEDENCE: readonly Role[] = ['gm', 'taccom', 'player', 'spectator', 'recruit'];

/** A caller's seats in a game, the highest first. The host sits as the GM of every game. */
export function seatsIn({ holdings }: Caller, game: string): { link: string; seat: Actor }[] {
  const seated = (seat: SeatInfo): Actor => ({ ...seat, game, role: seat.role === 'host' ? 'gm' : seat.role });
  return holdings
    .filter(({ seat }) => seat.game === game || seat.role === 'host')
    .filter(({ seat }, index, held) => held.findIndex((other) => other.seat.id === seat.id) === index)
    .map(({ link, seat }) => ({ link, seat: seated(seat) }))
    .sort((a, b) => PRECEDENCE.indexOf(a.seat.role) - PRECEDENCE.indexOf(b.seat.role));
}

export function hostHolding({ holdings }: Caller): Holding | undefined {
  return holdings.find(({ seat }) => seat.role === 'host');
}

/** The games in which a caller has a seat, the newest first. */
export async function gamesOf(reader: Reader, caller: Caller): Promise<GameSummary[]> {
  if (caller.holdings.length === 0) return [];
  const all = reader.selectFrom('games').select(['id', 'ruleset', 'title', 'round', 'deadline', 'ended']);
  const ids = caller.holdings.map(({ seat }) => seat.game ?? '');
  const rows = await (hostHolding(caller) ? all : all.where('id', 'in', ids)).orderBy('created_at', 'desc').execute();
  return rows.map((row) => ({
    ...row,
    ended: row.ended === 1,
    seats: seatsIn(caller, row.id).map(({ seat }) => seat),
  }));
}
