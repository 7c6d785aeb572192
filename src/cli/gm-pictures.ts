import type { DataFile } from '../formats/document.ts';
import { lookUp, type DataPath, type Game } from '../kernel/index.ts';
import { readNamedPicture } from '../platform/load.ts';

/** Gives a game the pictures that a GM's file names, and puts each one's hash in its name's place. */
export async function attachPictures(game: Game, file: DataFile, data = file.data, path: DataPath = []): Promise<void> {
  if (typeof data !== 'object' || data === null) return;
  for (const [key, value] of Object.entries<unknown>(data as Record<string, unknown>)) {
    const place = [...path, Array.isArray(data) ? Number(key) : key];
    if (typeof value !== 'string') await attachPictures(game, file, value ?? null, place);
    else if ((key === 'picture' || key === 'image') && !lookUp(game.pictures, value)) {
      const { hash, picture } = await readNamedPicture(file, value, place);
      game.addPicture(hash, picture);
      Object.assign(data, { [key]: hash });
    }
  }
}
