import { ownerKey } from '../../campaign/season/owners.ts';
import { lookUp } from '../../kernel/index.ts';
import { metaCampaign, profileOf, unitsOf, type Campaign, type Unit } from '../../rulesets/meta-campaign/index.ts';
import type { Callsign, ListedSeat, NewSeat, SeatInfo } from '../api/index.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { note } from '../journal.ts';
import { oversees, type Actor } from '../seats/actor.ts';
import { makeLink } from '../seats/links.ts';
import { holdersOf, readOwners, type Owner } from '../seats/owners.ts';
import { announceSeat, insertSeat, listSeats, manages, seatInWords, type Seated } from '../seats/seats.ts';
import { addSeatUnits } from '../storage/seat-units.ts';
import { updateSeat } from '../storage/seats.ts';
import type { Writer } from '../storage/tables.ts';
import { changeCampaign, readCampaign, sideNamed, unitInCharge, type OpenCampaign } from './open.ts';

type RosterSeat = Pick<SeatInfo, 'side' | 'battlegroup' | 'unit'>;

const NAMES = { gm: 'GM', taccom: 'Tac-Com', player: 'Player', spectator: 'Spectator', recruit: 'Battlegroup link' };

export async function listCallsigns(context: Context, actor: Actor): Promise<Callsign[]> {
  const { state } = await readCampaign(context, actor.game);
  const holders = holdersOf(await readOwners(context.database.reader, actor.game, state));
  return unitsOf(state)
    .filter((unit) => unit.health > 0 && oversees(actor, unit))
    .map((unit) => ({
      unit: unit.id,
      type: profileOf(state, unit).name,
      side: unit.side,
      battlegroup: unit.battlegroup ?? null,
      player: holders.get(unit.id)?.seat.name ?? unit.player ?? null,
      claimed: holders.has(unit.id),
    }));
}

export async function listSeatsWithUnits(context: Context, actor: Actor): Promise<ListedSeat[]> {
  const seats = await listSeats(context, actor);
  if ((await context.database.gameRow(actor.game)).ruleset !== metaCampaign.id) return seats;
  const { state } = await readCampaign(context, actor.game);
  const owners = await readOwners(context.database.reader, actor.game, state);
  const units = new Map(owners.map(({ seat, units: own }) => [seat.id, own]));
  return seats.map((seat) => ({ ...seat, units: units.get(seat.id) }));
}

const claimedBy = (unit: Unit, { seat }: Owner) =>
  new Declined('conflict', `${unit.id} has been claimed by ${seat.name}. A Tac-Com can release it.`);

/** A player's place at a unit, which must be alive and given to no other seat. One that a seat has only by the roster can be given away. */
export async function placeAt(
  writer: Writer,
  { row, state }: OpenCampaign,
  unit: Unit,
  seat?: string,
): Promise<RosterSeat> {
  if (unit.health === 0) throw new Declined('conflict', `${unit.id} has been destroyed.`);
  const holder = (await readOwners(writer, row.id, state)).find(({ given }) => given.includes(unit.id));
  if (holder && holder.seat.id !== seat) throw claimedBy(unit, holder);
  return { side: unit.side, battlegroup: unit.battlegroup ?? null, unit: unit.id };
}

function staffPlace(actor: Actor, state: Campaign, request: NewSeat): RosterSeat {
  const nowhere = { side: null, battlegroup: null, unit: null };
  const { role, battlegroup = actor.battlegroup } = request;
  if (role === 'gm') return nowhere;
  const named = request.side ?? actor.side;
  const side = named === null ? null : sideNamed(state, named);
  if (role === 'spectator') return { ...nowhere, side };
  if (side === null) throw new Declined('invalid', 'Say which side this seat is on.');
  return { side, battlegroup, unit: null };
}

export function createSeat(context: Context, actor: Actor, request: NewSeat): Promise<Seated> {
  return changeCampaign(context, actor.game, async (writer, campaign) => {
    const { state } = campaign;
    const { game } = actor;
    const { role } = request;
    if ((role === 'player') !== (request.unit !== undefined)) {
      throw new Declined('invalid', "A player's seat names a unit, and no other does.");
    }
    const unit = request.unit === undefined ? null : unitInCharge(actor, state, request.unit);
    const place = unit ? await placeAt(writer, campaign, unit) : staffPlace(actor, state, request);
    const seat = { game, role, name: request.name ?? unit?.player ?? unit?.id ?? NAMES[role], ...place };
    if (!manages(actor, { id: '', ...seat })) throw new Declined('forbidden', 'Only the GM can make that seat.');
    await note(context, writer, actor, `Made a link for ${seatInWords({ id: '', ...seat })}.`);
    return insertSeat(writer, seat, { by: actor.name, at: context.now() }, unit?.player);
  });
}

/**
 * Seats a player by a battlegroup's link. `held` are the claimant's seats, so that claiming twice is no conflict, and a second callsign
 * under the same name joins the first. Under another name it is someone else at the same screen.
 */
export function claim(
  context: Context,
  actor: Actor,
  { unit: id, name }: { unit: string; name: string },
  held: SeatInfo[],
): Promise<Seated> {
  return changeCampaign(context, actor.game, async (writer, campaign) => {
    const { game } = actor;
    const unit = unitInCharge(actor, campaign.state, id);
    const holder = holdersOf(await readOwners(writer, game, campaign.state)).get(unit.id);
    if (holder && !held.some((seat) => seat.id === holder.seat.id)) throw claimedBy(unit, holder);
    const place = await placeAt(writer, campaign, unit, holder?.seat.id);
    const making = { by: name, at: context.now() };
    if (holder) return { seat: holder.seat, link: await makeLink(writer, holder.seat.id, making) };

    await note(context, writer, { game, name }, `Claimed ${unit.id}.`);
    const own = held.find(
      (seat) => seat.role === 'player' && seat.side === unit.side && ownerKey(seat.name) === ownerKey(name),
    );
    if (!own) return insertSeat(writer, { game, role: 'player', name, ...place }, making, unit.player);
    await addSeatUnits(writer, game, own.id, [unit.id]);
    await announceSeat(writer, game, own);
    return { seat: own, link: await makeLink(writer, own.id, making) };
  });
}

/**
 * Hands a player to another Tac-Com when the unit changes battlegroup, and remembers what the roster calls them. Only the GM's word
 * moves one to another side.
 */
export async function followUnits(writer: Writer, game: string, state: Campaign): Promise<void> {
  for (const { seat, player, remembered } of await readOwners(writer, game, state)) {
    const unit = lookUp(state.units, seat.unit ?? '');
    const battlegroup = unit?.side === seat.side ? (unit.battlegroup ?? null) : seat.battlegroup;
    if (battlegroup === seat.battlegroup && (player ?? null) === remembered) continue;
    await updateSeat(writer, seat.id, { battlegroup, player });
    if (battlegroup !== seat.battlegroup) await announceSeat(writer, game, seat);
  }
}
