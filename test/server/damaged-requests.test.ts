import { expect, test } from 'vitest';
import { readSave, verify } from '../../src/kernel/index.ts';
import { metaCampaign } from '../../src/rulesets/meta-campaign/index.ts';
import { damageData, damageText, faultsFrom } from '../support/damage.ts';
import { campaignOn, Client, form, HOLD, onEachDatabase, PICTURE, SCENARIO, TO_A1 } from './support/index.ts';

const round = 1;
const order = { unit: 'ALPHA', ...TO_A1, facing: 'NE', group: 'First', standing: true, rp: 'Onward.' };
const edits = [
  { type: 'edit-unit', unit: 'BRAVO', changes: { health: 9, battlegroup: 'West', player: 'Second' } },
  { type: 'add-effect', effect: { label: 'Mud', stat: 'speed', change: -1, area: ['A1:C3'] } },
  { type: 'narrate', text: 'Rain.', audience: ['armco'] },
];

const REQUESTS = [
  ['PUT', 'C/orders/ALPHA', { round, order, text: 'ALPHA advance A1', pictures: [] }],
  [
    'POST',
    'C/orders',
    {
      round,
      key: 'k',
      orders: [
        { unit: 'ALPHA', order },
        { unit: 'BRAVO', order: { unit: 'BRAVO', type: 'join', with: 'First' } },
      ],
    },
  ],
  ['POST', 'C/posts', { round, text: 'BRAVO dig in', skip: ['TANK'], preview: false }],
  ['PUT', 'C/ready', { round, side: 'armco', battlegroup: 'North', ready: true }],
  ['PUT', 'C/deadline', { round, deadline: '2999-01-01T00:00:00Z' }],
  ['PATCH', 'C/settings', { fieldNames: { Handle: 'callsign' } }],
  ['POST', 'C/commands', { round, commands: edits }],
  [
    'PATCH',
    'C/draft',
    {
      round,
      overrules: { ALPHA: { order, roll: 2, outcome: { health: 5, at: 'B3' } } },
      interludes: [{ stage: 'end', edits }],
    },
  ],
  ['POST', 'G/seats', { role: 'taccom', side: 'armco', battlegroup: 'North', name: 'Third' }],
];

async function expectNoFault(server, sending) {
  const { status, body } = await sending;
  if (status >= 500) throw server.warnings.pop();
  return { status, body };
}

onEachDatabase((shared) => {
  test('a damaged request is refused or done, and the campaign plays on', async () => {
    const { gm, publish } = await campaignOn(shared.server);
    for (const [method, path, body] of REQUESTS) {
      await gm.call(method, path, body);
      const send = (damaged) =>
        expectNoFault(shared.server, gm.send(method, path, damaged, { 'content-type': 'application/json' }));
      const text = (random) => damageText(JSON.stringify(body), random);
      expect(await faultsFrom(path, 25, (random) => damageData(body, random), send)).toEqual([]);
      expect(await faultsFrom(path, 10, text, (damaged) => send(Buffer.from(damaged)))).toEqual([]);
    }
    await publish();
    expect(await gm.get('C/rounds/1/files/report.md')).toContain('ALPHA');
    expect(verify(metaCampaign, readSave(await gm.get('C/export'))).faults).toEqual([]);
  });

  test('a damaged export is refused, or plays on', async () => {
    const { server } = shared;
    const { gm, player, taccom, publish } = await campaignOn(server, { file: SCENARIO, picture: PICTURE });
    await publish();
    await gm.call('POST', 'C/rollback', { round });
    await publish();
    await player.order('ALPHA', HOLD, { round: 2 });
    await taccom.call('POST', 'C/posts', { round: 2, text: 'BRAVO dig in' });
    await taccom.call('PUT', 'C/ready', { round: 2, side: 'armco', battlegroup: 'North', ready: true });
    await gm.call('PATCH', 'C/draft', { round: 2, overrules: { BRAVO: { target: null } } });
    const { pending, ...save } = await gm.get('C/export');

    const playOn = async (data) => {
      const files = form({ file: JSON.stringify({ ...save, pending, ...data }) });
      const { status, body } = await expectNoFault(server, server.host.send('POST', '/api/campaigns/import', files));
      if (status !== 200) return;
      const host = new Client(server, server.host.token, body.id);
      for (const path of ['C', 'C/view', 'C/orders', 'C/rounds']) await expectNoFault(server, host.send('GET', path));
      await expectNoFault(server, host.send('POST', 'C/draft', { round: 2 }));
      await expectNoFault(server, host.send('POST', 'C/rollback', { round }));
    };
    expect(await faultsFrom('save', 40, (random) => damageData(save, random), playOn)).toEqual([]);
    expect(await faultsFrom('pending', 60, (random) => damageData({ pending }, random), playOn)).toEqual([]);
  });
});
