import { createReadStream } from 'node:fs';
import type { FastifyRequest } from 'fastify';
import { LIMITS, must } from '../../kernel/index.ts';
import type { HOST_ROUTES } from '../api/host.ts';
import { Declined } from '../failure.ts';
import { done, type Handlers } from '../http/call.ts';
import { hostHolding } from '../seats/sessions.ts';

export const hostHandlers: Handlers<keyof typeof HOST_ROUTES> = {
  'GET /api/host': ({ host }) => host.status(),
  'PUT /api/host/reach': ({ host, body, request }) =>
    done(host.change(() => host.reception.choose(body, request.socket.localAddress))),
  'POST /api/host/check': ({ host }) => host.reception.check(),
  'GET /api/host/echo': ({ host }) => ({ sandtable: host.reception.echo }),
  'PUT /api/host/bot': ({ host, body }) => done(host.change(() => host.reception.giveToken(body.token))),
  'PATCH /api/host/backups': ({ host, body }) => done(host.change(() => host.setDailyBackups(body.daily))),
  'POST /api/host/backups': async ({ host, context }) => ({
    name: await host.change(() => host.backups.make('by-hand', context.now())),
  }),
  'POST /api/host/backups/import': async ({ host, context, request }) => ({
    name: await host.change(() => host.backups.add(uploaded(request), context.now())),
  }),
  'GET /api/host/backups/:backup': ({ host, params: { backup } }) => ({
    type: 'application/vnd.sqlite3',
    contents: createReadStream(host.backups.pathOf(backup)),
    name: backup.replace(/[^\w. ()-]/g, '_'),
    attachment: true,
  }),
  'DELETE /api/host/backups/:backup': ({ host, params }) => done(host.change(() => host.remove(params.backup))),
  'POST /api/host/backups/:backup/restore': async ({ host, caller, params, request, reply }) => {
    const restored = await host.change(() => host.restore(params.backup));
    // A backup from another machine brings its own name for the cookie.
    await host.services.gate.seat(request, reply, caller, must(hostHolding(caller)).link);
    return restored;
  },
};

async function* uploaded(request: FastifyRequest): AsyncIterable<Uint8Array> {
  const part = request.isMultipart() ? await request.file() : undefined;
  if (!part) throw new Declined('invalid', 'Send a form with the backup as its "file".');
  yield* part.file as AsyncIterable<Uint8Array>;
  if (!part.file.truncated) return;
  const most = `${LIMITS.saveBytes / 2 ** 20} MB`;
  throw new Declined('too-large', `A backup of over ${most} must be copied into the backups folder by hand.`);
}
