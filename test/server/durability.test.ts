import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { fileOrders } from '../../src/server/campaigns/orders.ts';
import { drainOutbox } from '../../src/server/outbox.ts';
import { ENGINES } from './support/database.ts';
import { campaignOn, eventually, HOLD, ownServer, stoppedClock, TO_A1 } from './support/index.ts';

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

  test('orders that are filed together are each taken or refused as if they had come in turn', async () => {
    const server = await ownServer({ engine });
    const { id, gm, taccom } = await campaignOn(server);
    const send = (unit, order, { key, revision } = {}) =>
      fileOrders(
        server.context,
        { ...taccom.seat, game: id },
        {
          round: 1,
          key,
          orders: [{ unit, revision, order: { unit, ...order } }],
        },
      ).then(
        ({ rows }) => rows[0].revision,
        ({ failure }) => failure.error,
      );
    const stream = await gm.listen();

    const answers = await Promise.all([
      send('ALPHA', HOLD, { key: 'first' }),
      send('ALPHA', TO_A1, { revision: 0 }),
      send('ALPHA', TO_A1, { revision: 1 }),
      send('ALPHA', HOLD, { key: 'first' }),
      send('BRAVO', HOLD, { key: 'first' }),
      send('BRAVO', { type: 'orbit' }),
      send('TANK', HOLD),
      send('BRAVO', HOLD),
    ]);
    expect(answers).toEqual([1, 'conflict', 2, 1, 'conflict', 'refused', 'forbidden', 1]);
    const rows = await gm.rows();
    expect(rows).toMatchObject({ ALPHA: { revision: 2, order: TO_A1 }, BRAVO: { revision: 1, order: HOLD } });
    await stream.until('orders');
    expect(stream.changes.map((change) => change.rows)).toEqual([Object.values(rows)]);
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
