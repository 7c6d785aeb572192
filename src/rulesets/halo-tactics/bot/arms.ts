import { must, type Stream } from '../../../kernel/index.ts';
import type { Strike } from '../commands.ts';
import { fieldOf } from '../rules/field.ts';
import { canThrow } from '../rules/grenades.ts';
import { budgetOf } from '../rules/movement.ts';
import { powerOf, powersOf, usesLeft } from '../rules/powers.ts';
import { canTarget, rangeOf } from '../rules/targeting.ts';
import { figuresOf, isEnemy, type Character, type Firefight, type Midway } from '../state.ts';
import { looksInSight } from './goals.ts';

/** What a character could attack with in this activation, and whom. It is worked out once for all the places that it might go. */
export class Arms {
  readonly #fight: Firefight;
  readonly #range: number;
  readonly #powers: { power: string; range: number }[] = [];
  /** Those that a move could bring in range, from a random start. Last come those whose shields would stop its weapon. */
  readonly #enemies: Character[] = [];

  constructor(fight: Firefight, character: Character, random: Stream) {
    this.#fight = fight;
    this.#range = rangeOf(fight, character, null);
    if (character.thisPhase === 'ran') return;
    let longest = Math.max(this.#range, character.grenades > 0 ? fight.setting.rules.grenadeRange : 0);
    for (const power of powersOf(fight, character)) {
      if (powerOf(fight, power).use !== 'replaces-attack' || usesLeft(fight, character, power) === 0) continue;
      const range = rangeOf(fight, character, power);
      this.#powers.push({ power, range });
      longest = Math.max(longest, range);
    }

    const { characters } = fight;
    const field = fieldOf(fight.setting);
    const reach = longest + budgetOf(fight, character, 'move');
    const damage = figuresOf(fight, character).damage;
    const offset = random.below(characters.length);
    const shielded: Character[] = [];
    for (let index = 0; index < characters.length; index++) {
      const other = must(characters[(index + offset) % characters.length]);
      if (!isEnemy(character, other) || field.measure(character.at, other.at) > reach) continue;
      (other.shield < damage ? this.#enemies : shielded).push(other);
    }
    for (const other of shielded) this.#enemies.push(other);
  }

  /** Legal attacks from a stance: shots at up to `most` enemies, and one use of each other means. */
  strikes(stance: Midway, most: number): Strike[] {
    const fight = this.#fight;
    const strikes: Strike[] = [];
    for (const enemy of this.#enemies) {
      if (!this.#reaches(stance, enemy, this.#range)) continue;
      if (strikes.push({ type: 'attack', target: enemy.id }) === most) break;
    }
    if (stance.character.grenades > 0) {
      const enemy = this.#enemies.find(({ at }) => canThrow(fight, stance, at));
      if (enemy) strikes.push({ type: 'grenade', at: enemy.at });
    }
    for (const { power, range } of this.#powers) {
      const enemy = this.#enemies.find((other) => this.#reaches(stance, other, range));
      if (enemy) strikes.push({ type: 'power', power, target: enemy.id });
    }
    return strikes;
  }

  #reaches(stance: Midway, enemy: Character, range: number): boolean {
    return looksInSight(this.#fight, stance, enemy, range) && canTarget(this.#fight, stance, enemy, range);
  }
}
