import type { Readable } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { BodyOf, ParamsOf, QueryOf, ReplyOf, RouteName, ROUTES } from '../api/index.ts';
import type { Context } from '../context.ts';
import type { Host } from '../host/host.ts';
import type { Live } from '../live.ts';
import type { Download, JsonText } from '../replies.ts';
import type { Actor } from '../seats/actor.ts';
import type { Caller } from '../seats/sessions.ts';
import type { Clerk } from '../tables/clerk.ts';
import type { Gate } from './gate.ts';

export interface Services {
  context: Context;
  gate: Gate;
  live: Live;
  clerk: Clerk;
  host: Host;
}

type Seating<Name extends RouteName> = (typeof ROUTES)[Name]['access'] extends 'anyone' | readonly ['host']
  ? unknown
  : { actor: Actor; link: string };

/** A request that has been admitted and checked. */
export type Call<Name extends RouteName> = Services &
  Seating<Name> & {
    caller: Caller;
    params: ParamsOf<Name>;
    query: QueryOf<Name>;
    body: BodyOf<Name>;
    request: FastifyRequest;
    reply: FastifyReply;
  };

type Answer<Name extends RouteName> = (typeof ROUTES)[Name]['reply'] extends 'file'
  ? Download | Download<Readable>
  : ReplyOf<Name> | JsonText<ReplyOf<Name>>;

export type Handlers<Names extends RouteName = RouteName> = {
  [Name in Names]: (call: Call<Name>) => Promise<Answer<Name>> | Answer<Name>;
};

/** The reply of a route that has nothing to say. */
export async function done(work: Promise<unknown>): Promise<{ done: true }> {
  await work;
  return { done: true };
}
