import type { Listener } from '../live.ts';
import { viewerOf } from '../seats/actor.ts';
import { latestChanges } from '../storage/feeds.ts';
import type { Call } from './call.ts';

/** Proxies drop a connection that says nothing for long. */
const HEARTBEAT_MILLISECONDS = 25_000;
/** A listener this far behind is cut off, and resumes when it can. */
const BACKLOG_BYTES = 16 * 1024 * 1024;

/** Answers with a seat's changes as server-sent events, until either end closes. */
export async function streamChanges({
  context,
  live,
  actor,
  link,
  query,
  request,
  reply,
}: Call<'GET /api/games/:game/events'>): Promise<undefined> {
  const viewer = viewerOf(actor);
  const resumed = /^\d{1,9}$/.exec(String(request.headers['last-event-id']))?.[0];
  const given = resumed === undefined ? query.after : Number(resumed);
  const cursor = given ?? (await latestChanges(context.database.reader, actor.game)).get(viewer) ?? 0;

  const response = reply.hijack().raw;
  if (request.socket.destroyed) return;
  response.writeHead(200, {
    'content-type': 'text/event-stream; charset=utf-8',
    'cache-control': 'no-store, no-transform',
    connection: 'close',
    'x-accel-buffering': 'no',
  });
  response.write(`retry: 2000\nid: ${cursor}\n${query.greet ? 'event: greeting\ndata: {}\n' : ''}\n`);

  const send = (text: string | Uint8Array) => {
    if (response.writableLength > BACKLOG_BYTES) response.destroy();
    else if (!response.writableEnded) response.write(text);
  };
  const listener: Listener = { link, viewer, cursor, send, close: () => response.end() };
  const leave = live.join(actor.game, listener);
  const heartbeat = setInterval(() => send(':\n\n'), HEARTBEAT_MILLISECONDS);
  response.on('close', () => {
    clearInterval(heartbeat);
    leave();
  });
}
