import TinyQueue from 'tinyqueue';
import { clearSight, roundInches, SLACK, SpatialIndex, within, type Tile } from '../../../geometry/index.ts';
import { compareIds, must } from '../../../kernel/index.ts';
import { inSightOf } from '../knowledge/intel.ts';
import { hasTag, profileOf, type Profile } from '../profile.ts';
import { mechanismsOf } from '../data/mechanisms.ts';
import { areEnemies } from '../sides.ts';
import { isAirborne, isFielded, type Placed } from '../units.ts';
import { sightBlocker } from '../zones.ts';
import { canEngage, outcomeOf, type Fire } from './attack.ts';
import { Defences, type Protection } from './defence.ts';
import { Engagements, type Engagement } from './engagement.ts';
import type { Melee } from './melee.ts';
import { isLogistics } from '../actions/supply.ts';
import {
  boxOf,
  crossingOf,
  isAhead,
  nearestApproach,
  placeAt,
  spansWithin,
  standingAt,
  timeIn,
  type Track,
} from '../ground/track.ts';
import { itemsUsed, orderOf, watchOf, type Turn } from '../actions/turn.ts';

/** A unit as something to fire at. */
interface Quarry {
  id: string;
  unit: Placed;
  profile: Profile;
  track: Track;
  /** An orbital overhead. */
  looms: boolean;
  /** Logistics with no weapon. */
  harmless: boolean;
  fromGround: Protection | null;
  fromTheAir: Protection | null;
}

/** A target in the running. `time` is when it comes nearest, and until that is worked out, `rank` is the best that it could be. */
interface Choice {
  mark: Quarry;
  rank: number[];
  time: number | null;
}

const PREFERENCES = { heaviest: -1, lightest: 1, nearest: 0 };

/** A target, and the moment of the movement at which it is fired on. */
export interface TimedTarget {
  target: Placed;
  time: number;
}

/** Where in a stretch within range a line of fire is tried. */
const TRIES = [0.5, 0, 1, 0.25, 0.75];

/** Chooses targets for a round's weapons, one at a time (MC-17 to MC-19, FC-12). */
export class Targeting {
  readonly #turn: Turn;
  readonly #melee: Melee;
  readonly #defences: Defences;
  readonly #engagements: Engagements;
  readonly #blocks: ((tile: Tile) => boolean) | null;
  readonly #marks = new Map<string, Quarry>();
  /** By side: the enemies that it saw this round, and how many of its weapons have chosen each. */
  readonly #sides = new Map<string, { enemies: SpatialIndex<Quarry>; attackers: Map<string, number> }>();

  constructor(turn: Turn, melee: Melee) {
    const { state } = turn;
    this.#turn = turn;
    this.#melee = melee;
    this.#defences = new Defences(state, turn.covered);
    this.#engagements = new Engagements(state);
    this.#blocks = mechanismsOf(state).lineOfFire ? sightBlocker(state) : null;
    for (const unit of turn.roster()) {
      if (!isFielded(unit)) continue;
      const { id } = unit;
      const profile = profileOf(state, unit);
      const looms = profile.tags.includes('orbital') && isAirborne(unit);
      const harmless = profile.weapons.length === 0 && isLogistics(state, unit);
      const track = must(turn.tracks.get(id));
      this.#marks.set(id, { id, unit, profile, track, looms, harmless, fromGround: null, fromTheAir: null });
    }
    for (const { id: side } of state.sides) {
      const seen = [...this.#marks.values()].filter(
        ({ unit }) => areEnemies(state, side, unit.side) && inSightOf(state, side, unit.id),
      );
      this.#sides.set(side, { enemies: new SpatialIndex(seen, ({ track }) => boxOf(track)), attackers: new Map() });
    }
  }

  engage(attacker: Placed, fire: Fire, target: Placed, melee = false): Engagement {
    const turn = this.#turn;
    const mark = must(this.#marks.get(target.id));
    const from = fire.fromTheAir ? 'fromTheAir' : 'fromGround';
    const protection = (mark[from] ??= this.#defences.of(target, orderOf(turn, target), fire.fromTheAir));
    const approach = { order: orderOf(turn, attacker), used: itemsUsed(turn, attacker), melee };
    return this.#engagements.of(attacker, fire, target, protection, approach);
  }

  /** The best target in reach, if there is any; with `only`, the best of those. */
  choose(attacker: Placed, fire: Fire, only?: readonly string[]): TimedTarget | null {
    const { enemies } = must(this.#sides.get(attacker.side));
    const choices: Choice[] = [];
    const rankOf = this.#ranking(attacker, fire);
    for (const mark of enemies.touchingUnordered(boxOf(this.#firingTrack(attacker), fire.inches + SLACK))) {
      if (only?.includes(mark.id) === false || !this.#melee.exposes(mark, fire)) continue;
      choices.push({ mark, rank: rankOf(mark), time: null });
    }
    // Range, harm and sight are dear, so each is tried only when a target would otherwise be chosen.
    const queue = new TinyQueue(choices, byRank);
    for (let choice = queue.pop(); choice; choice = queue.pop()) {
      const { mark, time: nearest } = choice;
      const target = mark.unit;
      if (nearest === null) {
        const approach = this.#approach(attacker, fire, target);
        if (approach) queue.push({ mark, rank: rankOf(mark, approach.inches), time: approach.time });
      } else {
        const time = this.#momentClear(attacker, fire, target, nearest);
        if (time !== null) return { target, time };
      }
    }
    return null;
  }

  /** The best of those that a unit is hand to hand with. */
  chooseAmong(attacker: Placed, fire: Fire, foes: readonly Placed[]): TimedTarget | null {
    const rankOf = this.#ranking(attacker, fire);
    const choices = foes
      .filter((target) => canEngage(this.#turn.state, attacker, fire.weapon, target))
      .map(({ id }) => must(this.#marks.get(id)))
      .map((mark) => ({ mark, rank: rankOf(mark, 0) }));
    const [best] = choices.sort(byRank);
    return best ? { target: best.mark.unit, time: 1 } : null;
  }

  /** The moment at which one given target is in reach, or null if it never is. */
  momentInReach(attacker: Placed, fire: Fire, target: Placed): number | null {
    const approach = this.#approach(attacker, fire, target);
    return approach && this.#momentClear(attacker, fire, target, approach.time);
  }

  /** Counts an attack, so that later choosers spread their fire; or takes one back. */
  claim(attacker: Placed, target: Placed, count = 1): void {
    const { attackers } = must(this.#sides.get(attacker.side));
    attackers.set(target.id, (attackers.get(target.id) ?? 0) + count);
  }

  /** Gives a target's numbers to sort by, the least first and the first foremost. With no `inches`, the best that they could be. */
  #ranking(attacker: Placed, given: Fire): (mark: Quarry, inches?: number) => number[] {
    const { state } = this.#turn;
    const { attackers } = must(this.#sides.get(attacker.side));
    const profile = profileOf(state, attacker);
    const preference = PREFERENCES[profile.targeting];
    const { targetsByClass, orbitalRange } = mechanismsOf(state);
    const rank = (mark: Quarry, ap: number, armour: number, futile: number, inches: number) => {
      const taken = attackers.get(mark.id) ?? 0;
      if (!targetsByClass) return [futile, taken, preference * armour, inches];
      const looms = mark.looms && given.weapon.range >= orbitalRange;
      const weight = (ap > 0 ? -1 : preference) * mark.profile.armour;
      return [looms ? 0 : 1, futile, distaste(profile, ap, mark), taken, weight, inches];
    };
    // An item's AP may hang on the target (FC-32), and so may the kind of target that it prefers.
    const apIsKnown = !profile.items.some(
      ({ item }) => item.stat?.ap !== undefined || item.timed?.add?.ap !== undefined,
    );
    return (mark, inches) => {
      if (inches === undefined && !targetsByClass) return [0, attackers.get(mark.id) ?? 0, -Infinity, 0];
      if (inches === undefined) return apIsKnown ? rank(mark, given.ap, 0, 0, 0) : [-Infinity];
      const { fire, protection } = this.engage(attacker, given, mark.unit);
      const { damage, push } = outcomeOf(state, fire, protection, fire.dice.count * fire.dice.faces);
      return rank(mark, fire.ap, protection.armour, damage + push === 0 ? 1 : 0, roundInches(inches));
    };
  }

  /** An orbital fires only from where it ends (FC-31). */
  #firingTrack(attacker: Placed): Track {
    return hasTag(this.#turn.state, attacker, 'orbital')
      ? standingAt(attacker.at)
      : must(this.#marks.get(attacker.id)).track;
  }

  /** How near a target comes and when, if a weapon can be turned on it at all. */
  #approach(
    attacker: Placed,
    { weapon, inches: range }: Fire,
    target: Placed,
  ): { inches: number; time: number } | null {
    // Only aircraft catch one that is climbing to orbit (MC-45).
    if (target.layer && orderOf(this.#turn, target) === 'orbit' && !attacker.layer) return null;
    if (!canEngage(this.#turn.state, attacker, weapon, target)) return null;
    const measure = weapon.tags.includes('fly-over') ? crossingOf : nearestApproach;
    const approach = measure(this.#firingTrack(attacker), must(this.#marks.get(target.id)).track);
    return within(approach.inches, range) ? approach : null;
  }

  /** A moment at which the target is in range and seen, and where the weapon needs it, ahead and along a clear line. */
  #momentClear(attacker: Placed, { weapon: { tags }, inches }: Fire, target: Placed, nearest: number): number | null {
    const turn = this.#turn;
    const [own, theirs] = [this.#firingTrack(attacker), must(this.#marks.get(target.id)).track];
    const watch = watchOf(turn, attacker.side);
    if (tags.includes('fly-over')) return watch.momentSeen(target, nearest, () => [[0, 1]]) === null ? null : nearest;

    const inRange = () => spansWithin(own, theirs, inches + SLACK / 2);
    const seen = watch.momentSeen(target, nearest, inRange);
    const blocks = isAirborne(attacker) || isAirborne(target) || tags.includes('indirect') ? null : this.#blocks;
    const forward = tags.includes('forward-arc');
    if (seen === null || (!blocks && !forward)) return seen;

    const isClear = (time: number) =>
      (!forward || isAhead(own, theirs, time, attacker.facing)) &&
      (!blocks || clearSight(turn.state.board.grid, placeAt(own, time), placeAt(theirs, time), blocks));
    if (isClear(seen)) return seen;
    const times = inRange().flatMap((span) => TRIES.map((fraction) => timeIn(span, fraction)));
    return times.find((time) => isClear(time) && watch.momentSeen(target, time, () => []) !== null) ?? null;
  }
}

/** 0 for the kind of target that a weapon prefers, 1 for any other, and 2 for logistics (FC-12). */
function distaste(attacker: Profile, ap: number, { profile: { class: kind }, harmless }: Quarry): number {
  if (harmless) return 2;
  if (attacker.tags.includes('interceptor')) return kind === 'aircraft' ? 0 : 1;
  if (ap > 0) return kind === 'vehicle' ? 0 : 1;
  return attacker.class === 'infantry' && kind !== 'infantry' ? 1 : 0;
}

function byRank(a: Pick<Choice, 'mark' | 'rank'>, b: Pick<Choice, 'mark' | 'rank'>): number {
  for (let index = 0; index < a.rank.length; index++) {
    const mine = a.rank[index] ?? 0;
    const theirs = b.rank[index] ?? 0;
    if (mine !== theirs) return mine < theirs ? -1 : 1;
  }
  return compareIds(a.mark.id, b.mark.id);
}
