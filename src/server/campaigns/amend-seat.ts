import { idOf, seatThings } from '../../campaign/revisions.ts';
import { ownerKey } from '../../campaign/season/owners.ts';
import { lookUp } from '../../kernel/index.ts';
import type { BodyOf, SeatInfo } from '../api/index.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { note } from '../journal.ts';
import { expectRevisions } from '../revisions.ts';
import type { Actor } from '../seats/actor.ts';
import { readOwners, type Owner } from '../seats/owners.ts';
import { announceSeat, managedSeat } from '../seats/seats.ts';
import { ACCESS, advance } from '../storage/feeds.ts';
import { replaceSeatUnits } from '../storage/seat-units.ts';
import { updateSeat } from '../storage/seats.ts';
import type { Writer } from '../storage/tables.ts';
import { changeCampaign, unitInCharge, type OpenCampaign } from './open.ts';
import { placeAt } from './roster.ts';

type Changes = BodyOf<'PATCH /api/games/:game/seats/:seat'>;

/** Renames a seat, or changes which units its player has. Its links go on working. */
export function amendSeat(context: Context, actor: Actor, id: string, changes: Changes): Promise<SeatInfo> {
  return changeCampaign(context, actor.game, async (writer, campaign) => {
    const { game } = actor;
    const old = await managedSeat(writer, actor, id);
    const { name = old.name, unit, add, drop } = changes;
    let place = {};
    if ((unit ?? add ?? drop) !== undefined) {
      const owner = (await readOwners(writer, game, campaign.state)).find(({ seat }) => seat.id === id);
      if (!owner) throw new Declined('invalid', 'Only a player has a unit.');
      place = await refit(writer, campaign, actor, owner, changes);
    }
    const seat = { ...old, name, ...place };
    expectRevisions(seatThings(old), seatThings(seat), changes.revisions);
    await updateSeat(writer, id, { name, ...place });
    const lines = [
      name === old.name ? [] : `Renamed ${old.name} to ${name}.`,
      [unit, add].flatMap((given) => (given === undefined ? [] : `Gave ${given} to ${name}.`)),
      drop === undefined ? [] : `Took ${drop} from ${name}.`,
    ];
    await note(context, writer, actor, lines.flat(), [idOf('seat', id)]);
    await announceSeat(writer, game, seat);
    if (seat.side !== old.side) {
      await announceSeat(writer, game, old);
      await advance(writer, game, ACCESS);
    }
    return seat;
  });
}

/** Stores a player's further units, and gives the seat's own place. */
async function refit(writer: Writer, campaign: OpenCampaign, actor: Actor, owner: Owner, { unit, add, drop }: Changes) {
  const { state, row } = campaign;
  const { seat } = owner;
  const placeFor = (id: string) => placeAt(writer, campaign, unitInCharge(actor, state, id), seat.id);
  let place = { side: seat.side, battlegroup: seat.battlegroup, unit: seat.unit };
  let { given } = owner;
  if (unit !== undefined) {
    place = await placeFor(unit);
    // A unit that has fallen stays on its player's record.
    const kept = given.filter((id) => id !== seat.unit || lookUp(state.units, id)?.health === 0);
    given = place.side === seat.side ? kept : [];
  }
  if (add !== undefined) {
    if ((await placeFor(add)).side !== place.side) throw new Declined('invalid', `${add} is on another side.`);
    given = [...given, add];
  }
  if (drop !== undefined) {
    unitInCharge(actor, state, drop);
    if (!owner.units.includes(drop)) throw new Declined('invalid', `${seat.name} does not have ${drop}.`);
    given = given.filter((id) => id !== drop);
    if (drop === place.unit) {
      const heir = lookUp(state.units, owner.units.find((id) => id !== drop) ?? '');
      if (!heir) throw new Declined('invalid', `${drop} is ${seat.name}'s only unit. Remove the seat instead.`);
      place = { side: heir.side, battlegroup: heir.battlegroup ?? null, unit: heir.id };
    }
    const rostered = lookUp(state.units, drop)?.player;
    if (rostered !== undefined && ownerKey(rostered) === ownerKey(owner.player ?? ''))
      throw new Declined('conflict', `The roster gives ${drop} to ${rostered}. The GM can change that.`);
  }
  await replaceSeatUnits(writer, row.id, seat.id, [...new Set(given.filter((other) => other !== place.unit))]);
  return place;
}
