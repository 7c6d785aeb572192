import { distance, within } from '../../../geometry/index.ts';
import { compareIds, must, sameJson } from '../../../kernel/index.ts';
import { profileOf } from '../profile.ts';
import type { Campaign, Unit } from '../state.ts';
import { isFielded, unitNamed, type Placed } from '../units.ts';
import type { Fire } from './attack.ts';
import { isStill } from '../ground/track.ts';
import { fail, note, orderOf, type Turn } from '../actions/turn.ts';

/** A unit's part in a fight hand to hand: it fires first at those who caught it, strikes after a charge, or brawls on. */
export interface Bout {
  part: 'first-fire' | 'charge' | 'brawl';
  foes: Placed[];
}

const inContact = (campaign: Campaign, a: Placed, b: Unit | undefined): b is Placed =>
  isFielded(b) && within(distance(a.at, b.at), campaign.data.rules.closeRange);

/** Who is fighting whom hand to hand once movement is over (FC-6, FC-7). */
export class Melee {
  readonly #turn: Turn;
  readonly #foes = new Map<string, Set<Placed>>();
  readonly #bouts = new Map<string, Bout>();

  constructor(turn: Turn) {
    this.#turn = turn;
    const { state, tracks, plans } = turn;
    const units = turn.roster().filter(isFielded);
    for (const unit of units) {
      if (!unit.brawl) continue;
      const foes = unit.brawl.map((id) => unitNamed(state, id)).filter(isFielded);
      const near = foes.filter((foe) => inContact(state, unit, foe));
      for (const foe of near) this.#pair(unit, foe);
      if (
        foes.length > 0 &&
        near.length === 0 &&
        !isStill(must(tracks.get(unit.id))) &&
        orderOf(turn, unit) !== 'charge'
      ) {
        turn.busy.add(unit.id);
        fail(turn, unit, 'FC-7', `${unit.id} left its brawl, and so made no attack.`);
      }
    }
    for (const [id, foes] of this.#foes) this.#bouts.set(id, { part: 'brawl', foes: [...foes] });

    const charges = units.flatMap((charger): [Placed, Placed][] => {
      if (orderOf(turn, charger) !== 'charge') return [];
      const id = plans.get(charger.id)?.order.target ?? '';
      const target = unitNamed(state, id);
      if (turn.closed.has(charger.id) && inContact(state, charger, target)) {
        return this.#foes.get(charger.id)?.has(target) ? [] : [[charger, target]];
      }
      fail(turn, charger, 'FC-6', `${charger.id}'s charge did not catch ${id}.`);
      return [];
    });
    for (const [charger, target] of charges) {
      this.#pair(charger, target);
      turn.emit({ type: 'charged', unit: charger.id, target: target.id });
      const catchers = charges.filter(([, caught]) => caught === target).map(([each]) => each);
      // One that is itself charging has given up its ranged fire.
      this.#bouts.set(target.id, {
        part: orderOf(turn, target) === 'charge' ? 'charge' : 'first-fire',
        foes: catchers,
      });
    }
    for (const [charger, target] of charges) this.#bouts.set(charger.id, { part: 'charge', foes: [target] });
  }

  boutOf({ id }: Unit): Bout | undefined {
    return this.#bouts.get(id);
  }

  /** Whether a weapon may be turned on a unit from outside its brawl. */
  exposes({ id }: Pick<Unit, 'id'>, fire: Fire): boolean {
    return !this.#foes.has(id) || attacksIntoBrawls(fire);
  }

  /** Records the brawls that the survivors take into the next round. */
  settle(): void {
    for (const unit of this.#turn.roster()) {
      if (!unit.brawl && !this.#foes.has(unit.id)) continue;
      const foes = unit.health > 0 ? [...(this.#foes.get(unit.id) ?? [])].filter(isFielded) : [];
      const brawl = foes.map(({ id }) => id).sort(compareIds);
      if (!sameJson(brawl, unit.brawl ?? [])) note(this.#turn, unit, { brawl });
    }
  }

  #pair(a: Placed, b: Placed): void {
    this.#foes.set(a.id, new Set(this.#foes.get(a.id)).add(b));
    this.#foes.set(b.id, new Set(this.#foes.get(b.id)).add(a));
  }
}

export const attacksIntoBrawls = ({ weapon: { tags } }: Fire): boolean =>
  tags.includes('melee') || tags.includes('accurate');

/** What a unit strikes with: its melee weapons, or with none its first. */
export function inMelee(campaign: Campaign, unit: Unit, fires: readonly Fire[]): Fire[] {
  const blades = fires.filter(({ weapon }) => weapon.tags.includes('melee'));
  return blades.length > 0 ? blades : fires.filter(({ weapon }) => weapon === profileOf(campaign, unit).weapons[0]);
}
