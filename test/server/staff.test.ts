import { expect, test } from 'vitest';
import { campaignOn, HOLD, onEachDatabase, SCENARIO } from './support/index.ts';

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

  test('a new stance can replace the order that was filed, and is then what is played', async () => {
    const { gm, publish } = await campaignOn(shared.server);
    for (const unit of ['LURKER', 'RAIDER']) await gm.order(unit, HOLD);
    await gm.call('PATCH', 'C/stances', { stances: { RAIDER: TAKE } });
    await gm.call('PATCH', 'C/stances', { stances: { LURKER: TAKE }, replan: true });
    await publish();
    const { seen } = await gm.get('C/rounds/1/replay');
    const played = (id) => seen.find(({ type, unit }) => type === 'ordered' && unit === id).plan.type;
    expect([played('RAIDER'), played('LURKER')]).toEqual(['hold', 'maneuver']);
  });

  test('no stance sends a unit where it cannot stand, but a bridge or wings will do', async () => {
    const file = `${SCENARIO.replace('rows: 6', 'rows: 6, terrain: { water: [H1:H6] }')}
  - { id: CROW, side: raiders, type: fighter, at: N1 }
structures: [{ kind: bridge, at: H2 }]`;
    const { gm } = await campaignOn(shared.server, { file });
    const give = (unit, type, ...places) => gm.call('PATCH', 'C/stances', { stances: { [unit]: { type, places } } });
    const [river, bridge] = [
      [90, 6],
      [90, 18],
    ];
    for (const stance of [
      ['fall-back', river],
      ['take', river],
      ['patrol', bridge, river],
    ])
      await expect(give('LURKER', ...stance)).rejects.toThrow('LURKER cannot stand in H1 (water)');
    await give('LURKER', 'fall-back', bridge);
    await give('CROW', 'fall-back', river);
    expect(Object.keys((await gm.get('C/stances')).stances)).toEqual(['LURKER', 'CROW']);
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
