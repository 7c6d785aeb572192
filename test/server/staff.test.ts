import { expect, test } from 'vitest';
import { campaignOn, onEachDatabase } from './support/index.ts';

const TAKE = { type: 'take', places: [[18, 18]] };

onEachDatabase((shared) => {
  test('stances are merged, outlast a round, and travel with an export', async () => {
    const { gm, publish } = await campaignOn(shared.server);
    await gm.call('PATCH', 'C/stances', { stances: { RAIDER: TAKE, LURKER: TAKE } });
    await gm.call('PATCH', 'C/stances', { stances: { RAIDER: null } });
    await publish();
    expect(await gm.get('C/stances')).toEqual({ stances: { LURKER: TAKE } });
    const copy = await campaignOn(shared.server, { file: JSON.stringify(await gm.get('C/export')) });
    expect(await copy.gm.get('C/stances')).toEqual({ stances: { LURKER: TAKE } });
  });

  test.each([
    [{ NOBODY: TAKE }, /NOBODY/],
    [{ LURKER: { type: 'patrol', places: [[6, 6]] } }, /two or more/],
    [{ LURKER: { type: 'take', places: [[900, 6]] } }, /off the map/],
  ])('the stances %j are refused, and none is stored', async (stances, message) => {
    const { gm } = await campaignOn(shared.server);
    await expect(gm.call('PATCH', 'C/stances', { stances: { RAIDER: TAKE, ...stances } })).rejects.toThrow(message);
    expect(await gm.get('C/stances')).toEqual({ stances: {} });
  });

  test('a forecast is the same whatever the seed, follows the orders, and makes no draft', async () => {
    const [one, other] = [await campaignOn(shared.server), await campaignOn(shared.server)];
    const forecast = ({ gm }) => gm.call('POST', 'C/forecast', { round: 1, runs: 20 });
    const first = await forecast(one);
    expect(first.units.map(({ unit }) => unit).sort()).toEqual(['ALPHA', 'RAIDER']);
    expect(await forecast(other)).toEqual(first);
    await one.player.call('POST', 'C/posts', { round: 1, text: 'ALPHA maneuver A1' });
    expect((await forecast(one)).units.map(({ unit }) => unit)).not.toContain('RAIDER');
    expect((await one.gm.get('C/draft')).result).toBeNull();
  });
});
