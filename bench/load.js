// 1,000 players of one side, each with a live stream open, send an order apiece within ten seconds, while the GM resolves the
// round of 2,000 units again and again. The server is the real command, in a process of its own, on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { batches } from '../dist/server/storage/tables.js';
import { emptyDatabase, ENGINES } from '../test/server/support/empty-database.js';
import { largeCampaign, legalOrdersFor } from './support/large-campaign.js';
import { bar, median, percentile } from './support/measure.js';

const PLAYERS = 1000;
const WINDOW_MILLISECONDS = 10_000;
const RESOLVING_AT = [1000, 3000, 5000, 7000, 9000];
const PATIENCE_MILLISECONDS = 120_000;
const COMMAND = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const COUNTER = new URL('support/count-statements.js', import.meta.url).href;

const { scenario, game } = await largeCampaign(2000);
const allOrders = legalOrdersFor(game.state);
const orders = allOrders.filter(({ unit }) => game.state.units[unit].side === 'armco').slice(0, PLAYERS);

/** Each request has a connection of its own, as it would from a phone. */
async function open(url, token, method = 'GET', body = undefined) {
  const headers = { authorization: `Bearer ${token}`, ...(body && { 'content-type': 'application/json' }) };
  const sent = request(url, { method, headers, agent: false, timeout: PATIENCE_MILLISECONDS });
  sent.on('timeout', () => sent.destroy(new Error('No answer.'))).end(body && JSON.stringify(body));
  return (await once(sent, 'response'))[0];
}

async function call(...args) {
  const response = await open(...args);
  const reply = JSON.parse(Buffer.concat(await response.toArray()));
  if (response.statusCode !== 200) throw new Error(reply.message);
  return reply;
}

/** Makes the campaign, files the GM's orders, and seats and connects the players. Only the first keeps what it hears. */
async function muster(url, host) {
  const body = new FormData();
  body.append('file', new Blob([JSON.stringify(scenario)]), 'load.json');
  const upload = { method: 'POST', body, headers: { authorization: `Bearer ${host}` } };
  const { id } = await (await fetch(`${url}/api/campaigns/import`, upload)).json();
  const campaign = `${url}/api/campaigns/${id}`;
  const rest = allOrders.filter((order) => !orders.includes(order)).map((order) => ({ unit: order.unit, order }));
  await call(`${campaign}/orders`, host, 'POST', { round: 1, orders: rest });

  const players = orders.map((order) => ({ order, bytes: 0, heard: [] }));
  for (const some of batches(players, 100))
    await Promise.all(
      some.map(async (player) => {
        const seat = { role: 'player', unit: player.order.unit };
        player.token = (await call(`${url}/api/games/${id}/seats`, host, 'POST', seat)).link.token;
      }),
    );
  for (const some of batches(players, 100))
    await Promise.all(
      some.map(async (player) => {
        const stream = await open(`${url}/api/games/${id}/events`, player.token);
        stream
          .on('error', () => null)
          .on('data', (chunk) => {
            player.bytes += chunk.length;
            if (player === players[0]) player.heard.push(chunk);
          });
      }),
    );
  return { campaign, players };
}

/** Time runs from when a request was due, so that a late start on this side is not hidden. */
async function timed(due, work) {
  await sleep(due - performance.now());
  const failure = await work().then(() => null, String);
  return { due, done: performance.now(), failure };
}

/** How many streams have carried every order, once they all have or time is up. */
async function caughtUp(players) {
  for (const deadline = performance.now() + PATIENCE_MILLISECONDS; ; await sleep(250)) {
    const text = String(Buffer.concat(players[0].heard)).replace(/^:\n\n/gm, '');
    const whole = new Set(text.match(/"unit":"[^"]+","side"/g)).size === PLAYERS && text.endsWith('\n\n');
    const count = whole ? players.filter(({ bytes }) => bytes >= Buffer.byteLength(text)).length : 0;
    if (count === PLAYERS || performance.now() > deadline) return count;
  }
}

/** Milliseconds of processor time that a process's main thread has had, where the system tells. */
function busyTime(pid) {
  const path = `/proc/${pid}/task/${pid}/stat`;
  const fields = existsSync(path) ? readFileSync(path, 'utf8').split(') ')[1].split(' ') : [];
  return (Number(fields[11]) + Number(fields[12])) * 10;
}

/** What a server has sent to PostgreSQL since it was last asked. */
async function counted(server) {
  server.send('count');
  return (await once(server, 'message'))[0];
}

function tellCounts({ statements, locks, lockMilliseconds, longestLock }) {
  const held = `held for ${lockMilliseconds.toFixed(0)} ms in all and ${longestLock.toFixed(0)} ms at most`;
  console.log(`     ${(statements / PLAYERS).toFixed(2)} statements an order; ${locks} locks, ${held}`);
}

/** Orders that arrive together share their statements, so only one that comes alone has a count that load does not change. */
async function countAlone(server, campaign, { order, token }) {
  await counted(server);
  await call(`${campaign}/orders/${order.unit}`, token, 'PUT', {
    round: 1,
    key: 'alone',
    order: { ...order, rp: 'Again.' },
  });
  const { underLock } = await counted(server);
  bar('round trips while an order holds the lock, at most 4', underLock, underLock <= 4);
}

async function measure(engine, server) {
  const { pid, stdout } = server;
  const { url, link } = JSON.parse(
    (await once(stdout, 'data', { signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) }))[0],
  );
  const host = link.split('#')[1];
  const { campaign, players } = await muster(url, host);
  await counted(server);
  const [start, busyBefore] = [performance.now() + 100, busyTime(pid)];
  const send = ({ order, token }, index) =>
    timed(start + (index * WINDOW_MILLISECONDS) / PLAYERS, () =>
      call(`${campaign}/orders/${order.unit}`, token, 'PUT', { round: 1, key: 'first', order }),
    );
  const resolve = (at) => timed(start + at, () => call(`${campaign}/draft`, host, 'POST', { round: 1 }));
  const [sent, drafts] = await Promise.all([Promise.all(players.map(send)), Promise.all(RESOLVING_AT.map(resolve))]);
  const streams = await caughtUp(players);
  const busy = busyTime(pid) - busyBefore;
  const counts = await counted(server);

  const stored = new Map((await call(`${campaign}/orders`, host)).rows.map(({ unit, order }) => [unit, order]));
  const kept = orders.filter(
    (order, index) => !sent[index].failure && isDeepStrictEqual(stored.get(order.unit), order),
  );
  const waits = (requests) => requests.map(({ due, done }) => done - due);
  const during = sent.filter(({ due, done }) => drafts.some((draft) => due < draft.done && done > draft.due));
  console.log(
    `     ${engine}: median ${median(waits(sent)).toFixed(0)} ms; a draft ${median(waits(drafts)).toFixed(0)} ms`,
  );
  if (busy) console.log(`     the server's main thread worked for ${busy} ms; load average ${loadavg()[0].toFixed(1)}`);
  if (counts.statements > 0) tellCounts(counts);
  const failure = [...sent, ...drafts].find((request) => request.failure)?.failure;
  bar('orders acknowledged and stored', failure ?? kept.length, kept.length === PLAYERS && !failure);
  bar('streams that carried every order', streams, streams === PLAYERS);
  for (const [label, requests] of [
    ['all orders', sent],
    [`the ${during.length} sent while a round resolved`, during],
  ]) {
    const slow = percentile(waits(requests), 0.99);
    bar(`99th percentile of ${label} under 250 ms`, `${slow.toFixed(0)} ms`, slow < 250);
  }
  if (counts.statements > 0) await countAlone(server, campaign, players[0]);
}

for (const engine of ENGINES) {
  const { address, drop } = await emptyDatabase(engine);
  const args = ['--import', COUNTER, COMMAND, 'serve', '--port', '0', '--json', '--database', address];
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
  const exited = once(server, 'exit');
  try {
    await measure(engine, server);
  } finally {
    server.kill();
    await exited;
    await drop();
  }
}
if (ENGINES.length === 1) console.log('     Set SANDTABLE_TEST_POSTGRES to measure PostgreSQL too.');
