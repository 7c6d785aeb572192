import { createCanvas } from '@napi-rs/canvas';
import { between, distance, legs } from '../../../geometry/index.ts';
import { nodeEasel, painterFor } from '../../painters.ts';

const COLOURS = {
  advance: '#e8201c',
  assault: '#ffe600',
  bombard: '#ff8c1a',
  maneuver: '#ffffff',
  hold: '#e8201c',
  land: '#e8201c',
  'take-off': '#e8201c',
  move: '#2060ff',
};

/** Draws a mark of the key as a person might. `points` and `tile` are in pixels. */
export function scribble(
  context,
  kind,
  points,
  tile,
  { colour = COLOURS[kind], width = 0.05, filled = false, head = 0.24, dash = 0.2 } = {},
) {
  const [start, end] = [points[0], points.at(-1)];
  const line = (course, dashes = []) => {
    context.setLineDash(dashes);
    context.beginPath();
    for (const point of course) context.lineTo(...point);
    context.stroke();
  };
  const arrow = (course, dashes, size = head) => {
    const [tip, from] = [course.at(-1), course.at(-2)];
    const angle = Math.atan2(from[1] - tip[1], from[0] - tip[0]);
    const barb = (turn) => [
      tip[0] + size * tile * Math.cos(angle + turn),
      tip[1] + size * tile * Math.sin(angle + turn),
    ];
    line(course, dashes);
    line([barb(0.5), tip, barb(-0.5)]);
    if (filled) context.fill();
  };
  const aside = (share, by) => {
    const [[x, y], length] = [between(start, end, share), distance(start, end)];
    return [x + (by * (end[1] - start[1])) / length, y - (by * (end[0] - start[0])) / length];
  };
  Object.assign(context, { strokeStyle: colour, fillStyle: colour, lineCap: 'round', lineJoin: 'round' });
  context.lineWidth = width * tile * (kind === 'bombard' ? 1.6 : 1);
  const steps = (count) => Array.from({ length: count + 1 }, (_, step) => step);

  if (kind === 'hold') {
    line(
      steps(40).map((step) => [
        start[0] + (0.42 + step / 800) * tile * Math.cos(step / 6),
        start[1] + 0.4 * tile * Math.sin(step / 6),
      ]),
    );
  } else if (kind === 'assault') {
    const teeth = Math.max(5, Math.round(distance(start, end) / (0.22 * tile)));
    arrow(
      steps(teeth).map((step) => aside(step / teeth, step === 0 || step >= teeth - 1 ? 0 : (-1) ** step * 0.12 * tile)),
    );
  } else if (kind === 'bombard') {
    arrow(
      steps(24).map((step) => aside(step / 24, (distance(start, end) * step * (24 - step)) / 650)),
      [],
      1.3 * head,
    );
  } else if (kind === 'land' || kind === 'take-off') {
    const [x, y] = kind === 'land' ? end : start;
    const [arm, down] = [0.22 * tile, kind === 'land' ? 1 : -1];
    if (legs(points).length > 0) line(points);
    for (const slant of [1, -1])
      line([
        [x - arm, y - slant * arm],
        [x + arm, y + slant * arm],
      ]);
    arrow(
      [
        [x + 2 * arm, y - down * 1.3 * arm],
        [x + 2 * arm, y + down * 1.3 * arm],
      ],
      [],
      0.17,
    );
  } else arrow(points, kind === 'maneuver' ? [dash * tile, (0.7 * dash + width) * tile] : []);
}

/** A crop of a base, `tile` pixels to a tile, with marks on it. `box` and the marks' points are in inches. */
export async function drawnOn(
  { scene, frame, tileNames },
  [left, top, right, bottom],
  marks,
  { tile = 90, pictures = {} } = {},
) {
  const scale = tile / scene.board.grid.size;
  const ratio = scale / frame.scale;
  const whole = nodeEasel.canvas(Math.ceil(frame.width * ratio), Math.ceil(frame.height * ratio));
  (await painterFor(scene, pictures)).paint(whole.getContext('2d'), scene, { ...frame, ratio }, { tileNames });
  const canvas = createCanvas(Math.round((right - left) * scale), Math.round((bottom - top) * scale));
  const context = canvas.getContext('2d');
  context.drawImage(whole, (frame.origin[0] - left) * scale, (frame.origin[1] - top) * scale);
  for (const { kind, points, ...style } of marks)
    scribble(
      context,
      kind,
      points.map(([x, y]) => [(x - left) * scale, (y - top) * scale]),
      tile,
      style,
    );
  return canvas;
}
