import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { announceDeadlines } from '../../src/server/campaigns/deadlines.ts';
import { drainOutbox } from '../../src/server/outbox.ts';
import { ENGINES } from './support/database.ts';
import { AS_PICTURE, campaignOn, eventually, HOLD, ownServer, PICTURE, TO_A1 } from './support/index.ts';

function stoppedClock() {
  let time = new Date('2030-01-01T12:00:00Z');
  return Object.assign(() => time, { set: (text) => (time = new Date(text)) });
}

describe.each(ENGINES)('on %s', (engine) => {
  test('links, orders, the draft and the deadline survive a restart, and the deadline locks out all but the GM', async () => {
    const clock = stoppedClock();
    const first = await ownServer({ engine, clock });
    const { gm, player, taccom, resolve } = await campaignOn(first);
    await gm.call('PUT', 'C/deadline', { round: 1, deadline: '2030-01-02T19:00:00+01:00' });
    const { cursor } = await player.get('C');
    await player.order('ALPHA', TO_A1);
    const draft = await resolve();
    await first.close();

    clock.set('2030-01-02T18:00:00Z');
    const second = await ownServer({ database: first.database, clock });
    const stream = await player.at(second).listen({ 'last-event-id': String(cursor) });
    await eventually(() => stream.changes.map(({ type }) => type)).toEqual(['orders', 'status']);
    expect(await player.at(second).get('C')).toMatchObject({ deadline: '2030-01-02T18:00:00.000Z', locked: true });
    expect((await player.at(second).order('ALPHA', HOLD)).body.error).toBe('locked');
    expect((await taccom.at(second).fails('POST', 'C/posts', { round: 1, text: 'BRAVO hold' })).error).toBe('locked');
    expect((await gm.at(second).get('C/draft')).result).toMatchObject({ id: draft, outOfDate: false });
    expect((await gm.at(second).order('ALPHA', HOLD)).status).toBe(200);
  });

  test('a notification that fails is tried again later, and holds back those behind it', async () => {
    const clock = stoppedClock();
    const server = await ownServer({ engine, clock });
    const { publish } = await campaignOn(server);
    await publish(1);
    await publish(2);
    const delivered = [];
    const deliver = async ({ round }) => void delivered.push(round);

    await drainOutbox(server.context, () => Promise.reject(new Error('No answer.')));
    await drainOutbox(server.context, deliver);
    expect(delivered).toEqual([]);
    clock.set('2030-01-01T12:01:00Z');
    await drainOutbox(server.context, deliver);
    expect(delivered).toEqual([1, 2]);
  });

  test('of changes that share a commit, one that fails is undone alone', async () => {
    const server = await ownServer({ engine });
    const { id } = await campaignOn(server);
    const { database } = server.context;
    const mark = (writer, side) =>
      writer.insertInto('ready').values({ game: id, round: 1, side, battlegroup: '' }).execute();
    const outcomes = await Promise.allSettled([
      database.change(id, (writer) => mark(writer, 'first')),
      database.change(id, (writer) => mark(writer, 'undone').then(() => mark(writer, 'first'))),
      database.change(id, (writer) => mark(writer, 'last')),
    ]);
    expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(await database.reader.selectFrom('ready').select('side').orderBy('side').execute()).toEqual([
      { side: 'first' },
      { side: 'last' },
    ]);
  });

  test('a database from a newer Sandtable says so', async () => {
    const server = await ownServer({ engine });
    await sql`insert into kysely_migration values ('999-future', '2999-01-01')`.execute(server.context.database.reader);
    await expect(ownServer({ database: server.database })).rejects.toThrow(/newer Sandtable/);
  });
});

test('a full disk gives a clear error and does no damage', async () => {
  const server = await ownServer({ engine: 'SQLite' });
  const { gm, player, resolve } = await campaignOn(server);
  const pragma = async (text) => (await sql.raw(`pragma ${text}`).execute(server.context.database.reader)).rows;
  await player.order('ALPHA', HOLD);
  const draft = await resolve();

  // SQLite takes this as "no larger than now", and then fails just as it does on a full disk.
  await pragma('max_page_count = 1');
  const refused = await player.order('ALPHA', { ...TO_A1, rp: 'Onward. '.repeat(1000) });
  expect(refused).toMatchObject({ status: 507, body: { error: 'disk-full' } });
  expect((await player.rows()).ALPHA).toMatchObject({ revision: 1, order: HOLD });

  await pragma('max_page_count = 1000000');
  await gm.call('POST', 'C/publish', { round: 1, draft });
  expect(await pragma('integrity_check')).toEqual([{ integrity_check: 'ok' }]);
});

const onPostgres = test.runIf(ENGINES.includes('PostgreSQL'));

onPostgres('two servers on one database serve one campaign, and do each thing once', async () => {
  const clock = stoppedClock();
  const delivered = [];
  const courier = async ({ type }) => void delivered.push(type);
  const one = await ownServer({ engine: 'PostgreSQL', clock, courier });
  const two = await ownServer({ database: one.database, clock, courier });
  const { gm, player, taccom, resolve, command } = await campaignOn(one);
  const stream = await taccom.at(two).listen();

  const { hash } = await player.call('POST', 'G/pictures', PICTURE, AS_PICTURE);
  expect(await taccom.at(two).get(`G/pictures/${hash}`)).toEqual(PICTURE);
  const rivals = await Promise.all([
    player.order('ALPHA', HOLD, { revision: 0 }),
    taccom.at(two).order('ALPHA', TO_A1, { revision: 0 }),
  ]);
  expect(rivals.map(({ status }) => status).sort()).toEqual([200, 409]);
  await command({ type: 'remove-unit', unit: 'TANK' });
  await stream.until('position');
  expect((await player.at(two).get('C/view')).view.units.TANK).toBeUndefined();

  await gm.call('PUT', 'C/deadline', { round: 1, deadline: '2030-01-02T00:00:00Z' });
  clock.set('2030-01-03T00:00:00Z');
  await Promise.all([one, two].map(({ context }) => announceDeadlines(context)));
  const request = { round: 1, draft: await resolve() };
  const published = await Promise.all([gm, gm.at(two)].map((client) => client.send('POST', 'C/publish', request)));
  expect(published.map(({ status }) => status).sort()).toEqual([200, 409]);

  await Promise.all([one, two].map(({ context }) => drainOutbox(context, courier)));
  await eventually(() => delivered).toEqual(['deadline-set', 'deadline-passed', 'published']);
  expect([...one.warnings, ...two.warnings]).toEqual([]);
});

onPostgres("a server hears another's changes from PostgreSQL, also after losing its connections", async () => {
  const one = await ownServer({ engine: 'PostgreSQL' });
  const two = await ownServer({ database: one.database });
  const { id, player } = await campaignOn(one);
  const others = sql`select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()`;
  await others.execute(one.context.database.reader);

  const heard = [];
  two.context.database.on('change', (game) => heard.push(game));
  await eventually(() => player.order('ALPHA', HOLD).then(() => heard)).toContain(id);
  expect((await player.at(two).rows()).ALPHA.order.type).toBe('hold');
});
