import { counted, lookUp } from '../../kernel/index.ts';
import type { Item, UnitRole } from './data/arms.ts';
import type { RuleData } from './data/data.ts';
import type { Unit } from './state.ts';

/** A unit's equipment is a list of names. Those that the campaign's data knows do something, and the rest are notes (FC-32). */

export type NamedItem = Item & { name: string };

/** An item that a unit has, and how many of it. */
export interface Carried {
  item: NamedItem;
  copies: number;
}

/** Players type "Grenades - Smoke", "smoke grenade" and "Smoke Grenades (1/1)" for one thing. */
function keyOf(name: string): string {
  const words =
    name
      .toLowerCase()
      .replace(/\(.*?\)|['’]/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words
    .map((word) => word.replace(/s$/, ''))
    .sort()
    .join(' ');
}

export const sameName = (a: string, b: string): boolean => keyOf(a) === keyOf(b);

const indexes = new WeakMap<RuleData, Map<string, NamedItem[]>>();

/** The items that go by a name, those whose own name it is first. Several may share a short one, such as "smoke". */
export function itemsCalled({ data }: { data: RuleData }, name: string): NamedItem[] {
  let index = indexes.get(data);
  if (!index) {
    const made = new Map<string, NamedItem[]>();
    const items = Object.entries(data.equipment ?? {}).map(([id, item]) => ({ id, item: { name: id, ...item } }));
    const file = (key: string, item: NamedItem) => made.set(key, [...new Set(made.get(key)).add(item)]);
    for (const { id, item } of items) for (const own of [item.name, id]) file(keyOf(own), item);
    for (const { item } of items) for (const alias of item.aliases ?? []) file(keyOf(alias), item);
    indexes.set(data, (index = made));
  }
  return index.get(keyOf(name)) ?? [];
}

/** The name to keep for what a player typed: the item's own if it is known, taking the one meant for the unit's role. */
export function properName(campaign: { data: RuleData }, typed: string, role: UnitRole): string {
  const items = itemsCalled(campaign, typed);
  return (items.find((item) => item.for?.includes(role) ?? true) ?? items[0])?.name ?? typed;
}

/** A unit's known items, in the order listed, without any that lacks the item that it needs. */
export function itemsOf(campaign: { data: RuleData }, { equipment = [] }: Pick<Unit, 'equipment'>): Carried[] {
  const copies = new Map<NamedItem, number>();
  for (const name of equipment) {
    const [item] = itemsCalled(campaign, name);
    if (item) copies.set(item, (copies.get(item) ?? 0) + 1);
  }
  return [...copies]
    .filter(([{ needs }]) => needs === undefined || itemsCalled(campaign, needs).some((item) => copies.has(item)))
    .map(([item, count]) => ({ item, copies: count }));
}

/** Whether an order can say to use it. The others work by being carried. */
export const isUsable = ({ weapon, timed, area, place, reveal }: Item): boolean =>
  [weapon, timed, area, place, reveal].some((mechanism) => mechanism !== undefined);

/** Whether it is spent by attacking, and not by the step that names it. */
export const isForAnAttack = ({ weapon, timed }: Item): boolean =>
  weapon !== undefined || (timed !== undefined && timed.rounds === undefined);

/** How many of its uses or shots a unit has spent. */
export const spentOf = ({ spent = {} }: Unit, name: string): number => lookUp(spent, name) ?? 0;

/** Infinity for an item with no limit. */
export function usesLeft(unit: Unit, { item, copies }: Carried): number {
  return Math.max(0, (item.uses ?? item.weapon?.ammo ?? Infinity) * copies - spentOf(unit, item.name));
}

/** The price of a unit's known equipment, in Req. */
export function reqOf(campaign: { data: RuleData }, { equipment = [] }: Pick<Unit, 'equipment'>): number {
  return equipment.reduce((total, name) => total + (itemsCalled(campaign, name)[0]?.req ?? 0), 0);
}

/** What is amiss with a unit's equipment, a sentence each. None of it stops the unit being fielded. */
export function equipmentFaults(
  campaign: { data: RuleData },
  unit: Pick<Unit, 'type' | 'equipment'>,
  role: UnitRole,
): string[] {
  const working = itemsOf(campaign, unit).map(({ item }) => item);
  const slots = lookUp(campaign.data.types, unit.type)?.slots;
  const filled = new Map<string, number>();
  const faults = (unit.equipment ?? []).flatMap((name) => {
    const [item] = itemsCalled(campaign, name);
    if (!item) return [`${name} is kept as a note`];
    if (item.slot !== undefined) filled.set(item.slot, (filled.get(item.slot) ?? 0) + 1);
    if (!working.includes(item)) return [`${item.name} does nothing without ${item.needs ?? ''}`];
    return item.for?.includes(role) === false ? [`${item.name} is not meant for this type`] : [];
  });
  for (const [slot, items] of filled) {
    const room = slots && (lookUp(slots, slot) ?? 0);
    if (room !== undefined && items > room)
      faults.push(`${counted(items, 'item')} in ${counted(room, `${slot} slot`)}`);
  }
  return [...new Set(faults)];
}

/** Whether an item that acts for some rounds has been used, and still does. */
export function isActive({ round }: { round: number }, { active = {} }: Unit, name: string): boolean {
  return (lookUp(active, name) ?? 0) >= round;
}
