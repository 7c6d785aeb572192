import { Game, isRefusal, must, SPECTATOR, type Refusal, type Seat } from '../../kernel/index.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import type { Actor } from '../seats/actor.ts';
import { latestChanges } from '../storage/feeds.ts';
import type { Writer } from '../storage/tables.ts';
import { revisionOf } from './asides.ts';
import { windClock } from './clock.ts';
import { noticeMove } from './notices.ts';
import { changeTable, viewerAt, type OpenTable } from './open.ts';
import { storeMove, unseenTail, witnesses } from './turns.ts';

interface Attempt {
  side?: string;
  revision: number;
}

const refused = ({ rule, reason }: Refusal) => new Declined('refused', reason, { rule });
const outOfDate = () => new Declined('out-of-date', 'The position has changed since you last saw it. Look again.');

/** Does a side's work, which is told whether it was asked for on the position as that side now knows it. */
function asSide(
  context: Context,
  actor: Actor,
  { side: asked, revision }: Attempt,
  work: (writer: Writer, table: OpenTable, side: Seat, current: boolean) => Promise<void>,
): Promise<void> {
  return changeTable(context, actor.game, async (writer, table) => {
    const side = viewerAt(table, actor, asked);
    if (side === SPECTATOR) throw new Declined('invalid', 'On one screen, say which side this is for.');
    await work(writer, table, side, revision === revisionOf(await latestChanges(writer, actor.game), side));
  });
}

function expectNoStandIn({ settings }: OpenTable, side: Seat): void {
  if (settings.sides.some(({ id, bot }) => id === side && bot))
    throw new Declined('conflict', 'A bot is playing your side. Take it back first.');
}

/** Stores a side's move, with what follows from it for the clock and the notices. */
async function recordMove(writer: Writer, table: OpenTable, next: Game, mover: Seat, told: Seat[], now: string) {
  const [from, to] = [table.ruleset.toAct(table.game.state), table.ruleset.toAct(next.state)];
  await storeMove(writer, table, next, [mover, ...told], now);
  // Everyone sees the clock, so a secret move must leave it alone.
  const movedOpenly = mover === to && told.includes(SPECTATOR);
  if (from !== to || movedOpenly) await windClock(writer, table.row.id, { ...table, game: next }, now);
  await noticeMove(writer, table, { mover, from, to }, now);
}

export async function playCommand(
  writer: Writer,
  table: OpenTable,
  side: Seat,
  command: { type: string },
  now: string,
): Promise<void> {
  const next = table.game.fork();
  const played = next.play(side, command);
  if (!played.ok) throw refused(played.refusal);
  await recordMove(writer, table, next, side, witnesses(next, table.game.bookmark()), now);
}

/** Resigning and standing orders mean the same whatever has happened since, and a bot moves faster than anyone can look again. */
function isTimeless({ ruleset, game }: OpenTable, side: Seat, { type }: { type: string }): boolean {
  const { actions } = ruleset.prompt(ruleset.view(game.state, side), side);
  return type === 'resign' || actions.some(({ kind, timing }) => kind === type && timing === 'free');
}

export function playLine(context: Context, actor: Actor, attempt: Attempt & { line: string }): Promise<void> {
  return asSide(context, actor, attempt, (writer, table, side, current) => {
    const command = table.ruleset.parse(attempt.line, table.ruleset.view(table.game.state, side));
    // On one screen, the side that a line is taken for may itself have changed.
    if (!current && (isRefusal(command) || actor.side === null || !isTimeless(table, side, command))) throw outOfDate();
    if (isRefusal(command)) throw refused(command);
    if (command.type !== 'resign') expectNoStandIn(table, side);
    return playCommand(writer, table, side, command, context.now());
  });
}

/** The game without the enemy's latest secret commands, such as a standing order. A greyed-out Undo would give those away. */
function asKnownTo(game: Game, side: Seat) {
  const count = unseenTail(game, side);
  if (count === 0) return { known: game, secret: [] };
  const save = game.save();
  const secret = must(save.rounds.at(-1)).entries.splice(-count);
  return { known: Game.resume(game.ruleset, save), secret };
}

export const canUndo = (game: Game, side: Seat): boolean => asKnownTo(game, side).known.canUndo(side);

export function undo(context: Context, actor: Actor, attempt: Attempt): Promise<void> {
  return asSide(context, actor, attempt, (writer, table, side, current) => {
    if (!current) throw outOfDate();
    expectNoStandIn(table, side);
    const { known, secret } = asKnownTo(table.game, side);
    const next = known.fork();
    const undone = !secret.some(({ chance }) => chance) && next.undo(side);
    const since = next.bookmark();
    if (!undone || !secret.every(({ seat, command }) => command && next.play(seat, command).ok)) {
      throw new Declined(
        'conflict',
        "This cannot be taken back: undo ends at a die, a card, a reveal or your opponent's move.",
      );
    }
    return recordMove(writer, table, next, side, witnesses(known, since), context.now());
  });
}
