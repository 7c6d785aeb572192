import { must, type Game } from '../../kernel/index.ts';
import { newId } from '../secrets.ts';
import { ACCESS, advance } from './feeds.ts';
import { findOpenRound, insertGameRow, updateGame } from './games.ts';
import { insertOrigin, readOrigin } from './origins.ts';
import { readRounds, writeRound } from './rounds.ts';
import { storedRound, type StoredGame } from './stored-game.ts';
import type { GameRow, Reader, Writer } from './tables.ts';
import { insertWithdrawal, listWithdrawals, readWithdrawals } from './withdrawals.ts';

// A game's record is spread over four tables: games, origins, rounds and withdrawals.

export interface NewGame {
  id: string;
  title: string;
  ended: boolean;
  /** As `campaignSettings` or `tableSettings` wrote them. */
  settings: string;
  deadline?: string | null;
  stored: StoredGame;
}

/** Stores a game, unless one has its id already, and says whether it did. */
export async function insertGame(writer: Writer, game: NewGame, now: string): Promise<boolean> {
  const { id, settings } = game;
  const { ruleset, rounds, withdrawn, ...origin } = game.stored;
  const row: GameRow = {
    id,
    ruleset,
    title: game.title.replace(/\p{Cc}/gu, ' '),
    revision: newId(),
    round: must(rounds.at(-1), 'a round').round,
    ended: Number(game.ended),
    deadline: game.deadline ?? null,
    announced: 0,
    settings,
    created_at: now,
  };
  if (!(await insertGameRow(writer, row))) return false;
  await advance(writer, id, ACCESS);
  await insertOrigin(writer, id, origin);
  for (const round of rounds) await writeRound(writer, id, round);
  for (const round of withdrawn) await insertWithdrawal(writer, id, round);
  return true;
}

/** Stores the commands played on a game that was opened at its stored open round. */
export async function storePlay(writer: Writer, id: string, game: Game): Promise<void> {
  for (const record of game.rounds) await writeRound(writer, id, storedRound(record));
  const { round, result } = game.state;
  await updateGame(writer, id, { revision: newId(), round, ended: Number(result !== null) });
}

/** A game's open round, which is enough to play on, and the revision that it is. */
export async function readOpenRound(
  reader: Reader,
  id: string,
): Promise<{ revision: string; stored: StoredGame } | null> {
  const found = await findOpenRound(reader, id);
  if (!found) return null;
  const { revision, ruleset, seed, commitment, scenario, ...open } = found;
  // Play needs to know only that a round was withdrawn, to count its attempts.
  const withdrawn = (await listWithdrawals(reader, id)).map(({ round, attempt }) => ({
    round,
    attempt,
    entries: '[]',
  }));
  return { revision, stored: { ruleset, seed, commitment, scenario, rounds: [open], withdrawn } };
}

export async function readWholeGame(reader: Reader, { id, ruleset }: GameRow): Promise<StoredGame> {
  return {
    ruleset,
    ...(await readOrigin(reader, id)),
    rounds: await readRounds(reader, id),
    withdrawn: await readWithdrawals(reader, id),
  };
}
