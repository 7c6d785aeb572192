import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { onTestFinished } from 'vitest';

/** What a tunnel may do with a stream of events. */
export const TUNNELS = {
  'holds it back whole': () => null,
  'passes on only its headers': (reply, response) => response.writeHead(200, reply.headers).flushHeaders(),
  'refuses it': (_reply, response) => response.writeHead(406).end(),
};

/** A proxy on loopback in front of a test's own server, which passes on all but server-sent events. Gives its origin. */
export async function proxyTo(origin, mishandle) {
  const { hostname, port } = new URL(origin);
  const proxy = createServer((request, response) => {
    const { method, url: path, headers } = request;
    const onward = forward({ hostname, port, method, path, headers }, (reply) => {
      reply.on('error', () => response.destroy());
      if (reply.headers['content-type']?.startsWith('text/event-stream')) mishandle(reply, response);
      else reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    });
    request.pipe(onward.on('error', () => response.destroy()));
    response.on('close', () => onward.destroy());
  });
  await once(proxy.listen(0, hostname), 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());
  return `http://${hostname}:${proxy.address().port}`;
}
