import { createCanvas } from '@napi-rs/canvas';

/** A GM's own map: ten by eight tiles of 80 pixels, in a margin of 40, with a river down column F and a wood at C2. */
export function paintedMap() {
  const canvas = createCanvas(880, 720);
  const context = canvas.getContext('2d');
  const block = (colour, ...box) => {
    context.fillStyle = colour;
    context.fillRect(...box);
  };
  block('#efe6cf', 0, 0, 880, 720);
  block('#b9b37e', 40, 40, 800, 640);
  block('#5f8fb4', 455, 40, 50, 640);
  block('#4e7444', 205, 125, 150, 70);
  for (let x = 40; x <= 840; x += 80) block('#3a3320', x - 1, 40, 2, 640);
  for (let y = 40; y <= 680; y += 80) block('#3a3320', 40, y - 1, 800, 2);
  return { name: 'river-line.png', mimeType: 'image/png', buffer: canvas.toBuffer('image/png') };
}
