import { describe, expect, test } from 'vitest';
import { inspectPicture } from '../../src/formats/picture.ts';
import {
  ENEMY,
  ENGINES,
  eventually,
  FIRST,
  GM,
  linkedCampaign,
  PICTURE,
  SECOND,
  STRANGER,
  TACCOM,
} from './support/index.ts';

describe.each(ENGINES)('on %s', (engine) => {
  test('an order is answered with a map, a doubt with its readings, and chat not at all', async () => {
    const { discord, north, gm, say } = await linkedCampaign({ engine });
    const chat = discord.post(FIRST, north, 'anyone seen the new trailer?');
    const { answer } = await say(
      FIRST,
      '**Unit Callsign:** ALPHA\n**Movement:** B3\n**Action:** Advance\nRP: Off we go.',
    );
    expect(answer.content).toBe('✅ **ALPHA**: Advance to B3');
    expect(inspectPicture(answer.files[0].bytes)).toMatchObject({ type: 'image/png', width: 900 });
    expect(discord.answersTo(chat)).toEqual([]);
    expect((await gm.rows()).ALPHA).toMatchObject({
      order: { path: [[18, 30]], rp: 'Off we go.' },
      source: 'post',
      by: 'first',
    });

    const doubt = await say(SECOND, 'Callsign: BRAVO\nMovement: A1 or B1');
    expect(doubt.answer.content).toMatch(
      /^❌ \*\*BRAVO\*\*.*\nDid you mean.*\n- `BRAVO advance A1`\n- `BRAVO advance B1`/,
    );
    expect((await say(SECOND, 'BRAVO advance A1')).answer.content).toContain('✅');
    expect((await say(SECOND, 'no wait, B1')).answer.content).toContain('Advance to B1');
    expect((await say(SECOND, 'cancel that')).answer.content).toContain('withdrawn');
    expect((await gm.rows()).BRAVO).toMatchObject({ order: null, problem: null, revision: 4 });
  });

  test("MC-5: only a unit's player, Tac-Com or GM can order it, and nobody's words ping or give a unit away", async () => {
    const { discord, north, gm, say } = await linkedCampaign({ engine });
    const loud = { ...STRANGER, global_name: `@everyone <@${GM.id}>` };
    for (const [author, unit] of [
      [loud, 'ALPHA'],
      [SECOND, 'ALPHA'],
      [TACCOM, 'TANK'],
    ])
      expect((await say(author, `${unit} dig in`)).answer.content).toContain(`does not command ${unit}`);
    const asked = async (author, unit) =>
      (await say(author, `Callsign: ${unit}\nAction: hold`)).answer.content.replace(unit, '');
    expect(await asked(GM, 'LURKER')).toBe(await asked(GM, 'NOBODY'));
    await asked(ENEMY, 'RAIDER');
    expect(await gm.rows()).toEqual({});

    await say(TACCOM, 'CHARLIE dig in');
    await say(GM, 'TANK hold');
    await say(FIRST, `ALPHA special wave at @everyone and @here and <@${GM.id}> and <@&${GM.id}>`);
    expect(Object.keys(await gm.rows())).toEqual(['ALPHA', 'CHARLIE', 'TANK']);
    expect(discord.said(north).flatMap(({ pings }) => pings)).toEqual([]);
    expect(
      discord
        .said(north)
        .map(({ content }) => content)
        .join(),
    ).not.toMatch(/@everyone|@here|<@/);
  });

  test('an edit changes the order and its answer, and never overrides a later word', async () => {
    const { discord, gm, taccom, say, answer } = await linkedCampaign({ engine });
    const first = await say(FIRST, 'ALPHA advance B3');
    discord.edit(first, 'ALPHA advance B1');
    await answer(first).toContain('Advance to B1');
    expect((await gm.rows()).ALPHA.order.path).toEqual([[18, 6]]);

    const second = await say(FIRST, 'ALPHA dig in');
    discord.edit(first, 'ALPHA advance C1');
    await answer(first).toMatch(/a later word from first stands \(Dig In\)/);
    expect(first.answer.files).toEqual([]);
    discord.edit(second, 'nice weather');
    await answer(second).toContain('An earlier post stands (Advance to C1)');

    await taccom.order('ALPHA', { type: 'hold' });
    discord.edit(first, 'ALPHA advance A1');
    await answer(first).toContain('a later word from Tac-Com stands (Hold)');
    expect((await gm.rows()).ALPHA.order.type).toBe('hold');
    expect([first, second].map((post) => discord.answersTo(post).length)).toEqual([1, 1]);

    const slip = await say(SECOND, 'TANK dig in');
    discord.edit(slip, 'oops');
    await answer(slip).toBeUndefined();
  });

  test('pasting the channel afterwards does not undo what the Tac-Com settled', async () => {
    const { gm, taccom, say } = await linkedCampaign({ engine });
    await say(FIRST, 'ALPHA advance B3');
    await taccom.order('ALPHA', { type: 'hold' });
    await gm.call('POST', 'C/posts', { round: 1, text: 'first — Today at 1:23 PM\nALPHA advance B3' });
    expect((await gm.rows()).ALPHA.order.type).toBe('hold');
  });

  test("the deadline binds all but the GM, and last round's post orders nothing in this one", async () => {
    const { discord, gm, say, answer, dueIn, publish } = await linkedCampaign({ engine });
    await dueIn(1);
    const early = await say(FIRST, 'ALPHA dig in');
    discord.skip(2);
    expect((await say(SECOND, 'BRAVO dig in')).answer.content).toContain('came after the deadline');
    discord.edit(early, 'ALPHA advance B3');
    await answer(early).toContain('was edited after the deadline');
    expect(early.answer.content).toContain('Dig In');
    await say(GM, 'CHARLIE hold');
    expect(Object.values(await gm.rows()).map(({ unit, order }) => `${unit} ${order.type}`)).toEqual([
      'ALPHA dig-in',
      'CHARLIE hold',
    ]);

    await publish();
    discord.edit(early, 'ALPHA advance B1');
    await answer(early).toContain('Post again for round 2');
    expect(await gm.rows()).toEqual({});
  });

  test("an order's pictures are kept for its side, and those that cannot be are named", async () => {
    const { discord, north, gm, taccom, spectator, say } = await linkedCampaign({ engine });
    const [route, meme] = ['route.png', 'meme.png'].map((name) => discord.attachment(name, PICTURE));
    const huge = discord.attachment('huge.png', PICTURE, { size: 40 * 2 ** 20 });
    const sham = discord.attachment('sham.png', Buffer.from('not a picture'));
    let drops = 1;
    discord.mishap = (line) => line.includes('route.png') && drops-- > 0 && 'dropped';
    discord.post(SECOND, north, 'ha', { attachments: [meme] });
    const { answer } = await say(FIRST, 'ALPHA advance B3', { attachments: [route, huge, sham] });
    expect(answer.content.replaceAll('\u200b', '')).toMatch(
      /^✅.*\n.*huge.png was not kept.*32 MiB.*\n.*sham.png was not kept.*\n.*1 picture kept/,
    );
    const { pictures } = (await gm.rows()).ALPHA;
    expect(await taccom.get(`G/pictures/${pictures[0]}`)).toEqual(PICTURE);
    expect((await spectator.send('GET', `G/pictures/${pictures[0]}`)).status).toBe(404);
    expect(discord.requests.join()).not.toMatch(/meme|huge/);

    await say(SECOND, 'BRAVO advance A1');
    discord.post(SECOND, north, '', { attachments: [route] });
    await eventually(async () => (await gm.rows()).BRAVO.pictures).toEqual(pictures);
  });
});
