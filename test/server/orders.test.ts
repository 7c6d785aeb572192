import { expect, test } from 'vitest';
import { campaignOn, HOLD, onEachDatabase, TO_A1 } from './support/index.ts';

onEachDatabase((shared) => {
  test('a player gives, amends and withdraws an order, and each is a revision', async () => {
    const { player, taccom } = await campaignOn(shared.server);
    await player.order('ALPHA', HOLD, { revision: 0, text: 'hold here' });
    expect((await taccom.rows()).ALPHA).toMatchObject({
      revision: 1,
      order: HOLD,
      source: 'player',
      by: 'First',
      text: 'hold here',
    });
    await player.order('ALPHA', TO_A1, { revision: 1 });
    expect((await taccom.rows()).ALPHA).toMatchObject({ revision: 2, order: TO_A1, text: null });
    await player.order('ALPHA', null);
    expect((await taccom.rows()).ALPHA).toMatchObject({ revision: 3, order: null });
  });

  test('a retry has one effect, even when it arrives after a later order', async () => {
    const { player } = await campaignOn(shared.server);
    const first = () => player.order('ALPHA', HOLD, { key: 'one', revision: 0 });
    const answers = await Promise.all([first(), first(), first()]);
    await player.order('ALPHA', TO_A1, { key: 'two' });
    answers.push(await first());

    for (const { body } of answers) expect(body).toEqual(answers[0].body);
    expect((await player.rows()).ALPHA).toMatchObject({ revision: 2, order: TO_A1 });
    expect((await player.order('ALPHA', TO_A1, { key: 'one' })).body.error).toBe('conflict');
  });

  test("of two who amend one revision, the second is shown the first's order; other units never collide", async () => {
    const { player, taccom, gm } = await campaignOn(shared.server);
    const answers = await Promise.all([
      player.order('ALPHA', HOLD, { revision: 0 }),
      taccom.order('ALPHA', TO_A1, { revision: 0 }),
      taccom.order('BRAVO', HOLD, { revision: 0 }),
      gm.order('TANK', HOLD, { revision: 0 }),
    ]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 409]);
    expect(answers.find(({ status }) => status === 409).body.rows).toEqual([(await gm.rows()).ALPHA]);
  });

  test('MC-27: an illegal order is refused with its rule, and takes the rest of its batch with it', async () => {
    const { gm } = await campaignOn(shared.server);
    const orders = ['ALPHA', 'TANK'].map((unit) => ({ unit, order: { unit, type: 'dig-in' } }));
    expect(await gm.fails('POST', 'C/orders', { round: 1, orders })).toMatchObject({
      error: 'refused',
      rule: 'MC-27',
      problems: [{ unit: 'TANK', readings: [{ unit: 'TANK', type: 'hold' }] }],
    });
    expect(await gm.rows()).toEqual({});
  });

  test('MC-15: a join is kept with a warning until its leader or group has an order', async () => {
    const { player, taccom } = await campaignOn(shared.server);
    const warned = async (name) =>
      (await player.order('ALPHA', { type: 'join', with: name })).body.warnings.map(({ rule }) => rule);
    expect(await warned('BRAVO')).toEqual(['MC-15']);
    await taccom.order('BRAVO', { ...HOLD, group: 'Hammer' });
    expect(await warned('BRAVO')).toEqual([]);
    expect(await warned('hammer')).toEqual([]);
  });

  test('a seat orders only the units in its charge, and only in the open round', async () => {
    const { player, taccom } = await campaignOn(shared.server);
    expect((await player.order('BRAVO', HOLD)).status).toBe(403);
    expect((await player.order('ALPHA', { ...HOLD, unit: 'BRAVO' })).status).toBe(400);
    expect((await taccom.order('TANK', HOLD)).status).toBe(403);
    expect((await taccom.order('RAIDER', HOLD)).status).toBe(403);
    expect((await player.order('ALPHA', HOLD, { round: 2 })).body.error).toBe('wrong-round');
    expect(
      (await taccom.fails('PUT', 'C/ready', { round: 1, side: 'armco', battlegroup: 'South', ready: true })).error,
    ).toBe('forbidden');
  });

  test('an order lapses when the GM hands its unit to the other side', async () => {
    const { player, gm, command } = await campaignOn(shared.server);
    await player.order('ALPHA', TO_A1);
    await command({ type: 'edit-unit', unit: 'ALPHA', changes: { side: 'raiders' } });
    expect(await gm.rows()).toEqual({});
    expect((await player.order('ALPHA', HOLD)).status).toBe(403);
  });

  test('readiness is for one round', async () => {
    const { taccom, gm, publish } = await campaignOn(shared.server);
    await taccom.call('PUT', 'C/ready', { round: 1, side: 'armco', battlegroup: 'North', ready: true });
    expect((await gm.get('C')).ready).toEqual([{ side: 'armco', battlegroup: 'North' }]);
    await publish();
    expect((await gm.get('C')).ready).toEqual([]);
  });
});
