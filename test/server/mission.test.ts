import { expect, test } from 'vitest';
import { AS_PICTURE, campaignOn, onEachDatabase, PICTURE, SCENARIO } from './support/index.ts';

const file = `${SCENARIO.replace(', at: A2', '')}
notes: The mayor is the queen.
deployment: { North: [A1:B3], South: [A5:B6] }
objectives: [{ id: hill, name: Hill 203, at: B3 }]
waves: [{ round: 2, side: raiders, type: infantry, count: 3, area: [N1:N3], stance: swarm }]
`;
const deploy = (client, command, round = 1) => client.call('POST', 'C/deployment', { round, command });
const unitsOf = async (client) => (await client.get('C/view')).view.units;

onEachDatabase((shared) => {
  test('people deploy their own units and no others, until the deadline', async () => {
    const { gm, taccom, player } = await campaignOn(shared.server, { file });
    await deploy(player, { type: 'deploy-units', units: ['ALPHA'], at: 'B3' });
    await deploy(taccom, { type: 'reserve-units', units: ['BRAVO'] });
    expect(await unitsOf(player)).toMatchObject({ ALPHA: { at: [18, 30] }, BRAVO: { at: null, away: 'reserve' } });

    for (const [client, unit] of [
      [player, 'BRAVO'],
      [taccom, 'TANK'],
      [taccom, 'LURKER'],
      [taccom, 'NOBODY'],
    ])
      await expect(deploy(client, { type: 'withdraw-units', units: [unit] })).rejects.toThrow(/in your charge/);
    await expect(deploy(player, { type: 'deploy-units', units: ['ALPHA'], at: 'M6' })).rejects.toThrow(/outside/);
    await gm.call('PUT', 'C/deadline', { round: 1, deadline: '2000-01-01T00:00:00Z' });
    await expect(deploy(player, { type: 'deploy-units', units: ['ALPHA'] })).rejects.toThrow(/deadline/);
  });

  test('the GM alone deploys anywhere, and the dispatches give the next deadline and what is new in the briefing', async () => {
    const { gm, player, publish } = await campaignOn(shared.server, {
      file: `${file.replace(/^briefing:.*$/m, '')}briefing: Hold.`,
    });
    const far = { type: 'deploy-units', units: ['ALPHA'], at: 'F6', anywhere: true };
    await expect(deploy(player, far)).rejects.toThrow(/Only the GM/);
    await deploy(gm, far);
    await deploy(gm, { type: 'reserve-units', units: ['LURKER'], anywhere: true });
    await expect(deploy(gm, { ...far, units: ['LURKER'], at: undefined })).rejects.toThrow(/no zone to be spread/);
    expect(await unitsOf(gm)).toMatchObject({ ALPHA: { at: [66, 66] }, LURKER: { away: 'reserve' } });

    await gm.call('POST', 'C/commands', { round: 1, commands: [{ type: 'set-briefing', text: 'Hold. Then run.' }] });
    await publish();
    await gm.call('PUT', 'C/deadline', { round: 2, deadline: '2100-01-01T00:00:00Z' });
    const { headline, battlegroups } = await player.get('C/rounds/1/dispatches');
    expect(headline).toContain('The briefing now says: “Then run.”');
    for (const text of [headline, battlegroups[0].messages[0]])
      expect(text).toContain('Orders for round 2 are due <t:4102444800:F>');
  });

  test('a wave arrives unseen and marches with no order filed, and a new stance makes the draft out of date', async () => {
    const { gm, player, publish, resolve } = await campaignOn(shared.server, { file });
    await publish();
    const secrets = [await player.get('C/view'), await player.get('C/rounds/1/replay'), await player.get('C')];
    expect(JSON.stringify(secrets)).not.toMatch(/INFANTRY-2|wave-1|mayor/);

    await resolve(2);
    await gm.call('PATCH', 'C/stances', { stances: { 'INFANTRY-201': { type: 'hold', places: [] } } });
    expect((await gm.get('C/draft')).result.outOfDate).toBe(true);
    await publish(2);
    const units = await unitsOf(gm);
    expect([201, 202, 203].map((number) => units[`INFANTRY-${number}`].at[0] < 156)).toEqual([false, true, true]);
  });

  test("a story's picture is the GM's until it is told, and then only its side's", async () => {
    const { gm, player, spectator, seat, resolve, publish } = await campaignOn(shared.server, { file });
    const enemy = await seat({ role: 'taccom', side: 'raiders' });
    const tell = (picture) =>
      gm.call('PATCH', 'C/draft', {
        round: 1,
        interludes: [{ stage: 'end', text: 'Eggs.', battlegroups: ['North'], picture }],
      });
    await expect(tell('0'.repeat(64))).rejects.toThrow(/Upload it first/);
    const { hash } = await gm.call('POST', 'G/pictures', PICTURE, AS_PICTURE);
    await tell(hash);
    await resolve();
    await expect(player.get(`G/pictures/${hash}`)).rejects.toThrow(/no such picture/);

    await publish();
    const copy = await campaignOn(shared.server, { file: JSON.stringify(await gm.get('C/export')) });
    for (const client of [player, copy.player]) expect(await client.get(`G/pictures/${hash}`)).toEqual(PICTURE);
    for (const client of [enemy, spectator, copy.spectator])
      await expect(client.get(`G/pictures/${hash}`)).rejects.toThrow(/no such picture/);
    const carries = async (client) =>
      String(await client.get('C/rounds/1/files/report.html')).includes(PICTURE.toString('base64'));
    expect([await carries(player), await carries(enemy)]).toEqual([true, false]);
  });

  test("a new briefing and map picture reach everyone, and the GM's notes outlast a roll back and an export", async () => {
    const { gm, spectator, command, publish } = await campaignOn(shared.server, { file });
    const { hash } = await gm.call('POST', 'G/pictures', PICTURE, AS_PICTURE);
    await command({ type: 'set-briefing', text: '# Hold' }, { type: 'change-map', image: hash });
    expect([(await spectator.get('C')).briefing, await spectator.get(`G/pictures/${hash}`)]).toEqual([
      '# Hold',
      PICTURE,
    ]);

    expect(await gm.get('C/notes')).toEqual({ notes: 'The mayor is the queen.' });
    const revisions = { notes: (await gm.get('C/revisions')).notes };
    await publish();
    await gm.call('PUT', 'C/notes', { notes: 'No, the vicar.', revisions });
    await expect(gm.call('PUT', 'C/notes', { notes: 'Stale.', revisions })).rejects.toThrow(/notes/);
    await gm.call('POST', 'C/rollback', { round: 1 });
    const copy = await campaignOn(shared.server, { file: JSON.stringify(await gm.get('C/export')) });
    expect(await copy.gm.get('C/notes')).toEqual({ notes: 'No, the vicar.' });
  });
});
