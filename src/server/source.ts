import { z } from 'zod';
import { DataFile, FileError } from '../formats/document.ts';
import { expectIntact, openGame } from '../formats/game-file.ts';
import { inspectPicture } from '../formats/picture.ts';
import { decodeText } from '../formats/text.ts';
import { InputError, isSave, type Game, type Picture } from '../kernel/index.ts';
import { bundledPath } from '../platform/bundled.ts';
import { withFile } from '../platform/files.ts';
import { embedPicture, randomSeed, readGameFile } from '../platform/load.ts';
import { expectLinkedIn } from '../platform/series.ts';
import { embedded } from './campaigns/tasks.ts';
import type { StoredPicture } from './storage/pictures.ts';

export interface Upload {
  name: string;
  bytes: Uint8Array;
}

/** What a game starts from. */
export type Source = { bundled: string } | { file: Upload; picture?: Upload };

/** Opens a source for some work, whose mistakes are then told with the file's name. It is slow: do it in a worker. */
export async function readSource<T>(source: Source, work: (game: Game, pictures: StoredPicture[]) => T): Promise<T> {
  const withGame = (game: Game) => {
    const { state, rounds } = game;
    if (rounds.some(({ round }, index) => round !== state.round - rounds.length + 1 + index)) {
      throw new InputError('This saved game is damaged: its rounds do not follow one another.');
    }
    return work(game, picturesOf(game));
  };
  const { file, pictures } = await openSource(source);
  const game = file.read((data) => {
    const opened = openGame(data, { seed: randomSeed(), pictures });
    // Damage that got into the database would show only later, in the middle of a round.
    if (isSave(data)) expectIntact(data);
    return opened;
  });
  await expectLinkedIn(file, game);
  return file.read(() => withGame(game));
}

/** A source's data and, for a scenario, its picture. */
export async function openSource(source: Source): Promise<{ file: DataFile; pictures: Record<string, Picture> }> {
  if ('bundled' in source) {
    const file = await readGameFile(bundledPath(source.bundled));
    return { file, pictures: await embedPicture(file) };
  }
  const { name, bytes } = source.file;
  const file = new DataFile(name, await withFile(name, () => decodeText(bytes)));
  return { file, pictures: isSave(file.data) ? {} : await attachPicture(file, source.picture) };
}

export function picturesOf(game: Game): StoredPicture[] {
  return Object.entries(game.pictures).map(([hash, { base64 }]) => {
    const bytes = Buffer.from(base64, 'base64');
    const found = inspectPicture(bytes);
    if (found.hash !== hash)
      throw new InputError('This saved game is damaged: a picture is not the one that it names.');
    return { hash, type: found.type, bytes };
  });
}

const mapped = z.object({ map: z.object({ image: z.unknown().optional() }) });

/** Puts an uploaded picture's hash in the place of the name that a scenario gives. No name is ever looked up. */
async function attachPicture(file: DataFile, upload?: Upload): Promise<Record<string, Picture>> {
  if (!mapped.safeParse(file.data).success) return {};
  const { map } = file.data as z.infer<typeof mapped>;
  if (!upload) {
    if (map.image === undefined) return {};
    const path = ['map', 'image'];
    throw new FileError(file.name, file.lineOf(path), 'The scenario names a picture. Upload that with it.', path);
  }
  const { hash, type } = await withFile(upload.name, () => inspectPicture(upload.bytes));
  map.image = hash;
  return embedded([{ hash, type, bytes: upload.bytes }]);
}
