import { execFileSync, spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { readSave, Stream, verify } from '../../src/kernel/index.ts';
import { metaCampaign } from '../../src/rulesets/meta-campaign/index.ts';
import { Database } from '../../src/server/storage/database.ts';
import { COMMAND, workspace } from '../support/cli.ts';
import { sample } from '../support/sample.ts';
import { emptyDatabase, ENGINES, runOn } from './support/database.ts';
import { campaignOn, HOLD, SCENARIO } from './support/index.ts';
import { serve } from './support/process.ts';

/** SQLite is written by the process that dies, so it gets the most. SANDTABLE_TEST_KILLS sets both. */
const KILLS = { SQLite: sample(8, 100), PostgreSQL: sample(4, 12) };
const killsOn = (engine) => Number(process.env.SANDTABLE_TEST_KILLS ?? KILLS[engine]);
/** Starting a server is most of the cost, so the kills are shared among campaigns that run side by side. */
const SEEDS = ['north', 'east', 'south', 'west'];

/** Nobody is in range, so every unit lives to take orders. */
const QUIET_FRONT = SCENARIO.replace('at: C2', 'at: N1');
const UNITS = ['ALPHA', 'BRAVO', 'TANK', 'RAIDER', 'LURKER'];

/** Sends orders and publishes rounds until the server dies, and notes all that it is told. */
class Traffic {
  /** The latest row acknowledged, by round and unit. */
  rows = new Map();
  /** Requests that were never answered. */
  doubtful = [];
  published = [];
  sent = 0;

  constructor(gm) {
    this.gm = gm;
  }

  async file(request) {
    const answer = await this.gm.send('POST', 'C/orders', request);
    expect(answer.body.error ?? 'taken').toMatch(/^(taken|wrong-round)$/);
    for (const row of answer.body.rows ?? []) this.rows.set(`${row.round} ${row.unit}`, row);
  }

  async order(unit, round) {
    const key = `Order ${++this.sent}`;
    const request = { round, key, orders: [{ unit, order: { unit, ...HOLD, rp: key } }] };
    this.doubtful.push(request);
    await this.file(request);
    this.doubtful.splice(this.doubtful.indexOf(request), 1);
  }

  /** `reach` is told of each step as it begins. */
  async play(reach) {
    for (let { round } = await this.gm.get('C'); ; round++) {
      reach('orders');
      await Promise.all(UNITS.map((unit) => this.order(unit, round).then(() => this.order(unit, round))));
      reach('draft');
      const { result } = await this.gm.call('POST', 'C/draft', { round });
      reach('publish');
      const publishing = this.gm.send('POST', 'C/publish', { round, draft: result.id }).then(({ status, body }) => {
        expect(body.error ?? 'published').toMatch(/^(published|out-of-date)$/);
        if (status === 200) this.published.push(round);
        else round--;
      });
      await Promise.all([publishing, this.order('ALPHA', round + 1)]);
    }
  }
}

/** Reads the tables as a crash left them. */
async function expectNothingLost(address, { rows, published }) {
  const database = await Database.open(address);
  const read = (table, order) => database.reader.selectFrom(table).selectAll().orderBy(order).execute();
  const [[game], rounds, orders, feeds, changes] = await Promise.all([
    read('games', 'id'),
    read('rounds', 'round'),
    read('orders', 'round'),
    read('feeds', 'viewer'),
    read('changes', 'id'),
  ]).finally(() => database.close());

  const stored = new Map(orders.map(({ round, unit, data }) => [`${round} ${unit}`, JSON.parse(data)]));
  for (const [name, row] of rows) {
    if (!(stored.get(name)?.revision > row.revision)) expect(stored.get(name), name).toEqual(row);
  }
  const finished = Array.from({ length: game.round - 1 }, (_, index) => index + 1);
  expect(finished).toEqual(expect.arrayContaining(published));
  expect(
    rounds.map(({ round, published_at, entries }) => [round, Boolean(published_at), JSON.parse(entries).length]),
  ).toEqual([...finished.map((round) => [round, true, 1]), [game.round, false, 0]]);
  const notifications = feeds.find(({ viewer }) => viewer === '@outbox')?.latest ?? 0;
  expect(notifications).toBe(finished.length);
  const told = changes.map(({ viewer, data }) => ({ viewer, ...JSON.parse(data) }));
  const openings = told.filter(({ viewer, type }) => viewer === 'armco' && type === 'round');
  expect(openings.map(({ round }) => round - 1)).toEqual(finished);
}

/** Runs a campaign through some kills, and counts what was done meanwhile. */
async function killRepeatedly(engine, seed, kills) {
  const { folder } = workspace();
  const { address, drop } = await emptyDatabase(engine);
  onTestFinished(drop);
  let server = await serve(folder, '--database', address);
  const traffic = new Traffic((await campaignOn(server, { file: QUIET_FRONT })).gm);
  const random = new Stream(seed);
  const lasted = { orders: 50, draft: 20, publish: 20 };

  for (let kill = 0; kill < kills; kill++) {
    // Each kill falls at a random part of the time that its step last took, so that it suits any machine.
    const [target, part] = [random.pick(['orders', 'orders', 'draft', 'publish', 'publish']), random.fraction()];
    let turns = target === 'publish' ? 1 + random.below(3) : 1;
    let step, killed;
    const reach = (name) => {
      if (step && !killed) lasted[step.name] = Math.min(performance.now() - step.began, 500);
      step = { name, began: performance.now() };
      if (name === target && --turns === 0) killed = sleep(part * lasted[name]).then(() => server.stop('SIGKILL'));
    };
    await expect(traffic.play(reach)).rejects.toThrow(/fetch failed|terminated/);
    expect(await killed).toEqual([null, 'SIGKILL']);

    server = await serve(folder, '--database', address);
    await expectNothingLost(address, traffic);
    traffic.gm = traffic.gm.at(server);
    for (const request of traffic.doubtful.splice(0)) await traffic.file(request);
  }

  const save = readSave(await traffic.gm.get('C/export'));
  expect(verify(metaCampaign, save)).toMatchObject({ ok: true, commands: save.rounds.length - 1 });
  for (const { round, entries } of save.rounds.slice(0, -1)) {
    const acknowledged = UNITS.map((unit) => traffic.rows.get(`${round} ${unit}`).order);
    expect(entries[0].command.orders).toEqual(expect.arrayContaining(acknowledged));
  }
  await server.stop('SIGTERM');
  return { seed, kills, orders: traffic.sent, rounds: save.rounds.length - 1, acknowledged: traffic.published.length };
}

test.each(ENGINES)(
  'a server on %s that is killed again and again loses nothing and does nothing twice',
  { timeout: 3_600_000 },
  async (engine) => {
    const kills = Math.ceil(killsOn(engine) / SEEDS.length);
    const tallies = await Promise.all(SEEDS.map((seed) => killRepeatedly(engine, seed, kills)));
    console.info(engine, JSON.stringify(tallies));
    if (killsOn(engine) >= 100) for (const { rounds } of tallies) expect(rounds).toBeGreaterThan(1);
  },
);

test.runIf(spawnSync('prlimit').status === 0)(
  'a server that has no room to start says so, and starts when it has',
  async () => {
    const { folder } = workspace();
    const withRoom = (bytes) =>
      spawnSync('prlimit', [`--fsize=${bytes}`, process.execPath, ...COMMAND, 'serve', '--port', '0', '--demo'], {
        cwd: folder,
        timeout: 60_000,
        encoding: 'utf8',
      });
    const said = {
      status: 2,
      stderr: expect.stringMatching(/^sandtable: The disk is full.*Make room, and start again\.\n$/),
    };
    // With no room for the file, for its log's index, for its tables, and for the demo.
    for (const bytes of [0, 20_000, 60_000, 500_000]) expect(withRoom(bytes), `${bytes} bytes`).toMatchObject(said);
    expect((await (await serve(folder, '--demo')).host.get('/api/session')).games).toHaveLength(2);
  },
);

// Linux's prlimit changes a running process's limits.
test.runIf(spawnSync('prlimit').status === 0)(
  'a server whose files cannot grow says so, and carries on when they can',
  async () => {
    const { folder, path } = workspace();
    const server = await serve(folder, '--data', '.');
    const { gm, player, resolve } = await campaignOn(server);
    const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
    await player.order('ALPHA', HOLD);
    const publication = { round: 1, draft: await resolve() };

    // The next write is torn in the middle of a page.
    limitFiles(statSync(path('sandtable.db-wal')).size + 1000);
    const full = { error: 'disk-full', message: expect.stringMatching(/disk is full.*not saved/) };
    expect((await player.order('ALPHA', { type: 'dig-in' })).body).toEqual(full);
    expect(await gm.fails('POST', 'C/publish', publication)).toEqual(full);
    expect(await player.get('C/orders')).toMatchObject({ round: 1, rows: [{ revision: 1, order: HOLD }] });

    limitFiles('unlimited');
    expect(await gm.call('POST', 'C/publish', publication)).toEqual({ round: 2 });
    expect(verify(metaCampaign, readSave(await gm.get('C/export')))).toMatchObject({ ok: true, commands: 1 });
    await server.stop('SIGKILL');
    expect(await runOn(path('sandtable.db'), 'pragma integrity_check')).toEqual([{ integrity_check: 'ok' }]);
    expect(await runOn(path('sandtable.db'), 'select round from games')).toEqual([{ round: 2 }]);
  },
);
