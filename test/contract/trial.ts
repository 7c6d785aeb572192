import { expect } from 'vitest';
import {
  copy,
  diceFrom,
  Game,
  isSkirmish,
  Playout,
  readSave,
  REFEREE,
  SPECTATOR,
  Stream,
  verify,
} from '../../src/kernel/index.ts';
import { laterRules } from '../../src/kernel/testing/later-rules.ts';
import type { Driver, Move } from './driver.ts';
import { checkCandidates, checkForesight, checkPrompt, expectSame, isRule } from './offers.ts';
import { checkSharing, checkTwin, EventLedger } from './secrets.ts';

/** A game that is still going after this many commands is taken never to end. */
const MOST_COMMANDS = 20_000;
/** The dearer checks run on every command at first, and then on one in this many. */
const THOROUGH = { first: 30, every: 8 };

/** One random game, held to the contract at every command. */
export class Trial {
  readonly game;
  /** The command being tried, for the report of a failure. */
  move: Move | undefined;
  twins = 0;
  refusals = 0;

  #ruleset;
  #driver: Driver;
  #random: Stream;
  /** The same game, but saved and opened again after every command. */
  #reloaded;
  /** The truth, rebuilt from events alone, and each seat's view, rebuilt from what it was told. */
  #echo;
  #views;
  #ledger = new EventLedger();
  #offered: Move[] = [];

  constructor(ruleset, scenario, driver, seed) {
    this.#ruleset = ruleset;
    this.#driver = driver;
    this.#random = new Stream(`${seed} choices`);
    this.game = Game.start(ruleset, scenario, { seed });
    this.#reloaded = this.#reload(this.game);
    const [{ snapshot, entries }] = this.game.rounds;
    const seats = [...snapshot.sides.map(({ id }) => id), SPECTATOR, REFEREE];
    this.#echo = copy(snapshot);
    this.#views = new Map(seats.map((seat) => [seat, copy(ruleset.view(snapshot, seat))]));
    this.#follow(entries.flatMap(({ events }) => events));
  }

  run() {
    const { game } = this;
    const commands = this.#driver.commands ?? MOST_COMMANDS;
    for (let played = 0; played < commands && !game.state.result; played++) {
      const thorough = played < THOROUGH.first || played % THOROUGH.every === 0;
      this.move = undefined;
      if (thorough) this.#inspect();
      this.#play((this.move = this.#choose(thorough)), thorough);
    }
    this.move = undefined;
    this.#inspect();
    if (isSkirmish(this.#ruleset)) this.#checkEnding();
    this.#ledger.expectUntouched();
    const save = readSave(JSON.parse(JSON.stringify(game.save())));
    expect(verify(this.#ruleset, save).faults).toEqual([]);
    expect(verify(laterRules(this.#ruleset), save).faults, '`throwAgain` throws what `execute` threw').toEqual([]);
  }

  #choose(thorough): Move {
    const ruleset = this.#ruleset;
    if (!isSkirmish(ruleset)) return this.#driver.next(this.game, this.#random);
    const seat = ruleset.toAct(this.game.state);
    const view = ruleset.view(this.game.state, seat);
    const candidates = ruleset.candidates(view, seat, this.#random);
    checkCandidates(ruleset, view, seat, candidates);
    if (ruleset.shortcut)
      checkCandidates(ruleset, view, seat, [
        ruleset.shortcut.favourite(view, seat, new Stream(JSON.stringify(candidates))),
      ]);
    const command = this.#random.pick(candidates);
    this.#offered.push({ seat, command: copy(this.#random.pick(candidates)) });
    if (thorough) {
      checkPrompt(ruleset, view, seat, this.#random);
      checkForesight(ruleset, view, seat, command);
      this.#checkImagining(view, seat, command);
    }
    return { seat, command };
  }

  /** A bot's guess fits its view, and playing on in it leaves the real game alone. */
  #checkImagining(view, seat, command) {
    const before = JSON.stringify(this.game.state);
    const guess = this.#ruleset.imagine(view, seat, this.#random);
    expect(this.#ruleset.check(this.#ruleset.view(guess, seat), seat, command), 'legal in a guess too').toBeNull();
    new Playout(this.#ruleset, guess, diceFrom(this.#random)).play(seat, command);
    expect(Math.abs(this.#ruleset.score(guess, seat))).toBeLessThanOrEqual(1);
    expect(JSON.stringify(this.game.state) === before, 'a playout leaves the game alone').toBe(true);
  }

  #play({ seat, command }: Move, thorough) {
    const played = this.game.play(seat, command);
    expect(played.refusal).toBeUndefined();
    this.#ledger.add(played.events);
    checkSharing(this.game.state, played.events);
    this.#follow(played.events);

    expectSame(this.#reloaded.play(seat, command), played, 'a reloaded game gives the same events');
    this.#reloaded = this.#reload(this.#reloaded);
    expectSame(this.#reloaded.state, this.game.state, 'a reloaded game has the same state');
    if (thorough) this.#checkViews();
  }

  /** Only the open round is kept, as a store would have it. */
  #reload(game) {
    const save = game.save();
    return Game.resume(this.#ruleset, JSON.parse(JSON.stringify({ ...save, rounds: save.rounds.slice(-1) })));
  }

  #follow(events) {
    const ruleset = this.#ruleset;
    for (const event of events) {
      ruleset.apply(this.#echo, event);
      for (const [seat, view] of this.#views) {
        for (const seen of copy(ruleset.project(event, seat, this.#echo))) {
          ruleset.follow(view, seen);
          expect(ruleset.narrate(seen, view)?.text ?? '').not.toMatch(/undefined|NaN|\[object/);
        }
      }
    }
  }

  #checkViews() {
    for (const [seat, view] of this.#views) {
      expectSame(view, this.#ruleset.view(this.game.state, seat), `the events that ${seat} saw rebuild its view`);
    }
  }

  #inspect() {
    const { state } = this.game;
    this.#checkViews();
    const oneWay = this.#driver.sight(state, this.#random).filter(({ there, back }) => there !== back);
    expect(oneWay, 'sight is the same both ways').toEqual([]);
    if (checkTwin(this.#ruleset, this.#driver, state, this.#random.pick(state.sides).id, this.#random)) this.twins++;
    this.#checkRefusals();
  }

  /** Commands from earlier in the game, and from the wrong seat, are mostly illegal now. */
  #checkRefusals() {
    const { game } = this;
    const stale = this.#offered.length > 0 ? [this.#offered.at(-1), this.#random.pick(this.#offered)] : [];
    const moves = [...stale, ...(this.#driver.wrong?.(game, this.#random) ?? [])];
    const fingerprint = () => JSON.stringify([game.state, game.bookmark()]);
    const before = fingerprint();
    for (const { seat, command } of moves.flatMap((move) => [move, { ...move, seat: SPECTATOR }])) {
      const refusal = game.check(seat, command);
      if (seat === SPECTATOR) expect(refusal, 'a spectator is refused').not.toBeNull();
      if (!refusal) continue;
      expect(game.play(seat, command)).toEqual({ ok: false, refusal });
      expect(isRule(this.#ruleset, refusal.rule), `"${refusal.reason}" cites a rule`).toBe(true);
      this.refusals++;
    }
    expect(fingerprint() === before, 'a refusal changes nothing').toBe(true);
  }

  #checkEnding() {
    const { state } = this.game;
    expect(state.result, 'the game ends').not.toBeNull();
    expect(this.#ruleset.toAct(state)).toBeNull();
    for (const { id } of state.sides) {
      expect(this.#ruleset.prompt(this.game.view(id), id).actions.filter((action) => !action.unavailable)).toEqual([]);
      const outcome = state.result.winner === id ? 1 : -1;
      expect(this.#ruleset.score(state, id)).toBeCloseTo(state.result.winner === null ? 0 : outcome);
    }
  }
}
