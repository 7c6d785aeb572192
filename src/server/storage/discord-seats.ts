import type { Reader, Writer } from './tables.ts';

/** The seats that were made in a game for a Discord user. */
export function userSeats(reader: Reader, game: string, account: string) {
  return reader
    .selectFrom('discord_seats')
    .innerJoin('seats', 'seats.id', 'discord_seats.seat')
    .select(['id', 'role', 'side', 'battlegroup', 'unit'])
    .where((row) => row.and({ game, account }))
    .execute();
}

export async function accountOf(reader: Reader, seat: string): Promise<string | undefined> {
  const accounts = reader.selectFrom('discord_seats').select('account');
  return (await accounts.where('seat', '=', seat).executeTakeFirst())?.account;
}

export async function insertAccount(writer: Writer, seat: string, account: string): Promise<void> {
  await writer.insertInto('discord_seats').values({ seat, account }).execute();
}
