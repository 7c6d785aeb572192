import { expect, test } from 'vitest';
import { campaignOn, onEachDatabase } from './support/index.ts';

onEachDatabase((shared) => {
  test('an export is read from when the round opened, unless another start is given', async () => {
    const campaign = await campaignOn(shared.server);
    await campaign.publish();
    const text = JSON.stringify([
      { id: '1', timestamp: '2020-01-01T00:00:00Z', content: 'BRAVO advance A1' },
      { id: '2', timestamp: '2999-01-01T00:00:00Z', content: 'ALPHA hold' },
    ]);
    const preview = (more = {}) => campaign.taccom.call('POST', 'C/posts', { round: 2, text, preview: true, ...more });
    expect(await preview()).toMatchObject({ rows: [{ unit: 'ALPHA' }], messages: { read: 1, leftOut: 1 } });
    expect((await preview({ since: '1' })).rows).toHaveLength(2);
  });

  test('the reply says what a paste left out, and that an export is blank', async () => {
    const { taccom } = await campaignOn(shared.server);
    const preview = (text) => taccom.call('POST', 'C/posts', { round: 1, text, preview: true });
    const paste =
      'ash — Today at 9:00 AM\nBRAVO advance A1\ngm — Today at 9:10 AM\nRound 1 is open\nbirch — Today at 9:20 AM\nALPHA hold';
    expect(await preview(paste)).toMatchObject({ rows: [{ unit: 'ALPHA' }], messages: { read: 1, leftOut: 2 } });
    const blank = await preview(JSON.stringify([{ content: '' }, { content: '' }]));
    expect(blank.messages.summary).toMatch(/Every message is blank.*Message Content intent/);
  });

  test('posts can use the places that the GM has named', async () => {
    const { gm, taccom } = await campaignOn(shared.server);
    await gm.call('PATCH', 'C/settings', { places: [{ name: 'Dry Well', at: [6, 6] }] });
    const { rows } = await taccom.call('POST', 'C/posts', { round: 1, text: 'BRAVO advance to the dry well' });
    expect(rows[0].order.path).toEqual([[6, 6]]);
  });
});
