import { lookUp, must, type TokenSymbol } from '../../kernel/index.ts';
import { amended } from '../../kernel/json.ts';
import { itemsOf, type Carried } from './equipment.ts';
import type { OrderType } from './order.ts';
import { UNIT_TAGS, WEAPON_TAGS, type UnitRole, type UnitTag, type WeaponData, type WeaponTag } from './data/arms.ts';
import { UPGRADABLE, type RuleData, type UnitType } from './data/data.ts';
import { readDamage, type DiceNotation } from './data/dice-notation.ts';
import type { Unit } from './state.ts';

export interface Weapon extends Pick<WeaponData, 'targets' | 'ammo' | 'when'> {
  /** Absent for the one weapon of a type that states its figures directly. */
  name?: string;
  dice: DiceNotation;
  range: number;
  ap: number;
  tags: WeaponTag[];
  supply: number;
  /** It came with an item, and not with the type. */
  item?: true;
}

/** A unit's numbers: its type's, with its upgrades and equipment added and every default filled in. Effects come on top. */
export interface Profile {
  name: string;
  class: UnitType['class'];
  role: UnitRole;
  symbol: TokenSymbol;
  health: 'FS' | 'Hits';
  /** Its FS or Hits when unhurt. */
  full: number;
  armour: number;
  speed: number;
  /** Range, damage and AP are those of its first weapon. */
  range: number;
  damage: DiceNotation | null;
  ap: number;
  weapons: Weapon[];
  tags: UnitTag[];
  /** Its equipment, as far as the campaign knows it. */
  items: Carried[];
  sight: number;
  targeting: NonNullable<UnitType['targeting']>;
  /** Its special orders, Dig In among them. */
  orders: OrderType[];
  /** The most Supply that it holds, and what it starts with: none, where Supply would fill its cargo slots. */
  supply: number;
  startingSupply: number;
  /** Units, or for a type with `cargo`, slots. */
  capacity: number;
  cargo?: UnitType['cargo'];
  fuel: number;
  supportRange: number;
  antiAir: boolean;
  vtol: boolean;
  interceptor: boolean;
}

type Fitted = Pick<Unit, 'type' | 'upgrades' | 'equipment'>;

/** Profiles filed under a type, then each upgrade, then each item. They are asked for far too often to build a key each time. */
interface Shelf {
  profile?: Profile;
  upgraded?: Map<string, Shelf>;
  equipped?: Map<string, Shelf>;
}

/** Rule data is replaced whole when it changes, so what is worked out from it can be kept. */
const profiles = new WeakMap<RuleData, Map<string, Shelf>>();

function shelfIn(shelves: Map<string, Shelf>, name: string): Shelf {
  let shelf = shelves.get(name);
  if (!shelf) shelves.set(name, (shelf = { profile: undefined, upgraded: undefined, equipped: undefined }));
  return shelf;
}

/** The rules mostly ask several things of one unit in a row. A unit's lists are replaced whole too, when they change. */
let last: (Fitted & { data: RuleData; profile: Profile }) | undefined;

export function profileOf({ data }: { data: RuleData }, unit: Fitted): Profile {
  const { type, upgrades, equipment } = unit;
  if (last?.upgrades === upgrades && last.type === type && last.equipment === equipment && last.data === data)
    return last.profile;
  let types = profiles.get(data);
  if (!types) profiles.set(data, (types = new Map<string, Shelf>()));
  let shelf = shelfIn(types, type);
  for (const name of upgrades) shelf = shelfIn((shelf.upgraded ??= new Map<string, Shelf>()), name);
  if (equipment) for (const name of equipment) shelf = shelfIn((shelf.equipped ??= new Map<string, Shelf>()), name);
  const profile = (shelf.profile ??= workOutProfile(data, unit));
  last = { type, upgrades, equipment, data, profile };
  return profile;
}

export function hasTag(campaign: { data: RuleData }, unit: Fitted, tag: UnitTag): boolean {
  return profileOf(campaign, unit).tags.includes(tag);
}

/** Whether it has a gun, or another weapon that must be set up (FC-23). */
export function setsUp({ orders, weapons }: Profile): boolean {
  return orders.includes('bombard') || weapons.some(({ when }) => when === 'set-up');
}

function workOutProfile(data: RuleData, unit: Fitted): Profile {
  const base = must(lookUp(data.types, unit.type), `the type ${unit.type}`);
  const [first] = base.weapons ?? [];
  const items = itemsOf({ data }, unit);
  const type = upgraded(data, { sight: data.rules.sight, range: first?.range, ap: first?.ap, ...base }, unit.upgrades);
  equip(type, items);
  const role = roleOf(base);
  const granted = items.flatMap(({ item }) => item.tag ?? []);
  const tags = UNIT_TAGS.filter((tag) => type.tags?.includes(tag) === true || granted.includes(tag));
  const weapons = weaponsOf(type, items, granted);
  const { cargo } = type;
  const slots = cargo ? (cargo.slots ?? 1) : 0;
  const implied: [OrderType, boolean][] = [
    ['dig-in', type.digIn ?? type.class === 'infantry'],
    ['stealth', tags.includes('stealth') && type.class === 'infantry'],
    ['charge', weapons.some((weapon) => tags.includes('melee') || weapon.tags.includes('melee'))],
  ];
  return {
    name: type.name ?? unit.type,
    class: type.class,
    role,
    symbol: type.symbol ?? SYMBOL_BY_ROLE[role],
    health: base.fs === undefined ? 'Hits' : 'FS',
    full: Math.max(1, (base.fs === undefined ? type.hits : type.fs) ?? 1),
    armour: type.armour ?? 0,
    speed: type.speed ?? 0,
    range: weapons[0]?.range ?? type.range ?? 0,
    damage: weapons[0]?.dice ?? null,
    ap: weapons[0]?.ap ?? type.ap ?? 0,
    weapons,
    tags,
    items,
    sight: type.sight ?? 0,
    targeting: type.targeting ?? 'lightest',
    orders: [...new Set([...(type.orders ?? []), ...implied.flatMap(([order, has]) => (has ? [order] : []))])],
    supply: Math.max(type.supply ?? 0, slots * (cargo?.supply ?? 0)),
    startingSupply: type.supply ?? 0,
    capacity: slots + (type.capacity ?? 0),
    ...(cargo && { cargo }),
    fuel: type.fuel ?? 0,
    supportRange: type.supportRange ?? 0,
    antiAir: type.antiAir ?? false,
    vtol: type.vtol ?? tags.includes('orbital'),
    interceptor: type.interceptor ?? false,
  };
}

function upgraded(data: RuleData, type: UnitType, upgrades: readonly string[]): UnitType {
  for (const name of upgrades) {
    const upgrade = must(lookUp(data.upgrades, name), `the upgrade ${name}`);
    for (const stat of UPGRADABLE) type[stat] = Math.max(0, (type[stat] ?? 0) + (upgrade.add?.[stat] ?? 0));
    type.damage = upgrade.damage ?? type.damage;
    type.targeting = upgrade.targeting ?? type.targeting;
    type.antiAir = upgrade.antiAir ?? type.antiAir;
    type.orders = [...(type.orders ?? []), ...(upgrade.orders ?? [])];
  }
  return type;
}

/** The numbers that an item changes for good. Its other changes depend on the moment, and are for `gearOn`. */
export const LASTING_STATS = ['fs', 'hits', 'armour', 'speed', 'range', 'ap', 'sight'] as const;

function equip(type: UnitType, items: readonly Carried[]): void {
  for (const { item, copies } of items) {
    for (let copy = 0; copy < copies; copy++) {
      if (item.when !== undefined && (item.when !== 'unarmoured' || type.armour)) break;
      for (const stat of LASTING_STATS) type[stat] = Math.max(0, (type[stat] ?? 0) + (item.stat?.[stat] ?? 0));
    }
  }
}

/** A type's own range, damage and AP are those of its first weapon, so that upgrades and items change that one. */
function weaponsOf(type: UnitType, items: readonly Carried[], granted: readonly string[]): Weapon[] {
  const [first, ...others] = type.weapons ?? [];
  const damage = type.damage ?? first?.damage;
  const tags = WEAPON_TAGS.filter(
    (tag) => first?.tags?.includes(tag) === true || (tag !== 'melee' && granted.includes(tag)),
  );
  const own =
    damage === undefined ? [] : [amended(first ?? {}, { damage, range: type.range, ap: type.ap, tags }), ...others];
  const fitted = items.flatMap(({ item: { name, weapon, uses }, copies }): Weapon[] => {
    const ammo = uses ?? weapon?.ammo;
    return weapon ? [weaponFrom(amended(weapon, { name, ammo: ammo && ammo * copies }), true)] : [];
  });
  return [...own.map((weapon) => weaponFrom(weapon)), ...fitted];
}

function weaponFrom(data: Omit<WeaponData, 'name'> & { name?: string }, item?: true): Weapon {
  const { name, targets, ammo, when, damage, range = 0, ap = 0, tags = [], supply = 0 } = data;
  return { name, targets, ammo, when, dice: readDamage(damage), range, ap, tags, supply, item };
}

function roleOf(type: UnitType): UnitRole {
  if (type.class === 'infantry') return type.supportRange ? 'artillery' : 'infantry';
  if (type.class === 'vehicle') return (type.tank ?? type.targeting === 'heaviest') ? 'tank' : 'vehicle';
  return 'aircraft';
}

const SYMBOL_BY_ROLE: Record<UnitRole, TokenSymbol> = {
  infantry: 'infantry',
  artillery: 'artillery',
  vehicle: 'mechanised',
  tank: 'armour',
  aircraft: 'fighter',
};
