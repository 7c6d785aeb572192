import { lookUp, must, type TokenSymbol } from '../../kernel/index.ts';
import { UPGRADABLE, type Role, type RuleData, type UnitType } from './scenario/data.ts';
import { parseDice, type DiceNotation } from './scenario/dice-notation.ts';
import type { OrderType } from './orders/order.ts';
import type { Unit } from './state.ts';

/** A unit's numbers: its type's, with its upgrades added and every default filled in. Effects come on top. */
export interface Profile {
  name: string;
  class: UnitType['class'];
  role: Role;
  symbol: TokenSymbol;
  health: 'FS' | 'Hits';
  /** Its FS or Hits when unhurt. */
  full: number;
  armour: number;
  speed: number;
  range: number;
  damage: DiceNotation | null;
  ap: number;
  sight: number;
  targeting: NonNullable<UnitType['targeting']>;
  /** Its special orders, Dig In among them. */
  orders: OrderType[];
  supply: number;
  capacity: number;
  supportRange: number;
  antiAir: boolean;
  vtol: boolean;
  interceptor: boolean;
}

/** Rule data is replaced whole when it changes, so what is worked out from it can be kept. */
const profiles = new WeakMap<RuleData, Map<string, Profile>>();

export function profileOf({ data }: { data: RuleData }, unit: Pick<Unit, 'type' | 'upgrades'>): Profile {
  let known = profiles.get(data);
  if (!known) profiles.set(data, (known = new Map<string, Profile>()));
  const key = unit.upgrades.length === 0 ? unit.type : [unit.type, ...unit.upgrades].join('+');
  let profile = known.get(key);
  if (!profile) known.set(key, (profile = workOutProfile(data, unit)));
  return profile;
}

function workOutProfile(data: RuleData, unit: Pick<Unit, 'type' | 'upgrades'>): Profile {
  const base = must(lookUp(data.types, unit.type), `the type ${unit.type}`);
  const type = upgraded(data, { sight: data.rules.sight, ...base }, unit.upgrades);
  const role = roleOf(base);
  const digsIn = type.digIn ?? type.class === 'infantry';
  return {
    name: type.name ?? unit.type,
    class: type.class,
    role,
    symbol: type.symbol ?? SYMBOL_BY_ROLE[role],
    health: base.fs === undefined ? 'Hits' : 'FS',
    full: Math.max(1, (base.fs === undefined ? type.hits : type.fs) ?? 1),
    armour: type.armour ?? 0,
    speed: type.speed ?? 0,
    range: type.range ?? 0,
    damage: type.damage === undefined ? null : parseDice(type.damage),
    ap: type.ap ?? 0,
    sight: type.sight ?? 0,
    targeting: type.targeting ?? 'lightest',
    orders: [...new Set([...(type.orders ?? []), ...(digsIn ? (['dig-in'] as const) : [])])],
    supply: type.supply ?? 0,
    capacity: type.capacity ?? 0,
    supportRange: type.supportRange ?? 0,
    antiAir: type.antiAir ?? false,
    vtol: type.vtol ?? false,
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

function roleOf(type: UnitType): Role {
  if (type.class === 'infantry') return type.supportRange ? 'artillery' : 'infantry';
  if (type.class === 'vehicle') return (type.tank ?? type.targeting === 'heaviest') ? 'tank' : 'vehicle';
  return 'aircraft';
}

const SYMBOL_BY_ROLE: Record<Role, TokenSymbol> = {
  infantry: 'infantry',
  artillery: 'artillery',
  vehicle: 'mechanised',
  tank: 'armour',
  aircraft: 'fighter',
};
