import { existsSync } from 'node:fs';
import { mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { LRUCache } from 'lru-cache';
import { InputError } from '../../kernel/index.ts';
import { writeAside } from '../../platform/partial-file.ts';
import { metaCampaign } from '../../rulesets/meta-campaign/index.ts';
import type { Backup } from '../api/index.ts';
import { PARAMETERS } from '../api/route.ts';
import { Declined } from '../failure.ts';
import { backUp, expectBackup, gamesIn } from '../storage/backup.ts';

export const DAILY_KEPT = 14;
const DAILY = /^daily-\d{4}-\d\d-\d\d\.db$/;

/** The folder of backups. Only daily ones are ever deleted unasked. */
export class Backups {
  readonly folder: string;
  readonly #database: string;
  /** By each file's name, size and time, since the page asks for the list every few seconds. */
  readonly #holdings = new LRUCache<string, NonNullable<Backup['holds']>>({ max: 500 });

  constructor(data: string, database: string) {
    this.folder = resolve(data, 'backups');
    this.#database = database;
  }

  /** It has any that were copied into the folder by hand. */
  async list(): Promise<Backup[]> {
    // Whatever keeps the folder from being read is told when a backup cannot be written to it.
    const names = await readdir(this.folder).catch(() => []);
    const found = await Promise.all(
      names
        .filter((name) => PARAMETERS.backup.safeParse(name).success)
        .map(async (name) => {
          const file = await stat(join(this.folder, name)).catch(() => null);
          if (!file?.isFile()) return [];
          const listed = { name, bytes: file.size, writtenAt: file.mtime.toISOString() };
          return [{ ...listed, holds: await this.#holdingsOf(listed) }];
        }),
    );
    return found.flat().sort((a, b) => b.writtenAt.localeCompare(a.writtenAt));
  }

  pathOf(name: string): string {
    const path = join(this.folder, name);
    if (!existsSync(path)) throw new Declined('not-found', 'There is no such backup. It may have been deleted.');
    return path;
  }

  async make(kind: 'by-hand' | 'before-restore', now: string): Promise<string> {
    const name = await this.#freeName(kind, now);
    await backUp(this.#database, join(this.folder, name));
    return name;
  }

  /** Makes the day's backup if there is none, and only then deletes the oldest. */
  async makeDaily(now: string): Promise<void> {
    const today = `daily-${now.slice(0, 10)}.db`;
    if (existsSync(join(this.folder, today))) return;
    await this.#ensureFolder();
    await backUp(this.#database, join(this.folder, today));
    const others = (await readdir(this.folder)).filter((name) => DAILY.test(name) && name !== today);
    for (const name of others.sort().slice(0, 1 - DAILY_KEPT)) await rm(join(this.folder, name));
  }

  /** Takes in a file from elsewhere, if it is a sound backup. */
  async add(bytes: AsyncIterable<Uint8Array>, now: string): Promise<string> {
    const name = await this.#freeName('uploaded', now);
    await writeAside(join(this.folder, name), async (partial) => {
      await writeFile(partial, bytes, { mode: 0o600, flush: true });
      await expectBackup(partial).catch((error: unknown) => {
        throw new InputError(`This is no backup that can be restored: ${(error as Error).message}`);
      });
    });
    return name;
  }

  async #holdingsOf({ name, bytes, writtenAt }: Omit<Backup, 'holds'>): Promise<Backup['holds']> {
    const key = `${name} ${bytes} ${writtenAt}`;
    const known = this.#holdings.get(key);
    if (known) return known;
    // What is wrong with a file is told when someone tries to restore it.
    const games = await gamesIn(join(this.folder, name)).catch(() => null);
    if (!games) return null;
    const campaigns = games.flatMap(({ ruleset, ...game }) => (ruleset === metaCampaign.id ? [game] : []));
    const holds = { campaigns, skirmishes: games.length - campaigns.length };
    this.#holdings.set(key, holds);
    return holds;
  }

  async #freeName(kind: string, now: string): Promise<string> {
    await this.#ensureFolder();
    const stem = `${kind}-${now.slice(0, 19).replace('T', '-').replaceAll(':', '')}`;
    for (let count = 1; ; count++) {
      const name = count === 1 ? `${stem}.db` : `${stem}-${count}.db`;
      if (!existsSync(join(this.folder, name))) return name;
    }
  }

  #ensureFolder(): Promise<unknown> {
    return mkdir(this.folder, { recursive: true, mode: 0o700 });
  }
}
