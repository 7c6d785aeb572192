import { AxeBuilder } from '@axe-core/playwright';
import { chromium, type Browser, type Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { findChromium } from '../../support/chromium.js';
import { startServer } from './server.ts';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1360, height: 850 } };
const NO_BROWSER = 'no Chromium or Chrome was found on PATH or in SANDTABLE_CHROMIUM';

interface Device {
  phone?: boolean;
  dark?: boolean;
  timeZone?: string;
  /** Without what a browser withholds from a page on plain HTTP, as on a LAN. */
  plainHttp?: boolean;
  /** As in Safari 16, and Firefox before 125. */
  noPopovers?: boolean;
}

interface Rig {
  server: Awaited<ReturnType<typeof startServer>>;
  /** Opens a URL in a window of its own, with no cookies. */
  open: (url: string, device?: Device) => Promise<Page>;
}

let shared: Browser | undefined;

/** One Chromium serves all the files that a worker runs, and ends with the worker. */
async function sharedBrowser(executablePath: string) {
  if (!shared?.isConnected()) shared = await chromium.launch({ executablePath });
  return shared;
}

async function openPage(browser: Browser, faults: string[], url: string, device: Device = {}) {
  const context = await browser.newContext({
    ...(device.phone ? PHONE : DESKTOP),
    colorScheme: device.dark ? 'dark' : 'light',
    locale: 'en-GB',
    timezoneId: device.timeZone ?? 'UTC',
    reducedMotion: 'reduce',
  });
  context.setDefaultTimeout(30_000);
  if (device.plainHttp) {
    await context.addInitScript('delete Navigator.prototype.clipboard; delete Crypto.prototype.randomUUID;');
  }
  if (device.noPopovers) {
    await context.addInitScript(
      "for (const verb of ['toggle', 'show', 'hide']) delete HTMLElement.prototype[verb + 'Popover'];",
    );
  }
  const page = await context.newPage();
  page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
  page.on('console', (message) => {
    // The browser logs every refusal by the server and every dropped line, which the page handles.
    const handled =
      /^Failed to load resource.*(status of 4|net::)/.test(message.text()) && message.location().url.includes('/api/');
    if (message.type() === 'error' && !handled) faults.push(`${message.text()} (${message.location().url})`);
  });
  await page.goto(url);
  return page;
}

/** Skips a test whose browser is `missing`, and says so. */
export function skipWithout({ task, skip }, missing: string) {
  if (process.env.CI) throw new Error(`A browser test cannot be skipped under CI, and ${missing}.`);
  process.stderr.write(`Skipped the browser test "${task.name}": ${missing}.\n`);
  return skip(missing);
}

/** A test with the real server, which has the demos, and a real browser. */
export function browserTest(title: string, body: (rig: Rig) => Promise<void>) {
  pagesTest(title, async (open) => body({ server: await startServer(), open }));
}

/** A test with a real browser. It fails on any error in a page's console. */
export function pagesTest(title: string, body: (open: Rig['open']) => Promise<void>) {
  test(title, async ({ task, skip, onTestFinished }) => {
    const executablePath = findChromium();
    if (!executablePath) return skipWithout({ task, skip }, NO_BROWSER);
    const browser = await sharedBrowser(executablePath);
    onTestFinished(async () => void (await Promise.all(browser.contexts().map((context) => context.close()))));
    const faults: string[] = [];
    try {
      await body((url, device) => openPage(browser, faults, url, device));
    } finally {
      expect.soft(faults, 'errors in the console').toEqual([]);
    }
  });
}

/** Fails on any serious or critical fault that axe finds, and on a page that is wider than its window. */
export async function expectAccessible(page: Page) {
  // The page has no frames, so axe need not open a second tab, nor describe what passed.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(
    serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`)),
  ).toEqual([]);
  const overflow = await page.evaluate(() =>
    [...document.querySelectorAll('html, main, .panel, .order-check')]
      .filter((box) => box.scrollWidth > box.clientWidth + 1)
      .map((box) => box.tagName),
  );
  expect(overflow, 'boxes that scroll sideways').toEqual([]);
}

/** Where a point of the map, in inches, is in the window. */
export async function pixelOf(page: Page, [x, y]: readonly number[]) {
  const canvas = page.locator('.map-surface canvas[data-viewport]');
  await canvas.waitFor();
  await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))));
  const [scale, left, top] = (await canvas.getAttribute('data-viewport')).split(' ').map(Number);
  const box = await canvas.boundingBox();
  return [box.x + (x - left) * scale, box.y + (y - top) * scale] as const;
}

/** Taps a point of the map, in inches: with a finger on a phone, and otherwise with the mouse. */
export async function tapMap(page: Page, point: readonly number[]) {
  const [x, y] = await pixelOf(page, point);
  if (await page.evaluate(() => navigator.maxTouchPoints > 0)) await page.touchscreen.tap(x, y);
  else await page.mouse.click(x, y);
}
