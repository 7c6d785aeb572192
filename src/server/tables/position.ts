import { must, REFEREE, replayFor, SPECTATOR, type RoundRecord, type Seat } from '../../kernel/index.ts';
import { roundWord } from '../../kernel/phrases.ts';
import { rulesetNamed } from '../../rulesets/index.ts';
import type { ListedTable, TablePosition, TableRecord } from '../api/index.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { slug, type Download } from '../replies.ts';
import { viewerOf, type Actor } from '../seats/actor.ts';
import { hostHolding, seatsIn, type Caller } from '../seats/sessions.ts';
import { latestChanges } from '../storage/feeds.ts';
import { listSkirmishGames } from '../storage/games.ts';
import { readPictures } from '../storage/pictures.ts';
import { readWholeGame } from '../storage/records.ts';
import { readRounds } from '../storage/rounds.ts';
import { roundRecord } from '../storage/stored-game.ts';
import { findTurn } from '../storage/turns.ts';
import { revisionOf } from './asides.ts';
import { clockOf } from './clock.ts';
import { hasSecrets, readTable, viewerAt, type OpenTable } from './open.ts';
import { canUndo } from './play.ts';

/** What a viewer saw from a round on, up to the table's position. */
async function recordFrom({ database }: Context, table: OpenTable, viewer: Seat, first: number): Promise<TableRecord> {
  const { row, ruleset, game } = table;
  const earlier = await readRounds(database.reader, row.id, [first, game.state.round]);
  const records: RoundRecord[] = [...earlier.map((stored) => roundRecord(stored)), ...game.rounds];
  const replays = records.map((record) => ({ round: record.round, ...replayFor(ruleset, record, viewer) }));
  return { before: must(replays[0]).before, rounds: replays.map(({ round, seen }) => ({ round, seen })) };
}

export async function tablePosition(context: Context, actor: Actor, asked?: string): Promise<TablePosition> {
  const { reader } = context.database;
  // Read first: a revision older than its view costs a second look, where a newer one would pass a stale command.
  const latest = await latestChanges(reader, actor.game);
  const table = await readTable(context, actor.game);
  const { row, settings, ruleset, game } = table;
  const viewer = viewerAt(table, actor, asked);
  const toAct = ruleset.toAct(game.state);
  const turn = await findTurn(reader, row.id);
  return {
    ...{ id: row.id, ruleset: ruleset.id, title: row.title, briefing: settings.briefing, sides: settings.sides, toAct },
    seat: actor,
    side: viewer === SPECTATOR ? null : viewer,
    secrets: hasSecrets(table),
    revision: revisionOf(latest, viewer),
    cursor: latest.get(viewerOf(actor)) ?? 0,
    view: ruleset.view(game.state, viewer),
    recent: await recordFrom(context, table, viewer, game.state.round - 1),
    canUndo: settings.sides.some(({ id, bot }) => id === viewer && !bot) && canUndo(game, viewer),
    answerBy: settings.sides.some(({ id, bot }) => id === toAct && !bot) ? (turn?.due_at ?? null) : null,
    clock: clockOf(table, turn),
    forfeit: settings.forfeit ?? null,
    rematch: settings.rematch !== undefined,
  };
}

export async function tableReplay(context: Context, actor: Actor, asked?: string): Promise<TableRecord> {
  const table = await readTable(context, actor.game);
  const viewer = viewerAt(table, actor, asked);
  return recordFrom(context, table, table.game.state.result ? REFEREE : viewer, 0);
}

export async function exportTable(context: Context, id: string): Promise<Download> {
  const { reader } = context.database;
  const { row } = await readTable(context, id);
  if (!row.ended)
    throw new Declined('conflict', 'A saved game holds the dice to come, so it is given only once the game is over.');
  const parts = { stored: await readWholeGame(reader, row), pictures: await readPictures(reader, id, SPECTATOR) };
  const contents = await context.workers.run('writeTable', parts);
  return { type: 'application/json', name: `${slug(row.title)}.json`, attachment: true, contents };
}

export async function listTables({ database }: Context, caller: Caller): Promise<ListedTable[]> {
  if (caller.holdings.length === 0) return [];
  const ids = caller.holdings.map(({ seat }) => seat.game ?? '');
  const rows = await listSkirmishGames(database.reader, hostHolding(caller) ? undefined : ids);
  return rows.map((row) => {
    const seats = seatsIn(caller, row.id).map(({ seat }) => seat);
    const players = seats.filter(({ role }) => role === 'player');
    const awaited = row.sides.find(({ id, bot }) => id === row.toAct && !bot);
    const due = awaited && players.find(({ side }) => (side ?? awaited.id) === awaited.id);
    const seat = must(due ?? players[0] ?? seats[0]);
    return { ...row, seat, roundName: roundWord(rulesetNamed(row.ruleset)), waiting: due !== undefined };
  });
}
