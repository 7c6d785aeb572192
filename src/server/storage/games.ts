import type { Expression, Updateable } from 'kysely';
import { z } from 'zod';
import { must } from '../../kernel/index.ts';
import { settingsSchema, type Settings } from '../api/campaigns.ts';
import { tableSideSchema } from '../api/tables.ts';
import { jsonColumn } from './codec.ts';
import type { GameRow, Reader, Writer } from './tables.ts';

const tableSettingsSchema = z.object({
  sides: z.array(tableSideSchema),
  briefing: z.string(),
  answerSeconds: z.number(),
  /** How long a side may keep the other waiting. Only a game by link has a clock. */
  clockSeconds: z.number().optional(),
  /** The side that the game was claimed from. */
  forfeit: z.string().optional(),
  /** The id of the table that follows this one. */
  rematch: z.string().optional(),
  /** The id of the table at which its series goes on. */
  sequel: z.string().optional(),
});
export type TableSettings = z.infer<typeof tableSettingsSchema>;

export const campaignSettings = jsonColumn<Settings>('games.settings', settingsSchema);
export const tableSettings = jsonColumn('games.settings', tableSettingsSchema);

/** Says whether it did, which is not when a game has that id already. */
export async function insertGameRow(writer: Writer, row: GameRow): Promise<boolean> {
  const insert = writer.insertInto('games').values(row);
  const unlessTaken = insert.onConflict((conflict) => conflict.doNothing());
  return (await unlessTaken.returning('id').executeTakeFirst()) !== undefined;
}

export function findGame(reader: Reader, id: string): Promise<GameRow | undefined> {
  return reader.selectFrom('games').selectAll().where('id', '=', id).executeTakeFirst();
}

/**
 * Holds a game's lock until the transaction ends. An update is the one way of taking a lock that both databases have. `signal` is
 * worked out in the same statement, for its effect.
 */
export async function lockGame(writer: Writer, id: string, signal?: Expression<unknown>): Promise<GameRow | undefined> {
  const lock = writer
    .updateTable('games')
    .set((columns) => ({ round: columns.ref('round') }))
    .where('id', '=', id)
    .returningAll();
  const row = await lock
    .$if(signal !== undefined, (query) => query.returning((columns) => columns.parens(must(signal)).as('signal')))
    .executeTakeFirst();
  delete row?.signal;
  return row;
}

export async function updateGame(writer: Writer, id: string, changes: Updateable<GameRow>): Promise<void> {
  await writer.updateTable('games').set(changes).where('id', '=', id).execute();
}

/** Every other table's rows for the game go with it. */
export async function deleteGameRow(writer: Writer, id: string): Promise<void> {
  await writer.deleteFrom('games').where('id', '=', id).execute();
}

function newestFirst(reader: Reader, ids?: string[]) {
  const all = reader.selectFrom('games').orderBy('created_at', 'desc');
  return ids ? all.where('id', 'in', ids) : all;
}

/** Every game, or those with some ids, the newest first. */
export function listGames(reader: Reader, ids?: string[]) {
  return newestFirst(reader, ids).select(['id', 'ruleset', 'title', 'round', 'deadline', 'ended']).execute();
}

/** The same of skirmishes, each with the side whose turn it is. */
export async function listSkirmishGames(reader: Reader, ids?: string[]) {
  const rows = await newestFirst(reader, ids)
    .innerJoin('turns', 'turns.game', 'games.id')
    .select(['id', 'ruleset', 'title', 'round', 'settings', 'side as toAct'])
    .execute();
  return rows.map(({ settings, ...row }) => ({ ...row, sides: tableSettings.read(settings).sides }));
}

/** Those whose deadline has passed, and has not been announced. */
export function gamesPastDeadline(reader: Reader, now: string): Promise<{ id: string }[]> {
  const silent = reader.selectFrom('games').where((row) => row.and({ announced: 0, ended: 0 }));
  return silent.select('id').where('deadline', '<=', now).execute();
}

function withOpenRound(reader: Reader) {
  return reader
    .selectFrom('games')
    .innerJoin('rounds', (join) =>
      join.onRef('rounds.game', '=', 'games.id').onRef('rounds.round', '=', 'games.round'),
    );
}

/** Those whose deadline is yet to come, each with its open round's attempt. */
export function gamesBeforeDeadline(reader: Reader, now: string): Promise<(GameRow & { attempt: number })[]> {
  const games = withOpenRound(reader).selectAll('games').select('attempt');
  return games.where('ended', '=', 0).where('deadline', '>', now).execute();
}

/** One statement, so that the revision and the round belong together. */
export function findOpenRound(reader: Reader, id: string) {
  return withOpenRound(reader)
    .innerJoin('origins', 'origins.game', 'games.id')
    .select(['revision', 'ruleset', 'seed', 'commitment', 'scenario'])
    .select(['rounds.round', 'attempt', 'rules_version', 'snapshot', 'entries'])
    .where('games.id', '=', id)
    .executeTakeFirst();
}

/** The campaign whose survivors went on to another. */
export function gameBefore(reader: Reader, next: string): Promise<GameRow | undefined> {
  const earlier = reader.selectFrom('games').innerJoin('successions', 'successions.game', 'games.id');
  return earlier.selectAll('games').where('next', '=', next).executeTakeFirst();
}
