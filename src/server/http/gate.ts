import type { FastifyReply, FastifyRequest } from 'fastify';
import { validate } from '../../kernel/index.ts';
import { idSchema, type Route } from '../api/route.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import type { Actor } from '../seats/actor.ts';
import { findLink } from '../seats/links.ts';
import { findSession, hostHolding, seatsIn, signIn, type Caller } from '../seats/sessions.ts';
import { withFormerSeats } from '../seats/succession.ts';

const COOKIE_SECONDS = 400 * 24 * 3600;

/** Knows who a request is from, and whether they may make it. */
export class Gate {
  readonly #context: Context;
  readonly #cookie: string;
  readonly #publicUrl: () => string | undefined;

  /** Browsers share cookies between a host's ports, so each installation names its own. */
  constructor(context: Context, installation: string, publicUrl: () => string | undefined) {
    this.#context = context;
    this.#cookie = `sandtable-${installation}`;
    this.#publicUrl = publicUrl;
  }

  /** What the links made for this request start with. */
  origin(request: FastifyRequest): string {
    const { origin } = request.headers;
    return this.#publicUrl() ?? (origin !== undefined && this.#isOurs(request) ? origin : `http://${request.host}`);
  }

  async identify(request: FastifyRequest): Promise<Caller> {
    const { reader } = this.#context.database;
    const token = bearerToken(request);
    if (token !== undefined) {
      const holding = await findLink(reader, token);
      return { holdings: holding ? [holding] : [] };
    }
    const cookie = request.cookies[this.#cookie];
    return cookie === undefined ? { holdings: [] } : findSession(reader, cookie);
  }

  /** Gives a browser a link's seat, beside those that it holds. A script with a bearer token needs no cookie. */
  async seat(request: FastifyRequest, reply: FastifyReply, caller: Caller, link: string): Promise<void> {
    if (bearerToken(request) !== undefined) return;
    const cookie = await signIn(this.#context.database.reader, caller, link);
    const secure = request.headers.origin?.startsWith('https:') ?? false;
    void reply.setCookie(this.#cookie, cookie, {
      path: '/',
      httpOnly: true,
      sameSite: 'lax',
      secure,
      maxAge: COOKIE_SECONDS,
    });
  }

  /** Throws unless the caller may use a route. In a game, gives the seat that acts and the link that it is held by. */
  async admit(
    request: FastifyRequest,
    caller: Caller,
    { access }: Route,
  ): Promise<{ link: string; seat: Actor } | undefined> {
    if (request.method !== 'GET' && bearerToken(request) === undefined && this.#isCrossSite(request)) {
      throw new Declined(
        'forbidden',
        'This request came from another site. If it did not, the host must give this address under Hosting.',
      );
    }
    if (access === 'anyone') return undefined;
    if (caller.holdings.length === 0)
      throw new Declined('signed-out', 'Open your link to sign in. It may have been revoked.');
    const { game } = request.params as { game?: string };
    if (game === undefined || access.includes('host')) {
      if (!hostHolding(caller)) throw new Declined('forbidden', "Only the server's host can do this.");
      return undefined;
    }
    validate(idSchema, game, ['game']);
    const { seat: chosen } = request.query as { seat?: unknown };
    const heldBy = (who: Caller) => seatsIn(who, game).filter(({ seat }) => chosen === undefined || seat.id === chosen);
    const own = heldBy(caller);
    const held = own.length > 0 ? own : heldBy(await withFormerSeats(this.#context.database.reader, caller));
    if (held.length === 0)
      throw new Declined('forbidden', 'You do not hold that seat. Its link may have been revoked.');
    const acting = held.find(({ seat }) => access.includes(seat.role));
    if (!acting) throw new Declined('forbidden', 'Your seat cannot do this.');
    // Every other seat goes when its game does.
    if (hostHolding(caller)) await this.#context.database.gameRow(game);
    return acting;
  }

  /** Browsers send Sec-Fetch-Site only over HTTPS and to localhost. On a LAN there is just Origin, and from a script neither. */
  #isCrossSite(request: FastifyRequest): boolean {
    const site = request.headers['sec-fetch-site'];
    if (site !== undefined) return site !== 'same-origin' && site !== 'none';
    return request.headers.origin !== undefined && !this.#isOurs(request);
  }

  #isOurs({ headers: { origin, host = '' } }: FastifyRequest): boolean {
    return [this.#publicUrl(), `http://${host}`, `https://${host}`].includes(origin);
  }
}

function bearerToken({ headers }: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
}
