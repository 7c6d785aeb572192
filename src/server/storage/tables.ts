import type { Kysely, Transaction } from 'kysely';
import type { Role } from '../api/index.ts';
import type { DiscordTables } from './discord-tables.ts';

// Both databases hold JSON and times (ISO 8601, in UTC) as text, and flags as 0 or 1, so that one query serves both.

export interface GameRow {
  id: string;
  ruleset: string;
  title: string;
  /** New and random whenever the record changes. Caches are keyed by it. */
  revision: string;
  round: number;
  ended: number;
  deadline: string | null;
  /** Whether the deadline's passing has been announced. */
  announced: number;
  settings: string;
  created_at: string;
}

export interface StoredRound {
  round: number;
  attempt: number;
  rules_version: number;
  snapshot: string;
  entries: string;
}

export interface SeatRow {
  id: string;
  game: string | null;
  role: Role;
  name: string;
  side: string | null;
  battlegroup: string | null;
  unit: string | null;
}

interface InGame {
  game: string;
}

interface InRound extends InGame {
  round: number;
}

export interface DatabaseTables extends DiscordTables {
  /** Facts about the installation. */
  properties: { name: string; value: string };
  games: GameRow;
  /** What a game never changes, kept apart so that its row stays small. */
  origins: InGame & { seed: string; commitment: string; scenario: string };
  rounds: InGame & StoredRound & { published_at: string | null };
  withdrawals: InRound & { attempt: number; entries: string; published_at: string | null };
  pictures: InGame & { hash: string; type: string; bytes: Uint8Array };
  picture_viewers: InGame & { hash: string; viewer: string };
  /** `player` is the roster's name for a player. `formers` lists the same person's seats in earlier campaigns, the latest first. */
  seats: SeatRow & { created_at: string; player: string | null; formers: string | null };
  /** The units that a player has claimed or been given, besides the seat's own. */
  seat_units: InGame & { unit: string; seat: string };
  /** The campaign that a campaign's survivors went on to. */
  successions: InGame & { next: string };
  /** Who changed what, and when. */
  journal: InRound & { id: number; made_by: string; made_at: string; data: string };
  /** `opens` is the game that a host's link leads to. */
  links: { id: string; seat: string; hash: string; opens: string | null; created_at: string; made_by: string | null };
  /** A row for each link that a cookie stands for. A browser's successive cookies share `browser`. */
  sessions: { hash: string; link: string; browser: string };
  /** Each viewer's changes are numbered by themselves, so that a gap tells nothing. */
  feeds: InGame & { viewer: string; latest: number };
  changes: InGame & { viewer: string; id: number; data: string };
  /** Replies by idempotency key. */
  requests: InRound & { seat: string; key: string; fingerprint: string; reply: string };
  outbox: InGame & { id: number; data: string; attempts: number; due_at: string };
  orders: InRound & { unit: string; side: string; group_hash: string | null; data: string };
  /** Whose turn it is at a table, when the server is to take it for them, and when their time runs out. */
  turns: InGame & { side: string | null; due_at: string | null; claim_at: string | null };
  /** A side that has asked to be told of its turns. `account` is the Discord user to ping, and `code` a hash. */
  table_notices: InGame & {
    side: string;
    seat: string;
    origin: string;
    account: string | null;
    code: string | null;
    code_until: string | null;
    due_at: string | null;
  };
  table_talk: InGame & { id: number; side: string; key: string | null; said_at: string; text: string };
  /** The posts that have been read about a unit. */
  posts: InRound & { unit: string; data: string };
  /** The posts that need a person. `place` keeps them in the order that they were read. */
  queries: InRound & { id: string; place: number; data: string };
  ready: InRound & { side: string; battlegroup: string };
  amendments: InRound & { data: string };
  /** What the enemy staff is to do with each unit. */
  stances: InGame & { data: string };
  /** The GM's own, once they differ from the scenario's. */
  notes: InGame & { text: string };
  /** The round's entries and the next round, as publishing will store them. */
  drafts: InRound & { id: string; resolved_at: string; stale: string; entries: string; next: string };
}

export type Reader = Kysely<DatabaseTables>;
export type Writer = Transaction<DatabaseTables>;

/** A list in slices that stay under both databases' limits on parameters. */
export function* batches<T>(items: readonly T[], size = 500): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
