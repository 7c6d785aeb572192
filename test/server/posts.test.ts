import { expect, test } from 'vitest';
import { campaignOn, HOLD, onEachDatabase, ownServer, stoppedClock, TO_A1 } from './support/index.ts';

const post = (author, time, text) => `${author} — ${time}\n${text}\n`;
const template = (unit, movement, action) => `Unit Callsign: ${unit}\nMovement: ${movement}\nAction: ${action}`;
const channel = (day) =>
  post('one', `${day} at 3:14 PM`, template('ALPHA', 'Advance to A1', 'None')) +
  post('two', `${day} at 3:20 PM`, template('BRAVO', 'Advance to B2', 'Dig In'));

const paste = (client, text, extra = {}) => client.call('POST', 'C/posts', { round: 1, text, ...extra });
const unitsIn = ({ rows }) => rows.map(({ unit }) => unit);

onEachDatabase((shared) => {
  test('a preview changes nothing, and accepting it files orders and problems with their words', async () => {
    const { taccom } = await campaignOn(shared.server);
    expect(unitsIn(await paste(taccom, channel('Today'), { preview: true }))).toEqual(['ALPHA', 'BRAVO']);
    expect(await taccom.rows()).toEqual({});

    await paste(taccom, channel('Today'));
    const { ALPHA, BRAVO } = await taccom.rows();
    expect(ALPHA).toMatchObject({
      order: { type: 'advance' },
      source: 'post',
      by: 'one',
      text: template('ALPHA', 'Advance to A1', 'None'),
    });
    expect(BRAVO.order).toBeNull();
    expect(BRAVO.problem.readings.length).toBeGreaterThan(1);
  });

  test('MC-5: pasting the same posts again changes nothing, and a settled order stands until a newer post', async () => {
    const { taccom } = await campaignOn(shared.server);
    await paste(taccom, channel('Today'));
    await taccom.order('BRAVO', HOLD);
    const settled = await taccom.rows();

    expect(await paste(taccom, `${channel('Yesterday')}good luck all`)).toMatchObject({
      rows: [],
      unchanged: ['ALPHA', 'BRAVO'],
    });
    expect(await taccom.rows()).toEqual(settled);
    await paste(taccom, channel('Yesterday') + post('two', 'Today at 9:01 AM', 'BRAVO dig in'));
    expect((await taccom.rows()).BRAVO).toMatchObject({ revision: 3, order: { type: 'dig-in' } });
  });

  test('MC-5: an older part of the channel does not undo a newer one, but saying a thing again later does', async () => {
    const { taccom } = await campaignOn(shared.server);
    const [hold, dig] = [
      post('one', 'Today at 1:05 PM', 'ALPHA hold'),
      post('one', 'Today at 2:10 PM', 'ALPHA dig in'),
    ];
    await paste(taccom, hold + dig);
    expect(unitsIn(await paste(taccom, hold))).toEqual([]);
    await paste(taccom, post('one', 'Today at 4:30 PM', 'ALPHA hold'));
    expect((await taccom.rows()).ALPHA.order.type).toBe('hold');
  });

  test('a player can type the same order again after another', async () => {
    const { player } = await campaignOn(shared.server);
    for (const text of ['ALPHA hold', 'ALPHA dig in', 'ALPHA hold', 'ALPHA hold']) await paste(player, text);
    expect((await player.rows()).ALPHA).toMatchObject({ revision: 3, order: HOLD });
  });

  test("a skipped post stays skipped, and another battlegroup's is reported and not filed", async () => {
    const { taccom } = await campaignOn(shared.server);
    const text = 'ALPHA hold\nBRAVO hold\nTANK hold';
    const read = await paste(taccom, text, { skip: ['BRAVO'] });
    expect(read).toMatchObject({
      unchanged: ['BRAVO'],
      problems: [{ unit: 'TANK', reason: 'TANK is not in your charge.' }],
    });
    await paste(taccom, text);
    expect(Object.keys(await taccom.rows())).toEqual(['ALPHA']);
  });

  test('a skipped post is offered again, and can be taken after all', async () => {
    const { taccom } = await campaignOn(shared.server);
    await taccom.order('BRAVO', TO_A1);
    await paste(taccom, 'ALPHA hold\nBRAVO hold', { skip: ['ALPHA', 'BRAVO'] });
    const again = await paste(taccom, 'ALPHA hold\nBRAVO hold', { take: ['BRAVO'] });
    expect(again).toMatchObject({ rows: [{ unit: 'BRAVO', order: HOLD }], declined: [{ unit: 'ALPHA', order: HOLD }] });
    expect(await paste(taccom, 'BRAVO hold')).toMatchObject({ rows: [], declined: [] });
  });

  test("MC-5: last round's posts are not taken for this round's, though the same order posted anew is", async () => {
    const campaign = await campaignOn(shared.server);
    const { taccom } = campaign;
    const monday =
      post('one', 'Today at 3:14 PM', 'ALPHA hold') +
      post('two', 'Today at 3:20 PM', 'BRAVO hold') +
      post('three', 'Today at 3:30 PM', template('Wombats', 'None', 'Hold'));
    expect((await paste(taccom, monday)).queries).toHaveLength(1);
    await campaign.publish();

    const again = monday + post('two', 'Today at 5:41 PM', 'BRAVO hold');
    expect(await paste(taccom, again, { round: 2 })).toMatchObject({
      rows: [{ unit: 'BRAVO', warnings: [] }],
      declined: [{ unit: 'ALPHA', warnings: [{ reason: 'This post was read for round 1.' }] }],
      queries: [],
    });
    expect(unitsIn(await paste(taccom, again, { round: 2, take: ['ALPHA'] }))).toEqual(['ALPHA']);
  });

  const stamped = (first, second, rp = 'We hodl the line.') =>
    post('one', first, `${template('ALPHA', 'Advance to A1', 'None')}\nRP: ${rp}`) +
    post('two', second, `${template('BRAVO', 'Advance to B2', 'Dig In')}\nRP: ${rp}`);
  const MONDAY = ['Today at 3:14 PM', 'Today at 3:50 PM'];

  test.each([
    ['half an hour ahead', stamped('Today at 8:44 PM', 'Today at 9:20 PM')],
    ['three quarters of an hour ahead', stamped('Today at 8:59 PM', 'Today at 9:35 PM')],
    ['with a typo mended in its role-play', stamped(...MONDAY, 'We hold the line. (edited)')],
    ['with chat below a post', `${stamped(...MONDAY)}oops, thanks`],
    [
      'with talk of the unit',
      stamped(...MONDAY) + post('Actual', 'Today at 4:02 PM', "@two BRAVO can't reach B2, so I gave you Hold"),
    ],
    ["with the player's thanks", stamped(...MONDAY) + post('two', 'Today at 4:05 PM', 'oops, thanks')],
  ])('MC-5: a settled order stands when the channel is copied %s', async (_, again) => {
    const { taccom } = await campaignOn(shared.server);
    await paste(taccom, stamped(...MONDAY));
    for (const unit of ['ALPHA', 'BRAVO']) await taccom.order(unit, HOLD);
    expect(await paste(taccom, again)).toMatchObject({ rows: [], queries: [], declined: [] });
  });

  test('an edit to the role-play of a post that stands reaches its order', async () => {
    const { taccom } = await campaignOn(shared.server);
    for (const rp of ['We hodl.', 'We hold.', 'We hodl.']) await paste(taccom, stamped(...MONDAY, rp));
    expect((await taccom.rows()).ALPHA).toMatchObject({ revision: 2, order: { rp: 'We hold.' } });
  });

  test('MC-5: a settled post that has grown into another order is put to the Tac-Com', async () => {
    const { taccom } = await campaignOn(shared.server);
    await paste(taccom, post('one', 'Today at 1:05 PM', 'ALPHA advance A1'));
    await taccom.order('ALPHA', HOLD);
    const grown = await paste(taccom, post('one', 'Today at 1:05 PM', 'ALPHA advance A1\nactually, B1'));
    expect(grown).toMatchObject({ rows: [], queries: [{ unit: 'ALPHA', readings: [{ path: [[18, 6]] }] }] });
  });

  test('a post is known by the trace that format 1 kept of it, whatever it was read as then', async () => {
    const { gm, taccom } = await campaignOn(shared.server);
    await taccom.order('BRAVO', HOLD);
    const save = await gm.get('C/export');
    const words = 'Unit Callsign: BRAVO Movement: Advance to B2 Action: Dig In';
    save.pending.posts = { BRAVO: [{ words, meaning: '0123456789abcdef', mark: '20' }] };
    delete save.pending.queries;
    const moved = await campaignOn(shared.server, { file: JSON.stringify(save) });
    const read = await paste(moved.taccom, channel('Today'));
    expect(read).toMatchObject({ rows: [{ unit: 'ALPHA' }], unchanged: ['BRAVO'], queries: [], declined: [] });
  });

  test("a row's words are its own lines of the post, and stay when it is settled", async () => {
    const { taccom } = await campaignOn(shared.server);
    await paste(taccom, post('one', 'Today at 1:05 PM', 'ALPHA hold\nBRAVO dig in. Then splonge'));
    await taccom.order('BRAVO', HOLD);
    const { ALPHA, BRAVO } = await taccom.rows();
    for (const { text, words } of [ALPHA, BRAVO]) expect(words.map((word) => word.text).join('')).toBe(text);
    expect(BRAVO.words.filter(({ as }) => as === 'unread')).toMatchObject([
      { text: expect.stringContaining('splonge') },
    ]);
  });

  test('MC-5: an older order said again a whole number of quarter hours later is not taken for a shifted copy', async () => {
    const { taccom } = await campaignOn(shared.server);
    await paste(
      taccom,
      post('one', 'Today at 1:05 PM', 'ALPHA hold') + post('one', 'Today at 2:10 PM', 'ALPHA dig in'),
    );
    expect(unitsIn(await paste(taccom, post('one', 'Today at 4:35 PM', 'ALPHA hold')))).toEqual(['ALPHA']);
  });

  test.each([
    ['by the player', 'player', 0],
    ['by the Tac-Com', 'taccom', 0],
    ['in an unknown time zone', 'player', undefined],
  ])(
    'MC-5: an order given on the page %s outranks an older post, which becomes a query',
    async (_, seat, utcOffset) => {
      const clock = stoppedClock();
      const campaign = await campaignOn(await ownServer({ engine: shared.engine, clock }));
      const { taccom } = campaign;
      clock.set('2030-01-16T12:00:00Z');
      await campaign[seat].order('ALPHA', TO_A1);
      clock.set('2030-01-18T20:00:00Z');

      const monday = post('one', '1/14/2030 9:00 AM', 'ALPHA dig in');
      expect(await paste(taccom, monday, { utcOffset })).toMatchObject({
        rows: [],
        queries: [{ unit: 'ALPHA', rule: 'MC-5', readings: [{ type: 'dig-in' }] }],
      });
      expect(await paste(taccom, monday, { utcOffset })).toMatchObject({ rows: [], queries: [] });
      await paste(taccom, monday + post('one', '1/17/2030 6:00 PM', 'ALPHA hold'), { utcOffset });
      expect((await taccom.rows()).ALPHA.order).toMatchObject(HOLD);
    },
  );

  test('MC-5: the first part of a week, pasted after the second, does not undo it', async () => {
    const { taccom } = await campaignOn(shared.server);
    await paste(taccom, post('one', '1/17/2020 6:00 PM', 'ALPHA hold'));
    expect(await paste(taccom, post('one', '1/14/2020 9:00 AM', 'ALPHA dig in'))).toMatchObject({
      rows: [],
      queries: [],
    });
    const close = await paste(taccom, post('one', '1/17/2020 9:10 AM', 'ALPHA advance A1'));
    expect(close).toMatchObject({ rows: [], queries: [{ unit: 'ALPHA' }] });
  });

  test("the campaign's own field names are read", async () => {
    const { gm, taccom } = await campaignOn(shared.server);
    await gm.call('PATCH', 'C/settings', { fieldNames: { Wotsit: 'callsign', Legwork: 'movement' } });
    await paste(taccom, 'Wotsit: ALPHA\nLegwork: Advance to A1');
    expect((await taccom.rows()).ALPHA.order).toMatchObject({ type: 'advance', path: [[6, 6]] });
  });
});
