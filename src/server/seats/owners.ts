import { ownerKey, type Claims } from '../../campaign/season/owners.ts';
import { lookUp } from '../../kernel/index.ts';
import { groupBy } from '../../kernel/lists.ts';
import { unitsOf, type Campaign } from '../../rulesets/meta-campaign/index.ts';
import type { SeatInfo } from '../api/index.ts';
import { readSeatUnits } from '../storage/seat-units.ts';
import { readPlayerSeats } from '../storage/seats.ts';
import type { Reader } from '../storage/tables.ts';
import type { Actor } from './actor.ts';

/** A player's seat, with all that its one link commands. */
export interface Owner {
  seat: SeatInfo;
  /** What the roster calls them, if it names them. */
  player: string | undefined;
  /** The same as it was last stored, for when the seat's own unit has gone. */
  remembered: string | null;
  /** The Discord user that the seat was made for. */
  account: string | null;
  /** The callsigns that were claimed or given, the seat's own first. Some may have left the campaign. */
  given: string[];
  /** Those of them that are on its side, and any other that the roster gives to the same player and no other seat holds. */
  units: string[];
}

export async function readOwners(reader: Reader, game: string, state: Campaign): Promise<Owner[]> {
  const rows = await readPlayerSeats(reader, game);
  const further = await readSeatUnits(reader, game);
  const others = groupBy(further, ({ seat }) => seat);
  const taken = new Set([...rows, ...further].map(({ unit }) => unit));
  const keyOf = (side: string | null, player = '') => `${side ?? ''} ${ownerKey(player)}`;
  const named = unitsOf(state).filter(({ player }) => player !== undefined);
  const rostered = groupBy(named, ({ side, player }) => keyOf(side, player));

  return rows.map(({ player: remembered, account, ...seat }) => {
    const given = [seat.unit ?? [], ...(others.get(seat.id) ?? []).map(({ unit }) => unit)].flat();
    const own = given.flatMap((id) => lookUp(state.units, id) ?? []).filter(({ side }) => side === seat.side);
    // If the roster has dropped the name that is remembered, the player has been renamed.
    const names = [remembered, own[0]?.player, account].flatMap((name) => name ?? []);
    const player = names.find((name) => rostered.has(keyOf(seat.side, name))) ?? remembered ?? undefined;
    const kin = (player === undefined ? [] : (rostered.get(keyOf(seat.side, player)) ?? [])).filter(
      ({ id }) => !taken.has(id),
    );
    for (const { id } of kin) taken.add(id);
    return { seat, player, remembered, account, given, units: [...own, ...kin].map(({ id }) => id) };
  });
}

/** By callsign. A unit that has changed sides stays its old seat's, until that is released. */
export function holdersOf(owners: readonly Owner[]): Map<string, Owner> {
  return new Map(owners.flatMap((owner) => [...owner.given, ...owner.units].map((unit) => [unit, owner])));
}

/** A player with all their units. `wanted` spares the reading, when it holds nothing but the seat's own. */
export async function withUnits(reader: Reader, state: Campaign, actor: Actor, wanted?: string[]): Promise<Actor> {
  if (actor.role !== 'player' || wanted?.every((unit) => unit === actor.unit)) return actor;
  const owners = await readOwners(reader, actor.game, state);
  return { ...actor, units: owners.find(({ seat }) => seat.id === actor.id)?.units ?? [] };
}

/** Who the season's records are to credit. Two players who gave the same name are told apart by callsign. */
export function claimsOf(owners: readonly Owner[]): Claims {
  const nameOf = ({ player, seat }: Owner) => player ?? seat.name;
  const namesakes = groupBy(owners, (owner) => ownerKey(nameOf(owner)));
  const claims = [...holdersOf(owners)].map(([unit, owner]) => {
    const { seat, account } = owner;
    const isShared = owner.player === undefined && namesakes.get(ownerKey(seat.name))?.length !== 1;
    const player = isShared ? `${seat.name} (${seat.unit ?? unit})` : nameOf(owner);
    return [unit, { player, name: seat.name, ...(account !== null && { discord: account }) }] as const;
  });
  return Object.fromEntries(claims);
}
