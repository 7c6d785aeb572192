import { labelAt } from '../../../geometry/index.ts';
import { byId, type UnitSummary } from '../../../kernel/index.ts';
import { profileOf } from '../profile.ts';
import { mechanismsOf } from '../data/mechanisms.ts';
import { confides } from '../sides.ts';
import type { Campaign, Unit } from '../state.ts';
import { manifests, placeOf } from '../units.ts';
import { equipmentFaults, reqOf, spentOf, usesLeft } from '../equipment.ts';
import { AWAY_WORDS } from '../mission/away.ts';

/** A unit in a command's JSON. What a seat cannot know of another side's unit is left out. */
export interface CampaignUnitSummary extends UnitSummary, Partial<Omit<Unit, keyof UnitSummary | 'at'>> {
  /** Its FS or Hits when unhurt. */
  full: number;
  passengers?: string[];
  /** For a unit that is out of sight, the round in which it was last seen at this place. */
  lastSeen?: number;
}

/** A unit's condition, a few words each. */
export function conditionOf(unit: Unit): string[] {
  if (unit.health === 0) return [];
  return [
    unit.away && AWAY_WORDS[unit.away],
    unit.dugIn && 'dug in',
    unit.layer === 'landed' && 'landed',
    unit.layer === 'orbit' && 'in orbit',
    unit.aboard !== undefined && `aboard ${unit.aboard}`,
    unit.deployed && 'set up',
    unit.brawl && 'in a brawl',
    unit.fires && 'on fire',
    !unit.armed && 'unarmed',
    unit.ill && 'ill',
    ...unit.broken.map((subsystem) => `${subsystem} broken`),
    unit.visibility,
  ].filter((note) => typeof note === 'string');
}

/** A unit's fuel, ammunition and items with what is left of each, and anything amiss with them. */
function kitOf(view: Campaign, unit: Unit): string[] {
  const { items, weapons, fuel, role } = profileOf(view, unit);
  const req = reqOf(view, unit);
  return [
    ...(fuel > 0 ? [`fuel ${Math.max(0, fuel - (unit.burnt ?? 0))}/${fuel}`] : []),
    ...weapons.flatMap(({ name = '', ammo, item }) =>
      ammo && !item ? [`${name} ${ammo - spentOf(unit, name)}/${ammo}`] : [],
    ),
    ...items.map((carried) => {
      const { name } = carried.item;
      const [left, ready] = [usesLeft(unit, carried), unit.ready?.[name] ?? 0];
      const uses = left === Infinity ? '' : ` ${left}/${left + spentOf(unit, name)}`;
      return `${name}${uses}${ready > view.round ? ` (ready in round ${ready})` : ''}`;
    }),
    ...(req > 0 ? [`${req} Req`] : []),
    ...equipmentFaults(view, unit, role),
  ];
}

export function summarise(view: Campaign): CampaignUnitSummary[] {
  const aboard = manifests(view);
  const describe = (unit: Unit, lastSeen?: number): CampaignUnitSummary => {
    const { id, side, type, health, at, supply, armed, ill, ...rest } = unit;
    const place = at ?? placeOf(view, unit);
    const profile = profileOf(view, unit);
    const ours = confides(view, side, view.viewer);
    const passengers = aboard.get(id)?.map((passenger) => passenger.id);
    const notes = [
      ...(unit.facing && at && health > 0 && mechanismsOf(view).flankArc > 0 ? [`facing ${unit.facing}`] : []),
      ...conditionOf(unit),
      ...(ours && health > 0 && profile.supply > 0 ? [`Supply ${supply}/${profile.supply}`] : []),
      ...(ours && health > 0 ? kitOf(view, unit) : []),
      ...(passengers ? [`carrying ${passengers.join(', ')}`] : []),
      ...(lastSeen === undefined ? [] : [`last seen in round ${lastSeen}`]),
    ];
    return {
      id,
      side,
      type,
      x: place?.[0] ?? null,
      y: place?.[1] ?? null,
      tile: place && labelAt(view.board.grid, place),
      health,
      full: profile.full,
      ...(ours && view.data.equipment && { equipment: [] }),
      ...rest,
      ...(ours && { supply, armed, ill }),
      ...(passengers && { passengers }),
      ...(lastSeen !== undefined && { lastSeen }),
      notes,
    };
  };
  return [
    ...Object.values(view.units).map((unit) => describe(unit)),
    ...Object.values(view.lastSeen).map(({ unit, lostIn }) => describe(unit, lostIn)),
  ].sort(byId);
}
