import { centreOf, type Point } from '../../../geometry/index.ts';
import { InputError, matchWord, must, readTiles, type AreaFile, type DataPath } from '../../../kernel/index.ts';
import { groupBy } from '../../../kernel/lists.ts';
import { profileOf } from '../profile.ts';
import { areFriends } from '../sides.ts';
import type { Campaign, Unit } from '../state.ts';
import { Crowd, openTiles } from './spread.ts';
import type { DeploymentZone } from './state.ts';

type Member = Pick<Unit, 'side' | 'battlegroup'>;

export const zoneName = ({ side, battlegroup }: DeploymentZone): string => battlegroup ?? side;

/** Its battlegroup's zone, or else its side's. */
export function zoneOf({ deployment = [] }: Campaign, { side, battlegroup }: Member): DeploymentZone | undefined {
  const own = deployment.filter((zone) => zone.side === side);
  return (
    own.find((zone) => zone.battlegroup?.toLowerCase() === battlegroup?.toLowerCase()) ??
    own.find((zone) => zone.battlegroup === undefined)
  );
}

/** The zones that a name stands for. A battlegroup with no `members` yet is taken for the first side's, whose roster is to come. */
export function zonesNamed(campaign: Campaign, name: string, members: readonly Member[]): DeploymentZone[] {
  const ids = campaign.sides.map(({ id }) => id);
  const side = matchWord(name, ids);
  if (side !== undefined) return [{ side, tiles: [] }];
  const found = members.filter(({ battlegroup }) => battlegroup?.toLowerCase() === name.toLowerCase());
  const sides = new Set(found.flatMap((member) => matchWord(member.side, ids) ?? []));
  const battlegroup = found[0]?.battlegroup ?? name;
  return (sides.size > 0 ? [...sides] : ids.slice(0, 1)).map((id) => ({ side: id, battlegroup, tiles: [] }));
}

export function readArea(campaign: Campaign, area: readonly AreaFile[], path: DataPath, survey?: { tiles: number }) {
  const tiles = readTiles(campaign.board.grid, area, path, survey);
  if (tiles.length === 0) throw new InputError('That area holds no tile.', path);
  return tiles;
}

/** A place in a unit's zone, if it has one, to stand in until `spreadOut` finds it a better. */
export function placeInZone(
  campaign: Campaign,
  unit: Member & Pick<Unit, 'id' | 'type' | 'upgrades'>,
  path: DataPath,
): Point | null {
  const zone = zoneOf(campaign, unit);
  if (!zone) return null;
  const [tile] = openTiles(campaign, unit, zone.tiles);
  if (tile !== undefined) return centreOf(campaign.board.grid, tile);
  throw new InputError(`${unit.id} cannot stand anywhere in the zone of ${zoneName(zone)}.`, path);
}

/** Sets the places of some units that `placeInZone` has passed. Only friends are made room for, so it gives no enemy away. */
export function spreadOut(campaign: Campaign, units: readonly Unit[]): void {
  const ids = new Set(units.map(({ id }) => id));
  for (const [side, own] of groupBy(units, (unit) => unit.side)) {
    const crowd = friendlyCrowd(campaign, side, ids);
    for (const [zone, members] of groupBy(own, (unit) => must(zoneOf(campaign, unit)))) {
      for (const alike of groupBy(members, (unit) => profileOf(campaign, unit).class === 'aircraft').values()) {
        const places = crowd.spread(openTiles(campaign, must(alike[0]), zone.tiles), alike.length);
        alike.forEach((unit, index) => (unit.at = must(places[index])));
      }
    }
  }
}

/** A side's units and its allies', but for those that are being placed. */
export function friendlyCrowd(campaign: Campaign, side: string, placing: ReadonlySet<string>): Crowd {
  const others = Object.values(campaign.units).filter(({ id }) => !placing.has(id));
  return new Crowd(
    campaign,
    others.filter((unit) => areFriends(campaign, side, unit.side)),
  );
}
