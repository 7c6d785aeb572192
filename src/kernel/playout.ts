import type { Dice } from './dice.ts';
import type { GameTypes, Ruleset, Table } from './ruleset.ts';
import type { Seat } from './seat.ts';

/** A game that keeps no record and trusts its commands, for bots and simulations. It changes the state that it is given. */
export class Playout<T extends GameTypes = GameTypes> implements Table<T> {
  readonly ruleset: Ruleset<T>;
  readonly state: T['state'];
  readonly dice: Dice;

  constructor(ruleset: Ruleset<T>, state: T['state'], dice: Dice) {
    this.ruleset = ruleset;
    this.state = state;
    this.dice = dice;
  }

  static start<T extends GameTypes>(ruleset: Ruleset<T>, scenario: T['scenario'], dice: Dice): Playout<T> {
    const playout = new Playout(ruleset, ruleset.setup(scenario), dice);
    ruleset.open?.(playout);
    return playout;
  }

  emit(event: T['event']): void {
    this.ruleset.apply(this.state, event);
  }

  /** Carries out a command that is known to be legal. */
  play(seat: Seat, command: T['command']): void {
    this.ruleset.execute(this, seat, command);
  }
}
