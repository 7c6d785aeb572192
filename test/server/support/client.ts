import { expect, onTestFinished } from 'vitest';
import { failureSchema } from '../../../src/server/api/errors.ts';

/** Calls a server as a script with a token does or, without one, as a browser that keeps its cookies. */
export class Client {
  /** Every byte of text that it has been sent. */
  traffic = '';
  cookie = '';

  constructor(server, token?, game?) {
    Object.assign(this, { server, token, game });
  }

  /** `C` and `G` at the start of a path stand for the campaign's and the game's routes. */
  #address(path) {
    return this.server.url + path.replace(/^C/, `/api/campaigns/${this.game}`).replace(/^G/, `/api/games/${this.game}`);
  }

  #headers() {
    return this.token ? { authorization: `Bearer ${this.token}` } : { cookie: this.cookie };
  }

  async send(method, path, body?, headers = {}) {
    const isJson = body !== undefined && !(body instanceof FormData || body instanceof Uint8Array);
    const response = await fetch(this.#address(path), {
      method,
      headers: { ...this.#headers(), ...(isJson && { 'content-type': 'application/json' }), ...headers },
      body: isJson ? JSON.stringify(body) : body,
    });
    this.cookie = response.headers.get('set-cookie')?.split(';')[0] ?? this.cookie;
    const type = response.headers.get('content-type') ?? '';
    const answer = { status: response.status, headers: response.headers };
    if (type.startsWith('text/event-stream')) return response.body.cancel().then(() => answer);
    const bytes = Buffer.from(await response.arrayBuffer());
    if (type.startsWith('image/')) return { ...answer, body: bytes };
    this.traffic += bytes;
    const parsed = type.includes('json') ? JSON.parse(String(bytes)) : String(bytes);
    if (!response.ok) failureSchema.strict().parse(parsed);
    return { ...answer, body: parsed };
  }

  /** The body of a request that must succeed. */
  async call(method, path, body?, headers?) {
    const answer = await this.send(method, path, body, headers);
    expect(answer.status, `${method} ${path}: ${answer.body?.message}`).toBe(200);
    return answer.body;
  }

  get(path) {
    return this.call('GET', path);
  }

  /** The failure of a request that must fail. */
  async fails(method, path, body?, headers?) {
    const answer = await this.send(method, path, body, headers);
    expect(answer.status, `${method} ${path}`).toBeGreaterThanOrEqual(400);
    return answer.body;
  }

  order(unit, order, extra = {}) {
    return this.send('PUT', `C/orders/${unit}`, { round: 1, order: order && { unit, ...order }, ...extra });
  }

  async rows() {
    return Object.fromEntries((await this.get('C/orders')).rows.map((row) => [row.unit, row]));
  }

  /** The same seat, at another server. */
  at(server) {
    return new Client(server, this.token, this.game);
  }

  /** Opens the live stream. `changes` fills as they come, each with its `id`. */
  async listen(headers = {}, query = '') {
    const stop = new AbortController();
    const response = await fetch(this.#address(`G/events${query}`), {
      headers: { ...this.#headers(), ...headers },
      signal: stop.signal,
    });
    expect(response.status).toBe(200);
    const changes = [];
    const read = async () => {
      let unread = '';
      for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
        this.traffic += text;
        const frames = (unread + text).split('\n\n');
        unread = frames.pop();
        for (const [, id, data] of frames.join('\n').matchAll(/^id: (\d+)\ndata: (.*)$/gm))
          changes.push({ id: Number(id), ...JSON.parse(data) });
      }
    };
    const ended = read().catch(() => null);
    const close = () => stop.abort();
    onTestFinished(close);
    const until = (type) => eventually(() => changes.map((change) => change.type)).toContain(type);
    return { changes, ended, close, until };
  }
}

export const eventually = (read) => expect.poll(read);
