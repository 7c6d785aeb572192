import { launch } from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { findFirefox } from '../support/chromium.js';
import { skipWithout } from './support/index.ts';
import { RIDGE, storedOrders, tile } from './support/ridge.ts';
import { startServer } from './support/server.ts';

const NO_FIREFOX = 'no Firefox was found on PATH or in SANDTABLE_FIREFOX';

/** Playwright drives only a Firefox of its own making. Puppeteer drives a stock one, over WebDriver BiDi. */
async function openFirefox(executablePath, faults) {
  const browser = await launch({ browser: 'firefox', executablePath, timeout: 120_000 });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await page.setViewport({ width: 1360, height: 850 });
  return page;
}

test('in Firefox a player claims a callsign, orders, and reads what happened', async (context) => {
  const executablePath = findFirefox();
  if (!executablePath) return skipWithout(context, NO_FIREFOX);
  const faults = [];
  const [server, page] = await Promise.all([startServer(), openFirefox(executablePath, faults)]);
  const holding = (tag, words) => page.locator(`::-p-xpath(//${tag}[contains(., "${words}")])`);
  const press = (tag, words) => holding(tag, words).click();
  const see = (words) => holding('body', words).wait();

  const ridge = await server.campaign(RIDGE);
  await page.goto(await ridge.invite({ role: 'recruit', side: 'armco', battlegroup: 'Anvil' }));
  await press('label', 'ALPHA');
  await press('button', 'Claim ALPHA');
  await press('a', 'Go to my unit');

  const canvas = await page.waitForSelector('.map-surface canvas[data-viewport]');
  await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))));
  const [scale, left, top] = (await canvas.evaluate((node) => node.dataset.viewport)).split(' ').map(Number);
  const [box, [x, y]] = [await canvas.boundingBox(), tile('C3')];
  await page.mouse.click(box.x + (x - left) * scale, box.y + (y - top) * scale);
  await press('label', 'Advance');
  await see('100% to hurt it');
  await press('button', 'Send order');
  await see('Received');
  expect((await storedOrders(ridge)).ALPHA).toMatchObject({ type: 'advance', path: [tile('C3')] });

  await ridge.publish();
  await holding('*[@role="tab"][@aria-selected="true"]', 'Last round').wait();
  await page.locator('::-p-text(Fired on R1)').click();
  await see('d6 rolls');
  expect(faults).toEqual([]);
});
