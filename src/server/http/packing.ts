import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';

const PACKERS = {
  br: (bytes: Buffer) => promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }),
  gzip: (bytes: Buffer) => promisify(gzip)(bytes),
};
const CODINGS = Object.keys(PACKERS) as (keyof typeof PACKERS)[];

const TEXT = /^(?:text\/|application\/json)/;
/** Less than this fits in one packet anyway. */
const WORTH_PACKING = 1400;
const PACKED_BYTES = 32 * 1024 * 1024;

const tags = new WeakMap<Buffer, string>();

/** It is weak, since it stands for the reply in every coding. A reply that is shared is hashed once. */
function tagOf(body: Buffer): string {
  const tag = tags.get(body) ?? `W/"${createHash('sha256').update(body).digest('base64url').slice(0, 27)}"`;
  tags.set(body, tag);
  return tag;
}

const isAmong = (tag: string, held = '') =>
  held.split(',').some((one) => ['*', tag, tag.slice(2)].includes(one.trim()));

/**
 * Gives the API's replies ETags, and compresses their text. When a round is published, a whole side asks for the same reply at
 * once, so each is compressed once, by what it holds. A stream is left alone, or its events would be held back.
 */
export function packReplies(api: FastifyInstance): void {
  const packed = new LRUCache<string, Buffer, () => Promise<Buffer>>({
    maxSize: PACKED_BYTES,
    sizeCalculation: (bytes) => bytes.length,
    fetchMethod: (_key, _stale, { context: pack }) => pack(),
    ignoreFetchAbort: true,
  });
  api.addHook('onSend', async ({ method, headers }, reply, payload) => {
    const body = typeof payload === 'string' ? Buffer.from(payload) : payload;
    if (reply.statusCode !== 200 || !Buffer.isBuffer(body)) return payload;
    const packable = body.length >= WORTH_PACKING && TEXT.test(String(reply.getHeader('content-type')));
    if (packable) void reply.header('vary', 'accept-encoding');
    if (method === 'GET') {
      void reply.header('etag', tagOf(body));
      if (isAmong(tagOf(body), headers['if-none-match'])) {
        void reply.code(304);
        return null;
      }
    }
    const coding = packable && negotiate(headers['accept-encoding'] ?? '', CODINGS);
    if (!coding) return body;
    const smaller = await packed.forceFetch(`${coding} ${tagOf(body)}`, { context: () => PACKERS[coding](body) });
    void reply.header('content-encoding', coding);
    return smaller;
  });
}
