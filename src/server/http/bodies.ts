import type { FastifyInstance, FastifyRequest } from 'fastify';
import { checkBulk, checkJsonBulk } from '../../formats/bulk.ts';
import { LIMITS } from '../../kernel/index.ts';
import type { Role, Route } from '../api/index.ts';
import { Declined } from '../failure.ts';

const STAFF: readonly Role[] = ['host', 'gm', 'taccom'];

/** Enough for a link's token. Only those who have a seat can make the server read more. */
const STRANGER_BYTES = 4096;

/** The most bytes that a route takes. For a form, it is those of a saved game. */
export function bodyLimitOf({ access, upload, limit }: Route): number {
  if (access === 'anyone') return STRANGER_BYTES;
  return LIMITS[upload === 'form' ? 'saveBytes' : upload === 'picture' ? 'pictureBytes' : (limit ?? 'requestBytes')];
}

export function tooLargeFor(route: Route): Declined {
  const bytes = bodyLimitOf(route);
  const size = bytes < 2 ** 20 ? `${bytes / 2 ** 10} KB` : `${bytes / 2 ** 20} MB`;
  return new Declined('too-large', `This is larger than the server takes here, which is ${size}.`);
}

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
      const text = String(bytes);
      checkJsonBulk(text);
      const body = await new Promise((resolve, reject) => {
        void parseJson(request, text, (error, parsed) => (error ? reject(error) : resolve(parsed)));
      });
      checkBulk(body);
      return body;
    },
  );
  api.addContentTypeParser(/^(image\/|application\/octet-stream)/, { parseAs: 'buffer' }, (_request, bytes, parsed) =>
    parsed(null, bytes),
  );
}
