import { describe, expect, test } from 'vitest';
import { isOwnWords } from '../../src/campaign/channel/index.ts';
import { ENGINES, eventually, FIRST, linkedCampaign, SECOND } from './support/index.ts';

const OPEN = '**Round 2 is open.**';
const troublesOf = async (gm) => (await gm.get('C/discord')).troubles.join('\n');
const filesIn = (messages) => messages.flatMap(({ files }) => files);

describe.each(ENGINES)('on %s', (engine) => {
  test('without Attach Files the words go, the GM is told, and the pictures can follow', async () => {
    const { discord, north, gm, setup, say, sent } = await linkedCampaign({ engine });
    discord.guild.deny(north, 'AttachFiles');
    const posts = [await say(FIRST, 'ALPHA advance B3'), await say(SECOND, 'BRAVO advance A1')];
    const answers = posts.map(({ answer }) => answer);
    expect(filesIn(answers)).toEqual([]);
    await eventually(() => troublesOf(gm)).toMatch(
      /^Orders of North: The bot lacks Attach Files there.*\nOrders of North: .*Missing Permissions.* Posted without the picture or file: "✅ ALPHA: Advance to B3", and 1 more\.$/,
    );

    discord.guild.deny(north);
    await gm.call('PUT', 'C/discord', setup);
    expect(await gm.get('C/discord')).toMatchObject({ waiting: 0, refused: 2 });
    await gm.call('POST', 'C/discord/refusals', { resend: true });
    await sent();
    expect(filesIn(answers)).toHaveLength(2);
    expect(posts.map((post) => discord.answersTo(post).length)).toEqual([1, 1]);
    await eventually(() => troublesOf(gm)).toBe('');
  });

  test('a deleted webhook is called once, across saves and restarts, and its report goes to the next', async () => {
    const { discord, server, raiders, gm, setup, publish, sent, texts, another } = await linkedCampaign({ engine });
    await sent();
    const [id] = discord.webhooks.keys();
    discord.webhooks.clear();
    discord.requests.length = 0;
    await publish();
    const gone = () => eventually(() => troublesOf(gm)).toMatch(/^Reports for Raiders: .*no longer knows this webhook/);
    await gone();
    await server.close();
    await another();
    await gm.call('PUT', 'C/discord', (await gm.get('C/discord')).setup);
    await gone();
    expect((await gm.fails('PUT', 'C/discord', setup)).message).toContain('no longer knows this webhook');

    await gm.call('PUT', 'C/discord', { ...setup, reports: [{ side: 'raiders', webhook: discord.webhook(raiders) }] });
    await eventually(() => texts(raiders)).toContain(OPEN);
    expect(texts(raiders).join()).toContain('# Hill 203: round 1');
    expect(discord.requests.filter((line) => line.includes(id))).toHaveLength(1);
  });
});

test('what AutoMod blocks holds up nothing, and an answer that it blocks is not left wrong', async () => {
  const { discord, north, gm, say, answer, texts } = await linkedCampaign();
  discord.guild.banned = /dig in|heresy/i;
  const commands = ['Heresy in the ranks.', 'Dawn is near.'].map((text) => ({ type: 'narrate', text, channel: north }));
  await gm.call('POST', 'C/commands', { round: 1, commands });
  await eventually(() => texts(north).join()).toContain('Dawn is near');
  const post = await say(FIRST, 'ALPHA advance B3');
  discord.edit(post, 'ALPHA dig in');
  await answer(post).toContain('would not take the answer');
  expect(isOwnWords(post.answer.content)).toBe(true);
  expect((await gm.rows()).ALPHA.order.type).toBe('dig-in');
  await eventually(() => troublesOf(gm)).toMatch(/AutoMod rules\. Not posted: "From the GM, in round 1", and 1 more\./);
  await gm.call('POST', 'C/discord/refusals', { resend: false });
  expect(await gm.get('C/discord')).toMatchObject({ waiting: 0, refused: 0, troubles: [] });
});

test('where uploads are limited, the reports still come, by the bot and by a webhook', async () => {
  const { discord, armco, raiders, gm, publish, sent, texts } = await linkedCampaign();
  discord.guild.uploadsLimited = true;
  await publish();
  for (const channel of [armco, raiders]) await eventually(() => texts(channel).at(-1)).toBe(OPEN);
  await sent();
  for (const channel of [armco, raiders]) expect(texts(channel)[1]).toMatch(/^# Hill 203/);
  expect(await troublesOf(gm)).toMatch(/Reports for Raiders: .*limited uploads.*without the picture/);
});

test('without Send Messages orders are still read, and the answers can be sent later', async () => {
  const { discord, north, gm, sent, answer } = await linkedCampaign();
  await sent();
  discord.guild.deny(north, 'SendMessages');
  const post = discord.post(FIRST, north, 'ALPHA dig in');
  await eventually(() => troublesOf(gm)).toMatch(/lacks Send Messages there.*\n.*Not posted: "✅ ALPHA: Dig In/);
  expect((await gm.get('C/discord')).waiting).toBe(0);
  discord.guild.deny(north);
  await gm.call('POST', 'C/discord/refusals', { resend: true });
  await answer(post).toContain('Dig In');
});

test('without Read Message History the GM is told, nobody is reminded, and what was missed is read once it is given', async () => {
  const { discord, server, north, gm, dueIn, sent, texts, answer, another } = await linkedCampaign();
  await dueIn(48);
  await sent();
  await server.close();
  discord.guild.deny(north, 'ReadMessageHistory');
  const missed = discord.post(FIRST, north, 'ALPHA dig in');
  discord.skip(43);
  await another();
  await eventually(() => troublesOf(gm)).toMatch(/^Orders of North: The bot lacks Read Message History there[^\n]*$/);
  discord.post(SECOND, north, 'BRAVO hold');
  await eventually(() => discord.said(north).at(-1)).toMatchObject({
    content: expect.stringContaining('✅ **BRAVO**'),
    replyTo: undefined,
  });
  expect(texts(north).join()).not.toContain('⏰');

  discord.guild.deny(north);
  await answer(missed).toContain('Dig In');
  await eventually(() => texts(north).at(-1)).toMatch(/^⏰[^@]*CHARLIE$/);
  await eventually(() => troublesOf(gm)).toBe('');
});

test('a channel that is hidden from the bot for a while is named, and then caught up on', async () => {
  const { discord, north, gm, sent, answer } = await linkedCampaign();
  await sent();
  discord.guild.deny(north, 'ViewChannel');
  const unseen = discord.post(FIRST, north, 'ALPHA dig in');
  await eventually(() => troublesOf(gm)).toContain('Orders of North: The bot lacks View Channel');
  discord.guild.deny(north);
  await answer(unseen).toContain('Dig In');
  await eventually(() => troublesOf(gm)).toBe('');
});

test('channels that are linked with no token are a trouble, and webhooks alone are none', async () => {
  const { gm, setup } = await linkedCampaign({ token: null });
  expect(await troublesOf(gm)).toContain('The bot has no token');
  await gm.call('PUT', 'C/discord', { ...setup, channels: [], reports: setup.reports.slice(1) });
  expect(await troublesOf(gm)).toBe('');
});
