// What a frame costs in Chromium while the map zooms, with 2,000 tokens and with none.
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { build } from 'vite';
import { findChromium } from '../test/support/chromium.js';

const BAR = 2;

const [{ output }] = await build({
  configFile: false,
  logLevel: 'error',
  build: {
    write: false,
    lib: {
      entry: fileURLToPath(new URL('../src/render/index.ts', import.meta.url)),
      name: 'render',
      formats: ['iife'],
    },
  },
});

/** Runs in the page. Reading a pixel back makes each frame's drawing finish inside its own timing. */
async function measure() {
  const { MapPainter, browserEasel } = globalThis.render;
  const [width, height, columns, rows] = [1280, 800, 60, 40];
  const tiles = Array.from({ length: columns * rows }, (_, tile) => tile);
  const grid = { shape: 'square', columns, rows, size: 12, labels: 'letters' };
  const terrain = {
    woods: tiles.filter((tile) => (tile >> 1) % 13 === 0),
    water: tiles.filter((tile) => tile % columns === 30),
  };
  const empty = {
    board: { grid, theme: 'temperate', terrain, walls: [], doors: [], places: [] },
    looks: { woods: 'woods', water: 'water' },
    sides: ['friend', 'hostile'].map((frame) => ({ id: frame, name: frame, frame })),
    tokens: [],
    fixtures: [],
    marks: [],
    openDoors: [],
  };
  const tokens = tiles.slice(200, 2200).map((tile) => ({
    id: `U${tile}`,
    side: tile % columns < 30 ? 'friend' : 'hostile',
    symbol: ['infantry', 'armour', 'artillery'][tile % 3],
    at: [(tile % columns) * 12 + 6, Math.floor(tile / columns) * 12 + 6],
    size: 4.5,
    facing: 'E',
    health: { now: 1 + (tile % 6), full: 6 },
  }));

  const context = browserEasel.canvas(width, height).getContext('2d');
  const inAndOut = Array.from({ length: 60 }, (_, frame) => 1.6 * 1.06 ** (30 - Math.abs(frame - 30)));
  const sweep = (painter, scene) => {
    const start = performance.now();
    for (const scale of inAndOut) {
      const origin = [360 - width / 2 / scale, 240 - height / 2 / scale];
      painter.paint(context, scene, { scale, origin, width, height, ratio: 1 });
      context.getImageData(0, 0, 1, 1);
    }
    return (performance.now() - start) / inAndOut.length;
  };
  const runs = [empty, { ...empty, tokens }].map((scene) => ({
    scene,
    painter: new MapPainter(browserEasel, { redraw() {} }),
    times: [],
  }));
  for (let round = 0; round < 9; round++) for (const run of runs) run.times.push(sweep(run.painter, run.scene));
  // The first rounds paint the ground, which would flatter the ratio.
  return runs.map(({ times }) => times.slice(4).sort((a, b) => a - b)[2]);
}

const executablePath = findChromium();
if (!executablePath) throw new Error('No Chromium or Chrome was found on PATH or in SANDTABLE_CHROMIUM.');
const browser = await chromium.launch({ executablePath });
try {
  const page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });
  const [empty, crowded] = await page.evaluate(measure);
  const ratio = crowded / empty;
  console.log(`A zoom frame: ${empty.toFixed(1)} ms empty, ${crowded.toFixed(1)} ms with 2,000 tokens.`);
  console.log(`That is ${ratio.toFixed(2)} times; the bar is ${BAR}.`);
  if (ratio > BAR) process.exitCode = 1;
} finally {
  await browser.close();
}
