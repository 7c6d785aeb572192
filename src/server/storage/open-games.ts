import { LRUCache } from 'lru-cache';
import { Game, type GameTypes, type Seat } from '../../kernel/index.ts';
import { rulesetNamed } from '../../rulesets/index.ts';
import { noSuchGame } from './database.ts';
import { readOpenRound } from './records.ts';
import { saveOf, type StoredGame } from './stored-game.ts';
import type { GameRow, Reader } from './tables.ts';

/** One revision of a game, shared by every request. Nothing may change it: play on a fork. */
export class OpenGame<T extends GameTypes = GameTypes> {
  readonly revision: string;
  readonly stored: StoredGame;
  readonly game: Game<T>;
  readonly #memos = new Map<string, unknown>();

  constructor(revision: string, stored: StoredGame, game: Game<T>) {
    this.revision = revision;
    this.stored = stored;
    this.game = game;
  }

  /** Works something out once for this revision. */
  memo<Value>(name: string, work: () => Value): Value {
    if (!this.#memos.has(name)) this.#memos.set(name, work());
    return this.#memos.get(name) as Value;
  }

  view(viewer: Seat): T['view'] {
    return this.memo(`view ${viewer}`, () => this.game.ruleset.view(this.game.state, viewer));
  }
}

/** The games in use. Each is found by a revision just read from the database, so none is ever stale. */
export class OpenGames {
  readonly #opened = new LRUCache<string, OpenGame>({ max: 50 });
  readonly #opening = new Map<string, Promise<OpenGame>>();

  /** The game at a row's revision or, outside its lock, perhaps a later one. */
  async open(reader: Reader, { id, revision }: GameRow): Promise<OpenGame> {
    const known = this.#opened.get(id);
    if (known?.revision === revision) return known;
    // A transaction must not wait for another's read, which may itself be waiting for the connection.
    if (reader.isTransaction) return this.#read(reader, id);
    const opening = this.#opening.get(revision) ?? this.#read(reader, id).finally(() => this.#opening.delete(revision));
    this.#opening.set(revision, opening);
    return opening;
  }

  async #read(reader: Reader, id: string): Promise<OpenGame> {
    const found = await readOpenRound(reader, id);
    if (!found) throw noSuchGame();
    const { revision, stored } = found;
    const opened = new OpenGame(revision, stored, Game.resume(rulesetNamed(stored.ruleset), saveOf(stored)));
    this.#opened.set(id, opened);
    return opened;
  }
}
