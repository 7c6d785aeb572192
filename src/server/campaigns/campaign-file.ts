import { z } from 'zod';
import { readPosts } from '../../campaign/reader/index.ts';
import { DataFile, FileError } from '../../formats/document.ts';
import { openGame } from '../../formats/game-file.ts';
import { inspectPicture } from '../../formats/picture.ts';
import { decodeText } from '../../formats/text.ts';
import { InputError, isSave, type Game, type Picture } from '../../kernel/index.ts';
import { bundledPath } from '../../platform/bundled.ts';
import { withFile } from '../../platform/files.ts';
import { loadGame, randomSeed } from '../../platform/load.ts';
import { isCampaign, type CampaignGame } from '../../rulesets/meta-campaign/index.ts';
import type { StoredPicture } from '../storage/pictures.ts';
import { saveOf, storedGame, type StoredGame } from '../storage/stored-game.ts';
import { exportedWith, type Pending } from './pending.ts';
import { gatherSayings, postedRow } from './sayings.ts';
import { embedded } from './tasks.ts';

// Reading and writing whole campaigns, which is done in workers.

export interface Upload {
  name: string;
  bytes: Uint8Array;
}

export type Source = { bundled: string } | { file: Upload; picture?: Upload };

/** A campaign ready to be stored. */
export interface Prepared {
  title: string;
  ended: boolean;
  stored: StoredGame;
  pictures: StoredPicture[];
  /** The hash of the map's picture, which is the only one that everyone may see. */
  map: string | undefined;
  pending: Pending;
}

export function writeCampaign(input: { stored: StoredGame; pictures: StoredPicture[]; pending: Pending }): Uint8Array {
  const save = { ...saveOf(input.stored), pictures: embedded(input.pictures), pending: input.pending };
  return new TextEncoder().encode(`${JSON.stringify(save)}\n`);
}

export async function prepareCampaign({ source, now }: { source: Source; now: string }): Promise<Prepared> {
  if ('bundled' in source) return prepare(await loadGame(bundledPath(source.bundled)), now);
  const { name, bytes } = source.file;
  const file = new DataFile(name, await withFile(name, () => decodeText(bytes)));
  const pictures = isSave(file.data) ? {} : await attachPicture(file, source.picture);
  return file.read((data) => prepare(openGame(data, { seed: randomSeed(), pictures }), now));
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

function prepare(game: Game, now: string): Prepared {
  if (!isCampaign(game)) throw new InputError(`This is a game of ${game.ruleset.title}, not a campaign.`);
  const { state, rounds } = game;
  if (rounds.some(({ round }, index) => round !== state.round - rounds.length + 1 + index)) {
    throw new InputError('This saved game is damaged: its rounds do not follow one another.');
  }
  const pictures = Object.entries(game.pictures).map(([hash, { base64 }]) => {
    const bytes = Buffer.from(base64, 'base64');
    const found = inspectPicture(bytes);
    if (found.hash !== hash)
      throw new InputError('This saved game is damaged: a picture is not the one that it names.');
    return { hash, type: found.type, bytes };
  });
  const exported = exportedWith(game);
  const pending = exported?.round === state.round ? exported : freshPending(game, exported, now);
  const stored = storedGame(game.save());
  return {
    title: game.scenario.title,
    ended: state.result !== null,
    stored,
    pictures,
    map: state.board.picture?.hash,
    pending,
  };
}

/** Nothing pending but, in its opening round, the orders that a scenario carries. */
function freshPending({ scenario, state }: CampaignGame, exported: Pending | undefined, now: string): Pending {
  const settings = exported?.settings ?? { fieldNames: scenario.fieldNames };
  const text = state.round === scenario.position.round ? (scenario.orders ?? '') : '';
  const { sayings } = gatherSayings(readPosts(state, text, settings));
  return {
    round: state.round,
    settings,
    deadline: null,
    orders: sayings.map((saying) => postedRow(state, saying, { by: 'The scenario', at: now })),
    posts: Object.fromEntries(sayings.map(({ unit, traces }) => [unit, traces])),
    ready: [],
    amendments: { overrules: {}, interludes: [], judged: {} },
  };
}
