import { REFEREE, replayFor, SPECTATOR, type Bookmark, type Game, type Seat } from '../../kernel/index.ts';
import { announce } from '../storage/changes.ts';
import { storePlay } from '../storage/records.ts';
import type { Writer } from '../storage/tables.ts';
import { writeTurn } from '../storage/turns.ts';
import { secondsAfter } from '../time.ts';
import type { OpenTable } from './open.ts';

/** How long a bot waits, after doing something that a person saw, if that person could interrupt it. */
const INTERRUPT_SECONDS = 2;

/** The sides, and the spectator, that have learnt anything since a bookmark. */
export function witnesses(game: Game, since: Bookmark): Seat[] {
  const viewers = [SPECTATOR, ...game.state.sides.map(({ id }) => id)];
  return viewers.filter((viewer) => game.replay(viewer, since).seen.length > 0);
}

/** Records whose turn it is, and when the server is to take it for them: at once for a bot, and for a question once it lapses. */
export async function storeTurn(
  writer: Writer,
  id: string,
  { ruleset, game, settings }: Omit<OpenTable, 'row'>,
  now: string,
  told: readonly Seat[] = [],
): Promise<void> {
  const side = ruleset.toAct(game.state);
  const isBot = settings.sides.some((other) => other.id === side && other.bot);
  const lapses = side !== null && ruleset.lapse?.(ruleset.view(game.state, side));
  const mayInterrupt = (other: Seat) =>
    ruleset
      .prompt(ruleset.view(game.state, other), other)
      .actions.some(({ timing, unavailable }) => timing === 'interrupt' && !unavailable);
  const pause = isBot && told.some((other) => other !== side && mayInterrupt(other)) ? INTERRUPT_SECONDS : 0;
  const turn = {
    side,
    due_at: isBot ? secondsAfter(now, pause) : lapses ? secondsAfter(now, settings.answerSeconds) : null,
  };
  await writeTurn(writer, { game: id, ...turn });
}

/** Stores a table's next position. Only those who saw something hear of it, so not even a count gives a secret move away. */
export async function storeMove(
  writer: Writer,
  table: OpenTable,
  next: Game,
  told: Seat[],
  now: string,
): Promise<void> {
  const { row, ruleset, game } = table;
  await storePlay(writer, row.id, next);
  const inTheOpen = told.includes(SPECTATOR);
  const sameQuestion = !inTheOpen && ruleset.lapse?.(game.state);
  if (!sameQuestion) await storeTurn(writer, row.id, { ...table, game: next }, now, told);
  // The host listens as the referee, and knows what a spectator does.
  await announce(writer, row.id, inTheOpen ? [...told, REFEREE] : told, { type: 'position' });
}

/** How many of the open round's last commands were another's, and showed a side nothing. */
export function unseenTail(game: Game, side: Seat): number {
  const record = game.rounds.at(-1);
  if (!record) return 0;
  const lastKnown = record.entries.findLastIndex(
    ({ seat }, index) => seat === side || replayFor(game.ruleset, record, side, index).seen.length > 0,
  );
  return record.entries.length - 1 - lastKnown;
}
