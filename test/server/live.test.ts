import { expect, test } from 'vitest';
import { announce, announceAll, CHANGES_KEPT, changesBetween } from '../../src/server/storage/changes.ts';
import { latestChanges } from '../../src/server/storage/feeds.ts';
import { campaignOn, eventually, HOLD, onEachDatabase, TO_A1 } from './support/index.ts';

const revisions = ({ changes }) => changes.map(({ rows }) => `${rows[0].unit} ${rows[0].revision}`);

onEachDatabase((shared) => {
  test('a dropped stream resumes with what it missed, once and in order', async () => {
    const { player, taccom } = await campaignOn(shared.server);
    const { cursor } = await taccom.get('C');
    await player.order('ALPHA', HOLD);
    const first = await taccom.listen({}, `?after=${cursor}`);
    await first.until('orders');
    first.close();

    await player.order('ALPHA', TO_A1);
    await taccom.order('BRAVO', HOLD);
    const second = await taccom.listen({ 'last-event-id': String(first.changes.at(-1).id) }, `?after=${cursor}`);
    await player.order('ALPHA', HOLD);
    await eventually(() => revisions(second)).toEqual(['ALPHA 2', 'BRAVO 1', 'ALPHA 3']);
    expect(revisions(first)).toEqual(['ALPHA 1']);
  });

  test('polling gives what the stream would, and only to those who may know of it', async () => {
    const { id, player, taccom, spectator } = await campaignOn(shared.server);
    const poll = (seat, after) => seat.get(`/api/games/${id}/changes?after=${after}`);
    const [{ cursor }, outside] = [await taccom.get('C'), await spectator.get('C')];
    await player.order('ALPHA', HOLD);
    await taccom.order('BRAVO', HOLD);
    const news = await poll(taccom, cursor);
    expect(revisions(news)).toEqual(['ALPHA 1', 'BRAVO 1']);
    expect(await poll(taccom, news.cursor)).toEqual({ cursor: news.cursor, changes: [] });
    expect(await poll(taccom, news.cursor + 1)).toEqual({ cursor: news.cursor, changes: [{ type: 'reset' }] });
    expect(await poll(spectator, outside.cursor)).toEqual({ cursor: outside.cursor, changes: [] });
  });

  test("one request's changes for several sides are numbered in turn, each viewer's by themselves", async () => {
    const { id } = await campaignOn(shared.server);
    const { database } = shared.server.context;
    const told = (type, ...viewers) => ({ viewers, change: { type } });
    const three = [told('notes', 'x', 'y'), told('seats', 'x'), told('draft', 'x', 'y')];
    for (let times = 0; times < 2; times++) await database.change(id, (writer) => announceAll(writer, id, three));
    const heard = async (viewer) =>
      (await changesBetween(database.reader, id, viewer, [0, 9])).map(
        (change) => `${change.id} ${JSON.parse(change.data).type}`,
      );
    expect(await heard('x')).toEqual(['1 notes', '2 seats', '3 draft', '4 notes', '5 seats', '6 draft']);
    expect(await heard('y')).toEqual(['1 notes', '2 draft', '3 notes', '4 draft']);
    expect(Object.fromEntries(await latestChanges(database.reader, id))).toMatchObject({ x: 6, y: 4 });
  });

  test('a listener that is too far behind, or ahead, is told to start afresh', async () => {
    const { id, spectator } = await campaignOn(shared.server);
    const { database } = shared.server.context;
    const total = CHANGES_KEPT + 200;
    await database.change(id, async (writer) => {
      for (let count = 0; count < total; count++) await announce(writer, id, ['@spectator'], { type: 'status' });
    });
    for (const after of [0, total + 1]) {
      const stream = await spectator.listen({}, `?after=${after}`);
      await eventually(() => stream.changes).toEqual([{ id: total, type: 'reset' }]);
    }
    const kept = await database.reader
      .selectFrom('changes')
      .select('id')
      .where('game', '=', id)
      .where('viewer', '=', '@spectator')
      .execute();
    expect(kept).toHaveLength(CHANGES_KEPT);
  });

  test('everyone hears of a published round, and streams end with their game', async () => {
    const { host, gm, player, spectator, publish } = await campaignOn(shared.server);
    const streams = await Promise.all([gm, player, spectator].map((client) => client.listen()));
    await publish();
    for (const stream of streams) await stream.until('round');
    expect(streams.map(({ changes }) => changes.map(({ type }) => type))).toEqual([
      ['draft', 'round'],
      ['round'],
      ['round'],
    ]);

    await host.call('DELETE', 'G');
    await Promise.all(streams.map(({ ended }) => ended));
    expect((await host.send('GET', 'C')).status).toBe(404);
  });
});
