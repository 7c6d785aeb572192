import { extent, type Point } from '../../geometry/index.ts';
import { nodeEasel } from '../../platform/png.ts';
import { blank } from '../easel.ts';
import { MapPainter } from '../painter.ts';

export function wholeMap(scene, scale = 8) {
  const [width, height] = extent(scene.board.grid).map((inches) => Math.ceil(inches * scale));
  return { scale, origin: [0, 0] as Point, width, height, ratio: 1 };
}

/** Paints a scene, to be read by the inch. `words` is every piece of text that was written on it, and `spots` where. */
export function painted(scene, viewport = wholeMap(scene), painter = new MapPainter(nodeEasel), options = {}) {
  const context = blank(nodeEasel, viewport.width, viewport.height);
  const words: string[] = [];
  const spots: Point[] = [];
  const fillText = context.fillText.bind(context);
  context.fillText = (text, x, y) => {
    words.push(text);
    spots.push([x, y]);
    fillText(text, x, y);
  };
  painter.paint(context, scene, viewport, options);
  const { data } = context.getImageData(0, 0, viewport.width, viewport.height);
  const colourAt = (point: Point) => {
    const [x, y] = point.map((inches, axis) => Math.floor((inches - viewport.origin[axis]) * viewport.scale));
    const start = 4 * (y * viewport.width + x);
    return [...data.subarray(start, start + 3)];
  };
  const hexAt = (point: Point) => `#${Buffer.from(colourAt(point)).toString('hex')}`;
  return { bytes: Buffer.from(data), words, spots, colourAt, hexAt };
}

export const isBlue = ([red, green, blue]: number[]) => blue > red + 25 && blue > green - 10;
export const brightness = ([red, green, blue]: number[]) => red + green + blue;
