import type { Point } from '../../geometry/index.ts';
import { byId, lookUp } from '../../kernel/index.ts';
import { groupBy } from '../../kernel/lists.ts';
import type { Campaign, Unit } from './state.ts';

/** A unit that stands somewhere on the map. */
export type Placed = Unit & { at: Point };

/** A round asks for its units many times over, so they are sorted again only when they are no longer the same ones. */
const rosters = new WeakMap<Campaign['units'], { listed: Unit[]; sorted: Unit[] }>();

/** Every unit that the position holds, destroyed ones too, in order of id. */
export function unitsOf({ units }: Campaign): Unit[] {
  const listed = Object.keys(units).map((id) => units[id] as Unit);
  let roster = rosters.get(units);
  if (roster?.listed.length !== listed.length || roster.listed.some((unit, index) => unit !== listed[index])) {
    rosters.set(units, (roster = { listed, sorted: listed.toSorted(byId) }));
  }
  return [...roster.sorted];
}

export function unitNamed(campaign: Campaign, id: string | undefined): Unit | undefined {
  return id === undefined ? undefined : lookUp(campaign.units, id);
}

/** Alive and on the map: not in orbit, and not a passenger. */
export function isFielded(unit: Unit | undefined): unit is Placed {
  return unit !== undefined && unit.health > 0 && unit.at !== null;
}

/** Whether a value of one of a unit's optional fields says nothing, so that the field is left out. */
export function isBlank(value: unknown): boolean {
  return typeof value === 'object' && value !== null ? Object.keys(value).length === 0 : !value;
}

export function isAirborne(unit: Unit): boolean {
  return unit.layer === 'airborne';
}

/** Where a unit is, which for a passenger is where its transport is. Null in orbit. */
export function placeOf(campaign: Campaign, unit: Unit): Point | null {
  return unit.at ?? unitNamed(campaign, unit.aboard)?.at ?? null;
}

/** The living passengers of each transport that has any, in order of id. */
export function manifests(
  campaign: Campaign,
  units: readonly Unit[] = Object.values(campaign.units),
): Map<string, Unit[]> {
  const passengers = units.filter((unit) => unit.aboard !== undefined && unit.health > 0);
  return groupBy(passengers.sort(byId), ({ aboard = '' }) => aboard);
}
