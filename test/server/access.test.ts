import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hashOf } from '../../src/kernel/index.ts';
import { wideMap } from '../../src/platform/testing/pictures.ts';
import { ROUTES } from '../../src/server/api/index.ts';
import { writeClaimTime } from '../../src/server/storage/turns.ts';
import {
  AS_PICTURE,
  campaignOn,
  Client,
  form,
  HOLD,
  onEachDatabase,
  ownServer,
  PICTURE,
  SCENARIO,
} from './support/index.ts';
import { DUEL, tableOn } from './support/table.ts';

const HOST = ['host'];
const GM = [...HOST, 'gm'];
const STAFF = [...GM, 'taccom'];
const COMMANDERS = [...STAFF, 'player'];
const ONLOOKERS = [...COMMANDERS, 'friend', 'spectator'];
const SEATED = [...ONLOOKERS, 'recruit'];
const EVERYONE = [...SEATED, 'outsider', 'nobody'];

const round = 2;
const order = { unit: 'ALPHA', ...HOLD };

/** Who may use each route, and a request that works for them. `before` sets the scene anew for each success. */
const TABLE = {
  'GET /api/health': { who: EVERYONE },
  'GET /api/openapi.json': { who: EVERYONE },
  'GET /api/host/echo': { who: EVERYONE },
  'GET /api/session': { who: EVERYONE },
  'POST /api/session': { who: EVERYONE, before: ({ spectator }) => ({ body: { token: spectator.token } }) },
  'DELETE /api/session': { who: EVERYONE },
  'DELETE /api/host/links': { who: HOST },
  'GET /api/scenarios': { who: HOST },
  'GET /api/scenarios/:scenario': { who: HOST, before: () => ({ scenario: 'first-command' }) },
  'POST /api/campaigns': { who: HOST, body: { scenario: 'first-command' } },
  'POST /api/campaigns/import': { who: HOST, body: form({ file: SCENARIO }) },
  'DELETE /api/games/:game': { who: HOST },
  'GET /api/games/:game/changes': { who: ONLOOKERS },
  'GET /api/games/:game/events': { who: ONLOOKERS },
  'POST /api/games/:game/pictures': { who: COMMANDERS, body: PICTURE, headers: AS_PICTURE },
  'GET /api/games/:game/pictures/:hash/panes': { who: ONLOOKERS },
  'GET /api/games/:game/pictures/:hash/panes/:pane': { who: ONLOOKERS, picture: await wideMap() },
  'GET /api/games/:game/pictures/:hash': { who: ONLOOKERS },
  'GET /api/games/:game/seats': { who: STAFF },
  'POST /api/games/:game/seats': { who: STAFF, body: { role: 'recruit', side: 'armco', battlegroup: 'North' } },
  'PATCH /api/games/:game/seats/:seat': { who: STAFF, before: spareSeat, body: { name: 'Renamed' } },
  'DELETE /api/games/:game/seats/:seat': { who: STAFF, before: spareSeat },
  'POST /api/games/:game/seats/:seat/links': { who: STAFF, before: spareSeat },
  'DELETE /api/games/:game/seats/:seat/links/:link': { who: STAFF, before: spareSeat },
  'GET /api/campaigns/:game/callsigns': { who: [...COMMANDERS, 'recruit'] },
  'POST /api/campaigns/:game/claims': { who: ['recruit'], body: { unit: 'BRAVO', name: 'Second' } },
  'GET /api/campaigns/:game': { who: SEATED },
  'GET /api/campaigns/:game/revisions': { who: GM },
  'GET /api/campaigns/:game/view': { who: ONLOOKERS },
  'GET /api/campaigns/:game/orders': { who: ONLOOKERS },
  'PUT /api/campaigns/:game/orders/:unit': { who: COMMANDERS, body: { round, order } },
  'POST /api/campaigns/:game/orders': { who: COMMANDERS, body: { round, orders: [{ unit: 'ALPHA', order }] } },
  'POST /api/campaigns/:game/posts': { who: COMMANDERS, body: { round, text: 'ALPHA dig in' } },
  'POST /api/campaigns/:game/drawings': { who: COMMANDERS, body: { round, picture: hashOf(PICTURE) } },
  'GET /api/campaigns/:game/queries': { who: STAFF },
  'PATCH /api/campaigns/:game/queries': { who: STAFF, body: { round, ids: [], state: 'dismissed' } },
  'PUT /api/campaigns/:game/ready': { who: STAFF, body: { round, side: 'armco', battlegroup: 'North', ready: true } },
  'PATCH /api/campaigns/:game/settings': { who: GM, body: { fieldNames: { Handle: 'callsign' } } },
  'PUT /api/campaigns/:game/deadline': { who: GM, body: { round, deadline: '2999-01-01T00:00:00Z' } },
  'POST /api/campaigns/:game/commands': { who: GM, body: { round, commands: [{ type: 'narrate', text: 'Rain.' }] } },
  'POST /api/campaigns/:game/deployment': {
    who: COMMANDERS,
    before: async ({ command }) => void (await command({ type: 'move-unit', unit: 'ALPHA', to: 'A1' })),
    body: { round, command: { type: 'withdraw-units', units: ['ALPHA'] } },
  },
  'GET /api/campaigns/:game/notes': { who: GM },
  'PUT /api/campaigns/:game/notes': { who: GM, body: { notes: 'The mayor is the queen.' } },
  'GET /api/campaigns/:game/stances': { who: GM },
  'PATCH /api/campaigns/:game/stances': { who: GM, body: { stances: { ALPHA: { type: 'hold', places: [] } } } },
  'POST /api/campaigns/:game/forecast/events': { who: GM, body: { round, runs: 10 } },
  'POST /api/campaigns/:game/forecast': { who: GM, body: { round, runs: 10 } },
  'GET /api/campaigns/:game/draft': { who: GM },
  'PATCH /api/campaigns/:game/draft': { who: GM, body: { round, overrules: { ALPHA: { roll: 1 } } } },
  'POST /api/campaigns/:game/draft': { who: GM, body: { round } },
  'GET /api/campaigns/:game/draft/replay': { who: GM, before: drafted },
  'GET /api/campaigns/:game/draft/files/:file': { who: GM, before: drafted },
  'POST /api/campaigns/:game/publish': { who: GM, before: async (campaign) => ({ body: await drafted(campaign) }) },
  'POST /api/campaigns/:game/rollback': { who: GM, before: justPublished },
  'GET /api/campaigns/:game/rounds': { who: ONLOOKERS },
  'GET /api/campaigns/:game/rounds/:round/replay': { who: ONLOOKERS },
  'GET /api/campaigns/:game/rounds/:round/files/:file': { who: ONLOOKERS },
  'GET /api/campaigns/:game/rounds/:round/dispatches': { who: ONLOOKERS },
  'GET /api/campaigns/:game/rounds/:round/dispatches/:picture': { who: ONLOOKERS },
  'GET /api/campaigns/:game/units/:unit/record': { who: ONLOOKERS },
  'GET /api/campaigns/:game/export': { who: GM },
  'GET /api/campaigns/:game/season': { who: ONLOOKERS },
  'GET /api/campaigns/:game/payout': { who: GM },
  'PUT /api/campaigns/:game/payout': { who: GM, body: { rules: { kill: 2 } } },
  'GET /api/campaigns/:game/next': { who: GM },
  'POST /api/campaigns/:game/next': { who: GM, before: ended, query: '?preview=true', body: form({ file: SCENARIO }) },
  'GET /api/campaigns/:game/journal': { who: GM },
  'POST /api/campaigns/:game/discord/refusals': { who: GM, body: { resend: true } },
  'GET /api/campaigns/:game/discord': { who: GM },
  'PUT /api/campaigns/:game/discord': { who: GM, body: { channels: [], reports: [], staff: [], remindHours: 24 } },
};

const PLAYERS = ['player', 'rival'];
const AT_TABLE = [...HOST, ...PLAYERS, 'spectator'];
const ANYONE = [...AT_TABLE, 'outsider', 'nobody'];

/** These servers have no dealings with Discord, so it is stored and never called. */
const WEBHOOK = `https://discord.com/api/webhooks/${'1'.repeat(18)}/${'t'.repeat(20)}`;

/** The same for skirmishes. `before` is given the table, and the client that is about to succeed. What can be done only `once` is done by the first. */
const SKIRMISH_TABLE = {
  'GET /api/skirmishes': { who: HOST },
  'GET /api/skirmishes/:scenario/map': { who: HOST },
  'POST /api/balance': { who: HOST, query: '?games=1', body: form({ file: DUEL }) },
  'GET /api/tables': { who: ANYONE },
  'POST /api/tables': { who: HOST, body: { scenario: 'dust-direct-fire', opponent: 'screen' } },
  'POST /api/tables/import': { who: HOST, query: '?opponent=link', body: form({ file: DUEL }) },
  'GET /api/tables/:game': { who: AT_TABLE },
  'POST /api/tables/:game/commands': { who: PLAYERS, before: async (_, client) => onTurn(client, 'done') },
  'POST /api/tables/:game/undo': { who: PLAYERS, before: justMoved },
  'POST /api/tables/:game/links': { who: AT_TABLE, body: { role: 'spectator' } },
  'POST /api/tables/:game/rematch': { who: PLAYERS, before: finished },
  'POST /api/tables/:game/next': { who: PLAYERS, before: finished, file: `${DUEL}series: { next: dust-quick-battle }` },
  'GET /api/tables/:game/series': { who: AT_TABLE },
  'POST /api/tables/:game/claim': { who: PLAYERS, once: true, before: outwaited },
  'PUT /api/tables/:game/stand-in': { who: PLAYERS, once: true, body: { side: 'allies', level: 'easy' } },
  'DELETE /api/tables/:game/stand-in': { who: PLAYERS },
  'GET /api/tables/:game/talk': { who: AT_TABLE },
  'POST /api/tables/:game/talk': { who: PLAYERS, body: { text: 'Good luck.' } },
  'GET /api/tables/:game/notices': { who: PLAYERS },
  'PUT /api/tables/:game/notices': { who: PLAYERS, body: { webhook: WEBHOOK } },
  'POST /api/tables/:game/notices/code': { who: PLAYERS },
  'POST /api/tables/:game/notices/seen': { who: PLAYERS },
  'DELETE /api/tables/:game/notices': { who: PLAYERS },
  'GET /api/tables/:game/replay': { who: AT_TABLE },
  'GET /api/tables/:game/export': { who: AT_TABLE, before: finished },
};

/** The server's own settings are the host's alone. These go in order, on a server of their own, which has one backup. */
const HOST_TABLE = {
  'GET /api/host': () => undefined,
  'PUT /api/host/reach': ({ url }) => ({ reach: 'public', address: url }),
  'POST /api/host/check': () => undefined,
  'PUT /api/host/bot': () => ({ token: null }),
  'PATCH /api/host/backups': () => ({ daily: false }),
  'POST /api/host/backups': () => undefined,
  'POST /api/host/backups/import': ({ data }, backup) => form({ file: readFileSync(join(data, 'backups', backup)) }),
  'GET /api/host/backups/:backup': () => undefined,
  'POST /api/host/backups/:backup/restore': () => undefined,
  'DELETE /api/host/backups/:backup': () => undefined,
};

test("only the host may use the server's own routes", async () => {
  const server = await ownServer({ engine: 'SQLite' });
  const clients = { ...(await campaignOn(server)), nobody: new Client(server) };
  const { name: backup } = await server.host.call('POST', '/api/host/backups');
  for (const [name, bodyFor] of Object.entries(HOST_TABLE)) {
    const request = [...name.replace(':backup', backup).split(' '), bodyFor(server, backup)];
    for (const seat of [...SEATED, 'nobody'].filter((seat) => seat !== 'host'))
      expect((await clients[seat].send(...request)).status, `${name}: ${seat}`).toBe(seat === 'nobody' ? 401 : 403);
    const reply = await server.host.call(...request);
    if (typeof ROUTES[name].reply !== 'string') expect(ROUTES[name].reply.parse(reply)).toEqual(reply);
  }
});

async function onTurn(client, action) {
  const { revision, side } = await client.look();
  return { revision, line: `${side === 'allies' ? 'ABLE' : 'ANTON'} ${action}` };
}

async function justMoved({ player, rival }, client) {
  if (client === rival) await player.play('ABLE done');
  return { revision: (await client.play(client === rival ? 'ANTON move K2' : 'ABLE move B2')).revision };
}

async function outwaited({ id, player }) {
  await player.play('ABLE done');
  await player.server.context.database.change(id, (writer) => writeClaimTime(writer, id, '2000'));
}

async function finished({ player }) {
  if ((await player.look()).toAct !== null) await player.play('resign');
}

async function spareSeat(campaign) {
  const { seat, link } = await campaign.seat({ role: 'recruit', side: 'armco', battlegroup: 'North' });
  return { seat: seat.id, link: link.id };
}

async function ended({ gm, command }) {
  if (!(await gm.get('C')).result) await command({ type: 'end-campaign', winner: null, reason: 'Peace.' });
}

async function drafted({ gm, resolve }) {
  const open = (await gm.get('C')).round;
  return { round: open, draft: await resolve(open) };
}

async function justPublished({ gm, publish }) {
  const open = (await gm.get('C')).round;
  await publish(open);
  return { body: { round: open } };
}

onEachDatabase((shared) => {
  test('the table has every route that the server describes, and no other', async () => {
    const { paths } = await new Client(shared.server).get('/api/openapi.json');
    const served = Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ':$1')}`),
    );
    expect(served.sort()).toEqual(Object.keys({ ...TABLE, ...SKIRMISH_TABLE, ...HOST_TABLE }).sort());
  });

  test.each(Object.keys(SKIRMISH_TABLE))('%s', async (name) => {
    const { who, once, before, body, file, query = '' } = SKIRMISH_TABLE[name];
    const [method, pattern] = name.split(' ');
    const table = await tableOn(shared.server, file);
    const clients = { ...table, outsider: (await tableOn(shared.server)).player, nobody: new Client(shared.server) };
    const path = pattern.replace(':game', table.id).replace(':scenario', 'dust-direct-fire') + query;
    for (const seat of ANYONE.filter((seat) => !who.includes(seat))) {
      expect((await clients[seat].send(method, path, body)).status, seat).toBe(seat === 'nobody' ? 401 : 403);
    }
    for (const seat of once ? who.slice(0, 1) : who) {
      const reply = await clients[seat].call(method, path, (await before?.(table, clients[seat])) ?? body);
      if (typeof ROUTES[name].reply !== 'string') expect(ROUTES[name].reply.parse(reply)).toEqual(reply);
    }
  });

  test.each(Object.keys(TABLE))('%s', async (name) => {
    const { who, before, body, headers, query = '', picture = PICTURE } = TABLE[name];
    const [method, pattern] = name.split(' ');
    const campaign = await campaignOn(shared.server, { file: SCENARIO, picture });
    await campaign.gm.call('PATCH', 'C/draft', { round: 1, overrules: { RAIDER: { target: null } } });
    await campaign.publish();
    shared.outsider ??= (await campaignOn(shared.server)).gm;
    const clients = { ...campaign, outsider: shared.outsider, nobody: new Client(shared.server) };
    const { hash } = (await campaign.gm.get('C/view')).view.board.picture;

    const attempt = (seat, scene) => {
      const values = {
        game: campaign.id,
        unit: 'ALPHA',
        file: 'report.md',
        picture: 'planning.png',
        hash,
        pane: '0-0-0',
        ...scene,
        round: 1,
      };
      return clients[seat].send(
        method,
        pattern.replace(/:(\w+)/g, (_, key) => values[key]) + query,
        scene?.body ?? body,
        headers,
      );
    };
    const scene = await before?.(campaign);
    for (const seat of EVERYONE.filter((seat) => !who.includes(seat))) {
      expect((await attempt(seat, scene)).status, seat).toBe(seat === 'nobody' ? 401 : 403);
    }
    for (const seat of who) {
      const answer = await attempt(seat, await before?.(campaign));
      expect(answer.status, `${seat}: ${answer.body?.message}`).toBe(200);
      if (typeof ROUTES[name].reply !== 'string') expect(ROUTES[name].reply.parse(answer.body)).toEqual(answer.body);
    }
  });
});
