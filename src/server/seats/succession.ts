import { newId } from '../secrets.ts';
import { batches, type Reader, type SeatRow, type Writer } from '../storage/tables.ts';
import { SEAT_COLUMNS, type Holding } from './links.ts';

// A person has a seat in each campaign of a season. Their links belong to the latest, and open the earlier ones too.

const idsIn = (formers: string | null) => JSON.parse(formers ?? '[]') as string[];

export async function nextOf(reader: Reader, game: string): Promise<string | undefined> {
  return (await reader.selectFrom('successions').select('next').where('game', '=', game).executeTakeFirst())?.next;
}

/** Someone's holdings, and the seats that each was carried on from. */
export async function withFormerSeats<Holder extends { holdings: Holding[] }>(
  reader: Reader,
  holder: Holder,
): Promise<Holder> {
  const holdings = [...holder.holdings];
  for (const { link, seat: held } of holder.holdings) {
    const row = await reader.selectFrom('seats').select('formers').where('id', '=', held.id).executeTakeFirst();
    for (const some of batches(idsIn(row?.formers ?? null))) {
      const seats = await reader.selectFrom('seats').select(SEAT_COLUMNS).where('id', 'in', some).execute();
      holdings.push(...seats.map((seat) => ({ link, seat })));
    }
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
  await writer.insertInto('successions').values({ game, next }).execute();
  for (const { former, others, ...place } of heirs) {
    const old = await writer.selectFrom('seats').selectAll().where('id', '=', former).executeTakeFirstOrThrow();
    const seat = newId();
    const formers = JSON.stringify([former, ...idsIn(old.formers)]);
    await writer
      .insertInto('seats')
      .values({ ...old, ...place, id: seat, game: next, formers })
      .execute();
    for (const unit of others) await writer.insertInto('seat_units').values({ game: next, unit, seat }).execute();
    await writer.updateTable('links').set({ seat }).where('seat', '=', former).execute();
    const user = await writer.selectFrom('discord_seats').selectAll().where('seat', '=', former).executeTakeFirst();
    if (user)
      await writer
        .insertInto('discord_seats')
        .values({ ...user, seat })
        .execute();
  }
}

/** Returns a campaign's links to the seats that they were carried from, so that deleting it shuts nobody out of the season. */
export async function handLinksBack(writer: Writer, game: string): Promise<void> {
  const heirs = writer.selectFrom('seats').select(['id', 'formers']).where('game', '=', game);
  for (const { id, formers } of await heirs.where('formers', 'is not', null).execute()) {
    const ids = idsIn(formers);
    const left = await writer.selectFrom('seats').select('id').where('id', 'in', ids).execute();
    const seat = ids.find((former) => left.some((row) => row.id === former));
    if (seat !== undefined) await writer.updateTable('links').set({ seat }).where('seat', '=', id).execute();
  }
}
