import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../support/cli.ts';
import {
  campaignOn,
  Client,
  form,
  HOLD,
  onEachDatabase,
  ownServer,
  PICTURE,
  SCENARIO,
  TO_A1,
} from './support/index.ts';

onEachDatabase((shared) => {
  test('an export opens on another server with its history and all that is pending, and plays on the same', async () => {
    const original = await campaignOn(shared.server, { file: SCENARIO, picture: PICTURE });
    const { gm, taccom } = original;
    await original.publish();
    await gm.call('POST', 'C/rollback', { round: 1 });
    await original.publish();
    await taccom.call('POST', 'C/posts', { round: 2, text: 'BRAVO dig in' });
    await taccom.order('BRAVO', HOLD, { round: 2 });
    await gm.call('PATCH', 'C/draft', { round: 2, overrules: { BRAVO: { target: null } } });
    await gm.call('PUT', 'C/deadline', { round: 2, deadline: '2999-01-01T00:00:00Z' });

    const exported = await gm.get('C/export');
    const copy = await campaignOn(await ownServer({ engine: 'SQLite' }), { file: JSON.stringify(exported) });
    expect(await copy.gm.get('C/export')).toEqual(exported);
    expect((await copy.taccom.call('POST', 'C/posts', { round: 2, text: 'BRAVO dig in' })).rows).toEqual([]);
    for (const campaign of [original, copy]) await campaign.publish(2);
    expect(await copy.gm.get('C/rounds/2/replay')).toEqual(await gm.get('C/rounds/2/replay'));
  });

  test('a round that was played elsewhere rolls back to its orders', async () => {
    const { gm, player, publish } = await campaignOn(shared.server);
    await player.order('ALPHA', TO_A1);
    await publish();
    const copy = await campaignOn(shared.server, { file: JSON.stringify(await gm.get('C/export')) });
    await copy.gm.call('POST', 'C/rollback', { round: 1 });
    expect((await copy.player.rows()).ALPHA.order).toMatchObject(TO_A1);
  });

  test("a scenario's own orders are filed, in whatever encoding it comes", async () => {
    const file = Buffer.from(`\ufeff${SCENARIO}orders: ALPHA dig in\n`.replaceAll('\n', '\r\n'), 'utf16le');
    const { player } = await campaignOn(shared.server, { file });
    expect((await player.rows()).ALPHA.order.type).toBe('dig-in');
  });

  test.each([
    [
      { file: SCENARIO.replace('type: main-battle-tank', 'type: main-batle-tank') },
      /^file:10: .*Did you mean "main-battle-tank"/,
    ],
    [{ file: SCENARIO.replace('rows: 6', 'rows: 6, image: map.png') }, /names a picture/],
    [{ file: SCENARIO, picture: 'not a picture' }, /^picture: This is not a PNG/],
    [{ file: '{"sandtable": 99}' }, /newer Sandtable/],
    [{ file: '' }, /empty/],
    [{ file: PICTURE }, /not a text file|not valid/],
    [
      { file: readFileSync(new URL('../../content/scenarios/dust-quick-battle.yaml', import.meta.url)) },
      /not a campaign/,
    ],
    [{ other: SCENARIO }, /Send a form/],
  ])('a bad file gets one clear message (%#)', async (files, message) => {
    const failure = await shared.server.host.fails('POST', '/api/campaigns/import', form(files));
    expect(failure).toEqual({ error: 'invalid', message: expect.stringMatching(message) });
  });

  test('bad requests get JSON errors in plain words, and odd text is kept as it is', async () => {
    const { gm, player, host } = await campaignOn(shared.server);
    expect((await player.order('ALPHA', { type: 'advanse' })).body.message).toMatch(
      /^order\.type: .*Did you mean "advance"/,
    );
    expect(
      (await gm.fails('POST', 'C/draft', Buffer.from('{"round":'), { 'content-type': 'application/json' })).error,
    ).toBe('invalid');
    expect((await gm.fails('POST', 'G/seats', { role: 'gm', name: 'a\0b' })).message).toBe(
      'name: This must be one line of text.',
    );
    expect((await host.fails('POST', '/api/campaigns', { scenario: '../demo' })).message).toContain(
      'There is no scenario',
    );
    expect((await host.fails('GET', '/api/campaigns/a%00b')).error).toBe('invalid');
    expect((await gm.fails('GET', 'C/units/%E0/record')).error).toBe('invalid');
    expect((await gm.fails('GET', '/api/nowhere')).error).toBe('not-found');
    expect((await new Client(shared.server).fails('POST', '/api/session', { token: 'x'.repeat(9000) })).error).toBe(
      'too-large',
    );

    const rp = '<script>alert(1)</script> \0 \ud83d @everyone';
    await player.order('ALPHA', { ...HOLD, rp, group: rp });
    expect((await gm.rows()).ALPHA.order.rp).toBe(rp);
    expect(shared.server.warnings).toEqual([]);
  });
});

test('the command line verifies an export, and resolves its round just as the server does', async () => {
  const { gm, taccom, publish } = await campaignOn(await ownServer({ engine: 'SQLite' }));
  await publish();
  await taccom.order('BRAVO', TO_A1, { round: 2 });
  await gm.call('PATCH', 'C/draft', { round: 2, overrules: { TANK: { outcome: { health: 1 } } } });
  const { json } = workspace({ 'campaign.json': JSON.stringify(await gm.get('C/export')) });
  await publish(2);
  const { seen } = await gm.get('C/rounds/2/replay');

  expect(json(['verify', 'campaign.json']).ok).toBe(true);
  expect(json(['resolve', 'campaign.json']).events).toEqual(seen);
});
