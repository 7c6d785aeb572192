import { expect, test } from 'vitest';
import { roundPosts } from '../../src/campaign/channel/index.ts';
import { formsOf } from '../../src/campaign/channel/testing/forms.ts';
import { openGame } from '../../src/formats/game-file.ts';
import { CAMPAIGN } from '../../src/formats/testing/files.ts';
import { eventually, FIRST, GM, linkedCampaign, PICTURE, SECOND, TACCOM, user } from './support/index.ts';

const PROXY = { ...user(90, 'Captain Vale'), bot: true };
const queriesOf = async (seat) => (await seat.get('C/queries')).queries.filter(({ state }) => state === 'open');
const textFile = (discord, text, more = {}) =>
  discord.attachment('message.txt', Buffer.from(text), { content_type: 'text/plain; charset=utf-8', ...more });
const replyTo = (parent) => ({ type: 19, message_reference: { message_id: parent.id }, referenced_message: parent });

test('a forward and a message.txt are read, and a file that cannot be had is named', async () => {
  const { discord, north, armco, gm, say, answer } = await linkedCampaign();
  await say(FIRST, 'ALPHA advance B3');
  const forward = discord.forward(FIRST, north, discord.post(FIRST, armco, 'ALPHA advance B1'));
  await answer(forward).toBe('✅ **ALPHA**: Advance to B1');
  const ours = discord.forward(SECOND, north, (await say(SECOND, 'BRAVO advance A1 or B1')).answer);

  const form = 'Callsign: ALPHA\r\nMovement: Advance to C1\r\nRP: A long story.';
  expect((await say(FIRST, '', { attachments: [textFile(discord, form)] })).answer.content).toBe(
    '✅ **ALPHA**: Advance to C1',
  );
  const huge = await say(FIRST, '', { attachments: [textFile(discord, 'ALPHA hold', { size: 2 ** 20 })] });
  expect(huge.answer.content.replaceAll('\u200b', '')).toContain('message.txt was not read. It is larger than 64 KiB.');
  expect((await gm.rows()).ALPHA).toMatchObject({ order: { type: 'advance', rp: 'A long story.' }, pictures: [] });
  expect(discord.answersTo(ours)).toEqual([]);
});

test("a proxy's order is answered once and listed for the Tac-Com, unless it repeats its player's own", async () => {
  const { discord, north, gm, taccom, say, answer } = await linkedCampaign();
  const relay = (text) => discord.post(PROXY, north, text, { webhook_id: PROXY.id });
  await say(FIRST, 'ALPHA advance B3');
  const quiet = [relay('ALPHA advance B3'), relay('What a night it is.')];
  const order = relay('BRAVO advance A1');
  await answer(order).toMatch(
    /^❓ \*\*BRAVO\*\*: .*proxy.*\nDid you mean this\?\n- `BRAVO advance A1`\n-# Nothing has changed\./,
  );
  expect([...quiet, order].map((post) => discord.answersTo(post).length)).toEqual([0, 0, 1]);
  expect(Object.keys(await gm.rows())).toEqual(['ALPHA']);
  expect(await queriesOf(taccom)).toMatchObject([
    { unit: 'BRAVO', author: 'Captain Vale', readings: [{ type: 'advance' }] },
  ]);

  discord.edit(order, 'Never mind.');
  await answer(order).toBeUndefined();
  expect(await queriesOf(taccom)).toEqual([]);
});

test("a proxy's copy of a post that was seen is its player's order, with its file, and is answered once", async () => {
  const { discord, server, north, gm, taccom, say, answer, sent, another } = await linkedCampaign();
  const tagged = discord.post(FIRST, north, 'vale;; advance B3 -v');
  const copy = discord.proxy(tagged, PROXY, 'advance B3');
  await answer(tagged).toBe('✅ **ALPHA**: Advance to B3');
  expect((await say(FIRST, 'no wait, C1', replyTo(copy))).answer.content).toBe('✅ **ALPHA**: Advance to C1');
  const long = discord.post(SECOND, north, 'vale;;', { attachments: [textFile(discord, 'BRAVO dig in')] });
  const copies = [copy, discord.proxy(long, PROXY, '')];
  await answer(long).toMatch(/^✅ \*\*BRAVO\*\*: Dig In[^\n]*$/);

  await sent();
  await server.close();
  const unseen = discord.proxy(discord.post(SECOND, north, 'vale;; BRAVO hold'), PROXY, 'BRAVO hold');
  taccom.server = await another();
  await answer(unseen).toMatch(/^❓.*proxy/);
  expect(copies.flatMap((post) => discord.answersTo(post))).toEqual([]);
  expect(await queriesOf(taccom)).toMatchObject([{ unit: 'BRAVO' }]);
  expect((await gm.rows()).BRAVO.order.type).toBe('dig-in');
});

test('a reply corrects the order that it answers, and so does a reply to the answer', async () => {
  const { say } = await linkedCampaign();
  const first = await say(TACCOM, 'ALPHA advance B3');
  await say(TACCOM, 'BRAVO advance A1');
  expect((await say(TACCOM, 'no wait, C1', replyTo(first))).answer.content).toBe('✅ **ALPHA**: Advance to C1');
  await say(TACCOM, 'CHARLIE dig in');
  const answer = { ...first.answer, files: undefined, message_reference: { message_id: first.id } };
  expect((await say(TACCOM, 'no wait, B1', replyTo(answer))).answer.content).toBe('✅ **ALPHA**: Advance to B1');
});

test('a post that may be an order is answered once and listed, and unread words are quoted', async () => {
  const { discord, gm, taccom, say } = await linkedCampaign();
  const { answer } = await say(FIRST, 'ALPHA advance B3. Then frobnicate the wug.');
  expect(answer.content).toMatch(/^✅.*\n⚠️.*frobnicate the wug[^\n]*$/);
  const plan = discord.attachment('plan.pdf', Buffer.from('%PDF'), { content_type: 'application/pdf' });
  const doubt = await say(FIRST, '', { attachments: [plan] });
  expect(doubt.answer.content).toMatch(/^❓ \*\*ALPHA\*\*: .*\n-# Nothing has changed\./);
  expect(await queriesOf(taccom)).toMatchObject([{ unit: 'ALPHA', author: 'first' }]);
  expect((await gm.rows()).ALPHA.order.path).toEqual([[18, 30]]);
  await say(FIRST, 'ALPHA hold');
  expect(discord.answersTo(doubt)).toHaveLength(1);
});

test("a reply to last round's order does not give it again", async () => {
  const { discord, north, gm, say, publish, answer } = await linkedCampaign();
  const old = await say(FIRST, 'ALPHA dig in');
  await publish();
  discord.post(FIRST, north, 'that went well', replyTo(old));
  const reply = await say(FIRST, 'ALPHA advance B3', replyTo(old));
  discord.edit(reply, 'good times');
  await answer(reply).toContain('It has no order now');
  expect((await gm.rows()).ALPHA.order).toBeNull();
});

test('blank messages are put down to the missing intent, until one comes with words', async () => {
  const { discord, north, gm, ask, say } = await linkedCampaign();
  for (const author of [FIRST, SECOND]) discord.post(author, north, '');
  await eventually(async () => (await gm.get('C/discord')).troubles.join()).toMatch(/is blank.*Message Content intent/);
  expect(await ask(FIRST, 'status')).toMatch(/is blank.*Message Content intent/);
  await say(FIRST, 'ALPHA hold');
  expect((await gm.get('C/discord')).troubles).toEqual([]);
});

test('all that the bot says is known for its own in an export or a paste, whatever it is called', async () => {
  const { discord, north, armco, taccom, say, answer, dueIn, publish, sent, texts } = await linkedCampaign();
  await dueIn(20);
  const first = await say(FIRST, 'Callsign: ALPHA\nMovement: Advance to B3\nRP: On we go.\nTAXI moves to D2.', {
    attachments: [discord.attachment('route.png', PICTURE)],
  });
  await say(SECOND, 'Callsign: BRAVO\nMovement: A1 or B1');
  await say(SECOND, 'TANK dig in');
  await say(SECOND, 'BRAVO join CHARLIE');
  await say(SECOND, 'cancel that');
  await say(PROXY, 'BRAVO advance A1');
  const slip = await say(TACCOM, 'CHARLIE dig in');
  discord.edit(slip, 'oops');
  await answer(slip).toContain('no longer');
  await say(GM, 'TANK hold');
  discord.skip(15);
  await eventually(() => texts(north).join()).toContain('⏰');
  discord.skip(6);
  await say(SECOND, 'BRAVO dig in');
  await publish();
  await eventually(() => texts(armco).join()).toContain('Round 2 is open');
  await sent();
  expect(first.answer.content).toContain('picture kept');
  expect(await queriesOf(taccom)).toEqual([]);

  const messages = [north, armco].flatMap((channel) => discord.channels.get(channel));
  const conversation = messages.map(({ author, content }, index) => ({
    day: 1 + Math.floor(index / 20),
    hour: index % 20,
    by: author.username === 'Sandtable' ? 'Referee' : author.username,
    bot: author.bot,
    text: content,
  }));
  const people = conversation.filter(({ by }) => by !== 'Referee').length;
  const { state } = openGame(CAMPAIGN, { seed: 's' });
  for (const [form, text] of Object.entries(formsOf(conversation))) {
    const { posts, secondHand } = roundPosts(state, text);
    const kept = [...posts, ...secondHand.map(({ post }) => post)];
    expect(
      kept.filter(({ author }) => author === 'Referee'),
      form,
    ).toEqual([]);
    expect(kept, form).toHaveLength(people);
  }
});
