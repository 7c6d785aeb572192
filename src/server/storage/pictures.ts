import { REFEREE, SPECTATOR, type Seat } from '../../kernel/index.ts';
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

/** Lets a viewer see a picture. What a spectator may see, everyone may. */
export async function showPicture(writer: Writer, game: string, hash: string, viewer: Seat): Promise<void> {
  await writer
    .insertInto('picture_viewers')
    .values({ game, hash, viewer })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** A query for the pictures that a viewer may see. */
export function picturesFor(reader: Reader, game: string, viewer: Seat) {
  const pictures = reader.selectFrom('pictures').where('game', '=', game);
  if (viewer === REFEREE) return pictures;
  const shown = reader.selectFrom('picture_viewers').select('hash').where('game', '=', game);
  return pictures.where('hash', 'in', shown.where('viewer', 'in', [viewer, SPECTATOR]));
}

export function readPictures(reader: Reader, game: string, viewer: Seat): Promise<StoredPicture[]> {
  return picturesFor(reader, game, viewer).select(['hash', 'type', 'bytes']).execute();
}

/** Those of some pictures that a game holds, whoever may see them. */
export async function picturesAmong(reader: Reader, game: string, hashes: string[]): Promise<StoredPicture[]> {
  if (hashes.length === 0) return [];
  return picturesFor(reader, game, REFEREE).select(['hash', 'type', 'bytes']).where('hash', 'in', hashes).execute();
}
