import type { GameSummary, Role, SeatInfo } from '../api/index.ts';
import { digest, newId, newToken } from '../secrets.ts';
import { listGames } from '../storage/games.ts';
import { deleteSessions, insertSession, readSession } from '../storage/sessions.ts';
import type { Reader } from '../storage/tables.ts';
import type { Actor } from './actor.ts';
import type { Holding } from './links.ts';

/** Whoever makes a request. */
export interface Caller {
  holdings: Holding[];
  /** Set if it came with a cookie that we know. */
  browser?: string;
}

export async function findSession(reader: Reader, cookie: string): Promise<Caller> {
  const rows = await readSession(reader, digest(cookie));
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
  await insertSession(reader, digest(cookie), browser, [link, ...held]);
  return cookie;
}

export async function signOut(reader: Reader, { browser, holdings }: Caller, seat?: string): Promise<void> {
  const links = holdings.filter((holding) => seat === undefined || holding.seat.id === seat).map(({ link }) => link);
  if (browser === undefined || links.length === 0) return;
  await deleteSessions(reader, browser, links);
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
  const ids = caller.holdings.map(({ seat }) => seat.game ?? '');
  const rows = await listGames(reader, hostHolding(caller) ? undefined : ids);
  return rows.map((row) => ({
    ...row,
    ended: row.ended === 1,
    seats: seatsIn(caller, row.id).map(({ seat }) => seat),
  }));
}
