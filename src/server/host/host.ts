import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Hosting } from '../api/index.ts';
import { Chores } from '../chores.ts';
import type { Context } from '../context.ts';
import { Shift, type ShiftOptions } from '../shift.ts';
import { readBot } from '../storage/discord-lease.ts';
import { reasonOf, sqlitePath } from '../storage/engines.ts';
import { listGames } from '../storage/games.ts';
import { expectUnshared, replaceWith, withStaged } from '../storage/replace.ts';
import { secondsAfter } from '../time.ts';
import { Turnstile } from '../turnstile.ts';
import { Backups, DAILY_KEPT } from './backups.ts';
import { Reception, type ReceptionOptions } from './reception.ts';
import { Settings } from './settings.ts';

export interface HostOptions extends ShiftOptions, ReceptionOptions {
  /** The folder for the settings, the bot's token and the backups. It is made when first needed. */
  data: string;
}

const LOOK_SECONDS = 60;
const RETRY_SECONDS = 3600;

/** The server as its host runs it. Changes are made one at a time, so that none meets a restore half done. */
export class Host {
  /** What requests work with. The object stays, and a restore changes its parts. */
  readonly services: Shift['services'] & { host: Host };
  readonly reception: Reception;
  readonly backups: Backups;
  isRestoring = false;
  readonly #options: HostOptions;
  readonly #settings: Settings;
  readonly #chores: Chores;
  readonly #changes = new Turnstile();
  #shift: Shift;
  #daily: { dueAt: string; trouble: string | null } = { dueAt: '', trouble: null };

  private constructor(options: HostOptions, settings: Settings, reception: Reception, shift: Shift) {
    this.services = { ...shift.services, host: this };
    this.reception = reception;
    this.backups = new Backups(options.data, options.database);
    this.#options = options;
    this.#settings = settings;
    this.#chores = new Chores(options.warn);
    this.#shift = shift;
  }

  static async open(options: HostOptions): Promise<Host> {
    const settings = await Settings.read(options.data);
    const reception = new Reception(options, settings);
    return new Host(options, settings, reception, await Shift.open(options, reception));
  }

  get #context(): Context {
    return this.services.context;
  }

  start(): void {
    this.#shift.start();
    this.#chores.repeat(() => this.#changes.pass(() => this.#backUpDaily()));
  }

  async status(): Promise<Hosting> {
    const { folder } = this.backups;
    const { dailyBackups: daily } = this.#settings.choices;
    return {
      ...this.reception.status,
      bot: await readBot(this.#context.database.reader, this.#context.now()),
      engine: sqlitePath(this.#options.database) === null ? 'PostgreSQL' : 'SQLite',
      backups: { daily, dailyKept: DAILY_KEPT, folder, trouble: this.#daily.trouble, files: await this.backups.list() },
    };
  }

  /** Makes a change in its turn. The bot has taken up any new token or address when this returns. */
  change<T>(work: () => Promise<T>): Promise<T> {
    return this.#changes.pass(async () => {
      const result = await work();
      await this.#shift.tendBot().catch(this.#options.warn);
      return result;
    });
  }

  async setDailyBackups(dailyBackups: boolean): Promise<void> {
    await this.#settings.choose({ dailyBackups });
    this.#daily = { dueAt: '', trouble: null };
    await this.#backUpDaily();
  }

  /** Work stops before the present state is kept, so whatever was acknowledged is in that backup. */
  async restore(name: string): Promise<{ games: number; kept: string }> {
    const { database } = this.#options;
    const staging = join(this.backups.folder, '.restoring');
    return withStaged(this.backups.pathOf(name), staging, async (staged) => {
      this.isRestoring = true;
      try {
        await this.#shift.close();
        await expectUnshared(database);
        const kept = await this.backups.make('before-restore', this.#context.now());
        return { games: (await replaceWith(staged, database)).games, kept };
      } finally {
        await this.#nextShift();
      }
    });
  }

  async remove(name: string): Promise<void> {
    await rm(this.backups.pathOf(name));
  }

  async close(requests: () => Promise<unknown>): Promise<void> {
    await this.#chores.stop();
    await this.#changes.pass(() => null);
    await this.#shift.close(requests);
    // A shift that a restore had ended already waits for nothing.
    if (this.isRestoring) await requests();
  }

  /** A server with no shift is of no use, so it tries for as long as it runs. */
  async #nextShift(): Promise<void> {
    while (this.isRestoring && !this.#chores.stopped) {
      try {
        this.#shift = await Shift.open(this.#options, this.reception);
        Object.assign(this.services, this.#shift.services);
        this.#shift.start();
        this.isRestoring = false;
      } catch (error) {
        this.#options.warn(error);
        await sleep(1000);
      }
    }
  }

  async #backUpDaily(): Promise<void> {
    const now = this.#context.now();
    if (!this.#settings.choices.dailyBackups || now < this.#daily.dueAt) return;
    try {
      // Backups of nothing would push out those that could bring a lost campaign back.
      if ((await listGames(this.#context.database.reader)).length > 0) await this.backups.makeDaily(now);
      this.#daily = { dueAt: secondsAfter(now, LOOK_SECONDS), trouble: null };
    } catch (error) {
      this.#daily = { dueAt: secondsAfter(now, RETRY_SECONDS), trouble: reasonOf(error) };
      this.#options.warn(error);
    }
  }
}
