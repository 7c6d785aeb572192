import { expect, test } from 'vitest';
import { campaignOn, HOLD, onEachDatabase } from './support/index.ts';

const [FIRST, SECOND] = ['a', 'b'].map((digit) => digit.repeat(16));

onEachDatabase((shared) => {
  test('ticks add up, outlast a new resolve, and neither outdate the draft nor reach the next round', async () => {
    const { gm, player, resolve } = await campaignOn(shared.server);
    await resolve();
    await gm.call('PATCH', 'C/draft', { round: 1, ticks: { [FIRST]: true } });
    const ticked = await gm.call('PATCH', 'C/draft', { round: 1, ticks: { [SECOND]: true } });
    expect(ticked).toMatchObject({ ticks: [FIRST, SECOND], result: { outOfDate: false } });

    await player.order('ALPHA', HOLD);
    const draft = await resolve();
    expect((await gm.call('PATCH', 'C/draft', { round: 1, ticks: { [FIRST]: false } })).ticks).toEqual([SECOND]);
    await gm.call('POST', 'C/publish', { round: 1, draft });
    expect((await gm.get('C/draft')).ticks).toEqual([]);
  });

  test.each([
    [
      'an event',
      'GHOST',
      ({ gm }, at) =>
        gm.call('PATCH', 'C/draft', {
          round: 1,
          interludes: [
            {
              stage: 'after-movement',
              edits: [{ type: 'add-unit', unit: { id: 'GHOST', side: 'raiders', type: 'infantry', at } }],
            },
          ],
        }),
    ],
    [
      'a wave',
      'GHOST-101',
      ({ command }, at) =>
        command({
          type: 'add-wave',
          wave: { side: 'raiders', type: 'infantry', count: 1, area: [at], name: 'GHOST', ambush: true },
        }),
    ],
  ])('MC-76: the attack of an ambusher from %s can be overruled', async (_from, id, lay) => {
    const campaign = await campaignOn(shared.server);
    const { gm, resolve } = campaign;
    await lay(campaign, (await gm.get('C/view')).view.units.ALPHA.at);
    await gm.call('PATCH', 'C/draft', { round: 1, overrules: { [id]: { target: 'ALPHA', damage: 1 } } });
    await resolve();
    const { seen } = await gm.get('C/draft/replay');
    expect(seen.find(({ type, unit }) => type === 'attacked' && unit === id)).toMatchObject({
      loss: 1,
      overruled: ['target', 'damage'],
    });
    expect((await gm.get('C/draft')).stale).toEqual([]);
  });

  test('MC-77: a roll that the dice cannot show is refused', async () => {
    const { gm } = await campaignOn(shared.server);
    const { message } = await gm.fails('PATCH', 'C/draft', { round: 1, overrules: { ALPHA: { roll: 66 } } });
    expect(message).toContain('d6 shows 1 to 6, not 66');
    expect((await gm.get('C/draft')).overrules).toEqual({});
  });
});
