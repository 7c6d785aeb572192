import { expect, test } from 'vitest';
import { roundKey } from '../../src/kernel/index.ts';
import {
  AS_PICTURE,
  campaignOn,
  Client,
  HOLD,
  onEachDatabase,
  ownServer,
  PICTURE,
  SCENARIO,
  stoppedClock,
} from './support/index.ts';

/** Everything that a GM can do in the dark. */
async function plot({ gm, seat, command, resolve }, round) {
  await gm.order('LURKER', { type: 'advance', path: [[162, 54]], rp: 'whispered plan' }, { round });
  await gm.call('POST', 'C/posts', { round, text: 'RAIDER hold' });
  await command({ type: 'move-unit', unit: 'LURKER', to: 'N6' });
  await command({ type: 'add-unit', unit: { id: `GHOST${round}`, side: 'raiders', type: 'infantry', at: 'N1' } });
  await command({ type: 'narrate', text: 'whispered briefing', audience: ['raiders'] });
  await gm.call('PUT', 'C/ready', { round, side: 'raiders', battlegroup: null, ready: true });
  await seat({ role: 'taccom', side: 'raiders', name: 'whispered ally' });
  await gm.call('POST', 'G/pictures', PICTURE, AS_PICTURE);
  await gm.call('PATCH', 'C/draft', { round, interludes: [{ stage: 'end', text: 'whispered draft' }] });
  await resolve(round);
  await gm.call('PATCH', 'C/draft', { round, interludes: [] });
}

const PRESENT = [
  'C',
  'C/view',
  'C/orders',
  'C/callsigns',
  'C/rounds',
  'G/seats',
  '/api/session',
  'C/draft',
  'C/draft/replay',
  'C/export',
];
const PAST = [
  'C/rounds/1/replay',
  'C/rounds/1/files/report.md',
  'C/rounds/1/files/report.html',
  'C/rounds/1/dispatches',
  'C/units/ALPHA/record',
  'C/units/RAIDER/record',
];
const PRYING = [
  'C/view?as=raiders',
  'C/view?as=@referee',
  'C/rounds/1/replay?as=raiders',
  'C/rounds/1/dispatches?as=raiders',
  'C/rounds/1/dispatches/planning.png?as=raiders',
  'C/rounds/2/replay',
  'C/rounds/2/files/report.md',
];

async function browse(client) {
  const answers = {};
  for (const path of [...PRESENT, ...PAST, ...PRYING]) answers[path] = (await client.send('GET', path)).body;
  return answers;
}

onEachDatabase((shared) => {
  test("no player's, Tac-Com's or spectator's traffic holds a hidden enemy, an enemy order, a draft or a live seed", async () => {
    const campaign = await campaignOn(shared.server);
    const { gm, player, taccom, friend, spectator, recruit } = campaign;
    const streams = await Promise.all(
      [player, taccom, friend, spectator].map((client) => client.listen({}, '?after=0')),
    );
    const clients = [player, taccom, friend, spectator, recruit];
    const { seed } = await gm.get('C/export');

    await player.order('ALPHA', HOLD);
    await plot(campaign, 1);
    for (const client of clients) await browse(client);
    for (const client of clients) expect(client.traffic).not.toContain(roundKey(seed, 1, 1));
    await campaign.publish();
    await plot(campaign, 2);
    await gm.call('PUT', 'C/deadline', { round: 2, deadline: '2999-01-01T00:00:00Z' });
    for (const stream of streams) await stream.until('status');

    for (const client of clients) {
      await browse(client);
      for (const secret of ['LURKER', 'GHOST', 'whispered', seed, roundKey(seed, 2, 1)])
        expect(client.traffic).not.toContain(secret);
      expect(client.traffic).not.toMatch(/"unit":"RAIDER","(type|side|source)"|"type":"draft"/);
    }
    expect(player.traffic).toContain('RAIDER');
    expect(player.traffic).toContain(roundKey(seed, 1, 1));
    expect(spectator.traffic).not.toMatch(/"unit":"ALPHA","(type|side|source)"/);
    await browse(gm);
    for (const secret of ['LURKER', 'GHOST', 'whispered']) expect(gm.traffic).toContain(secret);
  });

  test('what the GM does in the dark changes no byte that a player is sent, ids and counters included', async () => {
    const campaign = await campaignOn(shared.server);
    const { player, taccom } = campaign;
    const before = [await browse(player), await browse(taccom)];
    const stream = await player.listen();
    await plot(campaign, 1);
    expect([await browse(player), await browse(taccom)]).toEqual(before);

    await player.order('ALPHA', HOLD);
    await stream.until('orders');
    expect(stream.changes.map(({ id }) => id)).toEqual([before[0].C.cursor + 1]);
  });

  test('a hidden unit is answered for exactly as one that does not exist', async () => {
    const server = await ownServer({ engine: shared.engine, clock: stoppedClock() });
    const unit = 'LURKER';
    const ask = async (file) => {
      const { player, taccom, recruit, publish } = await campaignOn(server, { file });
      await publish();
      const answers = [
        await player.order(unit, HOLD, { round: 2 }),
        await player
          .order('ALPHA', { type: 'join', with: unit }, { round: 2 })
          .then(({ body }) => ({ body: body.warnings })),
        await player.send('GET', `C/units/${unit}/record`),
        await taccom.send('POST', 'G/seats', { role: 'player', unit }),
        await taccom.send('POST', 'C/posts', { round: 2, text: `${unit} hold`, preview: true }),
        await recruit.send('POST', 'C/claims', { unit, name: 'Anyone' }),
      ];
      return JSON.stringify(answers.map(({ status, body }) => [status, body]));
    };
    expect(await ask(SCENARIO)).toBe(await ask(SCENARIO.replace(unit, 'WISPEN')));
  });

  test("an order's picture is seen by its side and the GM alone, also after an export", async () => {
    const { gm, player, taccom, spectator, seat } = await campaignOn(shared.server);
    const enemy = await seat({ role: 'taccom', side: 'raiders' });
    const { hash } = await player.call('POST', 'G/pictures', PICTURE, AS_PICTURE);
    await player.order('ALPHA', HOLD, { pictures: [hash] });

    for (const client of [gm, taccom]) expect(await client.get(`G/pictures/${hash}`)).toEqual(PICTURE);
    for (const client of [enemy, spectator]) expect((await client.send('GET', `G/pictures/${hash}`)).status).toBe(404);
    expect((await enemy.order('RAIDER', HOLD, { pictures: [hash] })).status).toBe(400);

    const copy = await campaignOn(shared.server, { file: JSON.stringify(await gm.get('C/export')) });
    expect(await copy.taccom.get(`G/pictures/${hash}`)).toEqual(PICTURE);
    expect((await copy.spectator.send('GET', `G/pictures/${hash}`)).status).toBe(404);
  });

  test('MC-53: the seed is shown when the campaign ends, and nothing can then be played with it', async () => {
    const { gm, player, publish, command } = await campaignOn(shared.server);
    await publish();
    expect((await player.get('C')).dice.seed).toBeNull();
    await command({ type: 'end-campaign', winner: 'armco', reason: 'The hill is taken.' });

    expect(await player.get('C')).toMatchObject({
      result: { winner: 'armco' },
      dice: { seed: (await gm.get('C/export')).seed },
    });
    expect((await gm.fails('POST', 'C/rollback', { round: 1 })).message).toBe('The campaign has ended.');
    expect((await player.order('ALPHA', HOLD, { round: 2 })).status).toBe(409);
  });

  test('tokens and cookies are stored only as hashes', async () => {
    const { player } = await campaignOn(shared.server);
    const browser = new Client(shared.server);
    await browser.call('POST', '/api/session', { token: player.token });
    const { reader } = shared.server.context.database;
    const stored = JSON.stringify(
      await Promise.all(['links', 'sessions', 'seats'].map((table) => reader.selectFrom(table).selectAll().execute())),
    );
    expect(stored).toContain(player.link.id);
    for (const secret of [player.token, browser.cookie.split('=')[1]]) expect(stored).not.toContain(secret);
  });
});
