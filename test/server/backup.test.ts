import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { backUp, restore } from '../../src/server/storage/backup.ts';
import { engineFor } from '../../src/server/storage/engines.ts';
import { workspace } from '../support/cli.ts';
import { emptyDatabase, ENGINES, runOn } from './support/database.ts';
import { AS_PICTURE, campaignOn, Client, HOLD, ownServer, PICTURE, TO_A1 } from './support/index.ts';

async function newDatabase(engine) {
  const { address, drop } = await emptyDatabase(engine);
  onTestFinished(drop);
  return address;
}

/** Every row of every table that a database has. */
async function contentsOf(address) {
  const engine = await engineFor(address);
  const contents = {};
  for (const table of (await engine.tables(engine.reader)).filter((name) => !name.startsWith('kysely'))) {
    const { rows } = await sql`select * from ${sql.id(table)}`.execute(engine.reader);
    contents[table] = rows.map((row) => JSON.stringify(row)).sort();
  }
  await engine.close();
  return contents;
}

describe.each(ENGINES)('from %s', (engine) => {
  test.each(ENGINES)('a backup restores to %s with every row, and links, cookies and play go on', async (other) => {
    const server = await ownServer({ engine });
    const { id, gm, player, taccom, publish, resolve } = await campaignOn(server);
    const browser = new Client(server, undefined, id);
    await browser.call('POST', '/api/session', { token: player.token });
    const { hash } = await player.call('POST', 'G/pictures', PICTURE, AS_PICTURE);
    await publish();
    await gm.call('POST', 'C/rollback', { round: 1 });
    await publish();
    await taccom.call('POST', 'C/posts', { round: 2, text: 'BRAVO dig in' });
    await player.order('ALPHA', { ...TO_A1, rp: 'Höhe 203 🏔 \0' }, { round: 2, key: 'k' });
    const publication = { round: 2, draft: await resolve(2) };

    const { json } = workspace();
    const address = await newDatabase(other);
    expect(json(['backup', 'copy.db', '--database', server.database])).toMatchObject({ games: 1 });
    expect(json(['restore', 'copy.db', '--database', address])).toMatchObject({ games: 1 });
    expect(await contentsOf(address)).toEqual(await contentsOf(server.database));

    const restored = (browser.server = await ownServer({ database: address }));
    expect(await browser.get(`G/pictures/${hash}`)).toEqual(PICTURE);
    for (const client of [gm, gm.at(restored)]) {
      await client.call('POST', 'C/publish', publication);
      await client.call('POST', 'C/publish', {
        round: 3,
        draft: (await client.call('POST', 'C/draft', { round: 3 })).result.id,
      });
    }
    expect(await player.at(restored).get('C/view')).toEqual(await player.get('C/view'));
  });

  test('a backup shows one moment, whatever is written while it is read', async () => {
    const server = await ownServer({ engine });
    const { player } = await campaignOn(server);
    await player.order('ALPHA', HOLD, { key: '0' });
    let busy = true;
    const writing = (async () => {
      for (let key = 1; busy; key++) await player.order('ALPHA', { ...HOLD, rp: `${key}` }, { key: `${key}` });
    })();
    const { path, later } = workspace();
    const names = ['1.db', '2.db', '3.db'];
    for (const name of names) expect(await later(['backup', name, '--database', server.database])).toMatch(/1 game/);
    busy = false;
    await writing;

    const revisions = [];
    for (const name of names) {
      const { orders, requests, feeds } = await contentsOf(path(name));
      const { revision } = JSON.parse(JSON.parse(orders[0]).data);
      expect(requests).toHaveLength(revision);
      revisions.push({
        revision,
        lag: feeds.map((feed) => JSON.parse(feed)).find(({ viewer }) => viewer === 'armco').latest - revision,
      });
    }
    expect(new Set(revisions.map(({ lag }) => lag)).size).toBe(1);
    expect(revisions[2].revision).toBeGreaterThan(revisions[0].revision);
  });

  test('a restore never overwrites a database that holds data, and one that fails leaves no row', async () => {
    const server = await ownServer({ engine });
    const { player } = await campaignOn(server);
    const { path } = workspace();
    for (const name of ['good.db', 'bad.db']) await backUp(server.database, path(name));
    await player.order('ALPHA', HOLD);
    const before = await contentsOf(server.database);
    await expect(restore(path('good.db'), server.database)).rejects.toThrow(/holds data, which is never overwritten/);
    expect(await contentsOf(server.database)).toEqual(before);

    await runOn(path('bad.db'), 'alter table links add column stray text');
    const address = await newDatabase(engine);
    await expect(restore(path('bad.db'), address)).rejects.toThrow(/bad\.db was not restored/);
    expect((await contentsOf(address)).games).toEqual([]);
    expect(await restore(path('good.db'), address)).toMatchObject({ games: 1 });
  });

  test("an older server's database is backed up as it is, and brought up to date only when it is served", async () => {
    const [older, target] = [await newDatabase(engine), await newDatabase(engine)];
    const opened = await engineFor(older);
    await opened.migrate('001-games').finally(() => opened.close());
    const before = await contentsOf(older);
    const { path } = workspace();
    await backUp(older, path('copy.db'));
    await restore(path('copy.db'), target);
    expect([await contentsOf(older), await contentsOf(target)]).toEqual([before, before]);
    await (await campaignOn(await ownServer({ database: target }))).publish();
  });
});

test('each mistake is one clear message, and leaves no file behind', async () => {
  const server = await ownServer({ engine: 'SQLite' });
  const { folder, path } = workspace({ 'notes.txt': 'These are my notes. '.repeat(100), 'empty.db': '' });
  await backUp(server.database, path('copy.db'));
  if (process.platform !== 'win32') expect(statSync(path('copy.db')).mode & 0o077).toBe(0);
  const bytes = readFileSync(path('copy.db'));
  writeFileSync(path('cut.db'), bytes.subarray(0, bytes.length / 2));
  writeFileSync(path('newer.db'), bytes);
  await runOn(path('newer.db'), "insert into kysely_migration values ('999-future', '2999-01-01')");
  const files = readdirSync(folder);

  await expect(backUp(server.database, path('copy.db'))).rejects.toThrow(/exists, and a backup replaces nothing/);
  await expect(backUp(path('none.db'), path('new.db'))).rejects.toThrow(/There is no such file/);
  await expect(backUp(path('notes.txt'), path('new.db'))).rejects.toThrow(/not a database/);
  await expect(backUp(path('newer.db'), path('new.db'))).rejects.toThrow(/newer Sandtable/);
  const mistakes = {
    'none.db': /no such file/,
    'notes.txt': /not a database/,
    'empty.db': /not a Sandtable/,
    'cut.db': /damaged|malformed/,
  };
  for (const [name, message] of Object.entries(mistakes)) {
    await expect(restore(path(name), path('new/sandtable.db'))).rejects.toThrow(message);
  }
  expect(readdirSync(folder)).toEqual(files);
  await expect(restore(path('newer.db'), path('new.db'))).rejects.toThrow(/newer Sandtable/);
});
