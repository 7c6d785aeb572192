import { availableParallelism } from 'node:os';
import { LRUCache } from 'lru-cache';
import { PictureReader } from '../platform/pictures/index.ts';
import { LIMITS, type Picture } from '../kernel/index.ts';
import type { CutPicture } from '../platform/decoding.ts';
import { Pool } from '../platform/pool.ts';
import type { ForecastTasks } from './forecaster.ts';
import { OpenGames } from './storage/open-games.ts';
import { Database } from './storage/database.ts';
import type { Tasks } from './worker.ts';

/** What every service works with. Only the database holds anything that matters: the rest can be lost at any time. */
export interface Context {
  database: Database;
  games: OpenGames;
  workers: Pool<Tasks>;
  /** It has a thread of its own, so that only one ever loads its library and indexes the maps. */
  pictureReader: PictureReader;
  /** One more thread, which yields to the rest, so that a forecast never takes a worker that a player waits for. */
  forecaster: Pool<ForecastTasks>;
  /** What workers made from records that never change. */
  made: LRUCache<string, Made, () => Promise<Made>>;
  /** Maps' pictures, ready to be drawn. */
  backdrops: LRUCache<string, Picture | CutPicture, () => Promise<Picture | CutPicture | undefined>>;
  /** The time, as the database stores it. */
  now(): string;
  /** Tells the host of a fault that no request is waiting to hear of. */
  warn(error: unknown): void;
}

/** Files or JSON texts, by name. */
export type Made = Record<string, string | Uint8Array>;

export interface ContextOptions {
  /** A `postgres://` address, or a SQLite file's path. */
  database: string;
  warn: (error: unknown) => void;
  clock?: () => Date;
}

/** On a small host, players' orders and the database come before a round that is being resolved. */
const YIELDING = { yielding: true };
const MADE_BYTES = 128 * 1024 * 1024;
const BACKDROP_BYTES = 256 * 1024 * 1024;

export async function openContext({ database, warn, clock = () => new Date() }: ContextOptions): Promise<Context> {
  return {
    database: await Database.open(database),
    games: new OpenGames(),
    workers: new Pool(
      new URL('./worker.ts', import.meta.url),
      Math.min(availableParallelism(), 4),
      LIMITS.taskSeconds,
      YIELDING,
    ),
    pictureReader: new PictureReader(),
    forecaster: new Pool(new URL('./forecaster.ts', import.meta.url), 1, LIMITS.taskSeconds, YIELDING),
    made: new LRUCache<string, Made, () => Promise<Made>>({
      maxSize: MADE_BYTES,
      sizeCalculation: (made) => Object.values(made).reduce((size, part) => size + part.length, 1000),
      fetchMethod: (_key, _stale, { context: make }) => make(),
      ignoreFetchAbort: true,
    }),
    backdrops: new LRUCache({
      maxSize: BACKDROP_BYTES,
      sizeCalculation: (picture) =>
        'panes' in picture
          ? Object.values(picture.panes).reduce((size, pane) => size + pane.length, 0)
          : picture.base64.length,
      fetchMethod: (_key, _stale, { context: make }) => make(),
      ignoreFetchAbort: true,
    }),
    now: () => clock().toISOString(),
    warn,
  };
}
