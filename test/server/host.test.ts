import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { nearbyAddresses } from '../../src/server/host/addresses.ts';
import { StandIn, TOKEN } from '../discord/support/stand-in.ts';
import { workspace } from '../support/cli.ts';
import { campaignOn, Client, eventually, ownServer } from './support/index.ts';

/** A server as the launcher starts it, with no address to listen at. */
const unflagged = (options = {}) => ownServer({ engine: 'SQLite', host: undefined, ...options });
const choose = ({ host }, reach, address?) => host.call('PUT', '/api/host/reach', { reach, address });

async function site(answer) {
  const server = createServer(answer);
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

// On Linux all of 127/8 is loopback, so a second such address stands for the network.
test.runIf(process.platform === 'linux')(
  'it opens to the network and closes again as it runs, and remembers',
  async () => {
    const data = workspace().folder;
    const server = await unflagged({ data });
    const { gm, player, seat } = await campaignOn(server);
    const network = { url: server.url.replace('127.0.0.1', '127.0.0.2') };
    await expect(player.at(network).get('C')).rejects.toThrow('fetch failed');

    const home = await gm.listen();
    await choose(server, 'network', network.url.replace('http://', ' '));
    expect((await seat({ role: 'spectator' })).link.url).toContain(`${network.url}/join#`);
    await home.until('seats');
    const away = await player.at(network).listen();
    const shutOut = await server.host.at(network).fails('PUT', '/api/host/reach', { reach: 'discord' });
    expect(shutOut.message).toMatch(/shut this device out/);

    await choose(server, 'discord');
    await away.ended;
    await expect(player.at(network).get('C')).rejects.toThrow('fetch failed');

    await choose(server, 'network', network.url);
    await server.close();
    const next = await ownServer({ database: server.database, data, host: undefined });
    expect(next.hostLink).toContain(next.url);
    expect(next.remoteHostLink).toContain(network.url);
    await player.at({ url: next.url.replace('127.0.0.1', '127.0.0.2') }).get('C');
  },
);

test('the check says what is at the address, sends it no secret, and follows it nowhere', async () => {
  const server = await unflagged();
  const check = async (address) => {
    await choose(server, 'public', address);
    return server.host.call('POST', '/api/host/check');
  };
  expect((await server.host.fails('POST', '/api/host/check')).message).toMatch(/no address/);
  const heard = [];
  const tunnel = await site(async ({ url, headers }, response) => {
    heard.push([url, headers.authorization, headers.cookie]);
    response.end(await (await fetch(server.url + url)).text());
  });
  expect((await check(tunnel.url)).outcome).toBe('this-machine-only');

  const redirect = await site((_, response) => response.writeHead(302, { location: tunnel.url }).end());
  const endless = await site((_, response) => response.writeHead(502).write('Private words. '.repeat(100)));
  const gone = await site(() => null);
  gone.server.close();
  const failures = [
    [redirect.url, /sends visitors on elsewhere/],
    [endless.url, /^Something else answers at \S+ \(status 502\)\. Point it at port \d+ of this computer\.$/],
    [(await unflagged()).url, /Another Sandtable/],
    [tunnel.url.replace('http', 'https'), /no certificate/],
    [gone.url, /Nothing answers/],
  ];
  for (const [address, message] of failures)
    expect(await check(address)).toEqual({ outcome: 'failed', message: expect.stringMatching(message) });
  expect(heard).toEqual([['/api/host/echo', undefined, undefined]]);

  for (const address of [
    '',
    'two words',
    `${gone.url}/path`,
    `${gone.url}?a`,
    'file:///',
    'http://me:secret@127.0.0.1',
  ])
    expect((await server.host.fails('PUT', '/api/host/reach', { reach: 'public', address })).message).toMatch(
      /Give an address/,
    );
  expect((await server.host.get('/api/host')).address).toBe(gone.url);
});

test('the token starts, changes and stops the bot, and is in no file but its own, nor in any reply or warning', async () => {
  const discord = await new StandIn().start();
  onTestFinished(() => discord.close());
  const { folder: data, path } = workspace();
  const options = { data, database: path('sandtable.db'), discord: { api: `${discord.url}/api` } };
  const server = await ownServer(options);
  const { host } = await campaignOn(server);
  const bot = async (at = server) => (await host.at(at).get('/api/host')).bot;
  const give = (token) => host.call('PUT', '/api/host/bot', { token });

  expect((await host.fails('PUT', '/api/host/bot', { token: 'a-client-secret' })).message).toMatch(/three parts/);
  await give(`${TOKEN}-mistyped`);
  await eventually(async () => (await bot()).trouble).toMatch(/refused the token/);
  await give(` Bot ${TOKEN}\n`);
  expect((await bot()).trouble).toBeUndefined();
  await eventually(async () => (await bot()).state).toBe('connected');

  const { name } = await host.call('POST', '/api/host/backups');
  await host.call('POST', `/api/host/backups/${name}/restore`);
  await eventually(async () => (await bot()).state).toBe('connected');
  for (const route of ['/api/host', 'C/discord', 'C/export', 'C/journal']) await host.get(route);
  const files = readdirSync(data, { recursive: true }).filter((file) => statSync(path(file)).isFile());
  await server.close();
  const holding = (file) => !/-(wal|shm)$/.test(file) && readFileSync(path(file)).includes(TOKEN);
  expect(files.filter(holding)).toEqual(['discord-token.txt']);
  expect(host.traffic + server.warnings.map(({ stack }) => stack).join()).not.toMatch(/a-token-for|a-client-secret/);
  if (process.platform !== 'win32') expect(statSync(path('discord-token.txt')).mode & 0o077).toBe(0);

  const next = await ownServer(options);
  await eventually(async () => (await bot(next)).state).toBe('connected');
  await next.host.call('PUT', '/api/host/bot', { token: null });
  expect((await bot(next)).state).toBe('off');
  await eventually(() => discord.gateway.connected).toBe(0);
  expect(readdirSync(data)).not.toContain('discord-token.txt');
  expect(discord.gateway.crowd).toBe(1);
});

test('flags and variables outrank the page, which says so', async () => {
  const discord = await new StandIn().start();
  onTestFinished(() => discord.close());
  const data = workspace({
    'settings.json': '{"reach": "public", "address": "https://saved.example"}',
    'discord-token.txt': 'an.older.token',
  }).folder;
  const flags = { publicUrl: 'https://flagged.example', discord: { token: TOKEN, api: `${discord.url}/api` } };
  const server = await ownServer({ engine: 'SQLite', data, ...flags });
  await eventually(() => server.host.get('/api/host')).toMatchObject({
    address: flags.publicUrl,
    fixed: { host: '127.0.0.1', address: true, token: true },
    bot: { state: 'connected' },
  });
  expect((await server.host.fails('PUT', '/api/host/reach', { reach: 'discord' })).message).toMatch(/--public-url/);
  expect((await server.host.fails('PUT', '/api/host/bot', { token: null })).message).toMatch(/SANDTABLE_DISCORD_TOKEN/);
  expect((await new Client(server).send('GET', '/api/host')).status).toBe(401);

  writeFileSync(join(data, 'settings.json'), '{"reach": ');
  await expect(ownServer({ engine: 'SQLite', data })).rejects.toThrow(/settings\.json is damaged\. Delete it/);
});

test("the address offered for the network is a real adapter's", () => {
  const adapter = (address, internal = false) => [{ address, family: 'IPv4', internal }];
  const adapters = {
    lo: adapter('127.0.0.1', true),
    'vEthernet (WSL)': adapter('172.20.0.1'),
    Ethernet: adapter('169.254.3.4'),
    'Wi-Fi': adapter('192.168.1.20'),
  };
  expect(nearbyAddresses(adapters)).toEqual(['192.168.1.20', '172.20.0.1']);
});
