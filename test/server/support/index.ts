import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, onTestFinished } from 'vitest';
import { PictureReader } from '../../../src/platform/pictures/index.ts';
import { Pool } from '../../../src/platform/pool.ts';
import { startServer } from '../../../src/server/index.ts';
import { Client } from './client.ts';
import { emptyDatabase, ENGINES } from './database.ts';

export { Client, eventually } from './client.ts';

/** RAIDER is in ALPHA's sight and range, and LURKER far beyond anyone's. No dice can destroy a unit in the few rounds played. */
export const SCENARIO = `
ruleset: meta-campaign
title: Hill 203
map: { columns: 14, rows: 6 }
sides: [{ id: armco }, { id: raiders }]
types: { infantry: { fs: 60 } }
units:
  - { id: ALPHA, side: armco, type: infantry, at: B2, battlegroup: North }
  - { id: BRAVO, side: armco, type: infantry, at: A2, battlegroup: North }
  - { id: TANK, side: armco, type: main-battle-tank, at: A6, battlegroup: South }
  - { id: RAIDER, side: raiders, type: infantry, at: C2 }
  - { id: LURKER, side: raiders, type: infantry, at: N6 }
`;

export const HOLD = { type: 'hold' };
export const TO_A1 = { type: 'advance', path: [[6, 6]] };

export const PICTURE = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);
export const AS_PICTURE = { 'content-type': 'image/png' };

export function stoppedClock() {
  let time = new Date('2030-01-01T12:00:00Z');
  return Object.assign(() => time, { set: (text) => (time = new Date(text)) });
}

export function form(files) {
  const data = new FormData();
  for (const [name, contents] of Object.entries(files)) data.append(name, new Blob([contents]), name);
  return data;
}

/**
 * A thread takes seconds to load the source, and keeps nothing between tasks, so these servers borrow the same two.
 * A server in a process of its own uses its own.
 */
const workers = new Pool(new URL('../../../src/server/worker.ts', import.meta.url), 2);
const pictureReader = new PictureReader();
const forecaster = new Pool(new URL('../../../src/server/forecaster.ts', import.meta.url), 1);

async function serve(database, options = {}) {
  const warnings = [];
  const data = options.data ?? mkdtempSync(join(tmpdir(), 'sandtable-'));
  const server = await startServer({
    host: '127.0.0.1',
    port: 0,
    database,
    data,
    warn: (error) => warnings.push(error),
    ...options,
  });
  server.context.workers.run = (name, input) => workers.run(name, input);
  server.context.pictureReader.read = (request) => pictureReader.read(request);
  server.context.forecaster.run = (name, input) => forecaster.run(name, input);
  let closing;
  return {
    ...server,
    database,
    data,
    warnings,
    close: () => (closing ??= server.close().then(() => options.data ?? rmSync(data, { recursive: true }))),
    host: new Client(server, server.hostLink.split('#')[1]),
  };
}

/** A server for one test, on a database that is there or on a new one of an engine. */
export async function ownServer({ engine, database, ...options }) {
  const made = database ? null : await emptyDatabase(engine);
  if (made) onTestFinished(made.drop);
  const server = await serve(database ?? made.address, options);
  onTestFinished(server.close);
  return server;
}

/** Describes some tests once for each database. They share `shared.server`. */
export function onEachDatabase(tests) {
  describe.each(ENGINES)('on %s', (engine) => {
    const shared = { engine };
    let database;
    beforeAll(async () => {
      database = await emptyDatabase(engine);
      shared.server = await serve(database.address);
    });
    afterAll(async () => {
      await shared.server?.close();
      await database.drop();
    });
    tests(shared);
  });
}

/** A new campaign, with a client for each kind of seat. */
export async function campaignOn(server, files = { file: SCENARIO }) {
  const { id } = await server.host.call('POST', '/api/campaigns/import', form(files));
  const host = new Client(server, server.host.token, id);
  const seat = async (request) => {
    const invitation = await host.call('POST', 'G/seats', request);
    return Object.assign(new Client(server, invitation.link.token, id), invitation);
  };
  const gm = await seat({ role: 'gm' });
  return {
    id,
    host,
    seat,
    gm,
    taccom: await seat({ role: 'taccom', side: 'armco', battlegroup: 'North' }),
    player: await seat({ role: 'player', unit: 'ALPHA', name: 'First' }),
    recruit: await seat({ role: 'recruit', side: 'armco', battlegroup: 'North' }),
    friend: await seat({ role: 'spectator', side: 'armco' }),
    spectator: await seat({ role: 'spectator' }),
    resolve: async (round = 1) => (await gm.call('POST', 'C/draft', { round })).result.id,
    async publish(round = 1) {
      const { result } = await gm.call('POST', 'C/draft', { round });
      await gm.call('POST', 'C/publish', { round, draft: result.id });
    },
    command: async (...commands) => gm.call('POST', 'C/commands', { round: (await gm.get('C')).round, commands }),
  };
}
