export interface ChannelRow {
  channel: string;
  game: string;
  side: string;
  battlegroup: string | null;
  /** When it was linked, or a round was last rolled back. Earlier posts are not read, unless they have been already. */
  since: string;
  /** The round and attempt that it last had a reminder for. */
  reminded: string | null;
  trouble: string | null;
}

export interface LetterRow {
  game: string;
  /** What it is for. Writing under a key again changes the message, and does not add one. */
  key: string;
  /** Counts up within a game, and changes with the letter's contents. */
  id: number;
  address: string;
  data: string;
  /** Its id in Discord, once it has been posted. */
  message: string | null;
  nonce: string;
  /** Null when Discord has it as it stands or, if it has `trouble`, has turned it down. */
  due_at: string | null;
  attempts: number;
  trouble: string | null;
  round: number;
}

export interface DiscordTables {
  discord_links: { game: string; data: string };
  discord_channels: ChannelRow;
  /** Seats that were made for a Discord user. A player's is that user's claim to its unit. */
  discord_seats: { seat: string; account: string };
  discord_posts: { game: string; id: string; channel: string; round: number; author: string; data: string };
  discord_letters: LetterRow;
  /** At most one row: which server holds the gateway, and what it has to say. */
  discord_lease: { id: number; holder: string; until: string; data: string };
}

const GAME = 'game text not null references games (id) on delete cascade';

export const DISCORD_TABLES = [
  `create table discord_links (${GAME} primary key, data text not null)`,
  `create table discord_channels (channel text primary key, ${GAME}, side text not null, battlegroup text,
    since text not null, reminded text, trouble text)`,
  `create table discord_seats (seat text primary key references seats (id) on delete cascade, account text not null)`,
  `create index discord_seats_by_account on discord_seats (account)`,
  `create table discord_posts (${GAME}, id text not null, channel text not null, round integer not null,
    author text not null, data text not null, primary key (game, id))`,
  `create index discord_posts_by_author on discord_posts (channel, round, author)`,
  `create table discord_letters (${GAME}, key text not null, id integer not null, address text not null,
    data text not null, message text, nonce text not null, due_at text, attempts integer not null, trouble text,
    round integer not null, primary key (game, key))`,
  `create index discord_letters_unsent on discord_letters (game, address, id) where due_at is not null`,
  `create table discord_lease (id integer primary key, holder text not null, until text not null, data text not null)`,
];
