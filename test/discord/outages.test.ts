import { describe, expect, test } from 'vitest';
import { ENGINES, eventually, FIRST, linkedCampaign, SECOND, STRANGER, TACCOM } from './support/index.ts';

const typesOf = (rows) => Object.values(rows).map(({ unit, order, revision }) => `${unit} ${order.type} ${revision}`);

describe.each(ENGINES)('on %s', (engine) => {
  test('after being down over the deadline it reads what it missed, in pages, edits too, each by when it was written', async () => {
    const { discord, server, north, gm, say, answer, dueIn, another } = await linkedCampaign({ engine });
    await dueIn(1);
    const edited = await say(FIRST, 'ALPHA advance B3');
    const untouched = await say(TACCOM, 'CHARLIE hold');
    await server.close();

    discord.edit(edited, 'ALPHA dig in');
    for (let count = 0; count < 205; count++) discord.post(STRANGER, north, `chat ${count}`);
    const inTime = discord.post(SECOND, north, 'BRAVO advance A1');
    discord.skip(2);
    const late = discord.post(SECOND, north, 'BRAVO hold');
    const mishaps = [null, 'dropped', null, 429];
    discord.mishap = (line) => line.startsWith('GET /channels') && mishaps.shift();
    await another();

    await answer(late).toContain('after the deadline');
    expect(typesOf(await gm.rows())).toEqual(['ALPHA dig-in 2', 'BRAVO advance 1', 'CHARLIE hold 1']);
    expect(edited.answer.content).toContain('Dig In');
    expect([edited, untouched, inTime, late].map((post) => discord.answersTo(post).length)).toEqual([1, 1, 1, 1]);
    expect(mishaps).toEqual([]);
  });

  test('after a sleep on a connection that only looks alive, it reads before it reminds', async () => {
    const { discord, north, dueIn, say } = await linkedCampaign({ engine });
    await dueIn(48);
    await say(TACCOM, 'CHARLIE hold');
    discord.gateway.dispatch = () => null;
    discord.post(FIRST, north, 'ALPHA dig in');
    discord.skip(43);
    await eventually(() => discord.said(north).flatMap(({ pings }) => pings)).toEqual([SECOND.id]);
  });

  test('no order is lost or doubled when the gateway drops, whether or not it can resume, and answers go astray', async () => {
    const { discord, north, gm, answer, sent } = await linkedCampaign({ engine });
    await sent();
    const mishaps = ['unanswered', 429, null, 'dropped', 'unanswered'];
    discord.mishap = (line) => line.startsWith('POST /channels') && mishaps.shift();
    discord.gateway.drop();
    const replayed = discord.post(FIRST, north, 'ALPHA dig in');
    await answer(replayed).toContain('Dig In');
    expect(discord.gateway.sessions).toHaveLength(1);

    discord.gateway.dispatch('MESSAGE_CREATE', replayed);
    discord.gateway.drop({ forget: true });
    const missed = discord.post(SECOND, north, 'BRAVO hold');
    await answer(missed).toContain('Hold');
    await sent();
    expect(discord.gateway.sessions).toHaveLength(2);
    expect(typesOf(await gm.rows())).toEqual(['ALPHA dig-in 1', 'BRAVO hold 1']);
    expect([replayed, missed].map((post) => discord.answersTo(post).length)).toEqual([1, 1]);
    expect(mishaps).toEqual([]);
  });
});

test.each([
  ['a wrong token', { token: 'not-the-token' }, 'refused the token'],
  ['a missing intent', { prepare: ({ gateway }) => (gateway.allowsContent = false) }, 'Message Content'],
])('the GM is told of %s', async (_, options, advice) => {
  const { gm } = await linkedCampaign(options);
  await eventually(async () => (await gm.get('C/discord')).bot).toMatchObject({
    state: 'failed',
    trouble: expect.stringContaining(advice),
  });
});

// Two servers in one process cannot share a SQLite file.
test.runIf(ENGINES.includes('PostgreSQL'))(
  'of two servers one listens, each thing is posted once, and the other takes over',
  async () => {
    const { discord, server, north, armco, raiders, gm, say, answer, dueIn, publish, sent, texts, another } =
      await linkedCampaign({ engine: 'PostgreSQL' });
    await another();
    await dueIn(1);
    await say(FIRST, 'ALPHA dig in');
    await publish();
    for (const channel of [north, armco, raiders])
      await eventually(() => texts(channel).at(-1)).toBe('**Round 2 is open.**');
    await sent();
    for (const channel of [north, armco, raiders]) expect(texts(channel)).toEqual([...new Set(texts(channel))]);

    await server.close();
    const between = discord.post(SECOND, north, 'BRAVO hold');
    await answer(between).toContain('Hold');
    expect(typesOf(await gm.rows())).toEqual(['BRAVO hold 1']);
    expect([discord.gateway.sessions.length, discord.gateway.crowd]).toEqual([2, 1]);
  },
);
