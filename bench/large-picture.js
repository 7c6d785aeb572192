// A week of the real size on a picture 8,000 pixels square: the peak memory of drawing its maps, and what a phone is sent of it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import sharp from 'sharp';
import { Stream } from '../dist/index.js';
import { findChromium } from '../test/support/chromium.js';
import { bar, wait } from './support/measure.js';
import { realWeek } from './support/real-week.js';
import { inFolder, run, withServer } from './support/server.js';

const SIDE = 8000;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;

/** Mottled ground, as hard to compress as a painted map. */
function paintedMap(side = SIDE / 4) {
  const random = new Stream('picture');
  const pixels = Uint8Array.from(
    { length: side * side * 3 },
    (_, index) => [90, 110, 70][index % 3] + random.below(90),
  );
  const raw = { width: side, height: side, channels: 3 };
  return sharp(pixels, { raw }).resize(SIDE).jpeg({ quality: 88, optimiseCoding: false }).toBuffer();
}

/** The bytes of the picture that a player's first screen fetches. */
async function openOnPhone(link) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage(PHONE);
    const sizes = [];
    page.on('response', (response) => {
      if (response.url().includes('/pictures/')) sizes.push(Number(response.headers()['content-length']));
    });
    const pane = page.waitForResponse(/\/panes\//, { timeout: 120_000 });
    await page.goto(link);
    await pane;
    for (let had = 0; had < sizes.length; await page.waitForTimeout(2000)) had = sizes.length;
    return sizes.reduce((sum, size) => sum + size);
  } finally {
    await browser.close();
  }
}

const picture = await paintedMap();
const { scenario, orders } = await realWeek('v5');
console.log(`     the picture is a JPEG of ${megabytes(picture.length)}`);

const server = await withServer(async (host) => {
  const gm = await host.found(scenario, picture);
  await gm.file(orders);
  await gm.publish();
  const draw = (...paths) => wait(() => Promise.all(paths.map((path) => gm.send('GET', path))));
  const [first, second] = [await draw('/rounds/1/files/intentions.png'), await draw('/rounds/1/files/result.png')];
  const maps = await gm.dispatchMaps();
  await draw(...maps);
  console.log(`     the first map takes ${(first / 1000).toFixed(1)} s, and the next ${(second / 1000).toFixed(1)} s`);
  const { bytes } = await gm.send('GET', '/rounds/1/files/report.html');
  bar('report.html is under 3 MB', megabytes(bytes.length), bytes.length < 3e6);
  const sent = await openOnPhone((await gm.seat(scenario.units[0].id)).link);
  bar("a player's phone is sent under a tenth of the picture", megabytes(sent), sent < picture.length / 10);
  return maps.length + 4;
});
bar(
  `the server draws ${server.result} maps in under 800 MB`,
  `${server.megabytes.toFixed(0)} MB`,
  server.megabytes < 800,
);

const command = await inFolder((folder) => {
  writeFileSync(join(folder, 'map.jpg'), picture);
  writeFileSync(join(folder, 'week.json'), JSON.stringify({ ...scenario, map: { ...scenario.map, image: 'map.jpg' } }));
  return run(['resolve', join(folder, 'week.json'), '--report', join(folder, 'report')]);
});
bar('resolve --report stays under 800 MB', `${command.megabytes.toFixed(0)} MB`, command.megabytes < 800);
