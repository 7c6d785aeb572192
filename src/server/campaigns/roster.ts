import { seatThings } from '../../campaign/revisions.ts';
import { lookUp } from '../../kernel/index.ts';
import { profileOf, unitsOf, type Campaign, type Unit } from '../../rulesets/meta-campaign/index.ts';
import type { BodyOf, Callsign, NewSeat, SeatInfo } from '../api/index.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { expectRevisions } from '../revisions.ts';
import { oversees, type Actor } from '../seats/actor.ts';
import { makeLink, SEAT_COLUMNS } from '../seats/links.ts';
import { announceSeat, insertSeat, managedSeat, manages, type Seated } from '../seats/seats.ts';
import { ACCESS, advance } from '../storage/changes.ts';
import type { Writer } from '../storage/tables.ts';
import { changeCampaign, readCampaign, sideNamed, unitInCharge } from './open.ts';

type Place = Pick<SeatInfo, 'side' | 'battlegroup' | 'unit'>;

const NAMES = { gm: 'GM', taccom: 'Tac-Com', player: 'Player', spectator: 'Spectator', recruit: 'Battlegroup link' };

export async function listCallsigns(context: Context, actor: Actor): Promise<Callsign[]> {
  const { state } = await readCampaign(context, actor.game);
  const seats = await context.database.reader
    .selectFrom('seats')
    .select(['unit', 'name'])
    .where('game', '=', actor.game)
    .execute();
  const claims = new Map(seats.map(({ unit, name }) => [unit, name]));
  return unitsOf(state)
    .filter((unit) => unit.health > 0 && oversees(actor, unit))
    .map((unit) => ({
      unit: unit.id,
      type: profileOf(state, unit).name,
      side: unit.side,
      battlegroup: unit.battlegroup ?? null,
      player: claims.get(unit.id) ?? unit.player ?? null,
      claimed: claims.has(unit.id),
    }));
}

/** A player's place at a unit, which must be alive and no other player's. */
export async function placeAt(writer: Writer, game: string, unit: Unit, seat?: string): Promise<Place> {
  if (unit.health === 0) throw new Declined('conflict', `${unit.id} has been destroyed.`);
  const holder = await writer
    .selectFrom('seats')
    .select(['id', 'name'])
    .where((row) => row.and({ game, unit: unit.id }))
    .executeTakeFirst();
  if (holder && holder.id !== seat) {
    throw new Declined('conflict', `${unit.id} has been claimed by ${holder.name}. A Tac-Com can release it.`);
  }
  return { side: unit.side, battlegroup: unit.battlegroup ?? null, unit: unit.id };
}

function staffPlace(actor: Actor, state: Campaign, request: NewSeat): Place {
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
  return changeCampaign(context, actor.game, async (writer, { state }) => {
    const { game } = actor;
    const { role } = request;
    if ((role === 'player') !== (request.unit !== undefined)) {
      throw new Declined('invalid', "A player's seat names a unit, and no other does.");
    }
    const unit = request.unit === undefined ? null : unitInCharge(actor, state, request.unit);
    const place = unit ? await placeAt(writer, game, unit) : staffPlace(actor, state, request);
    const seat = { game, role, name: request.name ?? unit?.player ?? unit?.id ?? NAMES[role], ...place };
    if (!manages(actor, { id: '', ...seat })) throw new Declined('forbidden', 'Only the GM can make that seat.');
    return insertSeat(writer, seat, context.now());
  });
}

/** Seats a player by a battlegroup's link. `held` are the claimant's seats, so that claiming twice is no conflict. */
export function claim(
  context: Context,
  actor: Actor,
  request: { unit: string; name: string },
  held: SeatInfo[],
): Promise<Seated> {
  return changeCampaign(context, actor.game, async (writer, { state }) => {
    const unit = unitInCharge(actor, state, request.unit);
    const own = held.find((seat) => seat.unit === unit.id);
    const place = await placeAt(writer, actor.game, unit, own?.id);
    if (own) return { seat: own, link: await makeLink(writer, own.id, context.now()) };
    return insertSeat(writer, { game: actor.game, role: 'player', name: request.name, ...place }, context.now());
  });
}

/** Renames a seat, or moves its player to another unit. Its links go on working. */
export function amendSeat(
  context: Context,
  actor: Actor,
  id: string,
  changes: BodyOf<'PATCH /api/games/:game/seats/:seat'>,
): Promise<SeatInfo> {
  return changeCampaign(context, actor.game, async (writer, { state }) => {
    const old = await managedSeat(writer, actor, id);
    if (changes.unit !== undefined && old.role !== 'player') throw new Declined('invalid', 'Only a player has a unit.');
    const place =
      changes.unit === undefined ? {} : await placeAt(writer, actor.game, unitInCharge(actor, state, changes.unit), id);
    const changed = { name: changes.name ?? old.name, ...place };
    const seat = { ...old, ...changed };
    expectRevisions(seatThings(old), seatThings(seat), changes.revisions);
    await writer.updateTable('seats').set(changed).where('id', '=', id).execute();
    await announceSeat(writer, actor.game, seat);
    if (seat.side !== old.side) {
      await announceSeat(writer, actor.game, old);
      await advance(writer, actor.game, ACCESS);
    }
    return seat;
  });
}

/** Hands a player to another Tac-Com when the unit changes battlegroup. Only the GM's word moves one to another side. */
export async function followUnits(writer: Writer, game: string, state: Campaign): Promise<void> {
  const players = writer
    .selectFrom('seats')
    .select(SEAT_COLUMNS)
    .where((row) => row.and({ game, role: 'player' }));
  for (const seat of await players.execute()) {
    const unit = lookUp(state.units, seat.unit ?? '');
    const battlegroup = unit?.battlegroup ?? null;
    if (unit?.side !== seat.side || battlegroup === seat.battlegroup) continue;
    await writer.updateTable('seats').set({ battlegroup }).where('id', '=', seat.id).execute();
    await announceSeat(writer, game, seat);
  }
}
