import { Game, must, opponentOf, SPECTATOR } from '../../kernel/index.ts';
import { randomSeed } from '../../platform/load.ts';
import type { Arrangement, SeatInfo } from '../api/index.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { everyViewer, type Actor } from '../seats/actor.ts';
import { makeLink, type MadeLink } from '../seats/links.ts';
import type { Seated } from '../seats/seats.ts';
import { newId } from '../secrets.ts';
import type { Source } from '../source.ts';
import { announce } from '../storage/changes.ts';
import { findGame, tableSettings, updateGame, type TableSettings } from '../storage/games.ts';
import { showPicture } from '../storage/picture-viewers.ts';
import { insertPicture, readPictures, type StoredPicture } from '../storage/pictures.ts';
import { insertGame } from '../storage/records.ts';
import { insertSeats, readSeats } from '../storage/seats.ts';
import { saveOf, storedGame } from '../storage/stored-game.ts';
import type { Writer } from '../storage/tables.ts';
import { withoutStandIn } from './absence.ts';
import { windClock } from './clock.ts';
import { carryNotices } from './notices.ts';
import { changeTable, sideNamed, skirmishNamed } from './open.ts';
import { storeTurn } from './turns.ts';

const DAY_SECONDS = 24 * 3600;

interface NewTable {
  game: Game;
  settings: TableSettings;
  pictures: StoredPicture[];
  oneScreen: boolean;
}

/** Stores a table with all its seats, and returns its id. */
export async function insertTable(
  writer: Writer,
  { game, settings, pictures, oneScreen }: NewTable,
  now: string,
): Promise<string> {
  const id = newId();
  const { title } = game.scenario;
  const ended = game.state.result !== null;
  await insertGame(
    writer,
    { id, title, ended, settings: tableSettings.write(settings), stored: storedGame(game.save()) },
    now,
  );
  for (const picture of pictures) {
    await insertPicture(writer, id, picture);
    await showPicture(writer, id, picture.hash, SPECTATOR);
  }
  const people = settings.sides.filter(({ bot }) => !bot).map(({ id: side, name }) => ({ side, name }));
  const players = oneScreen ? [{ side: null, name: 'Both sides' }] : people;
  const seats = [
    ...players.map((player) => ({ role: 'player' as const, ...player })),
    { role: 'spectator' as const, side: null, name: 'Spectator' },
  ];
  const rows = seats.map((seat) => ({ ...seat, id: newId(), game: id, created_at: now }));
  await insertSeats(writer, rows);
  const table = { ruleset: skirmishNamed(game.ruleset.id), game, settings };
  await storeTurn(writer, id, table, now);
  await windClock(writer, id, table, now);
  return id;
}

/** A new link to a seat. On one screen, the players' seat serves for either side. */
export async function linkTo(
  writer: Writer,
  game: string,
  wanted: Pick<SeatInfo, 'role' | 'side'>,
  now: string,
): Promise<Seated> {
  const seats = await readSeats(writer, game);
  const seat = seats.find(({ role, side }) => role === wanted.role && (side === null || side === wanted.side));
  if (!seat) throw new Declined('not-found', 'This table has no such seat. Name a side that a person plays.');
  return { seat, link: await makeLink(writer, seat.id, { by: 'The table', at: now }) };
}

export async function createTable(context: Context, source: Source, arrangement: Arrangement): Promise<Seated> {
  const {
    opponent,
    answerSeconds = DAY_SECONDS,
    clockSeconds = opponent === 'link' ? 3 * DAY_SECONDS : 0,
  } = arrangement;
  if (clockSeconds > 0 && opponent !== 'link') throw new Declined('invalid', 'Only a game by link has a clock.');
  const { stored, sides, briefing, pictures } = await context.workers.run('prepareTable', source);
  const side = sideNamed(sides, arrangement.side ?? must(sides[0]).id);
  const bot = opponent === 'link' || opponent === 'screen' ? null : opponent;
  const seated = sides.map(({ id, name }) => ({ id, name, bot: id === side ? null : bot }));
  const settings = { sides: seated, briefing, answerSeconds, clockSeconds };
  const game = Game.resume(skirmishNamed(stored.ruleset), saveOf(stored));
  return context.database.reader.transaction().execute(async (writer) => {
    const id = await insertTable(writer, { game, settings, pictures, oneScreen: opponent === 'screen' }, context.now());
    return linkTo(writer, id, { role: 'player', side }, context.now());
  });
}

export function invite(
  context: Context,
  actor: Actor & { isHost: boolean },
  { role, side: named }: { role: 'player' | 'spectator'; side?: string },
): Promise<MadeLink> {
  return changeTable(context, actor.game, async (writer, { settings }) => {
    const side = named === undefined ? actor.side : sideNamed(settings.sides, named);
    const isOwn = actor.role === 'player' && (actor.side ?? side) === side;
    if (role === 'player' && !isOwn && !actor.isHost) {
      throw new Declined('forbidden', "Only the host can make a link to another player's seat.");
    }
    return (await linkTo(writer, actor.game, { role, side }, context.now())).link;
  });
}

/** The first player to ask sets the next table, and each is seated there on the other side. */
export function rematch(context: Context, actor: Actor): Promise<Seated> {
  return changeTable(context, actor.game, async (writer, { row, settings, ruleset, game }) => {
    if (!row.ended) throw new Declined('conflict', 'Finish this game first, or resign.');
    const { rematch: earlier = '', ...terms } = settings;
    let next = (await findGame(writer, earlier))?.id;
    if (next === undefined) {
      const players = terms.sides.map(withoutStandIn);
      const sides = players.map((side, index) => ({ ...side, bot: players[1 - index]?.bot ?? null }));
      const table = {
        game: Game.start(ruleset, game.scenario, { seed: randomSeed() }),
        settings: { ...terms, sides, forfeit: undefined, sequel: undefined },
        pictures: await readPictures(writer, row.id, SPECTATOR),
        oneScreen: actor.side === null,
      };
      next = await insertTable(writer, table, context.now());
      await updateGame(writer, row.id, { settings: tableSettings.write({ ...terms, rematch: next }) });
      await announce(writer, row.id, everyViewer(game.state), { type: 'status' });
    }
    const side = actor.side && opponentOf(terms.sides, actor.side);
    const seated = await linkTo(writer, next, { role: 'player', side }, context.now());
    await carryNotices(writer, actor, seated.seat);
    return seated;
  });
}
