import { expect, test } from 'vitest';
import { workspace } from '../support/cli.ts';
import { campaignOn, Client, eventually, HOLD, ownServer } from './support/index.ts';
import { serve } from './support/process.ts';

test("--demo makes the demos once, its link leads to the GM's seat, and a signal stops it cleanly", async () => {
  const { folder } = workspace();
  const first = await serve(folder, '--demo');
  const browser = new Client(first);
  browser.game = (await browser.call('POST', '/api/session', { token: first.token })).game.id;
  expect((await browser.get('C')).seat.role).toBe('gm');
  const rows = await browser.rows();
  const players = (await browser.get('C/callsigns')).filter(({ side }) => side === 'armco');
  expect(players.filter(({ unit }) => rows[unit]).length).toBeGreaterThan(40);
  expect(players.filter(({ unit }) => !rows[unit]).length).toBeGreaterThanOrEqual(3);
  const { result } = await browser.call('POST', 'C/draft', { round: 1 });
  await browser.call('POST', 'C/publish', { round: 1, draft: result.id });
  await browser.listen();
  expect(await first.stop('SIGTERM')).toEqual([0, null]);

  browser.server = await serve(folder, '--demo');
  expect(browser.server.token).not.toBe(first.token);
  expect((await browser.get('/api/session')).games).toMatchObject([
    { id: 'demo', round: 2 },
    { id: 'demo-v5', round: 1 },
  ]);
  expect(await browser.server.stop('SIGINT')).toEqual([0, null]);
});

// SQLite waits for a lock by blocking its thread, so two servers on one file must be two processes.
test('two servers on one SQLite file serve one campaign, and publish a round once', async () => {
  const { folder } = workspace();
  const one = await serve(folder);
  const two = await serve(folder);
  const { gm, player, taccom, resolve } = await campaignOn(one);
  const stream = await taccom.at(two).listen();
  await player.order('ALPHA', HOLD);
  await stream.until('orders');

  const request = { round: 1, draft: await resolve() };
  const answers = await Promise.all([gm, gm.at(two)].map((client) => client.send('POST', 'C/publish', request)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  for (const server of [one, two]) expect((await player.at(server).get('C/view')).view.round).toBe(2);
});

test('a busy port and a file that is no database are each one clear message', async () => {
  const { port } = new URL((await ownServer({ engine: 'SQLite' })).url);
  const { run } = workspace({ 'notes.txt': 'These are my notes. '.repeat(100) });
  const busy = `sandtable: Port ${port} is in use. Stop what is using it, or choose another with --port.\n`;
  expect(run(['serve', '--port', port])).toEqual({ status: 2, stdout: '', stderr: busy });
  const stderr = 'sandtable: The database notes.txt cannot be opened: file is not a database\n';
  expect(run(['serve', '--database', 'notes.txt'])).toEqual({ status: 2, stdout: '', stderr });
});

test("the page is served at each of its screens' addresses, with no upgrade to HTTPS", async () => {
  const { folder } = workspace({ 'index.html': '<title>The page</title>' });
  const browser = new Client(await ownServer({ engine: 'SQLite', page: folder }));
  for (const path of ['/', '/join', '/campaigns/demo/history/3?seat=1', '/campaigns/demo/units/A.1']) {
    expect(await browser.get(path)).toContain('The page');
  }
  expect((await browser.send('GET', '/assets/gone.js')).status).toBe(404);
  const { headers } = await browser.send('GET', '/');
  expect(headers.get('content-security-policy')).toContain("script-src 'self'");
  expect(headers.get('content-security-policy')).not.toContain('upgrade-insecure-requests');
});

test("one seat's flood is refused, and another at the same address goes on", async () => {
  const { player, taccom } = await campaignOn(await ownServer({ engine: 'SQLite', requestsPerMinute: 10 }));
  await eventually(async () => (await player.send('GET', 'C')).body.error).toBe('too-many-requests');
  expect((await taccom.send('GET', 'C')).status).toBe(200);
});
