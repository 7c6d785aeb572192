import { roundInches, SLACK, SpatialIndex, within } from '../../../geometry/index.ts';
import { compareIds, must } from '../../../kernel/index.ts';
import { canEngage, outcomeOf, type Fire } from './attack.ts';
import { Defences, type Protection } from './defence.ts';
import { inchesOf } from '../effects.ts';
import { inSightOf } from '../knowledge/intel.ts';
import { profileOf } from '../profile.ts';
import { areEnemies } from '../sides.ts';
import { boxOf, nearestApproach, spansWithin, type Track } from './track.ts';
import { orderOf, watchOf, type Turn } from './turn.ts';
import { isFielded, unitsOf, type Placed } from '../units.ts';

/** A unit as something to fire at. */
interface Mark {
  unit: Placed;
  track: Track;
  fromGround?: Protection;
  fromTheAir?: Protection;
}

/** A target, and the moment of the movement at which it is fired on. */
export interface Aim {
  target: Placed;
  time: number;
}

/** Chooses targets for a round's attackers, one at a time (MC-17 to MC-19). */
export class Targeting {
  readonly #turn: Turn;
  readonly #defences: Defences;
  readonly #marks = new Map<string, Mark>();
  /** By side: the enemies that it saw this round, and how many of its units have chosen each. */
  readonly #sides = new Map<string, { enemies: SpatialIndex<Mark>; attackers: Map<string, number> }>();

  constructor(turn: Turn) {
    const { state } = turn;
    this.#turn = turn;
    this.#defences = new Defences(state, turn.covered);
    for (const unit of unitsOf(state)) {
      if (isFielded(unit)) this.#marks.set(unit.id, { unit, track: must(turn.tracks.get(unit.id)) });
    }
    for (const { id: side } of state.sides) {
      const seen = [...this.#marks.values()].filter(
        ({ unit }) => areEnemies(state, side, unit.side) && inSightOf(state, side, unit.id),
      );
      this.#sides.set(side, { enemies: new SpatialIndex(seen, ({ track }) => boxOf(track)), attackers: new Map() });
    }
  }

  protectionOf(target: Placed, { fromTheAir }: Fire): Protection {
    const mark = must(this.#marks.get(target.id));
    const from = fromTheAir ? 'fromTheAir' : 'fromGround';
    return (mark[from] ??= this.#defences.of(target, orderOf(this.#turn, target), fromTheAir));
  }

  /** The best target in reach, if there is any. */
  choose(attacker: Placed, fire: Fire): Aim | null {
    const { state } = this.#turn;
    const { enemies, attackers } = must(this.#sides.get(attacker.side));
    const { track } = must(this.#marks.get(attacker.id));
    const range = inchesOf(state, attacker, 'range');
    const preference = { heaviest: -1, lightest: 1, nearest: 0 }[profileOf(state, attacker).targeting];
    const bestRoll = fire.dice.count * fire.dice.faces;

    const choices = [];
    for (const mark of enemies.touching(boxOf(track, range + SLACK))) {
      const target = mark.unit;
      if (!this.#canEngage(attacker, target)) continue;
      const { inches, time } = nearestApproach(track, mark.track);
      if (!within(inches, range)) continue;
      const protection = this.protectionOf(target, fire);
      const { damage, push } = outcomeOf(state.data.rules, fire, protection, bestRoll);
      choices.push({
        target,
        time,
        futile: damage + push === 0 ? 1 : 0,
        taken: attackers.get(target.id) ?? 0,
        armour: preference * protection.armour,
        inches: roundInches(inches),
      });
    }
    choices.sort(
      (a, b) =>
        a.futile - b.futile ||
        a.taken - b.taken ||
        a.armour - b.armour ||
        a.inches - b.inches ||
        compareIds(a.target.id, b.target.id),
    );
    // Sight is the dearest test, so it is left until a target would otherwise be chosen.
    for (const { target, time: nearest } of choices) {
      const time = this.#momentSeen(attacker, target, nearest);
      if (time !== null) return { target, time };
    }
    return null;
  }

  /** The moment at which one given target is in reach, or null if it never is. */
  momentInReach(attacker: Placed, target: Placed): number | null {
    const { state, tracks } = this.#turn;
    const { inches, time } = nearestApproach(must(tracks.get(attacker.id)), must(tracks.get(target.id)));
    const near = within(inches, inchesOf(state, attacker, 'range')) && this.#canEngage(attacker, target);
    return near ? this.#momentSeen(attacker, target, time) : null;
  }

  /** Counts an attack, so that later choosers spread their fire. */
  claim(attacker: Placed, target: Placed): void {
    const { attackers } = must(this.#sides.get(attacker.side));
    attackers.set(target.id, (attackers.get(target.id) ?? 0) + 1);
  }

  #canEngage(attacker: Placed, target: Placed): boolean {
    // Only aircraft catch one that is climbing to orbit (MC-45).
    if (target.layer && orderOf(this.#turn, target) === 'orbit' && !attacker.layer) return false;
    return canEngage(this.#turn.state, attacker, target);
  }

  #momentSeen(attacker: Placed, target: Placed, nearest: number): number | null {
    const { state, tracks } = this.#turn;
    const range = inchesOf(state, attacker, 'range') + SLACK / 2;
    const inRange = () => spansWithin(must(tracks.get(attacker.id)), must(tracks.get(target.id)), range);
    return watchOf(this.#turn, attacker.side).momentSeen(target, nearest, inRange);
  }
}
