import type { Reader, StoredRound, Writer } from './tables.ts';

const COLUMNS = ['round', 'attempt', 'rules_version', 'snapshot', 'entries'] as const;

/** Which playing of a round it is, and when it was published here, if it was. */
export interface RoundHeading {
  round: number;
  attempt: number;
  published_at: string | null;
}

/** One round, or one attempt at it. */
interface Which {
  round: number;
  attempt?: number;
}

const roundsOf = (reader: Reader, game: string) => reader.selectFrom('rounds').where('game', '=', game);

const one = (reader: Reader, game: string, { round, attempt }: Which) =>
  roundsOf(reader, game).where((held) => held.and({ round, attempt }));

/** The rounds before one, oldest first. */
export function listHeadings(reader: Reader, game: string, before: number): Promise<RoundHeading[]> {
  const headings = roundsOf(reader, game).select(['round', 'attempt', 'published_at']);
  return headings.where('round', '<', before).orderBy('round').execute();
}

export function findHeading(reader: Reader, game: string, which: Which): Promise<RoundHeading | undefined> {
  return one(reader, game, which).select(['round', 'attempt', 'published_at']).executeTakeFirst();
}

export async function publishedAt(reader: Reader, game: string, which: Which): Promise<string | undefined> {
  return (await findHeading(reader, game, which))?.published_at ?? undefined;
}

export async function firstRoundOf(reader: Reader, game: string): Promise<number | undefined> {
  return (await roundsOf(reader, game).select('round').orderBy('round').limit(1).executeTakeFirst())?.round;
}

export function findRound(reader: Reader, game: string, which: Which): Promise<StoredRound | undefined> {
  return one(reader, game, which).select(COLUMNS).executeTakeFirst();
}

/** All of a game's rounds, or those from one and before another, oldest first. */
export function readRounds(
  reader: Reader,
  game: string,
  span?: [from: number, before: number],
): Promise<StoredRound[]> {
  const all = roundsOf(reader, game).select(COLUMNS).orderBy('round');
  return (span ? all.where('round', '>=', span[0]).where('round', '<', span[1]) : all).execute();
}

export async function writeRound(writer: Writer, game: string, round: StoredRound): Promise<void> {
  await writer
    .insertInto('rounds')
    .values({ game, ...round })
    .onConflict((conflict) => conflict.columns(['game', 'round']).doUpdateSet(round))
    .execute();
}

/** Gives the open round all that was played in it, and returns its attempt. */
export async function closeRound(
  writer: Writer,
  game: string,
  { round, ...played }: Pick<StoredRound, 'round' | 'entries' | 'rules_version'> & { published_at: string },
): Promise<number> {
  const update = writer.updateTable('rounds').where((row) => row.and({ game, round }));
  return (await update.set(played).returning('attempt').executeTakeFirstOrThrow()).attempt;
}

export async function deleteRoundsFrom(writer: Writer, game: string, round: number): Promise<void> {
  await writer.deleteFrom('rounds').where('game', '=', game).where('round', '>=', round).execute();
}
