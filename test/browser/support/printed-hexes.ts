import { createCanvas } from '@napi-rs/canvas';

const [ACROSS, DOWN, MARGIN] = [70, 70 * 0.866, 12];
export const PRINTED_WIDTH = 900;

/** The pixel at the centre of a hex, by its printed numbers. The even rows are set to the right. */
export const printedCentre = (column: number, row: number) => [
  MARGIN + (column + (row % 2 === 0 ? 1 : 0.5)) * ACROSS,
  MARGIN + DOWN * (2 / 3 + 9 - row),
];

/** A GM's own map of twelve by ten pointy-topped hexes, numbered from 00.00 at the bottom left. */
export function printedHexes() {
  const canvas = createCanvas(PRINTED_WIDTH, 650);
  const context = canvas.getContext('2d');
  context.fillStyle = '#d9d2ae';
  context.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(context, {
    fillStyle: '#3a3320',
    strokeStyle: '#7a6f4a',
    font: '13px sans-serif',
    textAlign: 'center',
  });
  for (let index = 0; index < 120; index++) {
    const cell = [index % 12, Math.floor(index / 12)] as const;
    const [x, y] = printedCentre(...cell);
    context.beginPath();
    for (let corner = 0; corner <= 6; corner++) {
      const angle = (corner * Math.PI) / 3;
      context.lineTo(x + (Math.sin(angle) * DOWN) / 1.5, y + (Math.cos(angle) * DOWN) / 1.5);
    }
    context.stroke();
    context.fillText(cell.map((count) => String(count).padStart(2, '0')).join('.'), x, y - 14);
  }
  return { name: 'salient.png', mimeType: 'image/png', buffer: canvas.toBuffer('image/png') };
}
