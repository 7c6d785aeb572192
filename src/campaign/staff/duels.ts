import { clearSight, distance, within, type Point } from '../../geometry/index.ts';
import { isRefusal } from '../../kernel/index.ts';
import { sum } from '../../kernel/lists.ts';
import {
  attacksIntoBrawls,
  canEngage,
  Duel,
  firesOf,
  inMelee,
  isForAnAttack,
  mechanismsOf,
  profileOf,
  sightBlocker,
  usesLeft,
  type Campaign,
  type OrderType,
  type Placed,
  type Step,
} from '../../rulesets/meta-campaign/index.ts';

interface Exchange {
  /** The attacker's order, and the target's. */
  order?: OrderType;
  against?: OrderType;
  used?: readonly string[];
}

/**
 * What attacks are worth, by the referee's own arithmetic: so cover, height, flanks and equipment count as the campaign's data
 * has them. A worth is the share of the target's full strength that it can expect to lose.
 */
export class Duels {
  readonly #view: Campaign;
  readonly #duel: Duel;
  readonly #blocks: ReturnType<typeof sightBlocker>;

  constructor(view: Campaign) {
    this.#view = view;
    this.#duel = new Duel(view);
    this.#blocks = mechanismsOf(view).lineOfFire ? sightBlocker(view) : null;
  }

  /** Of fire, with both where they are placed. */
  fire(attacker: Placed, target: Placed, exchange: Exchange = {}): number {
    const fires = this.#fires(attacker, target, exchange)
      .filter(({ inches }) => within(distance(attacker.at, target.at), inches))
      .filter((fire) => !target.brawl || attacksIntoBrawls(fire))
      .filter(({ weapon }) => weapon.tags.includes('indirect') || this.hasLine(attacker, target));
    return this.#worth(attacker, fires, target, exchange, false);
  }

  /** Of a charge from where the charger is placed, and what the fire that it meets will cost it (FC-6). */
  charge(charger: Placed, target: Placed): { worth: number; cost: number } {
    const cost = this.#worth(target, this.#fires(target, charger, {}), charger, { against: 'charge' }, false);
    const health = Math.round(charger.health - cost * profileOf(this.#view, charger).full);
    if (health <= 0) return { worth: 0, cost };
    const [left, exchange] = [{ ...charger, health }, { order: 'charge' as const }];
    const blades = inMelee(this.#view, left, this.#fires(left, target, exchange));
    return { worth: this.#worth(left, blades, target, exchange, true), cost };
  }

  /** The limited weapons and items that a unit could spend on an attack (FC-11). */
  extras(unit: Placed): string[] {
    const { items, weapons } = profileOf(this.#view, unit);
    const ready = (name: string) => (unit.ready?.[name] ?? 0) <= this.#view.round;
    return [
      ...weapons.flatMap(({ name, ammo, item }) =>
        name && ammo && !item && (unit.spent?.[name] ?? 0) < ammo ? name : [],
      ),
      ...items.flatMap((carried) =>
        isForAnAttack(carried.item) && usesLeft(unit, carried) > 0 ? carried.item.name : [],
      ),
    ].filter(ready);
  }

  /** A step to use each of those that would make its fire at a target worth more. */
  spending(unit: Placed, target: Placed, order: OrderType): Step[] {
    const plain = this.fire(unit, target, { order });
    return this.extras(unit)
      .filter((item) => this.fire(unit, target, { order, used: [item] }) > plain)
      .map((item) => ({ action: 'use', item }));
  }

  #fires(attacker: Placed, target: Placed, { order = 'hold', used }: Exchange) {
    const fires = firesOf(this.#view, attacker, order, used);
    return isRefusal(fires) ? [] : fires.filter(({ weapon }) => canEngage(this.#view, attacker, weapon, target));
  }

  hasLine(...pair: [Placed, Placed]): boolean {
    const [from, to] = pair.map(({ at }) => at) as [Point, Point];
    if (!this.#blocks || pair.some(({ layer }) => layer === 'airborne')) return true;
    return clearSight(this.#view.board.grid, from, to, this.#blocks);
  }

  #worth(
    attacker: Placed,
    fires: Parameters<Duel['losses']>[1],
    target: Placed,
    { order = 'hold', against = 'hold', used = [] }: Exchange,
    melee: boolean,
  ): number {
    if (fires.length === 0) return 0;
    const chances = this.#duel.losses(attacker, fires, target, against, { order, used, melee });
    return sum([...chances].map(([loss, chance]) => loss * chance)) / profileOf(this.#view, target).full;
  }
}
