import { distance, within, type Point } from '../../../geometry/index.ts';
import { hasSteps } from '../data/editions.ts';
import { areEnemies } from '../sides.ts';
import type { Campaign } from '../state.ts';
import { placeOf, unitNamed } from '../units.ts';
import type { Order } from '../order.ts';

/**
 * Which units' orders may bear on one another's review: those that join, share a group, name a friend, or ride together. It errs
 * towards tying, since a needless tie only costs time. Names are in lower case, as a group's is matched.
 */
export class Ties {
  readonly #campaign: Campaign;
  readonly #named = new Map<string, Set<string>>();
  readonly #orders: readonly Order[];
  readonly #loaders: Order[];

  /** `orders` holds one for every unit that may matter, if only a Hold. */
  constructor(campaign: Campaign, orders: readonly Order[]) {
    this.#campaign = campaign;
    this.#orders = orders;
    this.#loaders = orders.filter((order) => this.#loadsWhoeverIsNear(order));
    for (const order of orders) {
      for (const name of this.#namesTiedTo(order)) {
        this.#tie(order.unit.toLowerCase(), name);
        this.#tie(name, order.unit.toLowerCase());
      }
    }
  }

  /** Says of a unit whether it is tied, however remotely, to any of some further orders. */
  to(orders: readonly Order[]): (unit: string) => boolean {
    const loaders = [...this.#loaders, ...orders.filter((order) => this.#loadsWhoeverIsNear(order))];
    const names = new Set<string>();
    for (const order of orders) {
      const near = loaders.filter((loader) => this.#mayMeet(loader, order)).map(({ unit }) => unit.toLowerCase());
      for (const name of [order.unit.toLowerCase(), ...this.#namesTiedTo(order), ...near]) names.add(name);
    }
    // The loop also visits the names that it adds.
    for (const name of names) for (const next of this.#named.get(name) ?? []) names.add(next);
    return (unit) => names.has(unit.toLowerCase());
  }

  #tie(from: string, to: string): void {
    this.#named.set(from, (this.#named.get(from) ?? new Set<string>()).add(to));
  }

  #namesTiedTo(order: Order): string[] {
    const campaign = this.#campaign;
    const { side = '', aboard } = unitNamed(campaign, order.unit) ?? {};
    const isEnemy = (name: string) => areEnemies(campaign, side, unitNamed(campaign, name)?.side ?? side);
    const objects = partsOf(order).flatMap(({ target, others = [] }) => [target ?? [], others].flat());
    const near = this.#loadsWhoeverIsNear(order) ? this.#orders.filter((other) => this.#mayMeet(order, other)) : [];
    const names = [order.with, order.group, aboard, ...objects.filter((name) => !isEnemy(name))];
    return [...names, ...near.map(({ unit }) => unit)].flatMap((name) => name?.toLowerCase() ?? []);
  }

  /** A Load that names nobody goes by where the others start and end (MC-60). */
  #loadsWhoeverIsNear({ type, target, steps = [] }: Order): boolean {
    const loads = [{ action: type, target }, ...steps].filter(({ action }) => action === 'load');
    return hasSteps(this.#campaign) && loads.some((load) => load.target === undefined);
  }

  /** One that joins goes where its leader does, which could be anywhere. */
  #mayMeet(loader: Order, other: Order): boolean {
    const { reach } = this.#campaign.data.rules;
    const theirs = this.#placesOf(other);
    const isNear = (place: Point) => theirs.some((their) => within(distance(place, their), reach + 1));
    return loader.type === 'join' || this.#placesOf(loader).some(isNear);
  }

  #placesOf(order: Order): Point[] {
    const whereIs = (id: string | undefined) => {
      const unit = unitNamed(this.#campaign, id);
      return unit && placeOf(this.#campaign, unit);
    };
    const named = partsOf(order).flatMap(({ path = [], at, target }) => [...path, at, whereIs(target)]);
    return [whereIs(order.unit), ...named].filter((place) => !!place);
  }
}

const partsOf = (order: Order) => [order, ...(order.steps ?? [])];
