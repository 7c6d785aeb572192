import { newId } from '../secrets.ts';
import { accountOf, insertAccount } from '../storage/discord-seats.ts';
import { moveLinks } from '../storage/links.ts';
import { addSeatUnits } from '../storage/seat-units.ts';
import { formersOf, insertHeir, readHeirs, seatsAmong } from '../storage/seats.ts';
import { insertSuccession } from '../storage/successions.ts';
import type { Reader, SeatRow, Writer } from '../storage/tables.ts';
import type { Holding } from './links.ts';

// A person has a seat in each campaign of a season. Their links belong to the latest, and open the earlier ones too.

/** Someone's holdings, and the seats that each was carried on from. */
export async function withFormerSeats<Holder extends { holdings: Holding[] }>(
  reader: Reader,
  holder: Holder,
): Promise<Holder> {
  const holdings = [...holder.holdings];
  for (const { link, seat: held } of holder.holdings) {
    const seats = await seatsAmong(reader, await formersOf(reader, held.id));
    holdings.push(...seats.map((seat) => ({ link, seat })));
  }
  return { ...holder, holdings };
}

/** The seat that a link holds in a game: its own, or the one that it was carried on from. */
export async function seatIn(reader: Reader, game: string, holding: Holding): Promise<SeatRow | undefined> {
  if ((holding.seat.game ?? game) === game) return holding.seat;
  const { holdings } = await withFormerSeats(reader, { holdings: [holding] });
  return holdings.find(({ seat }) => seat.game === game)?.seat;
}

/** A seat as it is to be in the next campaign. */
export interface Heir extends Pick<SeatRow, 'side' | 'battlegroup' | 'unit'> {
  former: string;
  player?: string;
  /** Its units besides `unit`. */
  others: string[];
}

/** Gives each heir a seat in the next campaign, with the links and the Discord user of its former one. */
export async function passSeatsOn(writer: Writer, game: string, next: string, heirs: readonly Heir[]): Promise<void> {
  await insertSuccession(writer, game, next);
  for (const { former, others, ...place } of heirs) {
    const seat = newId();
    await insertHeir(writer, former, { ...place, id: seat, game: next });
    await addSeatUnits(writer, next, seat, others);
    await moveLinks(writer, former, seat);
    const account = await accountOf(writer, former);
    if (account !== undefined) await insertAccount(writer, seat, account);
  }
}

/** Returns a campaign's links to the seats that they were carried from, so that deleting it shuts nobody out of the season. */
export async function handLinksBack(writer: Writer, game: string): Promise<void> {
  for (const { id, formers } of await readHeirs(writer, game)) {
    const left = await seatsAmong(writer, formers);
    const seat = formers.find((former) => left.some((row) => row.id === former));
    if (seat !== undefined) await moveLinks(writer, id, seat);
  }
}
