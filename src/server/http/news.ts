import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';

/** Answers with each step of some long work as a server-sent event. When the caller hangs up, no more steps are asked for. */
export async function sendNews(reply: FastifyReply, news: AsyncIterable<unknown>): Promise<undefined> {
  const events = Readable.from(news, { highWaterMark: 1 }).map((item) => `data: ${JSON.stringify(item)}\n\n`);
  await reply.type('text/event-stream; charset=utf-8').header('x-accel-buffering', 'no').send(events);
  return undefined;
}

/** The last step of some long work, or the latest when the caller hangs up. */
export async function lastNews<News>(reply: FastifyReply, news: AsyncIterable<News>): Promise<News | undefined> {
  let last: News | undefined;
  for await (last of news) if (reply.raw.destroyed) break;
  return last;
}
