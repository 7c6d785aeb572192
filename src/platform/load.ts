import { randomBytes } from 'node:crypto';
import { realpath, stat } from 'node:fs/promises';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { z } from 'zod';
import { DataFile, FileError } from '../formats/document.ts';
import { openGame } from '../formats/game-file.ts';
import { isRecord } from '../formats/json.ts';
import { inspectPicture } from '../formats/picture.ts';
import { decodeText } from '../formats/text.ts';
import {
  isSave,
  LIMITS,
  nearestWord,
  type DataPath,
  type EnteredDice,
  type Game,
  type Picture,
} from '../kernel/index.ts';
import { bundledNames, bundledPath } from './bundled.ts';
import { expectSound } from './decoding.ts';
import { nameOf, readBytes, withFile, writeWhole } from './files.ts';
import { expectKind, readAs } from './misplaced.ts';
import { expectLinkedIn } from './series.ts';

export interface LoadOptions {
  /** For a new game; a saved one keeps its own. By default, a random one. */
  seed?: string;
  entered?: EnteredDice;
}

export function randomSeed(): string {
  return randomBytes(32).toString('hex');
}

const GAMES = ['scenario', 'save'] as const;

/** The data of a scenario file, a saved game, or the bundled scenario of that name if there is no such file. */
export async function readGameFile(source: string): Promise<DataFile> {
  const found = await stat(source).catch(() => null);
  const names = source === '-' || (found && !found.isDirectory()) ? [] : await bundledNames();
  if (names.length > 0 && !found && !names.includes(source)) {
    const nearest = nearestWord(source, names);
    const hint = nearest === undefined ? '"sandtable scenarios" lists them.' : `Did you mean "${nearest}"?`;
    throw new FileError(source, null, `There is no such file or bundled scenario. ${hint}`);
  }
  const path = names.includes(source) ? bundledPath(source) : source;
  const bytes = await readBytes(path, LIMITS.saveBytes);
  return withFile(nameOf(path), async () => {
    const file = await readAs(bytes, GAMES, () => new DataFile(path, decodeText(bytes)));
    if (!isRecord(file.data) || !('ruleset' in file.data)) await expectKind(bytes, GAMES);
    return file;
  });
}

/** Opens a bundled scenario by name, a scenario file or a saved game. */
export async function loadGame(source: string, { seed = randomSeed(), entered }: LoadOptions = {}): Promise<Game> {
  const file = await readGameFile(source);
  const pictures = isSave(file.data) ? {} : await embedPicture(file);
  const game = file.read((data) => openGame(data, { seed, entered, pictures }));
  if (!isSave(file.data)) await expectLinkedIn(file, game);
  return game;
}

export function saveGame(game: Game, path: string): Promise<void> {
  return writeWhole(path, `${JSON.stringify(game.save())}\n`);
}

const illustrated = z.object({ map: z.object({ image: z.string() }) });

/** Reads the picture that a scenario names, and puts its hash in the name's place. */
export async function embedPicture(file: DataFile): Promise<Record<string, Picture>> {
  if (!illustrated.safeParse(file.data).success) return {};
  const { map } = file.data as z.infer<typeof illustrated>;
  const { hash, picture } = await readNamedPicture(file, map.image, ['map', 'image'], "the scenario's");
  map.image = hash;
  return { [hash]: picture };
}

/** Reads a picture that a file names at some place, from that file's folder or below it. */
export async function readNamedPicture(
  file: DataFile,
  name: string,
  place: DataPath,
  owner = "this file's",
): Promise<{ hash: string; picture: Picture }> {
  const fail = (reason: string) => new FileError(file.name, file.lineOf(place), reason, place);

  const folder = await realpath(dirname(file.name));
  const inFolder = (path: string) => {
    const way = relative(folder, path);
    return way.split(sep)[0] !== '..' && !isAbsolute(way);
  };
  const named = resolve(folder, name);
  // The name is checked before the disk is, so that a refusal does not tell what exists elsewhere.
  const path = inFolder(named) ? await realpath(named).catch(() => null) : named;
  if (path === null) throw fail(`There is no picture "${name}" in ${owner} folder. Addresses are not fetched.`);
  if (!inFolder(path)) throw fail(`A picture must be in ${owner} own folder, or below it.`);

  const bytes = await readBytes(path, LIMITS.pictureBytes);
  const { hash, type } = await withFile(name, () => inspectPicture(bytes));
  await withFile(name, () => expectSound(bytes));
  return { hash, picture: { type, base64: bytes.toString('base64') } };
}
