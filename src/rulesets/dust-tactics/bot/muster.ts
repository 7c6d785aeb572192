import type { Battle, Unit } from '../state.ts';
import { Fighter } from './fighters.ts';

/** A battle whose units take on more conditions than this starts its tables again. */
const MOST_FIGHTERS = 1000;

/** Every condition that the units of one scenario have been met in. */
export class Muster {
  readonly #byType = new Map<string, Fighter[]>();
  #count = 0;

  get isFull(): boolean {
    return this.#count >= MOST_FIGHTERS;
  }

  fighterFor(battle: Battle, unit: Unit): Fighter {
    let kin = this.#byType.get(unit.type);
    if (!kin) this.#byType.set(unit.type, (kin = []));
    for (const fighter of kin) if (fighter.fits(battle, unit)) return fighter;
    const fighter = new Fighter(battle, unit, this.#count++);
    kin.push(fighter);
    return fighter;
  }
}
