import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { COMMAND, workspace } from '../../support/cli.ts';

/** The real `sandtable serve`, until the test ends. */
export async function launch(flags, options = {}) {
  const child = spawn(process.execPath, [...COMMAND, 'serve', ...flags], {
    ...options,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const exited = once(child, 'exit');
  const stop = async () => {
    child.kill();
    await exited;
  };
  onTestFinished(stop);

  let output = '';
  child.stderr.on('data', (text) => (output += text));
  const link = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (text) => {
      const printed = /(http:\S+\/join#\S+)\s/.exec((output += text));
      if (printed) resolve(printed[1]);
    });
    void exited.then(() => reject(new Error(`The server ended before it printed a link:\n${output}`)));
  });
  return { link, stop, printed: () => output };
}

/** The real server with the demo campaign, on a free port and a database of its own, for one test. */
export async function startServer() {
  const { folder } = workspace();
  const launchAt = (port) => launch(['--demo', '--port', String(port), '--data', folder]);
  let running = await launchAt(0);
  const { link } = running;
  const { origin, port, hash } = new URL(link);

  /** Calls the API as the host: `api('POST /api/campaigns', { scenario: 'demo' })`. */
  const api = async (route, body?) => {
    const [method, path] = route.split(' ');
    const headers = { authorization: `Bearer ${hash.slice(1)}`, ...(body && { 'content-type': 'application/json' }) };
    const response = await fetch(origin + path, { method, headers, body: body && JSON.stringify(body) });
    if (!response.ok) throw new Error(`${route} answered ${response.status}: ${await response.text()}`);
    return response.json();
  };

  /** One campaign's part of the API, as its GM. */
  const campaignAt = (id) => {
    const call = (method, path, body?) => api(`${method} /api/campaigns/${id}${path}`, body);
    return {
      id,
      call,
      /** The link to a new seat, such as `{ role: 'player', unit: 'ALPHA' }`. */
      invite: async (seat) => (await api(`POST /api/games/${id}/seats`, seat)).link.url,
      async publish() {
        const { round } = await call('GET', '');
        const { result } = await call('POST', '/draft', { round });
        await call('POST', '/publish', { round, draft: result.id });
      },
    };
  };

  return {
    origin,
    /** The host's link, which opens the demo as its GM. */
    link,
    api,
    demo: campaignAt('demo'),
    /** Starts a campaign from the text of a scenario file, and perhaps its map's picture. */
    async campaign(scenario, picture?) {
      const body = new FormData();
      body.append('file', new File([scenario], 'scenario.yaml'));
      if (picture) body.append('picture', new File([picture], 'map.png'));
      const headers = { authorization: `Bearer ${hash.slice(1)}` };
      const response = await fetch(`${origin}/api/campaigns/import`, { method: 'POST', headers, body });
      if (!response.ok) throw new Error(`The scenario was refused: ${await response.text()}`);
      return campaignAt((await response.json()).id);
    },
    stop: () => running.stop(),
    async restart() {
      running = await launchAt(port);
    },
  };
}
