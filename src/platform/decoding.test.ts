import { loadImage } from '@napi-rs/canvas';
import { describe, expect, test, vi } from 'vitest';
import { measurePicture } from '../formats/picture.ts';
import { blank } from '../render/easel.ts';
import { MapPainter, PanedPicture } from '../render/index.ts';
import { sceneOf } from '../render/testing/scenes.ts';
import { cutPicture, expectSound, shrunk } from './decoding.ts';
import { nodeEasel, painterFor } from './painters.ts';
import { cutShort, pictureOf, speckled, wideMap } from './testing/pictures.ts';

describe.each(['png', 'jpeg', 'webp', 'gif'])('a %s', (format) => {
  test('is taken whole, and refused if it is cut short or overwritten', async () => {
    const bytes = await speckled().toFormat(format).toBuffer();
    await expectSound(bytes);
    // A lossy WebP has no check on its data: overwritten, it is still a picture that can be drawn.
    const overwritten = format === 'webp' ? [] : [Buffer.from(bytes).fill(0xff, 900, bytes.length >> 1)];
    for (const damaged of [cutShort(bytes), ...overwritten]) {
      expect(measurePicture(damaged).width).toBe(200);
      await expect(expectSound(damaged)).rejects.toThrow(/damaged or cut short/);
    }
  });
});

test('a JPEG with stray bytes between its parts, as some cameras write, is taken', async () => {
  const bytes = await speckled().jpeg().toBuffer();
  const scan = bytes.indexOf(Buffer.of(0xff, 0xda));
  await expect(
    expectSound(Buffer.concat([bytes.subarray(0, scan), Buffer.of(1, 2, 3), bytes.subarray(scan)])),
  ).resolves.toBeUndefined();
});

const scene = sceneOf({ columns: 7, rows: 3, image: 'map' });
const [ACROSS, DOWN] = [84, 36];

function painted(painter, scale, origin = [0, 0]) {
  const [width, height] = [Math.min(700, ACROSS * scale), Math.min(300, DOWN * scale)];
  const context = blank(nodeEasel, width, height);
  painter.paint(context, scene, { scale, origin, width, height, ratio: 1 });
  return context.getImageData(0, 0, width, height).data;
}

const furthestApart = (one, other) =>
  one.reduce((most, value, index) => Math.max(most, Math.abs(value - other[index])), 0);

test('a map in panes looks as it does whole, with no seam, from near and far', async () => {
  const wave = (along) => 128 + 100 * Math.sin(along / 60);
  const bytes = await pictureOf(2101, 901, (x, y) => [wave(x), wave(y), wave(x + y)])
    .png()
    .toBuffer();
  const whole = await loadImage(bytes);
  const paned = await painterFor(scene, { map: { type: 'image/png', base64: bytes.toString('base64') } });
  for (const [scale, origin] of [[4], [8], [23.3, [11, 13]], [90, [17, 19]]]) {
    const wanted = painted(new MapPainter(nodeEasel, { picture: () => whole }), scale, origin);
    expect(furthestApart(painted(paned, scale, origin), wanted), `at ${scale} pixels an inch`).toBeLessThan(30);
  }
});

test('only the panes that are shown are asked for, and the map sharpens as they come', async () => {
  const cut = await cutPicture(await wideMap());
  const arrived = new Map();
  const pane = vi.fn((name) => arrived.get(name));
  const backdrop = new PanedPicture(cut, pane);
  const painter = new MapPainter(nodeEasel, { backdrop: () => backdrop });
  const corner = () => painted(painter, 100, [1, 1]).subarray(0, 3);
  expect(corner()[0]).toBeLessThan(190);
  const asked = new Set(pane.mock.calls.flat());
  expect([...asked]).toEqual(['0-0-0', '3-0-0']);
  for (const name of asked) arrived.set(name, await loadImage(Buffer.from(cut.panes[name])));
  expect(furthestApart(corner(), [200, 0, 0])).toBeLessThan(5);
});

test("panes keep a picture's clear parts, and the way up that its camera gave it", async () => {
  const withAlpha = (alpha) =>
    pictureOf(600, 40, (x) => [9, 9, 9, x < 20 ? alpha : 255])
      .png()
      .toBuffer();
  expect((await cutPicture(await withAlpha(0))).type).toBe('image/webp');
  expect((await cutPicture(await withAlpha(255))).type).toBe('image/jpeg');
  const turned = await cutPicture(
    await pictureOf(600, 40, () => [9, 9, 9])
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer(),
  );
  expect([turned.width, turned.height, measurePicture(turned.panes['0-0-1']).width]).toEqual([40, 600, 40]);
});

test("a large story's picture is shrunk for a page to carry", async () => {
  const bytes = await speckled(1500).png().toBuffer();
  const small = Buffer.from((await shrunk({ type: 'image/png', bytes })).base64, 'base64');
  expect(measurePicture(small).width).toBe(1200);
  expect(small.length).toBeLessThan(bytes.length / 4);
});
