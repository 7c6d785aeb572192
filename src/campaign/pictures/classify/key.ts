import { distance, distanceToSegment } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import type { Pen } from '../find/pens.ts';
import type { MarkKind } from '../types.ts';
import type { Line } from './lines.ts';

/** Hues in degrees. Neighbours overlap, and there the shape decides. */
const HUES = { red: [-22, 19], orange: [15, 46], yellow: [39, 80] } as const;

/** What a line means in the key of MC-50. Its colour and its shape must agree, or it is only a `move`. */
export function kindOf({ points, dashed, zigzag }: Line, colour: Pen['colour']): MarkKind {
  if (typeof colour === 'string') return colour === 'white' && dashed && !zigzag ? 'maneuver' : 'move';
  const hue = colour > 180 ? colour - 360 : colour;
  const is = (name: keyof typeof HUES) => hue >= HUES[name][0] && hue <= HUES[name][1];
  if (zigzag) return is('yellow') ? 'assault' : 'move';
  if (dashed) return 'move';
  const [start, end] = [must(points[0]), must(points.at(-1))];
  const bow = Math.max(...points.map((point) => distanceToSegment(point, start, end))) / distance(start, end);
  if (is('orange') && bow >= 0.06) return is('red') ? 'move' : 'bombard';
  return is('red') ? 'advance' : 'move';
}
