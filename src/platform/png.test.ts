import { createCanvas, ImageData, loadImage } from '@napi-rs/canvas';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { inspectPicture } from '../formats/picture.ts';
import { InputError } from '../kernel/index.ts';
import { keyOf } from '../render/sheet/key.ts';
import { at, sceneOf, token } from '../render/testing/scenes.ts';
import { finishedPng, scenePng } from './png.ts';

const small = (rest = {}, map = {}) => sceneOf({ columns: 4, rows: 3, ...map }, rest);

async function opened(png) {
  const image = await loadImage(png);
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return context;
}

function pngOf(data, width, height) {
  const context = createCanvas(width, height).getContext('2d');
  context.putImageData(new ImageData(data, width, height), 0, 0);
  return finishedPng(context);
}

const middleOf = (context) => [
  ...context.getImageData(context.canvas.width / 2 + 9, context.canvas.height / 2 + 9, 1, 1).data,
];

test('another decoder reads back exactly what was encoded', async () => {
  const data = Uint8ClampedArray.from({ length: 7 * 5 * 4 }, (_, index) =>
    index % 4 === 3 ? 255 : (index * 97) % 256,
  );
  expect([
    ...(await sharp(await pngOf(data, 7, 5))
      .raw()
      .toBuffer()),
  ]).toEqual([...data]);
});

test('the title is written, accented letters too', async () => {
  const inks = [];
  for (const title of ['', 'A', 'Ł', 'Ő']) {
    const { data } = (await opened(await scenePng(small({ title }), { width: 560 }))).getImageData(40, 10, 200, 40);
    inks.push(data.filter((value, index) => index % 4 === 0 && value > 200).length);
  }
  expect(inks[0]).toBe(0);
  // A letter that the font lacked would be blank, or the same box as the next.
  expect(new Set(inks).size).toBe(4);
});

test('a sheet is as wide as asked, shorter without its key, and the same each time', async () => {
  const scene = small({ tokens: [token('A', 'B2')] });
  const [first, second, bare] = await Promise.all(
    [true, true, false].map((key) => scenePng(scene, { width: 701, key })),
  );
  expect(inspectPicture(first)).toMatchObject({ type: 'image/png', width: 701 });
  expect(inspectPicture(bare).height).toBeLessThan(inspectPicture(first).height);
  expect(first.equals(second)).toBe(true);
});

test('a crop shows its part of the map, and one that misses the map shows it all', async () => {
  const scene = small({}, { terrain: { water: ['D3'] } });
  const [red, , blue] = middleOf(await opened(await scenePng(scene, { crop: [36, 24, 60, 48], width: 600 })));
  expect(blue).toBeGreaterThan(red + 25);
  const missed = await scenePng(scene, { crop: [100, 100, 120, 120], width: 600 });
  expect(missed.equals(await scenePng(scene, { width: 600 }))).toBe(true);
});

test('the key has the sides and only the marks that appear', () => {
  const hold = { kind: 'spot', style: 'hold', at: at('A1') };
  const marks = [hold, { kind: 'path', style: 'assault', points: [at('A1'), at('B1')] }, hold];
  expect(keyOf(small({ marks })).map(({ name }) => name)).toEqual(['Blue', 'Red', 'Assault', 'Hold']);
});

test("a game's picture is drawn, and a damaged one is refused", async () => {
  const png = await pngOf(Uint8ClampedArray.of(64, 0, 128, 255), 1, 1);
  const draw = (bytes) =>
    scenePng(small({}, { image: 'hash' }), {
      width: 600,
      pictures: { hash: { type: 'image/png', base64: bytes.toString('base64') } },
    });
  expect(middleOf(await opened(await draw(png)))).toEqual([64, 0, 128, 255]);
  await expect(draw(png.subarray(0, 30))).rejects.toThrow(InputError);
});

test('the largest map, with 10,000 tokens, is still a picture that Discord takes', { timeout: 60_000 }, async () => {
  const tokens = Array.from({ length: 10_000 }, (_, index) =>
    token(`U${index}`, 'A1', { at: [(index % 100) * 60, Math.floor(index / 100) * 60] }),
  );
  const png = await scenePng(sceneOf({ columns: 500, rows: 500 }, { tokens }));
  expect(png.length).toBeLessThan(10 * 1024 * 1024);
  expect(inspectPicture(png).width).toBeLessThan(3000);
});
