import { listWords } from '../../kernel/index.ts';
import {
  JOINING,
  ordersOnOffer,
  stepsOnOffer,
  unitNamed,
  type Campaign,
  type Offer,
  type Order,
  type Part,
  type Step,
  type StepOffer,
  type Unit,
} from '../../rulesets/meta-campaign/index.ts';

/** What the ruleset's prompt offers, for several units at once. */

export type OrderOption = Offer<Order['type']>;

/** A few callsigns, and a count of the rest. */
export function someOf(units: readonly string[], most = 4): string {
  return listWords(units.length > most + 1 ? [...units.slice(0, most), `${units.length - most} more`] : units);
}

/** Whatever any of the units is offered. What some of them cannot do is refused, with their names. */
function pooled<Each extends Offer>(view: Campaign, ids: readonly string[], offersTo: (unit: Unit) => Each[]): Each[] {
  const units = ids.flatMap((id) => unitNamed(view, id) ?? []).map((unit) => ({ id: unit.id, offers: offersTo(unit) }));
  const firsts = new Map<string, Each>();
  for (const offer of units.flatMap(({ offers }) => offers))
    if (!firsts.has(offer.label)) firsts.set(offer.label, offer);
  return [...firsts.values()].map((offer) => {
    const { label, rule } = offer;
    const unable = units.filter(({ offers }) => offers.find((own) => own.label === label)?.refusal !== null);
    if (units.length === 1 || unable.length === 0) return offer;
    const reason = `${someOf(unable.map(({ id }) => id))} cannot take the ${label} order.`;
    return { ...offer, refusal: { rule, reason } };
  });
}

export function optionsFor(view: Campaign, units: readonly string[]): OrderOption[] {
  return [...pooled(view, units, (unit) => ordersOnOffer(view, unit)), JOINING];
}

/** The actions that may follow some steps. */
export function stepOptionsFor(view: Campaign, units: readonly string[], before: readonly Step[]): StepOffer[] {
  return pooled(view, units, (unit) => stepsOnOffer(view, unit, before));
}

/** The offer that each step takes up, where it stands in the order. A move has none. */
export function offersTaken(view: Campaign, units: readonly string[], steps: readonly Step[]) {
  return steps.map(({ action, item }, index) =>
    action === 'move'
      ? undefined
      : stepOptionsFor(view, units, steps.slice(0, index)).find(
          (offer) => offer.kind === action && offer.item === item,
        ),
  );
}

export const takesPath = (offer: Offer | undefined): boolean =>
  offer?.parts.some(({ field }) => field === 'path') ?? false;

/** An order or a step, as far as its parts go. */
export type Values = Partial<Pick<Order & Step, Exclude<Part['field'], 'path'>>>;

/** The first part, the route aside, that must be filled in and is not. */
export function missingPart(offer: Offer | undefined, values: Values): Part | undefined {
  return offer?.parts.find(({ field, needed }) => needed && field !== 'path' && !values[field]?.toString().trim());
}

/** The parts of an order that a tap on the map can fill. */
export type TapField = 'path' | 'at' | 'target' | 'with' | 'facing';

/** What a tap fills at first, if not the route. */
export function aimOf(offer: Offer | undefined): 'at' | 'target' | 'with' | undefined {
  for (const { field, needed, tapped } of offer?.parts ?? []) {
    if ((tapped ?? needed) && (field === 'at' || field === 'target' || field === 'with')) return field;
  }
  return undefined;
}
