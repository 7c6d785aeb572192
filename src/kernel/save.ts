import { z } from 'zod';
import type { Entered } from './entered.ts';
import { InputError, type DataPath } from './errors.ts';
import { LIMITS } from './limits.ts';
import type { GameTypes } from './ruleset.ts';
import type { Seat } from './seat.ts';
import { validate } from './validate.ts';

export const SAVE_FORMAT = 1;

/** One command and what came of it. */
export interface Entry<T extends GameTypes = GameTypes> {
  seat: Seat;
  /** Null for the opening, which nobody commands. */
  command: T['command'] | null;
  events: T['event'][];
  /** Set if it drew a die or a card. */
  chance?: true;
  /** Set if any of those were thrown at a real table. */
  entered?: Entered;
}

/** A round: the state when it opened, and each command since. The command that opens the next round is its last. */
export interface RoundRecord<T extends GameTypes = GameTypes> {
  round: number;
  /** From 1. Reopening a published round starts a new attempt, with new dice. */
  attempt: number;
  /** The ruleset's version when its first command was played. */
  rulesVersion: number;
  snapshot: T['state'];
  entries: Entry<T>[];
}

/** A round that was published and then rolled back, with whatever the GM had done since. */
export interface Withdrawal<T extends GameTypes = GameTypes> {
  round: number;
  attempt: number;
  entries: Entry<T>[];
}

export interface Picture {
  /** A media type, such as `image/png`. */
  type: string;
  base64: string;
}

/** A whole game. It holds the secret seed and every hidden unit, so it is the referee's file. */
export interface Save<T extends GameTypes = GameTypes> {
  /** The format's version. This key is also what tells a save from a scenario. */
  sandtable: typeof SAVE_FORMAT;
  ruleset: string;
  seed: string;
  /** The seed's SHA-256, public from the start. */
  commitment: string;
  scenario: T['scenario'];
  /** Only the last is needed to play on. */
  rounds: RoundRecord<T>[];
  withdrawn: Withdrawal<T>[];
  /** By hash. */
  pictures: Record<string, Picture>;
}

const typed = z.looseObject({ type: z.string() });
const count = z.int().positive();
const entries = z.array(
  z.object({
    seat: z.string(),
    command: typed.nullable(),
    events: z.array(typed),
    chance: z.literal(true).optional(),
    entered: z
      .object({ rolls: z.record(z.string(), z.array(count)).optional(), cards: z.array(z.string()).optional() })
      .optional(),
  }),
);
const position = z.looseObject({
  round: count,
  result: z.object({ winner: z.string().nullable(), reason: z.string() }).nullable(),
  sides: z.array(z.looseObject({ id: z.string() })),
});

const saveSchema: z.ZodType<Save> = z.looseObject({
  sandtable: z.literal(SAVE_FORMAT),
  ruleset: z.string(),
  seed: z.string(),
  commitment: z.string(),
  scenario: z.looseObject({ title: z.string() }),
  rounds: z.array(z.object({ round: count, attempt: count, rulesVersion: count, snapshot: position, entries })).min(1),
  withdrawn: z.array(z.object({ round: count, attempt: count, entries })),
  pictures: z.record(z.string(), z.object({ type: z.string(), base64: z.string() })),
});

export function isSave(data: unknown): data is { sandtable: unknown } {
  return typeof data === 'object' && data !== null && 'sandtable' in data;
}

/** Checks the outline of a saved game. Whether its contents hold together is for `verify` to say. */
export function readSave(data: unknown): Save {
  if (isSave(data) && typeof data.sandtable === 'number' && data.sandtable > SAVE_FORMAT) {
    const formats = `format ${data.sandtable}; this one reads up to ${SAVE_FORMAT}`;
    throw new InputError(`This game was saved by a newer Sandtable (${formats}). Upgrade to open it.`, ['sandtable']);
  }
  const save = validate(saveSchema, data);
  checkGrids(save.scenario, ['scenario']);
  save.rounds.forEach(({ snapshot }, index) => checkGrids(snapshot, ['rounds', index, 'snapshot']));
  return save;
}

const mapSide = count.max(LIMITS.mapSide);
const boardSchema = z.object({
  grid: z.object({ columns: mapSide, rows: mapSide, size: z.number().min(1).max(1000) }),
});

/** A wrong size of map would use up time and memory before anything failed. A ruleset keeps its board in one of these places. */
function checkGrids(holder: unknown, path: DataPath): void {
  if (typeof holder !== 'object' || holder === null) return;
  for (const [key, inner] of Object.entries(holder)) {
    if (key === 'board') validate(boardSchema, inner, [...path, key]);
    else if (key === 'setting' || key === 'position') checkGrids(inner, [...path, key]);
  }
}
