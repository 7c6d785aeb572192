import sharp from 'sharp';

/** A picture whose pixels are given by their place, as red, green, blue and perhaps alpha. */
export function pictureOf(width, height, colourAt) {
  const { length: channels } = colourAt(0, 0);
  const pixels = new Uint8Array(width * height * channels);
  for (let pixel = 0; pixel < width * height; pixel++)
    pixels.set(colourAt(pixel % width, Math.floor(pixel / width)), pixel * channels);
  return sharp(pixels, { raw: { width, height, channels } });
}

/** Too wide to be kept whole: red in its left half, and blue in its right. */
export const wideMap = () =>
  pictureOf(2100, 900, (x) => (x < 1050 ? [200, 0, 0] : [0, 0, 200]))
    .png()
    .toBuffer();

/** Hard to compress, so that nearly all of its file is data. */
export const speckled = (side = 200) =>
  pictureOf(side, side, (x, y) => [(x * y * 31) % 251, (x * x + y * 7) % 241, (y * y * x) % 239]);

export const cutShort = (bytes) => bytes.subarray(0, bytes.length >> 1);
