import type { APIGuildForumChannel, APIThreadChannel } from 'discord.js';
import { markdownText } from '../../campaign/report/index.ts';
import type { Context } from '../context.ts';
import { readLinks, writeLinks } from '../storage/discord-links.ts';
import type { Connection } from './connection.ts';
import { hasCode, isThreadShut } from './refusals.ts';
import { messageBody } from './sending.ts';

/** Discord has two ways of saying that a channel takes no messages. */
const NO_MESSAGES = [50_008, 40_058];
const REQUIRES_TAG = 1 << 4;
const LONGEST_NAME = 100;
const WEEK_IN_MINUTES = 10_080;

/** A forum holds only threads, so a game starts one there for all that is no answer. */
export class Forums {
  readonly #context: Context;
  readonly #connection: Connection;
  /** Orders and reports may share a forum, and are sent side by side. */
  #starting: Promise<unknown> = Promise.resolve();

  constructor(context: Context, connection: Connection) {
    this.#context = context;
    this.#connection = connection;
  }

  /** Posts to a channel or, if it turns out to be a forum, to the game's thread there. */
  async within<Sent>(game: string, channel: string, post: (place: string) => Promise<Sent>): Promise<Sent> {
    const thread = await this.#threadIn(game, channel);
    try {
      return await post(thread ?? channel);
    } catch (error) {
      if (thread === undefined ? !hasCode(error, ...NO_MESSAGES) : !isThreadShut(error)) throw error;
      const started = this.#starting.then(() => this.#replace(game, channel, thread));
      this.#starting = started.catch(() => undefined);
      return post(await started);
    }
  }

  async #threadIn(game: string, forum: string): Promise<string | undefined> {
    return (await readLinks(this.#context.database.reader, game)).forumThreads?.[forum];
  }

  async #replace(game: string, forum: string, old: string | undefined): Promise<string> {
    const current = await this.#threadIn(game, forum);
    if (current !== undefined && current !== old) return current;
    const { database } = this.#context;
    const { title } = await database.gameRow(game);
    const { flags = 0, available_tags: tags = [] } = await this.#connection.call<Partial<APIGuildForumChannel>>(
      'get',
      `/channels/${forum}`,
    );
    const tag = flags & REQUIRES_TAG ? tags.find(({ moderated }) => !moderated) : undefined;
    const { id } = await this.#connection.call<APIThreadChannel>('post', `/channels/${forum}/threads`, {
      body: {
        name: title.slice(0, LONGEST_NAME),
        auto_archive_duration: WEEK_IN_MINUTES,
        applied_tags: tag && [tag.id],
        message: messageBody(`News of ${markdownText(title)} will be posted in this thread.`),
      },
    });
    await database.change(game, async (writer) => {
      const links = await readLinks(writer, game);
      await writeLinks(writer, game, { ...links, forumThreads: { ...links.forumThreads, [forum]: id } });
    });
    return id;
  }
}
