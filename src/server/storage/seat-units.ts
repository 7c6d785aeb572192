import { batches, type Reader, type Writer } from './tables.ts';

export function readSeatUnits(reader: Reader, game: string): Promise<{ unit: string; seat: string }[]> {
  return reader.selectFrom('seat_units').select(['unit', 'seat']).where('game', '=', game).orderBy('unit').execute();
}

export async function addSeatUnits(
  writer: Writer,
  game: string,
  seat: string,
  units: readonly string[],
): Promise<void> {
  for (const some of batches(units.map((unit) => ({ game, unit, seat }))))
    await writer.insertInto('seat_units').values(some).execute();
}

export async function replaceSeatUnits(
  writer: Writer,
  game: string,
  seat: string,
  units: readonly string[],
): Promise<void> {
  await writer.deleteFrom('seat_units').where('seat', '=', seat).execute();
  await addSeatUnits(writer, game, seat, units);
}
