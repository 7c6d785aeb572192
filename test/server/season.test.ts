import { expect, test } from 'vitest';
import { AS_PICTURE, campaignOn, Client, form, HOLD, onEachDatabase, PICTURE } from './support/index.ts';

const FIRST = `
ruleset: meta-campaign
title: Hill 203
map: { columns: 14, rows: 6 }
sides: [{ id: armco }, { id: raiders }]
types: { infantry: { damage: 2d2 }, prey: { class: infantry, fs: 2 } }
units:
  - { id: ALPHA, side: armco, type: infantry, at: B2, battlegroup: North, player: Kim }
  - { id: TANK, side: armco, type: main-battle-tank, at: A6, battlegroup: South, player: kim }
  - { id: BRAVO, side: armco, type: infantry, at: A1, battlegroup: North }
  - { id: DELTA, side: armco, type: infantry, at: A1, battlegroup: North }
  - { id: RAIDER, side: raiders, type: prey, at: C2 }
  - { id: LURKER, side: raiders, type: infantry, at: N6 }
`;
const SECOND = `
ruleset: meta-campaign
title: The Ford
map: { columns: 8, rows: 8 }
sides: [{ id: company }, { id: bugs }]
deployment: { company: [A1:B2] }
units: [{ id: BUG, side: bugs, type: infantry, at: H8 }]
`;
const END = { type: 'end-campaign', winner: 'armco', reason: 'The hill is ours.' };
const destroy = (unit) => ({ type: 'edit-unit', unit, changes: { health: 0 } });
const inGame = (client, id) => new Client(client.server, client.token, id);

onEachDatabase((shared) => {
  const start = (file = FIRST) => campaignOn(shared.server, { file });
  async function browser({ token, game }) {
    const client = new Client(shared.server, undefined, game);
    await client.call('POST', '/api/session', { token });
    return client;
  }

  test("one link commands every unit that the roster gives its player, and no one else's", async () => {
    const { player, gm, recruit, command } = await start();
    expect((await player.get('C')).units).toEqual(['ALPHA', 'TANK']);
    expect((await player.order('TANK', HOLD)).status).toBe(200);
    expect((await player.order('BRAVO', HOLD)).status).toBe(403);
    const { rows, problems } = await player.call('POST', 'C/posts', { round: 1, text: 'TANK advance A5\nBRAVO hold' });
    expect([rows.map(({ unit }) => unit), problems.map(({ unit }) => unit)]).toEqual([['TANK'], ['BRAVO']]);

    await command(
      { type: 'edit-unit', unit: 'BRAVO', changes: { player: 'KIM' } },
      { type: 'remove-unit', unit: 'ALPHA' },
    );
    await command({ type: 'edit-unit', unit: 'LURKER', changes: { player: 'Kim' } });
    expect((await player.get('C')).units).toEqual(['BRAVO', 'TANK']);
    expect((await recruit.fails('POST', 'C/claims', { unit: 'BRAVO', name: 'Kim' })).error).toBe('conflict');
    await gm.call('POST', 'G/seats', { role: 'player', unit: 'TANK', name: 'Stand-in' });
    expect((await player.order('TANK', HOLD)).status).toBe(403);
  });

  test('a second claim under the same name joins the first, and a Tac-Com can add or release one of several', async () => {
    const { recruit, taccom } = await start();
    const lee = await browser(recruit);
    const { seat, link } = await lee.call('POST', 'C/claims', { unit: 'BRAVO', name: 'Lee' });
    expect((await lee.call('POST', 'C/claims', { unit: 'DELTA', name: 'lee' })).seat.id).toBe(seat.id);
    const phone = new Client(shared.server, link.token, recruit.game);
    expect((await phone.order('DELTA', HOLD)).status).toBe(200);

    const path = `G/seats/${seat.id}`;
    expect((await taccom.call('PATCH', path, { drop: 'BRAVO' })).unit).toBe('DELTA');
    expect((await phone.order('BRAVO', HOLD)).status).toBe(403);
    expect((await taccom.fails('PATCH', path, { drop: 'DELTA' })).message).toMatch(/only unit/);
    expect((await taccom.fails('PATCH', path, { add: 'ALPHA' })).error).toBe('conflict');
    expect((await taccom.fails('PATCH', path, { add: 'TANK' })).error).toBe('forbidden');
    await taccom.call('PATCH', path, { add: 'BRAVO' });
    expect((await phone.get('C')).units).toEqual(['DELTA', 'BRAVO']);
  });

  test('links and changes say who made them and when, and a refused change leaves no line', async () => {
    const { seat, gm, taccom, player, publish } = await start();
    const sam = await seat({ role: 'gm', name: 'Sam' });
    await taccom.call('POST', `G/seats/${player.seat.id}/links`);
    const { links } = (await gm.get('G/seats')).find(({ id }) => id === player.seat.id);
    expect(links.map(({ by }) => by).sort()).toEqual(['Host', 'Tac-Com']);

    await sam.call('POST', 'C/commands', { round: 1, commands: [{ type: 'move-unit', unit: 'DELTA', to: 'A3' }] });
    await sam.fails('POST', 'C/commands', { round: 1, commands: [{ type: 'move-unit', unit: 'NOBODY', to: 'A3' }] });
    await sam.call('PATCH', 'C/draft', { round: 1, overrules: { ALPHA: { roll: 2 } } });
    await sam.call('PUT', 'C/deadline', { round: 1, deadline: '2999-01-01T00:00:00Z' });
    await publish();
    await sam.call('POST', 'C/rollback', { round: 1 });
    const { entries } = await gm.get('C/journal');
    expect(entries.slice(0, 5)).toMatchObject([
      { by: 'Sam', round: 1, lines: ['Rolled back round 1.'] },
      { by: 'GM', round: 1, lines: ['Published round 1.'] },
      { by: 'Sam', lines: ['Set the deadline.'], things: ['deadline'] },
      { by: 'Sam', lines: ['Set the overrule of ALPHA.'], things: ['overrule/ALPHA'] },
      { by: 'Sam', lines: [expect.stringContaining('DELTA')], things: ['unit/DELTA'] },
    ]);
    expect(Date.parse(entries[0].at)).toBeGreaterThanOrEqual(Date.parse(links[0].createdAt));
    expect((await gm.get(`C/journal?before=${entries[1].id}`)).entries).toEqual(entries.slice(2));
  });

  test("the season credits the roster's players and those who claimed, and pays by the GM's rules", async () => {
    const { gm, player, seat, spectator, publish, command } = await start();
    const lee = await seat({ role: 'player', unit: 'BRAVO', name: 'Lee' });
    for (const [client, unit] of [
      [player, 'ALPHA'],
      [lee, 'BRAVO'],
    ])
      await client.order(unit, HOLD);
    await publish();
    await command(destroy('BRAVO'));
    await gm.call('PATCH', `G/seats/${lee.seat.id}`, { unit: 'DELTA' });
    await command(END);
    const revisions = { payout: (await gm.get('C/revisions')).payout };
    await gm.call('PUT', 'C/payout', { rules: { kill: 10, currency: 'Credits' }, revisions });
    expect((await gm.fails('PUT', 'C/payout', { rules: { kill: 3 }, revisions })).error).toBe('conflict');

    const [, ...rows] = (await gm.get('C/payout')).trim().split('\r\n');
    expect(rows).toEqual([
      expect.stringMatching(/^Kim,15,Credits,.*"ALPHA; TANK",1,1,2,1,0,2,0,/),
      expect.stringMatching(/^Lee,4,Credits,.*"BRAVO; DELTA",1,1,0,0,0,1,1,/),
    ]);
    expect(await player.get('C/season')).toEqual(await gm.get('C/season'));
    expect((await spectator.get('C/season')).sides).toEqual([]);
  });

  test("a side's season is the same whatever it has not seen", async () => {
    const twin = FIRST.replace('id: LURKER', 'player: Spy, health: 0, id: SLEEPER');
    const [one, other] = await Promise.all(
      [FIRST, twin].map(async (file) => {
        const { taccom, publish, command } = await start(file);
        await publish();
        const running = await taccom.get('C/season');
        await command(END);
        return [running, await taccom.get('C/season')];
      }),
    );
    expect(other).toEqual(one);
    expect(one[0].sides).toMatchObject([{ side: 'armco', players: [{ kills: 1 }] }]);
  });

  test('the next campaign has the survivors, their records, links and Discord set-up, and the last stays open to read', async () => {
    const { id: first, gm, player, taccom, seat, publish, command } = await start();
    const [lee, enemy] = [
      await seat({ role: 'player', unit: 'BRAVO', name: 'Lee' }),
      await seat({ role: 'taccom', side: 'raiders' }),
    ];
    const [channel, user] = [String(Date.now()).padEnd(18, '0'), '301234567890123457'];
    const setup = (side) => ({
      channels: [{ channel, side, battlegroup: 'North' }],
      reports: [{ side, channel }],
      staff: [{ user, name: 'Sam', command: { side, battlegroup: null } }],
      remindHours: 12,
    });
    await gm.call('PUT', 'C/discord', setup('armco'));
    await gm.call('PUT', 'C/payout', { rules: { kill: 10 } });
    const { hash } = await gm.call('POST', 'G/pictures', PICTURE, AS_PICTURE);
    await publish();
    const next = (query = '', file = SECOND) => gm.send('POST', `C/next${query}`, form({ file }));
    expect((await next()).body.message).toMatch(/End this campaign first/);
    await command({ type: 'set-art', unitType: 'infantry', picture: hash }, destroy('ALPHA'), destroy('BRAVO'), END);
    expect((await next('', SECOND.replace('H8', 'Z99'))).body.message).toMatch(/^file:7: /);

    const { body: preview } = await next('?preview=true');
    expect(preview).toMatchObject({ id: null, side: 'company', survivors: ['TANK', 'DELTA'], seats: 7 });
    expect(preview.notes.at(-1)).toMatch(/stay behind.*Tac-Com \(raiders\)/);
    expect((await gm.get('C')).next).toBeUndefined();
    const { id } = (await next()).body;
    expect((await next()).status).toBe(409);

    const kim = inGame(player, id);
    expect((await new Client(shared.server).call('POST', '/api/session', { token: player.token })).game.id).toBe(id);
    expect(await kim.get('C')).toMatchObject({ units: ['TANK'], seat: { side: 'company', battlegroup: 'South' } });
    expect((await kim.order('TANK', HOLD)).status).toBe(200);
    expect((await kim.send('GET', `G/pictures/${hash}`)).status).toBe(200);
    const season = await kim.get('C/season');
    expect([season.payout.kill, season.past.fallen.map((grave) => grave.player)]).toEqual([10, ['Kim', 'Lee']]);
    expect(season.sides[0].players).toMatchObject([{ player: 'kim', kills: 0, career: { missions: 2, kills: 1 } }]);
    expect((await inGame(lee, id).get('C')).units).toEqual([]);
    expect(Object.keys((await inGame(taccom, id).get('C/view')).view.units)).toEqual(['TANK', 'DELTA']);
    expect((await inGame(enemy, id).fails('GET', 'C')).error).toBe('forbidden');
    expect((await inGame(gm, id).get('C/discord')).setup).toEqual(setup('company'));

    expect(await player.get('C')).toMatchObject({ id: first, next: id, seat: { side: 'armco' } });
    const listening = await player.listen();
    await gm.call('PUT', 'C/payout', { rules: { kill: 11 } });
    await listening.until('status');

    await inGame(shared.server.host, id).call('DELETE', 'G');
    expect((await player.get('C')).next).toBeUndefined();
    expect((await gm.get('C/discord')).setup).toEqual(setup('armco'));
    const again = (await gm.call('POST', 'C/next?scenario=first-command')).id;
    expect((await inGame(player, again).get('C')).units).toEqual(['TANK']);
  });
});
