// What a key costs a player's page in Chromium while an order is typed, with the side's 374 other orders in and with none.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { labelAt } from '../dist/index.js';
import { findChromium } from '../test/support/chromium.js';
import { EDITIONS, marchesOverTheRiver, realWeek } from './support/real-week.js';
import { median } from './support/measure.js';
import { atMost } from './support/turns.js';

const COMMAND = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const [WARM_UP, RUNS] = [1, 3];

/** Starts a campaign with some orders in, and returns the link of one unit's player. */
async function seatIn({ url, link }, scenario, orders, unit) {
  const post = async (path, body) => {
    const json = !(body instanceof FormData);
    const headers = {
      authorization: `Bearer ${link.split('#')[1]}`,
      ...(json && { 'content-type': 'application/json' }),
    };
    const response = await fetch(`${url}/api/${path}`, {
      method: 'POST',
      headers,
      body: json ? JSON.stringify(body) : body,
    });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
  const form = new FormData();
  form.append('file', new Blob([JSON.stringify(scenario)]), 'week.json');
  const { id } = await post('campaigns/import', form);
  if (orders.length > 0)
    await post(`campaigns/${id}/orders`, { round: 1, orders: orders.map((order) => ({ unit: order.unit, order })) });
  return (await post(`games/${id}/seats`, { role: 'player', unit })).link.url;
}

/** Opens the order box. Typing gives the processor time of the page's main thread for each key, with its frame drawn. */
async function openBox(browser, link) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  page.setDefaultTimeout(120_000);
  await page.goto(link);
  await page.getByRole('button', { name: 'Type it' }).click();
  const box = page.getByLabel('Type the order');
  const tools = await page.context().newCDPSession(page);
  await tools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const drawn = () =>
    page.evaluate(() => new Promise((done) => globalThis.requestAnimationFrame(() => setTimeout(done))));
  const busy = async () =>
    (await tools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const type = async (text) => {
    await box.fill('');
    await drawn();
    const before = await busy();
    for (const key of text) {
      await page.keyboard.type(key);
      await drawn();
    }
    const spent = (await busy()) - before;
    await page.locator('.order-summary').waitFor();
    return (1000 * spent) / text.length;
  };
  return { page, type, times: [] };
}

async function measure(browser, server, edition) {
  const { scenario, game, orders } = await realWeek(edition);
  const { units, sides, board } = game.state;
  const ours = orders.filter(({ unit }) => units[unit].side === sides[0].id);
  const own = ours.find(({ type }) => type === 'advance');
  // Of those who move, one in five is on a long march.
  const marches = new Map(marchesOverTheRiver(game.state).map((order) => [order.unit, order]));
  const others = ours
    .filter((order) => order !== own)
    .map((order, index) => (order.path && index % 5 === 0 ? marches.get(order.unit) : order));

  const boxes = [];
  for (const given of [[], others]) boxes.push(await openBox(browser, await seatIn(server, scenario, given, own.unit)));
  const text = `advance to ${labelAt(board.grid, own.path[0])} facing east`;
  for (let run = 0; run < WARM_UP + RUNS; run++) for (const box of boxes) box.times.push(await box.type(text));
  const [none, all] = boxes.map(({ times }) => median(times.slice(WARM_UP)));
  atMost(1.5, `${edition}: a key with ${others.length} other orders in, against none`, all, none);
  for (const { page } of boxes) await page.close();
}

const executablePath = findChromium();
if (!executablePath) throw new Error('No Chromium or Chrome was found on PATH or in SANDTABLE_CHROMIUM.');
const browser = await chromium.launch({ executablePath });
const data = mkdtempSync(join(tmpdir(), 'sandtable-'));
const child = spawn(process.execPath, [COMMAND, 'serve', '--port', '0', '--json', '--data', data], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
const exited = once(child, 'exit');
try {
  const server = JSON.parse((await once(child.stdout, 'data', { signal: AbortSignal.timeout(120_000) }))[0]);
  for (const edition of EDITIONS) await measure(browser, server, edition);
} finally {
  child.kill();
  await Promise.all([exited, browser.close()]);
  rmSync(data, { recursive: true, force: true });
}
