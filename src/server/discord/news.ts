import { isLocked } from '../campaigns/open.ts';
import type { Context } from '../context.ts';
import type { Courier } from '../outbox.ts';
import { channelsOf, restartChannels } from '../storage/discord-channels.ts';
import { dropLettersUnder, forgetSentLetters, writeLetter, type Letter } from '../storage/discord-letters.ts';
import { readLinks } from '../storage/discord-links.ts';
import { forgetPosts } from '../storage/discord-posts.ts';
import { publishedAt } from '../storage/rounds.ts';
import type { GameRow, Reader, Writer } from '../storage/tables.ts';
import { timeText } from '../time.ts';
import { dispatchLetters } from './dispatch-letters.ts';
import { addressesOf } from './links.ts';
import { roundText } from './notices.ts';
import { toldLetters } from './story-letters.ts';

type News = Parameters<Courier>[0];

/** Turns a notification into letters. Their keys come from it, so doing so twice adds none. */
export async function spreadNews(context: Context, news: News, hasBot: boolean): Promise<void> {
  const { database } = context;
  const links = await readLinks(database.reader, news.game);
  const channels = await channelsOf(database.reader, news.game);
  const addresses = addressesOf(links, channels);
  const isPublished =
    news.type === 'published' && (hasBot || addresses.length > 0) && (await standsPublished(database.reader, news));
  const reports = isPublished
    ? await dispatchLetters(context, news, links, hasBot ? channels : null)
    : news.type === 'story'
      ? toldLetters(news, links, hasBot ? channels : null)
      : new Map<string, Letter[]>();
  // A story may be for a channel that is linked to nothing.
  if (addresses.length + reports.size === 0 && !(hasBot && news.type === 'rolled-back')) return;

  await database.change(news.game, async (writer, row) => {
    const now = context.now();
    if (news.type === 'published' && !(await standsPublished(writer, news))) return;
    if (news.type === 'published') await forgetBefore(writer, news);
    if (news.type === 'rolled-back') await withdraw(writer, news);
    const content = noticeOf(news, row, now);
    if (content === null && news.type !== 'story') return;
    for (const address of new Set([...addresses, ...reports.keys()])) {
      const notice = content !== null && addresses.includes(address) ? [{ content }] : [];
      for (const [part, letter] of [...(reports.get(address) ?? []), ...notice].entries()) {
        const key = `${news.type} ${news.round} ${news.id} ${address} ${part}`;
        await writeLetter(writer, row, { key, address, now }, letter);
      }
    }
  });
}

/** Null for news that has been overtaken, or that is not for every place. */
function noticeOf(news: News, row: GameRow, now: string): string | null {
  const current = news.round === row.round && !row.ended;
  switch (news.type) {
    case 'published': {
      // A deadline has a notice of its own.
      const next = { ...row, round: news.round + 1, deadline: null };
      return roundText(next, now);
    }
    case 'rolled-back':
      return `**The GM has rolled back round ${news.round}.** Its report no longer stands. The round is open again, with its orders as they were.`;
    case 'deadline-set':
      return current && news.deadline === row.deadline && !isLocked(row, now)
        ? `Orders for round ${news.round} are due ${timeText(news.deadline)}.`
        : null;
    case 'story':
      return null;
    case 'deadline-passed':
      return current && isLocked(row, now) ? roundText(row, now) : null;
  }
}

async function standsPublished(reader: Reader, news: { game: string; round: number; attempt: number }) {
  return (await publishedAt(reader, news.game, news)) !== undefined;
}

/** The round just published may yet be rolled back. Nothing needs the posts and answers of those before it. */
async function forgetBefore(writer: Writer, { game, round }: News): Promise<void> {
  await forgetPosts(writer, game, round);
  await forgetSentLetters(writer, game, round);
}

/** Stops what is left of a report, and keeps posts that were meant for the next round out of this one. */
async function withdraw(writer: Writer, { game, round, queuedAt }: News): Promise<void> {
  await dropLettersUnder(writer, game, `published ${round}`);
  await restartChannels(writer, game, queuedAt);
}
