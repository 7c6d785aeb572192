import { tileAt, type Grid } from '../geometry/index.ts';
import { must, Playout, REFEREE, type Dice, type GameTypes, type Seat, type Skirmish } from '../kernel/index.ts';
import { count, type Fortunes } from './tally.ts';

/** A playout that notes what becomes of each unit. It knows no rules: it reads the log for who fires, and watches health. */
export class Chronicle<T extends GameTypes> extends Playout<T> {
  readonly #fortunes: Fortunes;
  readonly #grid: Grid;
  readonly #health = new Map<string, number>();
  /** By the id of a unit or of one of its figures. */
  readonly #owners = new Map<string, { id: string; side: string }>();
  /** The unit of each side that has attacked last in this command. */
  readonly #attackers = new Map<string, string>();

  constructor(ruleset: Skirmish<T>, state: T['state'], dice: Dice, fortunes: Fortunes) {
    super(ruleset, state, dice);
    const view = ruleset.view(state, REFEREE);
    const { board, tokens } = ruleset.scene(view);
    this.#fortunes = fortunes;
    this.#grid = board.grid;
    for (const { id, unit = id, side } of tokens) this.#owners.set(id, { id: unit, side });
    for (const { id, side, health } of ruleset.units(view)) {
      this.#owners.set(id, { id, side });
      this.#health.set(id, health);
    }
    this.#noteSurvivors();
  }

  override emit(event: T['event']): void {
    super.emit(event);
    const { ruleset, state } = this;
    for (const seen of ruleset.project(event, REFEREE, state)) {
      const { unit, motion } = ruleset.narrate(seen, ruleset.view(state, REFEREE)) ?? {};
      const attacker = unit !== undefined && motion && motion.kind !== 'move' ? this.#owners.get(unit) : undefined;
      if (!attacker) continue;
      const before = this.#attackers.get(attacker.side);
      if (before !== undefined && before !== attacker.id) this.#noteLosses();
      this.#attackers.set(attacker.side, attacker.id);
    }
  }

  override play(seat: Seat, command: T['command']): void {
    super.play(seat, command);
    this.#noteLosses();
    this.#attackers.clear();
    this.#noteSurvivors();
  }

  #noteSurvivors(): void {
    if (this.state.result) for (const [id, health] of this.#health) if (health > 0) count(this.#fortunes.survived, id);
  }

  #noteLosses(): void {
    const { dealt, taken, deaths } = this.#fortunes;
    for (const { id, side, health, x, y } of this.ruleset.units(this.ruleset.view(this.state, REFEREE))) {
      const lost = must(this.#health.get(id)) - health;
      this.#health.set(id, health);
      if (lost <= 0) continue;
      count(taken, id, lost);
      for (const [enemy, attacker] of this.#attackers) if (enemy !== side) count(dealt, attacker, lost);
      if (health === 0 && x !== null && y !== null) count(must(deaths[side]), tileAt(this.#grid, [x, y]));
    }
  }
}
