import type { z } from 'zod';
import type { Point } from '../geometry/index.ts';
import type { Dice } from './dice.ts';
import type { Prompt } from './prompt.ts';
import type { Refusal, Rule } from './rule.ts';
import type { Scene } from './scene.ts';
import type { Seat } from './seat.ts';

/** How a game ended. A null winner is a draw. */
export interface Result {
  winner: string | null;
  reason: string;
}

/** What the kernel needs to know of any state or view. Both are plain JSON. */
export interface Position {
  /** The round now open, from 1. */
  round: number;
  result: Result | null;
  sides: readonly { id: string }[];
}

/** The types that one ruleset works with. */
export interface GameTypes {
  /** A checked scenario with all of its rule data frozen in, so that later releases cannot change a saved game. */
  scenario: { title: string };
  state: Position;
  view: Position;
  command: { type: string };
  event: { type: string };
  /** An event as one seat learns of it. */
  seen: { type: string };
}

/** What a command is carried out with. */
export interface Table<T extends GameTypes> {
  /** The truth. Only `emit` changes it. */
  readonly state: T['state'];
  readonly dice: Dice;
  /** Records an event and applies it at once. The event must share no mutable object with the state. */
  emit(event: T['event']): void;
}

/** What stands around an event on record. */
export interface EventSetting<T extends GameTypes> {
  /** The state just before it. A ruleset with `dicePerUnit` must not read this, which a rolled-back round lacks. */
  state: T['state'];
  /** Its neighbours among its command's events. */
  before?: T['event'];
  after?: T['event'];
}

/** A unit in the results that commands print. A ruleset adds fields of its own. */
export interface UnitSummary {
  id: string;
  side: string;
  type: string;
  /** Null, like `y` and `tile`, while the unit is off the map or its place is secret. */
  x: number | null;
  y: number | null;
  tile: string | null;
  health: number;
  /** What it has when unhurt, for a unit with no token to show that. */
  fullHealth?: number;
  /** The unit that it acts with and is drawn as, such as a hero's squad. */
  partOf?: string;
  /** Its condition in a few words each, such as "dug in" or "rockets 3/4". */
  notes: string[];
}

/** An event in words. */
export interface LogLine {
  text: string;
  /** The dice and each modifier, a line each. */
  working?: string[];
  rules?: string[];
  unit?: string;
  /** What to animate: `unit` moving along a path, or firing from its first point at its last. */
  motion?: { kind: 'move' | 'hit' | 'miss'; points: Point[] };
}

/** The exact chances of an attack: by damage, or by result where a game has no damage number. */
export interface Odds {
  outcomes: ({ damage: number; p: number } | { result: string; p: number })[];
  /** What the chances assume: the dice, the cover, the range. */
  notes: string[];
}

export interface OddsQuery {
  attacker: string;
  target: string;
  /** By default, whatever the attacker would use. */
  weapon?: string;
  /** The ruleset's own word for a way of attacking, such as `sustain` or `assault`. */
  manner?: string;
  /** The same for what the target is doing, where that changes the odds, such as `rush`. */
  against?: string;
}

export interface Ruleset<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly title: string;
  /** Goes up whenever the same commands and dice would give other events. */
  readonly version: number;
  readonly rules: readonly Rule[];
  /** Whether each unit has a stream of dice for the whole round, so that no unit's dice depend on another's orders. */
  readonly dicePerUnit: boolean;
  /** A scenario file, as a person writes it. */
  readonly fileSchema: z.ZodType;
  readonly commandSchema: z.ZodType<T['command']>;

  /** Checks a scenario file's data and freezes the rule data in. Throws an `InputError` with the mistake's path. */
  readScenario(data: unknown): T['scenario'];
  setup(scenario: T['scenario']): T['state'];
  /** Whatever happens before the first decision, such as the roll for initiative. */
  open?(table: Table<T>): void;

  /** Null if the command is legal. It reads only the seat's view, so a refusal gives nothing away. */
  check(view: T['view'], seat: Seat, command: T['command']): Refusal | null;
  /** A legal command as it is to be played and recorded: with those defaults written in that older records did not share. */
  spellOut?(state: T['state'], command: T['command']): T['command'];
  /** Carries out a legal command, up to the next decision. */
  execute(table: Table<T>, seat: Seat, command: T['command']): void;
  /** The only code that changes a state. It keeps no reference to any mutable part of the event. */
  apply(state: T['state'], event: T['event']): void;
  /**
   * An event with its dice and cards thrown again, in the order and for the units that `execute` threw them, and nothing worked out
   * from them. It is how `verify` checks a game of older rules, so like `apply` it must read the events of every earlier version.
   */
  throwAgain?(event: T['event'], dice: Dice, setting: EventSetting<T>): T['event'];

  /** What a seat knows. It may share objects with the state, or be the state, so callers must not change it. */
  view(state: T['state'], seat: Seat): T['view'];
  /** What a seat learns of an event, given the state just after it. */
  project(event: T['event'], seat: Seat, state: T['state']): T['seen'][];
  /** Brings a seat's own copy of its view up to date. */
  follow(view: T['view'], seen: T['seen']): void;
  /** Whether an event shows some seat a secret, which puts it past undoing. */
  reveals?(event: T['event']): boolean;

  prompt(view: T['view'], seat: Seat): Prompt;
  /** Every unit that the view knows of, destroyed ones too, in order of id. */
  units(view: T['view']): UnitSummary[];
  scene(view: T['view']): Scene;
  /** An event in words, given the view just after it. Null for bookkeeping. */
  narrate(seen: T['seen'], view: T['view']): LogLine | null;
  /** The line in place of that, for an event whose words need what it replaces. It is given the view just before. */
  narrateChange?(seen: T['seen'], view: T['view']): LogLine | undefined;
  odds(view: T['view'], query: OddsQuery): Odds | Refusal;
}
