import { REFEREE, type Seat } from '../../kernel/index.ts';
import { shownTo } from './picture-viewers.ts';
import type { Reader, Writer } from './tables.ts';

export interface StoredPicture {
  hash: string;
  type: string;
  bytes: Uint8Array;
}

export async function insertPicture(writer: Writer, game: string, { hash, type, bytes }: StoredPicture): Promise<void> {
  await writer
    .insertInto('pictures')
    .values({ game, hash, type, bytes: Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** A query for the pictures that a viewer may see. */
function picturesFor(reader: Reader, game: string, viewer: Seat) {
  const pictures = reader.selectFrom('pictures').where('game', '=', game);
  return viewer === REFEREE ? pictures : pictures.where('hash', 'in', shownTo(reader, game, viewer));
}

export async function canSeePicture(reader: Reader, game: string, viewer: Seat, hash: string): Promise<boolean> {
  const visible = picturesFor(reader, game, viewer).select('hash');
  return (await visible.where('hash', '=', hash).executeTakeFirst()) !== undefined;
}

export function findPicture(
  reader: Reader,
  game: string,
  viewer: Seat,
  hash: string,
): Promise<StoredPicture | undefined> {
  return picturesFor(reader, game, viewer)
    .select(['hash', 'type', 'bytes'])
    .where('hash', '=', hash)
    .executeTakeFirst();
}

export function readPictures(reader: Reader, game: string, viewer: Seat): Promise<StoredPicture[]> {
  return picturesFor(reader, game, viewer).select(['hash', 'type', 'bytes']).execute();
}

/** Those of some pictures that a game holds, whoever may see them. */
export async function picturesAmong(reader: Reader, game: string, hashes: string[]): Promise<StoredPicture[]> {
  if (hashes.length === 0) return [];
  return picturesFor(reader, game, REFEREE).select(['hash', 'type', 'bytes']).where('hash', 'in', hashes).execute();
}
