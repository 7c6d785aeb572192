import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { announceDeadlines } from '../../src/server/campaigns/deadlines.ts';
import { drainOutbox } from '../../src/server/outbox.ts';
import { emptyDatabase, ENGINES } from './support/database.ts';
import { AS_PICTURE, campaignOn, eventually, HOLD, ownServer, PICTURE, stoppedClock, TO_A1 } from './support/index.ts';

test.runIf(process.env.CI)('CI has a PostgreSQL, so that no test of it is skipped', () => {
  expect(ENGINES, 'Set SANDTABLE_TEST_POSTGRES, as .ci/run does.').toContain('PostgreSQL');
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

onPostgres('servers that start together on an empty database make its tables and the demos once', async () => {
  const { address: database, drop } = await emptyDatabase('PostgreSQL');
  onTestFinished(drop);
  const servers = await Promise.all([1, 2].map(() => ownServer({ database, demo: true })));
  for (const { host } of servers)
    expect((await host.get('/api/session')).games.map(({ id }) => id).sort()).toEqual(['demo', 'demo-v5']);
});

onPostgres('orders that pour into both servers reach every listener once, in one order', async () => {
  const one = await ownServer({ engine: 'PostgreSQL' });
  const two = await ownServer({ database: one.database });
  const { gm, taccom } = await campaignOn(one);
  const streams = [await taccom.listen(), await taccom.at(two).listen()];
  const send = (number) => gm.at(number % 2 ? one : two).order('ALPHA', { ...HOLD, rp: `Order ${number}` });

  const answers = await Promise.all(Array.from({ length: 40 }, (_, number) => send(number)));
  const revisions = answers.map(({ body }) => body.rows[0].revision);
  expect(revisions.toSorted((a, b) => a - b)).toEqual(answers.map((_, index) => index + 1));
  expect((await gm.rows()).ALPHA.order.rp).toBe(`Order ${revisions.indexOf(40)}`);
  for (const { changes } of streams) await eventually(() => changes.at(-1)?.rows[0].revision).toBe(40);
  const heard = streams[0].changes.map(({ rows }) => rows[0].revision);
  expect(heard).toEqual([...new Set(heard)].sort((a, b) => a - b));
  expect(streams[1].changes).toEqual(streams[0].changes);
});

onPostgres('a deadline is told once at each server, and locks orders at both', async () => {
  const clock = stoppedClock();
  const one = await ownServer({ engine: 'PostgreSQL', clock });
  const two = await ownServer({ database: one.database, clock });
  const { gm, player, publish } = await campaignOn(one);
  await gm.call('PUT', 'C/deadline', { round: 1, deadline: '2030-01-02T00:00:00Z' });
  const players = [player, player.at(two)];
  const streams = await Promise.all(players.map((client) => client.listen()));

  clock.set('2030-01-03T00:00:00Z');
  await Promise.all([one, two, one, two].map(({ context }) => announceDeadlines(context)));
  for (const client of players) expect((await client.order('ALPHA', HOLD)).body.error).toBe('locked');
  await publish();
  for (const { changes } of streams)
    await eventually(() => changes.map(({ type }) => type)).toEqual(['status', 'round']);
});

onPostgres(
  'what one server does to a link, a key or a round holds at the other, whatever that had cached',
  async () => {
    const one = await ownServer({ engine: 'PostgreSQL' });
    const two = await ownServer({ database: one.database });
    const { gm, player, publish } = await campaignOn(one);
    const retries = await Promise.all(
      [player, player.at(two)].map((client) => client.order('ALPHA', HOLD, { key: 'k' })),
    );
    expect(retries[1].body).toEqual(retries[0].body);

    await publish();
    const withdrawn = await gm.at(two).get('C/rounds/1/replay');
    await gm.call('POST', 'C/rollback', { round: 1 });
    await publish();
    expect(await gm.at(two).get('C/rounds/1/replay')).toEqual(await gm.get('C/rounds/1/replay'));
    expect(await gm.at(two).get('C/rounds/1/replay')).not.toEqual(withdrawn);

    const stream = await player.at(two).listen();
    await gm.call('DELETE', `G/seats/${player.seat.id}/links/${player.link.id}`);
    await stream.ended;
    expect((await player.at(two).fails('GET', 'C')).error).toBe('signed-out');
  },
);
