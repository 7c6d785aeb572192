import { isRefusal, must, opponentOf } from '../../kernel/index.ts';
import { sideName } from '../../kernel/phrases.ts';
import type { Level, TableSide } from '../api/index.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import type { Actor } from '../seats/actor.ts';
import { tableSettings, updateGame, type TableSettings } from '../storage/games.ts';
import type { Writer } from '../storage/tables.ts';
import { announceAside } from './asides.ts';
import { overdueSide, windClock } from './clock.ts';
import { noticeSoon } from './notices.ts';
import { changeTable, ownSide, sideNamed, type OpenTable } from './open.ts';
import { playCommand } from './play.ts';
import { storeTurn } from './turns.ts';

// What can be done about a player who has gone away.

function expectUnderWay({ row }: OpenTable): void {
  if (row.ended) throw new Declined('conflict', 'The game is over.');
}

async function expectOverdue(writer: Writer, { row, settings }: OpenTable, side: string, now: string): Promise<void> {
  if (!settings.clockSeconds) throw new Declined('conflict', 'This table has no clock, so nobody runs out of time.');
  if ((await overdueSide(writer, row.id, now)) !== side)
    throw new Declined('conflict', `${sideName(settings, side)} has not run out of time.`);
}

async function withSettings(writer: Writer, table: OpenTable, changes: Partial<TableSettings>): Promise<OpenTable> {
  const settings = { ...table.settings, ...changes };
  await updateGame(writer, table.row.id, { settings: tableSettings.write(settings) });
  return { ...table, settings };
}

/** The record has it as a resignation, so the saved game verifies like any other. */
export function claim(context: Context, actor: Actor): Promise<void> {
  const own = ownSide(actor);
  return changeTable(context, actor.game, async (writer, table) => {
    const { ruleset, game, settings } = table;
    const absent = opponentOf(settings.sides, own);
    expectUnderWay(table);
    await expectOverdue(writer, table, absent, context.now());
    const view = ruleset.view(game.state, absent);
    const resigning = ruleset.prompt(view, absent).actions.find(({ kind }) => kind === 'resign');
    const command = ruleset.parse(must(resigning, 'a way to resign').line, view);
    if (isRefusal(command)) throw new Error(command.reason);
    await playCommand(writer, await withSettings(writer, table, { forfeit: absent }), absent, command, context.now());
    await noticeSoon(writer, table.row.id, absent, context.now());
  });
}

async function reseat(writer: Writer, table: OpenTable, side: TableSide, now: string): Promise<void> {
  const { row, ruleset, game, settings } = table;
  const sides = settings.sides.map((other) => (other.id === side.id ? side : other));
  const reseated = await withSettings(writer, table, { sides });
  if (ruleset.toAct(game.state) === side.id) {
    await storeTurn(writer, row.id, reseated, now);
    await windClock(writer, row.id, reseated, now);
  }
  await announceAside(writer, row.id, game.state, 'seats');
}

export function seatStandIn(context: Context, actor: Actor, wanted: { side: string; level: Level }): Promise<void> {
  const own = ownSide(actor);
  return changeTable(context, actor.game, async (writer, table) => {
    const { sides } = table.settings;
    const id = sideNamed(sides, wanted.side);
    const side = must(sides.find((other) => other.id === id));
    expectUnderWay(table);
    if (side.bot === wanted.level) return;
    if (id !== own && side.bot) throw new Declined('conflict', `A bot plays ${side.name} already.`);
    if (id !== own) await expectOverdue(writer, table, id, context.now());
    await reseat(writer, table, { ...side, bot: wanted.level, standIn: true }, context.now());
    await noticeSoon(writer, table.row.id, id, id === own ? null : context.now());
  });
}

export function dismissStandIn(context: Context, actor: Actor): Promise<void> {
  const own = ownSide(actor);
  return changeTable(context, actor.game, async (writer, table) => {
    const side = table.settings.sides.find(({ id, standIn }) => id === own && standIn);
    if (!side) return;
    expectUnderWay(table);
    await reseat(writer, table, withoutStandIn(side), context.now());
    await noticeSoon(writer, table.row.id, own, null);
  });
}

export const withoutStandIn = ({ standIn, ...side }: TableSide): TableSide => (standIn ? { ...side, bot: null } : side);
