import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Seat } from '../kernel/index.ts';
import type { Change } from './api/index.ts';
import type { Context } from './context.ts';
import { viewerOf, type Actor } from './seats/actor.ts';
import { seatIn } from './seats/succession.ts';
import { CHANGES_KEPT, changeIn, changesBetween } from './storage/changes.ts';
import { ACCESS, latestChanges } from './storage/feeds.ts';
import { seatsOfLinks } from './storage/links.ts';

export interface Listener {
  link: string;
  viewer: Seat;
  /** The id of the last change that it has. */
  cursor: number;
  /** The game's access counter when its link was last found good. */
  vetted?: number;
  send(text: Uint8Array): void;
  close(): void;
}

interface Room {
  listeners: Set<Listener>;
  /** Set from when a delivery is planned until it is over. */
  timer?: NodeJS.Timeout;
  woken: boolean;
}

/** Requests go on between one run of writes and the next. An order waits out a run at each of its round trips, so runs are short. */
const WRITES_IN_A_TURN = 20;

const RESET: Change = { type: 'reset' };
const frame = (id: number, data: string) => `id: ${id}\ndata: ${data}\n\n`;

const canResume = (cursor: number, last: number) => cursor < last && last - cursor <= CHANGES_KEPT;

/** What a stream would have told a seat since some cursor, for one who has to ask. */
export async function changesSince({ database: { reader } }: Context, actor: Actor, after: number | undefined) {
  const viewer = viewerOf(actor);
  const cursor = (await latestChanges(reader, actor.game)).get(viewer) ?? 0;
  if (after === undefined || after === cursor) return { cursor, changes: [] };
  const rows = canResume(after, cursor) ? await changesBetween(reader, actor.game, viewer, [after, cursor]) : [];
  return { cursor, changes: rows.length === cursor - after ? rows.map(changeIn) : [RESET] };
}

/** The more who listen, the more changes go in one write, so that the work in a second has a bound. */
const gatheringMilliseconds = (listeners: number) => 10 + listeners / 2;

/** Carries changes from the database to this server's listeners. A wake-up holds no data, so losing one loses nothing. */
export class Live {
  readonly #context: Context;
  readonly #rooms = new Map<string, Room>();

  constructor(context: Context) {
    this.#context = context;
    context.database.on('change', (game) => this.#wake(game));
  }

  /** Adds a listener, and returns the way to take it off. */
  join(game: string, listener: Listener): () => void {
    const room = this.#rooms.get(game) ?? { listeners: new Set(), woken: false };
    this.#rooms.set(game, room);
    room.listeners.add(listener);
    this.#wake(game);
    return () => {
      if (room.listeners.delete(listener) && room.listeners.size === 0) this.#rooms.delete(game);
    };
  }

  /** Looks for changes that no signal told of. */
  poll(): void {
    for (const game of this.#rooms.keys()) this.#wake(game);
  }

  close(): void {
    for (const { listeners, timer } of this.#rooms.values()) {
      clearTimeout(timer);
      for (const listener of listeners) listener.close();
    }
    this.#rooms.clear();
  }

  #wake(game: string): void {
    const room = this.#rooms.get(game);
    if (!room) return;
    room.woken = true;
    room.timer ??= setTimeout(() => {
      room.woken = false;
      void this.#deliver(game, [...room.listeners])
        .catch((error: unknown) => this.#context.warn(error))
        .finally(() => {
          room.timer = undefined;
          if (room.woken) this.#wake(game);
        });
    }, gatheringMilliseconds(room.listeners.size));
  }

  async #deliver(game: string, listeners: Listener[]): Promise<void> {
    const latest = await latestChanges(this.#context.database.reader, game);
    // A game has counters from its start until it is deleted.
    if (latest.size === 0) {
      for (const listener of listeners) listener.close();
      return;
    }
    const access = latest.get(ACCESS) ?? 0;
    await this.#vet(game, listeners, access);
    const behind = new Map<Seat, Listener[]>();
    for (const listener of listeners) {
      const { viewer, cursor, vetted } = listener;
      if (vetted !== access || cursor === (latest.get(viewer) ?? 0)) continue;
      if (!behind.get(viewer)?.push(listener)) behind.set(viewer, [listener]);
    }
    for (const [viewer, waiting] of behind) await this.#catchUp(game, viewer, waiting, latest.get(viewer) ?? 0);
  }

  /** Closes the streams whose link has been revoked, or whose seat now knows what another side does. */
  async #vet(game: string, listeners: Listener[], access: number): Promise<void> {
    const doubtful = listeners.filter(({ vetted }) => vetted !== access);
    const seats = await seatsOfLinks(
      this.#context.database.reader,
      doubtful.map(({ link }) => link),
    );
    for (const listener of doubtful) {
      const held = seats.get(listener.link);
      const seat = held && (await seatIn(this.#context.database.reader, game, { link: listener.link, seat: held }));
      if (seat && viewerOf(seat) === listener.viewer) listener.vetted = access;
      else listener.close();
    }
  }

  async #catchUp(game: string, viewer: Seat, listeners: Listener[], last: number): Promise<void> {
    const earliest = listeners.reduce(
      (least, { cursor }) => (canResume(cursor, last) ? Math.min(least, cursor) : least),
      last,
    );
    const changes = await changesBetween(this.#context.database.reader, game, viewer, [earliest, last]);
    const missed = (cursor: number) => {
      const later = changes.filter(({ id }) => id > cursor);
      const whole = canResume(cursor, last) && later.length === last - cursor;
      return whole ? later.map(({ id, data }) => frame(id, data)).join('') : frame(last, JSON.stringify(RESET));
    };
    const texts = new Map<number, Uint8Array>();
    for (const [index, listener] of listeners.entries()) {
      if (index % WRITES_IN_A_TURN === WRITES_IN_A_TURN - 1) await nextTurn();
      const text = texts.get(listener.cursor) ?? Buffer.from(missed(listener.cursor));
      texts.set(listener.cursor, text);
      listener.cursor = last;
      listener.send(text);
    }
  }
}
