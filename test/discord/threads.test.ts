import { expect, test } from 'vitest';
import { isOwnWords } from '../../src/campaign/channel/index.ts';
import { eventually, FIRST, GM, linkedCampaign, SECOND, TACCOM } from './support/index.ts';

const ordersOf = async (gm) => Object.values(await gm.rows()).map(({ unit, order }) => `${unit} ${order.type}`);

test('an order in a thread is answered there, edits and commands too, and a thread elsewhere is not read', async () => {
  const { discord, north, armco, gm, answer, ask } = await linkedCampaign();
  const [thread, elsewhere] = [discord.thread(north, 'Round 1'), discord.thread(armco, 'Talk')];
  discord.post(SECOND, elsewhere, 'BRAVO hold');
  const post = discord.post(FIRST, thread, 'ALPHA advance B3');
  await answer(post).toBe('✅ **ALPHA**: Advance to B3');
  discord.edit(post, 'ALPHA dig in');
  await answer(post).toContain('Dig In');
  expect(await ask(FIRST, 'status', undefined, thread)).toContain('Dig In');
  expect(await ordersOf(gm)).toEqual(['ALPHA dig-in']);
});

test('it catches up on threads, archived and private ones too, in the order that all was written', async () => {
  const { discord, server, north, gm, answer, sent, another } = await linkedCampaign();
  const { guild } = discord;
  const [active, archived] = ['active', 'archived'].map((name) => discord.thread(north, name));
  const secret = discord.thread(north, 'private', { secret: true });
  guild.addBotTo(secret);
  const edited = discord.post(TACCOM, archived, 'CHARLIE hold');
  await answer(edited).toContain('Hold');
  await sent();
  await server.close();

  discord.post(FIRST, active, 'ALPHA advance B3');
  const last = discord.post(FIRST, north, 'ALPHA dig in');
  const hidden = discord.post(SECOND, secret, 'BRAVO hold');
  discord.edit(edited, 'CHARLIE dig in');
  for (const thread of [archived, secret]) guild.setThread(thread, { archived: true }, discord.clock());
  discord.skip(1);
  const idle = Array.from({ length: 120 }, (_, index) => discord.thread(north, `idle ${index}`));
  for (const thread of idle) guild.setThread(thread, { archived: true }, discord.clock());
  await another();

  await answer(edited).toContain('Dig In');
  await answer(hidden).toContain('Hold');
  await answer(last).toContain('Dig In');
  expect(await ordersOf(gm)).toEqual(['ALPHA dig-in', 'BRAVO hold', 'CHARLIE dig-in']);
  expect(discord.said(active).map(({ content }) => content)).toEqual(['✅ **ALPHA**: Advance to B3']);
  expect(discord.requests.filter((line) => idle.some((thread) => line.includes(thread)))).toEqual([]);
});

test('a private thread is read from its start once the bot is added', async () => {
  const { discord, north, answer, say } = await linkedCampaign();
  await say(SECOND, 'BRAVO hold');
  const secret = discord.thread(north, 'private', { secret: true });
  const post = discord.post(FIRST, secret, 'ALPHA dig in');
  discord.guild.addBotTo(secret);
  await answer(post).toContain('Dig In');
});

test('a thread that is locked or closed to the bot holds up no answer in its channel', async () => {
  const { discord, north, gm, say } = await linkedCampaign();
  const [locked, closed] = ['locked', 'closed'].map((name) => discord.thread(north, name));
  discord.post(FIRST, locked, 'ALPHA dig in');
  discord.guild.setThread(locked, { locked: true });
  await say(SECOND, 'BRAVO hold');
  discord.guild.deny(north, 'SendMessagesInThreads');
  discord.post(TACCOM, closed, 'CHARLIE hold');
  await say(SECOND, 'BRAVO dig in');
  expect(await ordersOf(gm)).toEqual(['ALPHA dig-in', 'BRAVO dig-in', 'CHARLIE hold']);
  await eventually(async () => (await gm.get('C/discord')).troubles.join()).toMatch(
    /lacks Send Messages in Threads.*Unlock the thread\. Not posted.*Missing Access.*Not posted/,
  );
});

test("a thread that is linked by itself, or takes another side's reports, is no part of the channel above it", async () => {
  const { discord, north, gm, setup, answer, say, sent, texts } = await linkedCampaign();
  const [orders, reports] = ['raiders', 'their reports'].map((name) => discord.thread(north, name));
  await gm.call('PUT', 'C/discord', {
    ...setup,
    channels: [...setup.channels, { channel: orders, side: 'raiders', battlegroup: null }],
    reports: [{ side: 'raiders', channel: reports }],
  });
  discord.post(GM, reports, 'ALPHA dig in');
  await answer(discord.post(GM, orders, 'RAIDER hold')).toContain('✅ **RAIDER**');
  await say(SECOND, 'BRAVO hold');
  await sent();
  expect(await ordersOf(gm)).toEqual(['BRAVO hold', 'RAIDER hold']);
  expect(texts(reports)).toHaveLength(1);
});

test('a forum takes orders in its posts, and gets its news in one thread, made again if that is locked', async () => {
  let forum;
  const prepare = (discord) => (forum = discord.forum('north-forum', { tags: ['Orders'] }));
  const { discord, server, gm, setup, answer, dueIn, sent, texts, another } = await linkedCampaign({ prepare });
  await eventually(async () => (await gm.get('C/discord')).bot.channels.map(({ name }) => name)).toContain(
    'north-forum',
  );
  await gm.call('PUT', 'C/discord', {
    ...setup,
    channels: [{ ...setup.channels[0], channel: forum }],
    reports: [{ side: 'armco', channel: forum }],
  });
  await sent();
  const [news, ...others] = discord.guild.threads(false);
  expect([news.name, others]).toEqual(['Hill 203', []]);
  expect(texts(news.id).map(isOwnWords)).toEqual([true, true, true]);
  await answer(discord.post(FIRST, discord.thread(forum, 'Alpha'), 'ALPHA dig in')).toContain('Dig In');

  await server.close();
  const missed = discord.post(SECOND, discord.thread(forum, 'Bravo'), 'BRAVO hold');
  discord.guild.setThread(news.id, { archived: true, locked: true });
  await another();
  await answer(missed).toContain('Hold');
  await dueIn(48);
  await eventually(() => texts(discord.guild.threads(false)[0].id).join()).toMatch(/^News of Hill 203.*are due/);
  expect((await gm.get('C/discord')).troubles).toEqual([]);
});

test("a forum's webhook needs a thread, and the GM is told how to give one", async () => {
  const { discord, gm, setup, texts } = await linkedCampaign({ token: null });
  const forum = discord.forum('reports');
  const link = (webhook) => gm.call('PUT', 'C/discord', { ...setup, reports: [{ side: 'raiders', webhook }] });
  const url = discord.webhook(forum);
  await link(url);
  await eventually(async () => (await gm.get('C/discord')).troubles.join()).toContain('needs ?thread_id=');
  const thread = discord.thread(forum, 'Reports');
  await link(`${url}?thread_id=${thread}`);
  await eventually(() => texts(thread).join()).toContain('as **Raiders** saw it');
});
