import { Migrator, sql, type Kysely, type Migration } from 'kysely';
import { InputError } from '../../kernel/index.ts';
import { newId } from '../secrets.ts';
import { DISCORD_TABLES } from './discord-tables.ts';
import type { Reader } from './tables.ts';

const GAME = 'game text not null references games (id) on delete cascade';
const ROUND = `${GAME}, round integer not null`;

const firstTables = (binary: string) => [
  `create table properties (name text primary key, value text not null)`,
  `create table games (id text primary key, ruleset text not null, title text not null, revision text not null,
    round integer not null, ended integer not null, deadline text, announced integer not null, settings text not null,
    created_at text not null)`,
  `create table origins (${GAME} primary key, seed text not null, commitment text not null, scenario text not null)`,
  `create table rounds (${ROUND}, attempt integer not null, rules_version integer not null, published_at text,
    snapshot text not null, entries text not null, primary key (game, round))`,
  `create table withdrawals (${ROUND}, attempt integer not null, published_at text, entries text not null,
    primary key (game, round, attempt))`,
  `create table pictures (${GAME}, hash text not null, type text not null, bytes ${binary} not null,
    primary key (game, hash))`,
  `create table picture_viewers (${GAME}, hash text not null, viewer text not null, primary key (game, hash, viewer))`,
  `create table seats (id text primary key, game text references games (id) on delete cascade, role text not null,
    name text not null, side text, battlegroup text, unit text, created_at text not null, unique (game, unit))`,
  `create table links (id text primary key, seat text not null references seats (id) on delete cascade,
    hash text not null unique, opens text references games (id) on delete set null, created_at text not null)`,
  `create index links_by_seat on links (seat)`,
  `create table sessions (hash text not null, link text not null references links (id) on delete cascade,
    browser text not null, primary key (hash, link))`,
  `create index sessions_by_link on sessions (link)`,
  `create table feeds (${GAME}, viewer text not null, latest integer not null, primary key (game, viewer))`,
  `create table changes (${GAME}, viewer text not null, id integer not null, data text not null,
    primary key (game, viewer, id))`,
  `create table requests (${ROUND}, seat text not null, key text not null, fingerprint text not null,
    reply text not null, primary key (game, seat, key))`,
  `create table outbox (${GAME}, id integer not null, data text not null, attempts integer not null,
    due_at text not null, primary key (game, id))`,
  `create table orders (${ROUND}, unit text not null, side text not null, group_hash text, data text not null,
    primary key (game, round, unit))`,
  `create index orders_by_group on orders (game, round, group_hash)`,
  `create table posts (${ROUND}, unit text not null, data text not null, primary key (game, round, unit))`,
  `create table ready (${ROUND}, side text not null, battlegroup text not null,
    primary key (game, round, side, battlegroup))`,
  `create table amendments (${ROUND}, data text not null, primary key (game, round))`,
  `create table drafts (${ROUND}, id text not null, resolved_at text not null, stale text not null,
    entries text not null, next text not null, primary key (game))`,
];

const SEASON_TABLES = [
  `alter table links add column made_by text`,
  `alter table seats add column player text`,
  `alter table seats add column formers text`,
  `create table seat_units (${GAME}, unit text not null, seat text not null references seats (id) on delete cascade,
    primary key (game, unit))`,
  `create table successions (${GAME} primary key, next text not null unique references games (id) on delete cascade)`,
  `create table journal (${ROUND}, id integer not null, made_by text not null, made_at text not null, data text not null,
    primary key (game, id))`,
];

const OVER_DAYS_TABLES = [
  `alter table turns add column claim_at text`,
  `create table table_notices (${GAME}, side text not null, seat text not null references seats (id) on delete cascade,
    origin text not null, account text, code text unique, code_until text, due_at text, primary key (game, side))`,
  `create index table_notices_by_time on table_notices (due_at)`,
  `create table table_talk (${GAME}, id integer not null, side text not null, key text, said_at text not null,
    text text not null, primary key (game, id))`,
];

/** By name, in order. One that has been released never changes: add another. */
const migrations = (binary: string): Record<string, Migration> => ({
  '001-games': {
    async up(database: Kysely<unknown>) {
      for (const statement of firstTables(binary)) await sql.raw(statement).execute(database);
      await sql`insert into properties values ('installation', ${newId()})`.execute(database);
    },
  },
  '002-turns': {
    async up(database: Kysely<unknown>) {
      await sql.raw(`create table turns (${GAME} primary key, side text, due_at text)`).execute(database);
      await sql`create index turns_by_time on turns (due_at)`.execute(database);
    },
  },
  '003-stances': {
    async up(database: Kysely<unknown>) {
      await sql.raw(`create table stances (${GAME} primary key, data text not null)`).execute(database);
    },
  },
  '004-discord': {
    async up(database: Kysely<unknown>) {
      for (const statement of DISCORD_TABLES) await sql.raw(statement).execute(database);
    },
  },
  '005-queries': {
    async up(database: Kysely<unknown>) {
      const columns = `${ROUND}, id text not null, place integer not null, data text not null`;
      await sql.raw(`create table queries (${columns}, primary key (game, round, id))`).execute(database);
    },
  },
  '006-seasons': {
    async up(database: Kysely<unknown>) {
      for (const statement of SEASON_TABLES) await sql.raw(statement).execute(database);
    },
  },
  '007-notes': {
    async up(database: Kysely<unknown>) {
      await sql.raw(`create table notes (${GAME} primary key, text text not null)`).execute(database);
    },
  },
  '008-over-days': {
    async up(database: Kysely<unknown>) {
      for (const statement of OVER_DAYS_TABLES) await sql.raw(statement).execute(database);
    },
  },
});

/** Brings a database's tables up to date, or up to a named migration. `binary` is its name for a column of bytes. */
export async function migrate(db: Reader, binary: string, last?: string, migrationTableSchema?: string): Promise<void> {
  const known = migrations(binary);
  const provider = { getMigrations: () => Promise.resolve(known) };
  const migrator = new Migrator({ db, provider, migrationTableSchema });
  const { error } = await (last === undefined ? migrator.migrateToLatest() : migrator.migrateTo(last));
  if (!(error instanceof Error)) return;
  if (!/previously executed migration|^migration ".*" doesn't exist/.test(error.message)) throw error;
  throw new InputError('It was written by a newer Sandtable. Upgrade to open it.');
}
