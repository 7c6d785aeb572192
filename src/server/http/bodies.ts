import type { FastifyInstance, FastifyRequest } from 'fastify';
import { checkBulk } from '../../formats/bulk.ts';
import { LIMITS } from '../../kernel/index.ts';
import type { Role } from '../api/index.ts';
import { Declined } from '../failure.ts';

const STAFF: readonly Role[] = ['host', 'gm', 'taccom'];

/** Checking a body holds up everyone else, so only those who order whole armies may send a large one. */
function expectAllowed({ caller }: FastifyRequest, bytes: number): void {
  if (bytes <= LIMITS.playerRequestBytes || caller.holdings.some(({ seat }) => STAFF.includes(seat.role))) return;
  throw new Declined('too-large', `A player's request may be at most ${LIMITS.playerRequestBytes / 1024} KB.`);
}

/** Teaches the API to read pictures, and JSON within the limits. */
export function readBodies(api: FastifyInstance): void {
  const parseJson = api.getDefaultJsonParser('error', 'error');
  api.addContentTypeParser<Buffer>(
    'application/json',
    { parseAs: 'buffer' },
    async (request: FastifyRequest, bytes: Buffer) => {
      expectAllowed(request, bytes.length);
      const body = await new Promise((resolve, reject) => {
        void parseJson(request, String(bytes), (error, parsed) => (error ? reject(error) : resolve(parsed)));
      });
      checkBulk(body);
      return body;
    },
  );
  api.addContentTypeParser(/^(image\/|application\/octet-stream)/, { parseAs: 'buffer' }, (_request, bytes, parsed) =>
    parsed(null, bytes),
  );
}
