import { Game, isRefusal, must, SPECTATOR, type Refusal, type Seat } from '../../kernel/index.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import type { Actor } from '../seats/actor.ts';
import { latestChanges } from '../storage/feeds.ts';
import type { Writer } from '../storage/tables.ts';
import { changeTable, viewerAt, type OpenTable } from './open.ts';
import { storeMove, unseenTail, witnesses } from './turns.ts';

interface Attempt {
  side?: string;
  revision: number;
}

const refused = ({ rule, reason }: Refusal) => new Declined('refused', reason, { rule });

/** Does a side's work, if it was asked for on the position as that side now knows it. */
function asSide(
  context: Context,
  actor: Actor,
  { side: asked, revision }: Attempt,
  work: (writer: Writer, table: OpenTable, side: Seat) => Promise<void>,
): Promise<void> {
  return changeTable(context, actor.game, async (writer, table) => {
    const side = viewerAt(table, actor, asked);
    if (side === SPECTATOR) throw new Declined('invalid', 'On one screen, say which side this is for.');
    if (revision !== ((await latestChanges(writer, actor.game)).get(side) ?? 0)) {
      throw new Declined('out-of-date', 'The position has changed since you last saw it. Look again.');
    }
    await work(writer, table, side);
  });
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
  await storeMove(writer, table, next, [side, ...witnesses(next, table.game.bookmark())], now);
}

export function playLine(context: Context, actor: Actor, attempt: Attempt & { line: string }): Promise<void> {
  return asSide(context, actor, attempt, (writer, table, side) => {
    const command = table.ruleset.parse(attempt.line, table.ruleset.view(table.game.state, side));
    if (isRefusal(command)) throw refused(command);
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
  return asSide(context, actor, attempt, (writer, table, side) => {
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
    return storeMove(writer, table, next, [side, ...witnesses(known, since)], context.now());
  });
}
