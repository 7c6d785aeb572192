// The real command in a process of its own, and a client that counts what crosses the wire.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';

export const COMMAND = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

const TELL_USAGE = `import { writeSync } from 'node:fs';
process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

/** Starts a command. Once it has ended, `usage` has its peak memory and its processor time. */
export function launch(args, command = COMMAND) {
  const preload = ['--import', `data:text/javascript,${encodeURIComponent(TELL_USAGE)}`];
  const child = spawn(process.execPath, [...preload, command, ...args], {
    stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
  });
  const usage = Promise.all([text(child.stdio[3]), once(child, 'exit')]).then(([told, [status]]) => {
    if (status !== 0) throw new Error(`sandtable ${args[0]} ended with status ${status}.`);
    const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(told);
    return { megabytes: maxRSS / 1024, processorSeconds: (userCPUTime + systemCPUTime) / 1e6 };
  });
  return { child, usage };
}

/** Runs a command to its end. */
export async function run(args, command) {
  const start = performance.now();
  const { child, usage } = launch(args, command);
  child.stdout.resume();
  return { ...(await usage), seconds: (performance.now() - start) / 1000 };
}

/** Does some work with a new folder, and removes it. */
export async function inFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-bench-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Does some work as the host of a new server on SQLite. Gives its `result`, and the server's usage. */
export function withServer(work, command) {
  return inFolder(async (folder) => {
    const { child, usage } = launch(['serve', '--port', '0', '--json', '--data', folder], command);
    let result;
    try {
      const { url, link } = JSON.parse((await Promise.race([once(child.stdout, 'data'), usage]))[0]);
      result = await work(new Client(url, link.split('#')[1]));
    } finally {
      child.kill();
      await usage;
    }
    return { result, ...(await usage) };
  });
}

const UNPACKERS = { gzip: gunzipSync, br: brotliDecompressSync };

class Client {
  constructor(url, token, game) {
    Object.assign(this, { url, token, game });
  }

  /** A path is within the campaign unless it starts with /api. Over plain HTTP, a browser takes only gzip. */
  async open(method, path, body, headers) {
    const address = this.url + (path.startsWith('/api') ? path : `/api/campaigns/${this.game}${path}`);
    const usual = { authorization: `Bearer ${this.token}`, 'accept-encoding': 'gzip, deflate' };
    const type = body && { 'content-type': 'application/json' };
    const sent = request(address, { method, agent: false, headers: { ...usual, ...type, ...headers } });
    return (await once(sent.end(body && JSON.stringify(body)), 'response'))[0];
  }

  /** The reply's `bytes`, how many were `sent` for them, and its `headers`. */
  async send(method, path, body, asked) {
    const response = await this.open(method, path, body, asked);
    const { headers, statusCode } = response;
    const wire = Buffer.concat(await response.toArray());
    const bytes = UNPACKERS[headers['content-encoding']]?.(wire) ?? wire;
    if (statusCode >= 400) throw new Error(`${method} ${path}: ${bytes}`);
    return { bytes, sent: wire.length, headers };
  }

  async call(method, path, body) {
    return JSON.parse((await this.send(method, path, body)).bytes);
  }

  /** The same seat in a new campaign, from a bundled scenario's name or from a scenario and its picture. */
  async found(scenario, picture) {
    if (typeof scenario === 'string')
      return new Client(this.url, this.token, (await this.call('POST', '/api/campaigns', { scenario })).id);
    const body = new FormData();
    body.append('file', new Blob([JSON.stringify(scenario)]), 'week.json');
    if (picture) body.append('picture', new Blob([picture]), 'map.jpg');
    const upload = { method: 'POST', body, headers: { authorization: `Bearer ${this.token}` } };
    const { id, message } = await (await fetch(`${this.url}/api/campaigns/import`, upload)).json();
    if (!id) throw new Error(message);
    return new Client(this.url, this.token, id);
  }

  /** A new seat for the player of a unit. */
  async seat(unit) {
    const { link } = await this.call('POST', `/api/games/${this.game}/seats`, { role: 'player', unit });
    return Object.assign(new Client(this.url, link.token, this.game), { link: link.url });
  }

  file(orders) {
    return this.call('POST', '/orders', { round: 1, orders: orders.map((order) => ({ unit: order.unit, order })) });
  }

  async publish() {
    const { result } = await this.call('POST', '/draft', { round: 1 });
    await this.call('POST', '/publish', { round: 1, draft: result.id });
  }

  /** The paths of the pictures that the GM posts with the first round's dispatches. */
  async dispatchMaps() {
    const { battlegroups } = await this.call('GET', '/rounds/1/dispatches');
    const closeUps = battlegroups.flatMap(({ battlegroup, maps }) =>
      Array.from(
        { length: maps },
        (_, map) => `map-${map + 1}.png?${new URLSearchParams(battlegroup ? { battlegroup } : {})}`,
      ),
    );
    return ['planning.png', ...closeUps].map((file) => `/rounds/1/dispatches/${file}`);
  }
}
