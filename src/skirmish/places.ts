import { centreIn, labelSpan, parseLabel, roundPoint, type Grid, type Point } from '../geometry/index.ts';
import { isRefusal, LIMITS, refuse, type Board, type Objective, type Refusal } from '../kernel/index.ts';
import type { Words } from './words.ts';

/** What a line may name a place by. */
export interface Landmarks {
  board: Pick<Board, 'grid' | 'places'>;
  objectives: readonly Objective[];
}

const INCHES = String.raw`(-?(?:\d{1,9}(?:\.\d*)?|\.\d+))( ?(?:["”″]|''|in(?:ch(?:es)?)?\b))?`;
const PAIR = new RegExp(`"?${INCHES} ?, ?${INCHES}`, 'iy');
const ONE_WORD = /\d{1,3}:\d+|(?:(?!->)[\w./–-])+/y;
/** `C 4` or `4N, 3E`. */
const TWO_WORDS = /[a-z]{1,2} \d+|\d+ ?[ne] ?[/,]? ?\d+ ?[ne]/iy;

function labelled(grid: Grid, text: string): Point | null {
  const label = parseLabel(grid, text);
  return label && centreIn(grid, label[0], label[1]);
}

/** On numbered squares `3,4` is a square. Bare numbers are inches only where nobody could take them for one. */
function paired(grid: Grid, [text, x, firstMark, y, secondMark]: RegExpExecArray): Point | null {
  const point = roundPoint([Number(x), Number(y)]);
  if (grid.shape === 'none' || (firstMark ?? secondMark) !== undefined) return point;
  return labelled(grid, text) ?? (grid.size === 1 ? point : null);
}

function takeNamed(words: Words, { board, objectives }: Landmarks): Point | null {
  const places = [...board.places, ...objectives];
  const names = places.map(({ name }) => name);
  const found = words.takeAfter(['the'], names);
  return places.find(({ name }) => name === found)?.at ?? null;
}

function takeWritten(words: Words, grid: Grid): Point | null {
  const label = ([text]: RegExpExecArray) => labelled(grid, text);
  return (
    words.takeMatch(PAIR, (match) => paired(grid, match)) ??
    words.takeMatch(ONE_WORD, label) ??
    words.takeMatch(TWO_WORDS, label)
  );
}

/** Takes `C4`, `12,8`, `12", 8"`, or the name of a place or an objective. It may be off the map, which is for the rules to refuse. */
export function takePlace(words: Words, landmarks: Landmarks): Point | null {
  const { grid } = landmarks.board;
  if (grid.shape === 'none') return takeNamed(words, landmarks) ?? takeWritten(words, grid);
  return takeWritten(words, grid) ?? takeNamed(words, landmarks);
}

/** Says that a place was wanted next, and how to write one. */
export function noPlace(words: Words, { board: { grid } }: Landmarks, rule: string): Refusal {
  const fault = words.done ? 'Say where to.' : `"${words.peek().slice(0, 60)}" is not a place.`;
  const example = grid.shape === 'none' ? 'x,y in inches, such as 12,7' : `a square, from ${labelSpan(grid)}`;
  return refuse(rule, `${fault} Write ${example}.`);
}

function takeStops(words: Words, landmarks: Landmarks, rule: string): Point[] | Refusal {
  const stops: Point[] = [];
  while (stops.length <= LIMITS.waypoints) {
    const { taken } = words;
    const led = [words.take(['then']), words.take(['to'])].some(Boolean);
    // A place's name could be the line's next verb, so one is looked for only where a place must come.
    const stop = led || stops.length === 0 ? takePlace(words, landmarks) : takeWritten(words, landmarks.board.grid);
    if (!stop && stops.length === 0) return noPlace(words, landmarks, rule);
    if (!stop) {
      words.taken = taken;
      break;
    }
    stops.push(stop);
  }
  return stops;
}

/** Takes the places of a move, in the order that they are passed: `to C4 then D5`, or `D5 via C4`. */
export function takePath(words: Words, landmarks: Landmarks, rule: string): Point[] | Refusal {
  const end = takeStops(words, landmarks, rule);
  if (isRefusal(end)) return end;
  const via: Point[] = [];
  while (via.length <= LIMITS.waypoints && words.take(['via'])) {
    const stops = takeStops(words, landmarks, rule);
    if (isRefusal(stops)) return stops;
    via.push(...stops);
  }
  const path = [...via, ...end];
  return path.length > LIMITS.waypoints ? refuse(rule, `A move has ${LIMITS.waypoints} points at most.`) : path;
}
