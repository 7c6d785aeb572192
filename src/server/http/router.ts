import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest, FastifySchema } from 'fastify';
import { z } from 'zod';
import { LIMITS, validate } from '../../kernel/index.ts';
import { failureSchema } from '../api/errors.ts';
import { ROUTES, type Route, type RouteName } from '../api/index.ts';
import { idSchema, PARAMETERS } from '../api/route.ts';
import { asBuffer, JsonText, type Download } from '../replies.ts';
import type { Caller } from '../seats/sessions.ts';
import { bodyLimitOf, readBodies, tooLargeFor } from './bodies.ts';
import type { Handlers, Services } from './call.ts';

declare module 'fastify' {
  interface FastifyRequest {
    caller: Caller;
  }
}

const seatQuery = z.object({
  seat: idSchema.optional().describe('Which of the seats held to use. By default, the highest.'),
});
const binary = z.string().meta({ format: 'binary' });

function schemaOf(url: string, { summary, access, query, body, reply }: Route): FastifySchema {
  const names = Object.entries(PARAMETERS).filter(([name]) => url.split('/').includes(`:${name}`));
  const querystring = url.includes(':game') ? seatQuery.extend(query?.shape ?? {}) : query;
  const media = reply === 'events' ? 'text/event-stream' : 'application/octet-stream';
  return {
    summary,
    ...(access === 'anyone' ? { security: [] } : { description: `For: ${access.join(', ')}.` }),
    ...(names.length > 0 && { params: z.object(Object.fromEntries(names)) }),
    ...(querystring && { querystring }),
    ...(body && { body }),
    response: {
      200: typeof reply === 'string' ? { content: { [media]: { schema: binary } } } : reply,
      default: failureSchema,
    },
  };
}

/** A browser may keep these, but must ask each time whether they still hold, and so whether it may still have them. */
const ASK_FIRST = 'private, no-cache';

function sendFile(
  reply: FastifyReply,
  { type, contents, name, attachment, immutable }: Download | Download<Readable>,
): FastifyReply {
  // A file holds users' words, so even if one got past the escaping it could run nothing.
  void reply.header(
    'content-security-policy',
    "default-src 'none'; img-src 'self' data:; font-src data:; style-src 'unsafe-inline'",
  );
  if (name !== undefined)
    void reply.header('content-disposition', `${attachment ? 'attachment' : 'inline'}; filename="${name}"`);
  // A saved game has the seed in it, and is not left in a cache.
  if (!attachment) void reply.header('cache-control', immutable ? 'private, max-age=31536000, immutable' : ASK_FIRST);
  return reply.type(type).send(contents instanceof Readable ? contents : asBuffer(contents));
}

function addRoute(app: FastifyInstance, services: Services, name: RouteName, handler: (call: object) => unknown): void {
  const route: Route = ROUTES[name];
  const [method = '', url = ''] = name.split(' ');
  const admitted = new WeakMap<FastifyRequest, object>();
  app.route({
    method,
    url,
    schema: schemaOf(url, route),
    // A form's files are streamed, under limits of their own.
    bodyLimit: route.upload === 'form' ? LIMITS.requestBytes : bodyLimitOf(route),
    errorHandler(error) {
      throw error.statusCode === 413 ? tooLargeFor(route) : error;
    },
    async preParsing(request) {
      const acting = await services.gate.admit(request, request.caller, route);
      if (route.upload === 'form' && Number(request.headers['content-length']) > LIMITS.saveBytes + LIMITS.pictureBytes)
        throw tooLargeFor(route);
      if (acting) admitted.set(request, { actor: acting.seat, link: acting.link });
    },
    async handler(request, reply) {
      const { caller, params, query, body } = request;
      const answer = await handler({
        ...services,
        ...admitted.get(request),
        caller,
        params,
        query,
        body,
        request,
        reply,
      });
      if (route.reply === 'file') return sendFile(reply, answer as Download);
      if (answer instanceof JsonText)
        return reply.type('application/json; charset=utf-8').header('cache-control', ASK_FIRST).send(answer.bytes);
      return answer;
    },
  });
}

/** Serves every route in the API's table, each behind the access check that the table gives it. */
export function addRoutes(app: FastifyInstance, services: Services, handlers: Handlers): void {
  app.setValidatorCompiler<z.ZodType>(({ schema }) => (data) => {
    try {
      return { value: validate(schema, data ?? {}) };
    } catch (error) {
      return { error: error as Error };
    }
  });
  app.setSerializerCompiler(() => (data) => JSON.stringify(data));
  readBodies(app);
  for (const name of Object.keys(ROUTES) as RouteName[])
    addRoute(app, services, name, handlers[name] as (call: object) => unknown);
}
