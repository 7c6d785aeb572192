import { expect, test } from 'vitest';
import { campaignOn, Client, HOLD, onEachDatabase, ownServer } from './support/index.ts';

onEachDatabase((shared) => {
  async function browserWith({ id }, ...seats) {
    const browser = new Client(shared.server, undefined, id);
    for (const { token } of seats) await browser.call('POST', '/api/session', { token });
    return browser;
  }

  test('a link works in a second browser, and revoking it signs both out and ends their streams', async () => {
    const campaign = await campaignOn(shared.server);
    const { player, taccom } = campaign;
    expect(player.link.url).toBe(`${shared.server.url}/join#${player.token}`);
    const browsers = [await browserWith(campaign, player), await browserWith(campaign, player)];
    for (const browser of browsers) expect((await browser.get('C')).seat.unit).toBe('ALPHA');
    const stream = await browsers[0].listen();
    const another = await taccom.call('POST', `G/seats/${player.seat.id}/links`);

    await taccom.call('DELETE', `G/seats/${player.seat.id}/links/${player.link.id}`);
    await stream.ended;
    for (const client of [...browsers, player]) expect((await client.send('GET', 'C')).status).toBe(401);
    expect((await browsers[0].fails('POST', '/api/session', { token: player.token })).message).toContain('revoked');
    expect((await new Client(shared.server, another.token, campaign.id).get('C')).seat.unit).toBe('ALPHA');
  });

  test("a GM tries a player's link without losing their own seat", async () => {
    const campaign = await campaignOn(shared.server);
    const { gm, player, taccom } = campaign;
    const browser = await browserWith(campaign, gm, player);
    expect((await browser.get('/api/session')).games[0].seats.map(({ role }) => role)).toEqual(['gm', 'player']);
    expect((await browser.get('C/view')).view.units.LURKER).toBeDefined();
    expect((await browser.get(`C/view?seat=${player.seat.id}`)).view.units.LURKER).toBeUndefined();
    expect((await browser.send('GET', `C/draft?seat=${player.seat.id}`)).status).toBe(403);
    expect((await browser.send('GET', `C/view?seat=${taccom.seat.id}`)).status).toBe(403);

    await browser.call('DELETE', `/api/session?seat=${gm.seat.id}`);
    expect((await browser.get('C')).seat.role).toBe('player');
    await browser.call('DELETE', '/api/session');
    expect(await browser.get('/api/session')).toEqual({ host: false, games: [] });
  });

  test('a cookie from before a sign-in does not gain its seat', async () => {
    const campaign = await campaignOn(shared.server);
    const browser = await browserWith(campaign, campaign.player);
    const earlier = Object.assign(await browserWith(campaign), { cookie: browser.cookie });
    await browser.call('POST', '/api/session', { token: campaign.gm.token });
    expect((await earlier.get('C')).seat.role).toBe('player');
  });

  test("a battlegroup's link claims each callsign once, and a Tac-Com can release it", async () => {
    const campaign = await campaignOn(shared.server);
    const { recruit, taccom } = campaign;
    expect((await recruit.get('C/callsigns')).map(({ unit, claimed }) => [unit, claimed])).toEqual([
      ['ALPHA', true],
      ['BRAVO', false],
    ]);
    expect((await recruit.fails('POST', 'C/claims', { unit: 'TANK', name: 'Second' })).error).toBe('forbidden');

    const rivals = [await browserWith(campaign, recruit), await browserWith(campaign, recruit)];
    const claim = (browser) => browser.send('POST', 'C/claims', { unit: 'BRAVO', name: 'Second' });
    const answers = await Promise.all(rivals.map(claim));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    const won = answers.findIndex(({ status }) => status === 200);
    expect((await rivals[won].order('BRAVO', HOLD)).status).toBe(200);
    expect((await claim(rivals[won])).body.seat).toEqual(answers[won].body.seat);

    await taccom.call('DELETE', `G/seats/${answers[won].body.seat.id}`);
    expect((await rivals[won].order('BRAVO', HOLD)).status).toBe(403);
    expect((await claim(rivals[1 - won])).status).toBe(200);
  });

  test('a player whose unit is lost is given its replacement, and keeps their link', async () => {
    const { player, taccom, command } = await campaignOn(shared.server);
    await command(
      { type: 'edit-unit', unit: 'ALPHA', changes: { health: 0 } },
      { type: 'add-unit', unit: { id: 'ALPHA 2/1', side: 'armco', type: 'infantry', at: 'A1', battlegroup: 'North' } },
    );
    expect((await player.order('ALPHA', HOLD)).body.error).toBe('refused');
    await taccom.call('PATCH', `G/seats/${player.seat.id}`, { unit: 'ALPHA 2/1' });
    await player.call('PUT', `C/orders/${encodeURIComponent('ALPHA 2/1')}`, {
      round: 1,
      order: { unit: 'ALPHA 2/1', ...HOLD },
    });
  });

  test("a player who is moved to the other side loses the old side's stream", async () => {
    const { player, gm } = await campaignOn(shared.server);
    const stream = await player.listen();
    await gm.call('PATCH', `G/seats/${player.seat.id}`, { unit: 'LURKER' });
    await stream.ended;
    expect((await player.get('C/view')).view.viewer).toBe('raiders');
  });

  test('a player follows their unit to another battlegroup', async () => {
    const { taccom, seat, command } = await campaignOn(shared.server);
    await seat({ role: 'player', unit: 'TANK' });
    await command(
      { type: 'edit-unit', unit: 'TANK', changes: { battlegroup: 'North' } },
      { type: 'edit-unit', unit: 'ALPHA', changes: { battlegroup: 'South' } },
    );
    expect((await taccom.get('G/seats')).flatMap(({ unit }) => unit ?? [])).toEqual(['TANK']);
  });

  test("a Tac-Com manages only the battlegroup's players", async () => {
    const { taccom, gm, seat } = await campaignOn(shared.server);
    const tanker = await seat({ role: 'player', unit: 'TANK' });
    expect((await taccom.get('G/seats')).map(({ role }) => role)).toEqual(['player', 'recruit']);
    for (const request of [
      { role: 'gm' },
      { role: 'taccom' },
      { role: 'spectator', side: 'raiders' },
      { role: 'recruit', side: 'raiders' },
      { role: 'recruit', battlegroup: 'South' },
    ]) {
      expect((await taccom.fails('POST', 'G/seats', request)).error).toBe('forbidden');
    }
    for (const other of [gm, tanker])
      expect((await taccom.fails('POST', `G/seats/${other.seat.id}/links`)).error).toBe('not-found');
  });

  test("another site's request with the cookie is refused, and our own is not", async () => {
    const campaign = await campaignOn(shared.server);
    const browser = await browserWith(campaign, campaign.player);
    const from = async (headers) =>
      (await browser.send('POST', 'C/posts', { round: 1, text: 'ALPHA hold' }, headers)).status;
    expect(await from({ origin: 'https://elsewhere.example' })).toBe(403);
    expect(await from({ origin: 'null' })).toBe(403);
    expect(await from({ 'sec-fetch-site': 'same-site' })).toBe(403);
    expect(await from({ origin: shared.server.url })).toBe(200);
    expect(await from({ 'sec-fetch-site': 'same-origin' })).toBe(200);
  });

  test("behind a public address, links use it and the cookie is secure; the host can revoke the earlier starts' links", async () => {
    const publicUrl = 'https://campaign.example';
    const server = await ownServer({ database: shared.server.database, publicUrl });
    const { player } = await campaignOn(server);
    expect(player.link.url).toBe(`${publicUrl}/join#${player.token}`);
    const { headers } = await new Client(server).send(
      'POST',
      '/api/session',
      { token: player.token },
      { origin: publicUrl },
    );
    expect(headers.get('set-cookie')).toMatch(/HttpOnly; Secure; SameSite=Lax/);

    await shared.server.host.call('DELETE', '/api/host/links');
    expect((await server.host.send('GET', '/api/scenarios')).status).toBe(401);
  });
});
