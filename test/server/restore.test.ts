import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { engineFor } from '../../src/server/storage/engines.ts';
import { ENGINES, runOn } from './support/database.ts';
import { campaignOn, Client, eventually, form, HOLD, ownServer, stoppedClock, TO_A1 } from './support/index.ts';

const backUp = async ({ host }) => (await host.call('POST', '/api/host/backups')).name;
const restoring = (name) => `/api/host/backups/${name}/restore`;
const names = async ({ host }) => (await host.get('/api/host')).backups.files.map(({ name }) => name).sort();
const pathOf = (server, name) => join(server.data, 'backups', name);

describe.each(ENGINES)('on %s', (engine) => {
  test('a restore takes every game back, keeps what it replaced, and can be undone', async () => {
    const server = await ownServer({ engine });
    const { player, gm, seat, publish } = await campaignOn(server);
    await player.order('ALPHA', HOLD);
    const name = await backUp(server);
    await player.order('ALPHA', TO_A1);
    await publish();
    const replay = await gm.get('C/rounds/1/replay');
    const latecomer = await seat({ role: 'player', unit: 'BRAVO' });
    const stream = await player.listen();

    const { games, kept } = await server.host.call('POST', restoring(name));
    await stream.ended;
    expect(games).toBe(1);
    expect(await player.get('C/orders')).toMatchObject({ round: 1, rows: [{ order: HOLD }] });
    expect((await latecomer.send('GET', 'C')).status).toBe(401);
    // The same round and attempt with other orders: nothing remembered of the first may be served.
    const again = await player.listen();
    await publish();
    await again.until('round');
    expect(await gm.get('C/rounds/1/replay')).not.toEqual(replay);

    await server.host.call('POST', restoring(kept));
    expect(await gm.get('C/rounds/1/replay')).toEqual(replay);
    expect((await latecomer.get('C')).round).toBe(2);
    expect(readdirSync(join(server.data, 'backups'))).toHaveLength(3);
    expect(server.warnings).toEqual([]);
  });

  test('each order that was acknowledged during a restore is in what it kept, or came after it', async () => {
    const server = await ownServer({ engine });
    const { player } = await campaignOn(server);
    const name = await backUp(server);
    const taken = [];
    const refusals = new Set();
    let busy = true;
    const writing = (async () => {
      for (let key = 1; busy; key++) {
        const { status, body } = await player.order('ALPHA', { ...HOLD, rp: `${key}` }, { key: `${key}` });
        if (status === 200) taken.push(`${key}`);
        else refusals.add(body.error);
      }
    })();
    const { kept } = await server.host.call('POST', restoring(name));
    busy = false;
    await writing;
    const keysIn = async (backup) =>
      (await runOn(pathOf(server, backup), 'select key from requests')).map(({ key }) => key);
    expect([...(await keysIn(kept)), ...(await keysIn(await backUp(server)))]).toEqual(expect.arrayContaining(taken));
    expect(taken).not.toEqual([]);
    expect([...refusals]).toEqual(['unavailable']);
  });

  test("an older release's backup from another machine is restored, and the host's browser stays signed in", async () => {
    const server = await ownServer({ engine });
    const browser = new Client(server);
    await browser.call('POST', '/api/session', { token: server.host.token });
    const file = gunzipSync(readFileSync('test/fixtures/format-1/database.db.gz'));
    const { name } = await browser.call('POST', '/api/host/backups/import', form({ file }));
    await browser.call('POST', restoring(name));
    const { host, games } = await browser.get('/api/session');
    expect(host).toBe(true);
    expect(
      (await browser.get(`/api/campaigns/${games.find(({ ruleset }) => ruleset === 'meta-campaign').id}`)).round,
    ).toBe(2);
    expect(readFileSync(pathOf(server, name))).toEqual(file);
  });

  test('a restore is refused while another server has the database, and a revoked host link stays revoked', async () => {
    const server = await ownServer({ engine });
    const other = await ownServer({ database: server.database });
    const name = await backUp(server);
    const { player } = await campaignOn(server);
    expect((await server.host.fails('POST', restoring(name))).message).toMatch(/Another server.*nothing was restored/);
    await player.get('C');

    await other.close();
    await server.host.call('DELETE', '/api/host/links');
    expect(await server.host.call('POST', restoring(name))).toMatchObject({ games: 0 });
    expect((await other.host.at(server).send('GET', '/api/host')).status).toBe(401);
  });

  test('a restore that fails at its last step changes nothing, and the server goes on', async () => {
    const server = await ownServer({ engine });
    const first = await campaignOn(server);
    const name = await backUp(server);
    const second = await campaignOn(server);
    const opened = await engineFor(server.database);
    await opened.reader.schema.alterTable('origins').renameColumn('seed', 'sown').execute();
    await opened.close();
    await server.host.fails('POST', restoring(name));
    expect((await server.host.get('/api/session')).games.map(({ id }) => id).sort()).toEqual(
      [first.id, second.id].sort(),
    );
  });
});

test('the list says which campaigns each backup holds, and still has a file that cannot be read', async () => {
  const server = await ownServer({ engine: 'SQLite' });
  const empty = await backUp(server);
  await (await campaignOn(server)).publish();
  const full = await backUp(server);
  writeFileSync(pathOf(server, 'notes.db'), 'These are my notes. '.repeat(100));
  const { files } = (await server.host.get('/api/host')).backups;
  expect(Object.fromEntries(files.map(({ name, holds }) => [name, holds]))).toEqual({
    [empty]: { campaigns: [], skirmishes: 0 },
    [full]: { campaigns: [{ title: 'Hill 203', round: 2 }], skirmishes: 0 },
    'notes.db': null,
  });
});

test('what is no backup is refused with the reason, and leaves no file', async () => {
  const server = await ownServer({ engine: 'SQLite' });
  const { host } = server;
  const name = await backUp(server);
  const bytes = readFileSync(pathOf(server, name));
  const download = await fetch(`${server.url}/api/host/backups/${name}`, {
    headers: { authorization: `Bearer ${host.token}` },
  });
  expect(Buffer.from(await download.arrayBuffer())).toEqual(bytes);

  const refusal = async (file) => (await host.fails('POST', '/api/host/backups/import', form({ file }))).message;
  expect(await refusal('These are my notes. '.repeat(100))).toMatch(/no backup.*not a database/);
  expect(await refusal('')).toMatch(/not a Sandtable database/);
  expect(await refusal(bytes.subarray(0, bytes.length / 2))).toMatch(/damaged|malformed/);
  expect((await host.fails('POST', '/api/host/backups/import')).message).toMatch(/Send a form/);
  expect((await host.fails('POST', restoring('gone.db'))).error).toBe('not-found');
  for (const outside of ['..%2Fsandtable.db', '..%5Csandtable.db', 'settings.json'])
    expect((await host.fails('GET', `/api/host/backups/${outside}`)).error).toBe('invalid');

  await runOn(pathOf(server, name), "insert into kysely_migration values ('999-future', '2999-01-01')");
  expect((await host.fails('POST', restoring(name))).message).toMatch(/newer Sandtable/);
  expect(readdirSync(join(server.data, 'backups'))).toEqual([name]);
});

test('a daily backup is made once there is a game, only old daily ones are deleted, and a failure is shown', async () => {
  const clock = stoppedClock();
  const server = await ownServer({ engine: 'SQLite', clock });
  const folder = join(server.data, 'backups');
  await server.host.call('PATCH', '/api/host/backups', { daily: true });
  await campaignOn(server);
  expect(existsSync(folder)).toBe(false);

  writeFileSync(folder, 'A file is in the way.');
  clock.set('2030-01-20T12:00:00Z');
  await eventually(async () => (await server.host.get('/api/host')).backups.trouble).toMatch(/backups/);
  rmSync(folder);
  mkdirSync(folder);
  const old = Array.from({ length: 15 }, (_, day) => `daily-2030-01-${String(day + 1).padStart(2, '0')}.db`);
  for (const name of [...old, 'by-hand-2001.db']) writeFileSync(join(folder, name), '');
  clock.set('2030-01-20T13:00:00Z');
  await eventually(() => names(server)).toEqual(['by-hand-2001.db', ...old.slice(2), 'daily-2030-01-20.db']);
  clock.set('2030-01-21T00:00:00Z');
  await eventually(() => names(server)).toContain('daily-2030-01-21.db');
  expect(await runOn(pathOf(server, 'daily-2030-01-21.db'), 'select title from games')).toEqual([
    { title: 'Hill 203' },
  ]);
  expect((await server.host.get('/api/host')).backups.trouble).toBeNull();
});
