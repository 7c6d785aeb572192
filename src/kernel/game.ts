import type { EnteredDice } from './entered.ts';
import { InputError, must } from './errors.ts';
import { copy } from './json.ts';
import { hashOf, roundKey } from './keys.ts';
import { diceFor, perform } from './perform.ts';
import { replayFor, stateAfter, type Replay } from './replay.ts';
import type { Refusal } from './rule.ts';
import type { GameTypes, Ruleset } from './ruleset.ts';
import { SAVE_FORMAT, type Entry, type Picture, type RoundRecord, type Save } from './save.ts';
import { REFEREE, type Seat } from './seat.ts';

export interface GameOptions {
  /** The secret that every die follows from. */
  seed: string;
  /** Dice for the opening, if they were thrown at a real table. */
  entered?: EnteredDice;
  pictures?: Record<string, Picture>;
}

export type Played<T extends GameTypes = GameTypes> =
  { ok: true; events: T['event'][] } | { ok: false; refusal: Refusal };

/** A point in a game's record, to ask later what has happened since. */
export interface Bookmark {
  round: number;
  entries: number;
}

/** A game in play, with its record. Every change to it is a command, so it can be saved, replayed and audited. */
export class Game<T extends GameTypes = GameTypes> {
  readonly ruleset: Ruleset<T>;
  readonly #save: Save<T>;
  #state: T['state'];

  private constructor(ruleset: Ruleset<T>, save: Save<T>) {
    this.ruleset = ruleset;
    this.#save = save;
    this.#state = stateAfter(ruleset, this.#open);
  }

  static start<T extends GameTypes>(ruleset: Ruleset<T>, scenario: T['scenario'], options: GameOptions): Game<T> {
    const { seed, entered, pictures = {} } = options;
    const snapshot = copy(ruleset.setup(scenario));
    const game = new Game(ruleset, {
      sandtable: SAVE_FORMAT,
      ruleset: ruleset.id,
      seed,
      commitment: hashOf(seed),
      scenario,
      rounds: [{ round: snapshot.round, attempt: 1, rulesVersion: ruleset.version, snapshot, entries: [] }],
      withdrawn: [],
      pictures,
    });
    if (ruleset.open) game.#record(REFEREE, null, entered);
    return game;
  }

  /** Opens a saved game. Only its last round is read, so a store may leave the earlier ones out. */
  static resume<T extends GameTypes>(ruleset: Ruleset<T>, save: Save<T>): Game<T> {
    if (save.ruleset !== ruleset.id) throw new InputError(`This is a game of ${save.ruleset}, not ${ruleset.id}.`);
    if (save.rounds.some(({ rulesVersion }) => rulesVersion > ruleset.version)) {
      throw new InputError(`This game was played under newer ${ruleset.title} rules. Upgrade Sandtable to open it.`);
    }
    return new Game(ruleset, detach(save));
  }

  /** The truth. It is the game's working copy: read it, and change it only by `play`. */
  get state(): T['state'] {
    return this.#state;
  }

  get scenario(): T['scenario'] {
    return this.#save.scenario;
  }

  get rounds(): readonly RoundRecord<T>[] {
    return this.#save.rounds;
  }

  get pictures(): Readonly<Record<string, Picture>> {
    return this.#save.pictures;
  }

  /** Keeps a picture with the game, for a later command to name by its hash. */
  addPicture(hash: string, picture: Picture): void {
    this.#save.pictures = { ...this.#save.pictures, [hash]: picture };
  }

  /** The seed's hash. */
  get commitment(): string {
    return this.#save.commitment;
  }

  get #open(): RoundRecord<T> {
    return must(this.#save.rounds.at(-1), 'a round');
  }

  /** What a seat knows, as a copy that later play leaves alone. */
  view(seat: Seat = REFEREE): T['view'] {
    return copy(this.ruleset.view(this.#state, seat));
  }

  check(seat: Seat, command: T['command']): Refusal | null {
    return this.ruleset.check(this.ruleset.view(this.#state, seat), seat, command);
  }

  /** Plays a command, or refuses it and changes nothing. A command from outside must pass `commandSchema` first. */
  play(seat: Seat, command: T['command'], entered?: EnteredDice): Played<T> {
    const refusal = this.check(seat, command);
    if (refusal) return { ok: false, refusal };
    const spelledOut = this.ruleset.spellOut?.(this.#state, command) ?? command;
    return { ok: true, events: this.#record(seat, copy(spelledOut), entered).events };
  }

  /** Undo ends at a die, a card, a reveal, the end of a round or another seat's command. */
  canUndo(seat: Seat): boolean {
    const last = this.#open.entries.at(-1);
    if (!last?.command || last.seat !== seat || last.chance || this.#state.result) return false;
    return !last.events.some((event) => this.ruleset.reveals?.(event));
  }

  /** Takes back the seat's last command, and says whether it could. */
  undo(seat: Seat): boolean {
    if (!this.canUndo(seat)) return false;
    this.#open.entries.pop();
    this.#rebuild();
    return true;
  }

  /** Reopens the last finished round as a new attempt, keeps what is withdrawn on record, and says whether there was one. */
  rollBack(): boolean {
    const { rounds, withdrawn } = this.#save;
    const reopened = rounds.at(-2);
    if (!reopened) return false;
    const entries = [...reopened.entries.splice(-1), ...must(rounds.pop()).entries];
    withdrawn.push({ round: reopened.round, attempt: reopened.attempt, entries });
    reopened.attempt++;
    this.#rebuild();
    return true;
  }

  /** A round's dice key and its hash. Show the hash when orders open, and the key only once the round is published. */
  diceKey(round = this.#open.round): { round: number; attempt: number; key: string; hash: string } {
    const attempt = this.#attemptAt(round);
    const key = roundKey(this.#save.seed, round, attempt);
    return { round, attempt, key, hash: hashOf(key) };
  }

  bookmark(): Bookmark {
    return { round: this.#open.round, entries: this.#open.entries.length };
  }

  /** What a seat has seen since a bookmark, or since the record begins. */
  replay(seat: Seat, since: Bookmark = { round: 0, entries: 0 }): Replay<T> {
    const parts = this.#save.rounds
      .filter(({ round }) => round >= since.round)
      .map((record) => replayFor(this.ruleset, record, seat, record.round === since.round ? since.entries : 0));
    const after = this.view(seat);
    return { before: parts[0]?.before ?? after, seen: parts.flatMap(({ seen }) => seen), after };
  }

  /** A game that goes on from here by itself, for a draft. */
  fork(): Game<T> {
    return new Game(this.ruleset, detach(this.#save));
  }

  /** The game as JSON data. Later play leaves it alone. */
  save(): Save<T> {
    return detach(this.#save);
  }

  #attemptAt(round: number): number {
    return 1 + this.#save.withdrawn.filter((withdrawal) => withdrawal.round === round).length;
  }

  #record(seat: Seat, command: T['command'] | null, entered?: EnteredDice): Entry<T> {
    const { ruleset } = this;
    const open = this.#open;
    let entry: Entry<T>;
    try {
      entry = perform(ruleset, this.#state, diceFor(ruleset, this.#save.seed, open, entered), seat, command);
    } catch (error) {
      this.#rebuild();
      throw error;
    }
    // A round begun under older rules keeps their number, or `verify` would hold its first commands to the new ones.
    if (open.entries.length === 0) open.rulesVersion = ruleset.version;
    open.entries.push(entry);
    const { round } = this.#state;
    if (round !== open.round) {
      const attempt = this.#attemptAt(round);
      this.#save.rounds.push({
        round,
        attempt,
        rulesVersion: ruleset.version,
        snapshot: copy(this.#state),
        entries: [],
      });
    }
    return entry;
  }

  #rebuild(): void {
    this.#state = stateAfter(this.ruleset, this.#open);
  }
}

/** Copies the lists that play changes. Snapshots and entries never change, so they are shared. */
function detach<T extends GameTypes>(save: Save<T>): Save<T> {
  const rounds = save.rounds.map((record) => ({ ...record, entries: [...record.entries] }));
  return { ...save, rounds, withdrawn: [...save.withdrawn] };
}
