import {
  isSkirmish,
  matchWord,
  sameJson,
  SPECTATOR,
  unknownWord,
  type Game,
  type Seat,
  type Skirmish,
} from '../../kernel/index.ts';
import { rulesetNamed } from '../../rulesets/index.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import type { Actor } from '../seats/actor.ts';
import { tableSettings, type TableSettings } from '../storage/games.ts';
import type { GameRow, Reader, Writer } from '../storage/tables.ts';

/** A skirmish as it stands. `game` is shared: play on a fork. */
export interface OpenTable {
  row: GameRow;
  settings: TableSettings;
  ruleset: Skirmish;
  game: Game;
}

export function skirmishNamed(id: string): Skirmish {
  const ruleset = rulesetNamed(id);
  if (!isSkirmish(ruleset)) throw new Declined('not-found', 'This game is not a skirmish.');
  return ruleset;
}

async function open({ games }: Context, reader: Reader, row: GameRow): Promise<OpenTable> {
  const ruleset = skirmishNamed(row.ruleset);
  return { row, settings: tableSettings.read(row.settings), ruleset, game: (await games.open(reader, row)).game };
}

export async function readTable(context: Context, id: string): Promise<OpenTable> {
  return open(context, context.database.reader, await context.database.gameRow(id));
}

/** Does some work in one transaction, holding the table's lock. */
export function changeTable<T>(
  context: Context,
  id: string,
  work: (writer: Writer, table: OpenTable) => Promise<T>,
): Promise<T> {
  return context.database.change(id, async (writer, row) => work(writer, await open(context, writer, row)));
}

export function sideNamed(sides: readonly { id: string }[], name: string): string {
  const ids = sides.map(({ id }) => id);
  const side = matchWord(name, ids);
  if (side === undefined) throw new Declined('invalid', unknownWord('side', name, ids));
  return side;
}

export function hasSecrets({ settings, ruleset, game }: OpenTable): boolean {
  const [first, second] = settings.sides.map(({ id }) => ruleset.view(game.state, id));
  return first !== second && !sameJson(first, second);
}

/** Whose view a seat gets. On one screen it is the side asked for or, where nothing is secret, the side to act. */
export function viewerAt(table: OpenTable, actor: Actor, asked?: string): Seat {
  const own = actor.role === 'player' ? actor.side : SPECTATOR;
  if (asked === undefined)
    return own ?? (hasSecrets(table) ? null : table.ruleset.toAct(table.game.state)) ?? SPECTATOR;
  const side = sideNamed(table.settings.sides, asked);
  if (own !== null && own !== side) throw new Declined('forbidden', 'That is not your side.');
  return side;
}

/** The side of a player who has an opponent elsewhere, or a bot. */
export function ownSide({ side }: Actor): string {
  if (side === null) throw new Declined('invalid', 'This is not for two people at one screen.');
  return side;
}
