import { clamp } from '../../geometry/clamp.ts';
import { between, distance, legs, pathLength, shift, type Point } from '../../geometry/index.ts';
import type { Mark, Scene, Token } from '../../kernel/index.ts';
import { layoutTokens } from '../../render/index.ts';
import type { Beat, Reel } from './reel.ts';

/** The share of a beat in which things move. The rest is a pause to take them in. */
const ACTION = 0.75;
/** The share of the action that one shot takes to fly. */
const FLIGHT = 0.35;

const eased = (share: number) => share * share * (3 - 2 * share);

/** The map at a moment, counted in beats: 0 is the opening, and 2.5 is halfway through the third. */
export function frameAt({ opening, beats }: Reel, time: number): Scene {
  const index = Math.min(Math.ceil(time), beats.length) - 1;
  const beat = beats[index];
  if (!beat) return opening;
  const progress = clamp((time - index) / ACTION, 0, 1);
  if (progress === 1) return { ...beat.after, marks: [...beat.after.marks, ...beat.marks] };
  const marks = beat.marks.flatMap((mark, place) => markAt(mark, progress, place / beat.marks.length));
  return { ...beat.before, tokens: tokensAt(beat, eased(progress)), marks: [...beat.before.marks, ...marks] };
}

/** Trails grow behind their units, shots fly one after another, and the rest show once the action is over. */
function markAt(mark: Mark, progress: number, turn: number): Mark[] {
  if (mark.kind !== 'path') return [];
  const shot = mark.style === 'hit' || mark.style === 'miss';
  const share = shot ? clamp((progress - turn * (1 - FLIGHT)) / FLIGHT, 0, 1) : eased(progress);
  if (share === 0) return [];
  if (share < 1) return [{ ...mark, points: startOf(mark.points, share), target: undefined, label: undefined }];
  const at = mark.points.at(-1);
  return mark.style === 'hit' && at ? [mark, { kind: 'spot', style: 'blast', at, unit: mark.target }] : [mark];
}

/** The first share of a path, by length. */
function startOf(path: readonly Point[], share: number): Point[] {
  const points = path.slice(0, 1);
  let left = pathLength(path) * share;
  for (const [from, to] of legs(path)) {
    const length = distance(from, to);
    if (left < length) return [...points, between(from, to, left / length)];
    points.push(to);
    left -= length;
  }
  return points;
}

/** Tokens go from where they were drawn to where they will be, so that a stack opens and closes without a jump. */
function tokensAt({ before, after, routes }: Beat, share: number): Token[] {
  const starts = new Map(layoutTokens(before).map((placed) => [placed.token.id, placed]));
  const ends = new Map(layoutTokens(after).map((placed) => [placed.token.id, placed]));
  const emerging = after.tokens.filter(({ id }) => routes.has(id) && !starts.has(id));
  return [...before.tokens, ...emerging].map((token) => {
    const [start, end] = [starts.get(token.id), ends.get(token.id)];
    const known = routes.get(token.id) ?? routes.get(token.unit ?? '');
    const route = known ?? [token.at];
    const [first = token.at, last = token.at] = [route[0], route.at(-1)];
    // An enemy that comes back into sight starts where it is first seen, not where it was remembered.
    const found = known && token.status === 'remembered';
    const from = start && !found ? start.at : first;
    const offset = between(shift(from, first, -1), shift(end?.at ?? last, last, -1), share);
    const at = shift(startOf(route, share).at(-1) ?? last, offset);
    const size = (share < 0.5 ? start : end)?.size ?? token.size;
    return { ...token, at, size, status: found ? undefined : token.status };
  });
}
