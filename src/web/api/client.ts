import type { BodyOf, Failure, ParamsOf, QueryOf, ReplyOf, RouteName } from '../../server/api/index.ts';

/** A request that the server refused, or that never reached it. Its message is fit to show. */
export class ApiError extends Error {
  override name = 'ApiError';
  /** Null if no answer came from the server itself. */
  readonly failure: Failure | null;

  constructor(failure: Failure | null) {
    super(failure?.message ?? 'The server cannot be reached. Check your connection, and try again.');
    this.failure = failure;
  }
}

export function failedAs(error: unknown, ...kinds: Failure['error'][]): boolean {
  return error instanceof ApiError && error.failure !== null && kinds.includes(error.failure.error);
}

/** Whether trying the same request again might help. */
export function isPassing(error: unknown): boolean {
  return error instanceof ApiError && (error.failure === null || failedAs(error, 'unavailable'));
}

type Params<Name extends RouteName, Given extends string> = Omit<ParamsOf<Name>, Given>;

/** Where a request goes. `Given` names the parameters that are filled in for the caller. */
export type Address<Name extends RouteName, Given extends string = never> = {
  query?: Partial<NonNullable<QueryOf<Name>>> | { seat?: string };
} & (keyof Params<Name, Given> extends never ? { params?: undefined } : { params: Params<Name, Given> });

export type Request<Name extends RouteName, Given extends string = never> = Address<Name, Given> &
  (BodyOf<Name> extends undefined ? { body?: FormData | Blob } : { body: BodyOf<Name> });

/** An argument that may be left out when nothing in it is required. */
export type Optional<Value> = Partial<Value> extends Value ? [value?: Value] : [value: Value];

/** A request with its route's types set aside. */
export interface AnyRequest {
  params?: Record<string, string | number>;
  query?: Record<string, string | number | null | undefined>;
  body?: unknown;
}

export function urlOf(name: RouteName, { params = {}, query = {} }: AnyRequest): string {
  const path = name.replace(/^\w+ /, '').replace(/:(\w+)/g, (_, key: string) => encodeURIComponent(params[key] ?? ''));
  const given = Object.entries(query).flatMap(([key, value]) => ((value ?? '') === '' ? [] : [[key, String(value)]]));
  return given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path;
}

function payload(body: unknown): RequestInit {
  if (body === undefined || body instanceof FormData || body instanceof Blob) return { body };
  return { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };
}

function ask(name: RouteName, request: AnyRequest, signal?: AbortSignal): Promise<Response | null> {
  const init = { method: name.slice(0, name.indexOf(' ')), ...payload(request.body), signal };
  return fetch(urlOf(name, request), init).catch(() => null);
}

/** A proxy's own error page is no answer from the server. */
const errorIn = (reply: unknown) =>
  new ApiError(
    typeof reply === 'object' && reply && 'error' in reply && 'message' in reply ? (reply as Failure) : null,
  );

export async function send(name: RouteName, request: AnyRequest): Promise<unknown> {
  const response = await ask(name, request);
  const reply: unknown = await response?.json().catch(() => null);
  if (response?.ok && reply) return reply;
  throw errorIn(reply);
}

/** Tells each event of a route that does some long work, until the one that `isLast`. Aborting it is no error. */
export async function follow<News>(
  name: RouteName,
  request: AnyRequest,
  { signal, tell, isLast }: { signal: AbortSignal; tell: (news: News) => void; isLast: (news: News) => boolean },
): Promise<void> {
  const response = await ask(name, request, signal);
  const reader = response?.ok ? response.body?.pipeThrough(new TextDecoderStream()).getReader() : undefined;
  const read = () => reader?.read().catch(() => undefined);
  let unread = '';
  for (let part = await read(); part?.value !== undefined && !signal.aborted; part = await read()) {
    const events = (unread + part.value).split('\n\n');
    unread = events.pop() ?? '';
    for (const event of events) {
      const news = JSON.parse(event.slice('data: '.length)) as News;
      tell(news);
      if (isLast(news)) return;
    }
  }
  // A proxy may end a long stream cleanly, and the page would then wait for ever.
  if (!signal.aborted) throw errorIn(reader ? null : await response?.json().catch(() => null));
}

/** Calls a route. Inside a game, `useGameApi` fills in the game and the seat. */
export function call<Name extends RouteName>(
  name: Name,
  ...[request]: Optional<Request<Name>>
): Promise<ReplyOf<Name>> {
  return send(name, (request ?? {}) as AnyRequest) as Promise<ReplyOf<Name>>;
}

/** A key that makes a request safe to repeat. A page on plain HTTP has no `crypto.randomUUID`. */
export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
