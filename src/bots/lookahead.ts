import { must, Playout, type GameTypes, type Skirmish } from '../kernel/index.ts';
import { greedyBot } from './greedy.ts';
import { Luck } from './luck.ts';

/** A playout runs for at least this many commands, and then to the end of the round, when both sides have had their say. */
const LEAST_DEPTH = 6;
/** A round of a very large battle is cut short here. */
const MOST_DEPTH = 60;

/** Plays out futures of one decision, greedily for both sides, until its budget is spent. */
export class Lookahead<T extends GameTypes> {
  /** The commands that it may still simulate. */
  left: number;

  readonly #ruleset: Skirmish<T>;
  readonly #view: T['view'];
  readonly #side: string;
  readonly #seed: number;
  readonly #luck = new Luck();
  /** The first playout settles this, so that all are scored at the same moment of the game. */
  #lastRound = Infinity;

  constructor(ruleset: Skirmish<T>, view: T['view'], side: string, seed: number, budget: number) {
    this.#ruleset = ruleset;
    this.#view = view;
    this.#side = side;
    this.#seed = seed;
    this.left = budget;
  }

  /** How the side stands after a command, in the future with this number. Null if the budget runs out first. */
  outcome(first: T['command'], future: number): number | null {
    const ruleset = this.#ruleset;
    const luck = this.#luck;
    luck.begin(this.#seed + (future >> 1), future % 2 === 1);
    const playout = new Playout(ruleset, ruleset.imagine(this.#view, this.#side, luck), luck);
    const { state } = playout;
    for (let depth = 0; depth < MOST_DEPTH && !state.result && state.round <= this.#lastRound; depth++) {
      if (this.left === 0) return null;
      this.left--;
      if (depth === LEAST_DEPTH && this.#lastRound === Infinity) this.#lastRound = state.round;
      const side = depth === 0 ? this.#side : must(ruleset.toAct(state), 'a side to act');
      luck.decide(state.round, side);
      playout.play(side, depth === 0 ? first : greedyBot(ruleset, ruleset.view(state, side), side, luck));
    }
    return ruleset.score(state, this.#side);
  }
}
