import { matchWord, unknownWord } from '../../kernel/index.ts';
import { unitsOf, type Unit } from '../../rulesets/meta-campaign/index.ts';
import type { SeatInfo } from '../api/index.ts';
import { changeCampaign, type OpenCampaign } from '../campaigns/open.ts';
import { placeAt } from '../campaigns/roster.ts';
import { Declined } from '../failure.ts';
import { linkUrl, makeLink, type Making } from '../seats/links.ts';
import { holdersOf, readOwners } from '../seats/owners.ts';
import { announceSeat, insertSeat } from '../seats/seats.ts';
import { insertAccount, userSeats } from '../storage/discord-seats.ts';
import type { Writer } from '../storage/tables.ts';
import type { Asking } from './asking.ts';
import { isGm, personOf, rosterUser, type Person } from './people.ts';
import { bold } from './text.ts';

type Appointment = Pick<SeatInfo, 'role' | 'side' | 'battlegroup' | 'unit'>;

/** What `/link` says. With a callsign that nobody plays, it claims that unit first. */
export function linkAnswer(asking: Asking): Promise<string> {
  const { context, channel, user, callsign, origin } = asking;
  const { side } = channel;
  return changeCampaign(context, channel.game, async (writer, campaign) => {
    const person = await personOf(writer, campaign, user.id);
    const offices = person.offices.filter((held) => held.side === side);
    const office = offices.find(({ battlegroup }) => battlegroup === channel.battlegroup) ?? offices[0];
    if (office && callsign === undefined) {
      const place = { role: office.role, side, battlegroup: office.battlegroup, unit: null };
      return linkText(origin, await officeLink(writer, asking, place), 'Tac-Com');
    }

    const own = person.units.filter((played) => played.side === side);
    const usual = own.find(({ health }) => health > 0) ?? own[0];
    const unit = callsign === undefined ? usual : unitCalled(campaign, asking, own, callsign);
    if (!unit && isGm(person)) return "A GM's link is never sent through Discord. Use the one that the server printed.";
    if (!unit) return 'You have no unit on this side. To claim yours, use `/link` with its callsign.';
    const role = `the player of ${bold(unit.id)}`;
    if (own.includes(unit)) return linkText(origin, await playerLink(writer, asking, campaign, unit), role);

    expectFree(unit, person);
    const token = await seatUser(writer, asking, { role: 'player', ...(await placeAt(writer, campaign, unit)) });
    return `${bold(unit.id)} is yours. Post its orders in this channel.\n${linkText(origin, token, role)}`;
  });
}

function linkText(origin: string, token: string, role: string): string {
  const isLocal = /^https?:\/\/(?:localhost|127\.[\d.]+|\[::1\])(?::|$)/.test(origin);
  return [
    `This link signs you in as ${role}. Keep it to yourself.`,
    `<${linkUrl(origin, token)}>`,
    ...(isLocal
      ? ["-# It opens only on the GM's own computer for now. You can play the whole round from Discord."]
      : []),
  ].join('\n');
}

/** Being able to post in a battlegroup's channel is as good as holding its link. */
function unitCalled({ state }: OpenCampaign, { channel }: Asking, own: Unit[], callsign: string): Unit {
  const { side, battlegroup } = channel;
  const units = unitsOf(state).filter(
    (unit) => own.includes(unit) || (unit.side === side && (battlegroup === null || unit.battlegroup === battlegroup)),
  );
  const ids = units.map(({ id }) => id);
  const id = matchWord(callsign, ids);
  const unit = units.find((each) => each.id === id);
  if (!unit) throw new Declined('not-found', unknownWord('callsign', callsign, ids));
  return unit;
}

function expectFree(unit: Unit, { units, offices }: Person): void {
  if (rosterUser(unit) !== undefined)
    throw new Declined('conflict', `The roster gives ${unit.id} to someone else. The GM can change that.`);
  if ([...units, ...offices].some(({ side }) => side !== null && side !== unit.side))
    throw new Declined('forbidden', 'You play for another side.');
  const held = units.find(({ health }) => health > 0);
  if (held) throw new Declined('conflict', `You already play ${held.id}. The GM can give you another unit.`);
}

const makingOf = ({ context, user }: Asking): Making => ({ by: `${user.name}, in Discord`, at: context.now() });

async function seatUser(writer: Writer, asking: Asking, place: Appointment, player?: string): Promise<string> {
  const { channel, user } = asking;
  const { seat, link } = await insertSeat(
    writer,
    { game: channel.game, name: user.name, ...place },
    makingOf(asking),
    player,
  );
  await insertAccount(writer, seat.id, user.id);
  return link.token;
}

async function anotherLink(writer: Writer, asking: Asking, seat: SeatInfo): Promise<string> {
  await announceSeat(writer, asking.channel.game, seat);
  return (await makeLink(writer, seat.id, makingOf(asking))).token;
}

async function playerLink(
  writer: Writer,
  asking: Asking,
  { state }: OpenCampaign,
  { id: unit, side, battlegroup, player }: Unit,
): Promise<string> {
  const seat = holdersOf(await readOwners(writer, asking.channel.game, state)).get(unit)?.seat;
  if (!seat) return seatUser(writer, asking, { role: 'player', side, battlegroup: battlegroup ?? null, unit }, player);
  if (seat.side !== side)
    throw new Declined('conflict', `${unit} has changed sides. Ask the GM to release its old seat.`);
  return anotherLink(writer, asking, seat);
}

async function officeLink(writer: Writer, asking: Asking, place: Appointment): Promise<string> {
  const { game } = asking.channel;
  const seats = await userSeats(writer, game, asking.user.id);
  const seat = seats.find(
    ({ role, side, battlegroup }) => role === place.role && side === place.side && battlegroup === place.battlegroup,
  );
  return seat
    ? anotherLink(writer, asking, { ...seat, game, name: asking.user.name })
    : seatUser(writer, asking, place);
}
