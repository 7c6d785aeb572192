import type { Updateable } from 'kysely';
import { must, type Game } from '../../kernel/index.ts';
import { newId } from '../secrets.ts';
import { ACCESS, advance } from './changes.ts';
import { storedRound, type StoredGame } from './stored-game.ts';
import type { GameRow, Reader, Writer } from './tables.ts';

export const ROUND_COLUMNS = ['round', 'attempt', 'rules_version', 'snapshot', 'entries'] as const;

export interface NewGame {
  id: string;
  title: string;
  ended: boolean;
  settings: object;
  deadline?: string | null;
  stored: StoredGame;
}

/** Stores a game, unless one has its id already, and says whether it did. */
export async function insertGame(writer: Writer, game: NewGame, now: string): Promise<boolean> {
  const { ruleset, rounds, withdrawn, ...origin } = game.stored;
  const row: GameRow = {
    id: game.id,
    ruleset,
    title: game.title.replace(/\p{Cc}/gu, ' '),
    revision: newId(),
    round: must(rounds.at(-1), 'a round').round,
    ended: Number(game.ended),
    deadline: game.deadline ?? null,
    announced: 0,
    settings: JSON.stringify(game.settings),
    created_at: now,
  };
  const insert = writer.insertInto('games').values(row);
  if (
    !(await insert
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst())
  )
    return false;

  await advance(writer, game.id, ACCESS);
  const owner = { game: game.id };
  await writer
    .insertInto('origins')
    .values({ ...owner, ...origin })
    .execute();
  for (const round of rounds)
    await writer
      .insertInto('rounds')
      .values({ ...owner, ...round })
      .execute();
  for (const round of withdrawn)
    await writer
      .insertInto('withdrawals')
      .values({ ...owner, ...round })
      .execute();
  return true;
}

export async function updateGame(writer: Writer, id: string, changes: Updateable<GameRow>): Promise<void> {
  await writer.updateTable('games').set(changes).where('id', '=', id).execute();
}

/** Stores the commands played on a game that was opened at its stored open round. */
export async function storePlay(writer: Writer, id: string, game: Game): Promise<void> {
  for (const record of game.rounds) {
    const round = storedRound(record);
    await writer
      .insertInto('rounds')
      .values({ game: id, ...round })
      .onConflict((conflict) => conflict.columns(['game', 'round']).doUpdateSet(round))
      .execute();
  }
  await updateGame(writer, id, {
    revision: newId(),
    round: game.state.round,
    ended: Number(game.state.result !== null),
  });
}

/** A game's open round, which is enough to play on, and the revision that it is. */
export async function readOpenRound(
  reader: Reader,
  id: string,
): Promise<{ revision: string; stored: StoredGame } | null> {
  // One statement, so that the revision and the round belong together.
  const found = await reader
    .selectFrom('games')
    .innerJoin('origins', 'origins.game', 'games.id')
    .innerJoin('rounds', (join) => join.onRef('rounds.game', '=', 'games.id').onRef('rounds.round', '=', 'games.round'))
    .select(['revision', 'ruleset', 'seed', 'commitment', 'scenario'])
    .select(['rounds.round', 'attempt', 'rules_version', 'snapshot', 'entries'])
    .where('games.id', '=', id)
    .executeTakeFirst();
  if (!found) return null;
  const { revision, ruleset, seed, commitment, scenario, ...round } = found;
  // Play needs to know only that a round was withdrawn, to count its attempts.
  const withdrawals = await reader
    .selectFrom('withdrawals')
    .select(['round', 'attempt'])
    .where('game', '=', id)
    .execute();
  const withdrawn = withdrawals.map((withdrawal) => ({ ...withdrawal, entries: '[]' }));
  return { revision, stored: { ruleset, seed, commitment, scenario, rounds: [round], withdrawn } };
}

export async function readWholeGame(reader: Reader, { id, ruleset }: GameRow): Promise<StoredGame> {
  const origin = reader.selectFrom('origins').select(['seed', 'commitment', 'scenario']).where('game', '=', id);
  const rounds = reader.selectFrom('rounds').select(ROUND_COLUMNS).where('game', '=', id).orderBy('round');
  const withdrawn = reader.selectFrom('withdrawals').select(['round', 'attempt', 'entries']).where('game', '=', id);
  return {
    ruleset,
    ...(await origin.executeTakeFirstOrThrow()),
    rounds: await rounds.execute(),
    withdrawn: await withdrawn.orderBy('round').orderBy('attempt').execute(),
  };
}
