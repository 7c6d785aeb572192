import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import multipart from '@fastify/multipart';
import rateLimit from '@fastify/rate-limit';
import Fastify, { type FastifyInstance, type FastifyReply } from 'fastify';
import { LIMITS } from '../kernel/index.ts';
import { STATUSES } from './api/errors.ts';
import { Declined } from './failure.ts';
import type { Services } from './http/call.ts';
import { describeRoutes } from './http/description.ts';
import { failureOf } from './http/failures.ts';
import { packReplies } from './http/packing.ts';
import { servePage } from './http/page.ts';
import { addRoutes } from './http/router.ts';
import { campaignHandlers } from './routes/campaigns.ts';
import { discordHandlers } from './routes/discord.ts';
import { dispatchHandlers } from './routes/dispatches.ts';
import { drawingHandlers } from './routes/drawings.ts';
import { hostHandlers } from './routes/host.ts';
import { missionHandlers } from './routes/mission.ts';
import { orderHandlers } from './routes/orders.ts';
import { overDaysHandlers } from './routes/over-days.ts';
import { seasonHandlers } from './routes/seasons.ts';
import { seatHandlers } from './routes/seats.ts';
import { staffHandlers } from './routes/staff.ts';
import { tableHandlers } from './routes/tables.ts';

export interface AppOptions {
  /** The folder of the built page. */
  page?: string;
  /** For each browser or token. Those with neither share this by address. */
  requestsPerMinute?: number;
}

const RESTORING = new Declined('unavailable', 'The host is restoring a backup. Try again shortly.');

export async function buildApp(services: Services, options: AppOptions): Promise<FastifyInstance> {
  const fail = (error: unknown, reply: FastifyReply) => {
    const { isRestoring } = services.host;
    // A request that a restore cuts off is no fault.
    const failure = isRestoring ? RESTORING.failure : failureOf(error);
    const status = STATUSES[failure.error];
    if (status >= 500 && !isRestoring) services.context.warn(error);
    void reply.code(status).type('application/json; charset=utf-8').send(JSON.stringify(failure));
  };
  const app = Fastify({
    exposeHeadRoutes: false,
    routerOptions: { maxParamLength: 500 },
    frameworkErrors: (error, _request, reply) => fail(error, reply),
  });
  app.setErrorHandler((error, _request, reply) => fail(error, reply));

  // Most hosts have no certificate, and an upgrade to HTTPS would break their page.
  await app.register(helmet, {
    contentSecurityPolicy: { directives: { upgradeInsecureRequests: null, imgSrc: ["'self'", 'data:', 'blob:'] } },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    referrerPolicy: { policy: 'same-origin' },
  });
  await describeRoutes(app);
  await app.register((api) => serveApi(api, services, options));
  await servePage(app, options.page);
  return app;
}

async function serveApi(
  api: FastifyInstance,
  services: Services,
  { requestsPerMinute = LIMITS.requestsPerMinute }: AppOptions,
): Promise<void> {
  await api.register(cookie);
  await api.register(multipart, { limits: { fileSize: LIMITS.saveBytes, files: 2, fields: 10 } });
  api.decorateRequest('caller');
  api.addHook('onRequest', async (request, reply) => {
    void reply.header('cache-control', 'no-store');
    if (services.host.isRestoring) throw RESTORING;
    request.caller = await services.gate.identify(request);
  });
  api.addHook('preHandler', (_request, _reply, next) => next(services.host.isRestoring ? RESTORING : undefined));
  // Behind a tunnel every player has the same address, so each is counted by what they signed in with.
  await api.register(rateLimit, {
    max: requestsPerMinute,
    timeWindow: 60_000,
    keyGenerator: ({ caller, ip }) => caller.browser ?? caller.holdings[0]?.link ?? ip,
    errorResponseBuilder: (_request, { after }) =>
      new Declined('too-many-requests', `Too many requests. Try again in ${after}.`),
  });
  packReplies(api);
  addRoutes(api, services, {
    ...seatHandlers,
    ...orderHandlers,
    ...campaignHandlers,
    ...discordHandlers,
    ...dispatchHandlers,
    ...seasonHandlers,
    ...missionHandlers,
    ...staffHandlers,
    ...drawingHandlers,
    ...tableHandlers,
    ...overDaysHandlers,
    ...hostHandlers,
  });
}
