import { expect, test } from 'vitest';
import { campaignOn, HOLD, onEachDatabase, ownServer } from './support/index.ts';

const post = (author, time, text) => `${author} — ${time}\n${text}\n`;
const LOST = 'Unit Callsign: ZEPPELIN\nMovement: Advance to A1';
const channel = (day, minute = 14) =>
  post('one', `${day} at 3:${minute} PM`, 'ALPHA hold') + post('two', `${day} at 4:${minute + 1} PM`, LOST);

const paste = (client, text, extra = {}) => client.call('POST', 'C/posts', { round: 1, text, ...extra });
const listed = async (client) => (await client.get('C/queries')).queries;
const mark = (client, { id }, state) => client.call('PATCH', 'C/queries', { round: 1, ids: [id], state });

onEachDatabase((shared) => {
  test('a problem tied to no unit is listed once, under its author, and a preview lists nothing', async () => {
    const { taccom } = await campaignOn(shared.server);
    expect((await paste(taccom, channel('Today'), { preview: true })).queries).toHaveLength(1);
    expect(await listed(taccom)).toEqual([]);
    await paste(taccom, channel('Today'));
    expect((await paste(taccom, channel('Yesterday'))).queries).toEqual([]);
    expect(await listed(taccom)).toMatchObject([
      { author: 'two', text: LOST, state: 'open', side: 'armco', battlegroup: 'North' },
    ]);
  });

  test.each([
    ['the next day', channel('Yesterday')],
    ['in a half-hour time zone', channel('Today', 44)],
    ['with chat added', `${channel('Today')}good luck all`],
  ])('a dismissed query does not return when the channel is copied %s, and can be reopened', async (_, again) => {
    const { taccom, gm } = await campaignOn(shared.server);
    const [query] = (await paste(taccom, channel('Today'))).queries;
    await mark(taccom, query, 'dismissed');
    for (const client of [taccom, gm]) await paste(client, again);
    expect(await listed(gm)).toMatchObject([{ id: query.id, state: 'dismissed' }]);
    await mark(taccom, query, 'open');
    expect(await listed(taccom)).toMatchObject([{ state: 'open' }]);
  });

  test('one request gives a query to a unit, with its post, and only the first to try succeeds', async () => {
    const { taccom, gm } = await campaignOn(shared.server);
    const [{ id: query }] = (await paste(taccom, channel('Today'))).queries;
    expect((await gm.order('TANK', { type: 'dig-in' }, { query })).body.error).toBe('refused');
    expect((await gm.order('RAIDER', HOLD, { query })).body.error).toBe('invalid');
    await taccom.order('BRAVO', HOLD, { query });
    expect((await gm.order('TANK', HOLD, { query })).body.error).toBe('conflict');
    await paste(taccom, channel('Yesterday'));
    expect((await taccom.rows()).BRAVO).toMatchObject({ order: HOLD, text: LOST, revision: 1 });
    expect(await listed(taccom)).toMatchObject([{ state: 'settled' }]);
  });

  test("a side sees only its own queries, and a Tac-Com closes only the battlegroup's", async () => {
    const { taccom, player, gm, seat } = await campaignOn(shared.server);
    const south = await seat({ role: 'taccom', side: 'armco', battlegroup: 'South' });
    const enemy = await seat({ role: 'taccom', side: 'raiders' });
    const { cursor } = await enemy.get('C');
    const [query] = (await paste(taccom, channel('Today'))).queries;
    expect(await listed(gm)).toEqual([query]);
    expect(await listed(enemy)).toEqual([]);
    expect((await enemy.get('C')).cursor).toBe(cursor);

    const refusal = (client, id) => client.fails('PATCH', 'C/queries', { round: 1, ids: [id], state: 'dismissed' });
    expect(await refusal(enemy, query.id)).toEqual(await refusal(enemy, 'none'));
    expect((await refusal(south, query.id)).error).toBe('forbidden');
    expect((await player.order('ALPHA', HOLD, { query: query.id })).status).toBe(403);
  });

  test("what the GM pastes is listed for a side only if it is that side's channel, and as that side would read it", async () => {
    const { taccom, gm } = await campaignOn(shared.server);
    await paste(gm, 'Unit Callsign: LURKR9\nMovement: Advance to M6');
    expect(await listed(gm)).toMatchObject([{ side: null }]);
    expect(await listed(taccom)).toEqual([]);

    const text = channel('Today').replace('ZEPPELIN', 'LURKR9');
    await paste(gm, text);
    const twin = await campaignOn(shared.server);
    await paste(twin.taccom, text);
    const timeless = async (client) => (await listed(client)).map((query) => ({ ...query, at: null }));
    expect(await timeless(taccom)).toHaveLength(1);
    expect(await timeless(taccom)).toEqual(await timeless(twin.taccom));
  });

  test('a picture from a player is a query, until that player gives the unit an order', async () => {
    const { taccom } = await campaignOn(shared.server);
    const text = post('one', 'Today at 3:14 PM', 'ALPHA hold') + post('one', 'Today at 4:20 PM', 'image.png');
    await paste(taccom, text);
    expect(await listed(taccom)).toMatchObject([{ author: 'one', unit: 'ALPHA', state: 'open' }]);
    await paste(taccom, text + post('one', 'Today at 5:01 PM', 'ALPHA dig in'));
    expect(await listed(taccom)).toMatchObject([{ state: 'settled' }]);
  });

  test('queries are for one round, and come back with a rollback', async () => {
    const { taccom, gm, publish } = await campaignOn(shared.server);
    const { queries } = await paste(taccom, channel('Today'));
    await publish();
    expect(await listed(taccom)).toEqual([]);
    await gm.call('POST', 'C/rollback', { round: 1 });
    expect(await listed(taccom)).toEqual(queries);
  });

  test('queries, and what became of them, outlast a restart and an export', async () => {
    const first = await ownServer({ engine: shared.engine });
    const { taccom, gm } = await campaignOn(first);
    const text = channel('Today') + post('three', 'Today at 5:00 PM', LOST);
    await mark(taccom, (await paste(taccom, text)).queries[0], 'dismissed');
    const before = await listed(taccom);
    expect(before.map(({ state }) => state)).toEqual(['dismissed', 'open']);
    const file = JSON.stringify(await gm.get('C/export'));
    await first.close();

    taccom.server = await ownServer({ database: first.database });
    const moved = await campaignOn(shared.server, { file });
    for (const client of [taccom, moved.taccom]) {
      await paste(client, text);
      expect(await listed(client)).toEqual(before);
    }
  });
});
