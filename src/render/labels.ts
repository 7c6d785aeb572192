import { clamp } from '../geometry/clamp.ts';
import { boxAround, type Box, type Point } from '../geometry/index.ts';
import type { Token } from '../kernel/index.ts';
import { toPixels, type Context, type Viewport } from './easel.ts';
import { fill, INK, PAPER, shortened, stroke, textWidth, write } from './pen.ts';
import { paintStackBadges } from './sheet/stack-badges.ts';
import { isStack, standing } from './sheet/stacks.ts';
import { DIMMED, type Stage } from './stage.ts';
import { DETAIL_FROM, type ShownToken } from './tokens/tokens.ts';

const CELL = 2;
const NOTE = '#5a4528';
const HALO = '#fbf7eaeb';

const boxAt = ([x, y]: Point, width: number, height: number): Box => [
  x - width / 2,
  y - height / 2,
  x + width / 2,
  y + height / 2,
];

/** Which pixels are spoken for, so that no label covers a token or another label. */
export class LabelSpace {
  readonly #columns: number;
  readonly #rows: number;
  readonly #taken: Uint8Array;

  constructor({ width, height }: Pick<Viewport, 'width' | 'height'>) {
    this.#columns = Math.ceil(width / CELL);
    this.#rows = Math.ceil(height / CELL);
    this.#taken = new Uint8Array(this.#columns * this.#rows);
  }

  take(box: Box): void {
    const [left, top, right, bottom] = box.map((edge) => Math.max(0, Math.round(edge / CELL))) as unknown as Box;
    for (let row = top; row < Math.min(bottom, this.#rows); row++) {
      this.#taken.fill(1, row * this.#columns + left, row * this.#columns + Math.min(right, this.#columns));
    }
  }

  /** Takes the first of the middles at which a label of this size is in view and clear, if any is. */
  find(middles: readonly Point[], width: number, height: number): Point | undefined {
    // One that just overhangs the side of the view slides back in.
    const slid = middles.map(([x, y]): Point => [
      clamp(clamp(x, width / 2, this.#columns * CELL - width / 2 - 1), x - width / 3, x + width / 3),
      y,
    ]);
    const found = slid.find((middle) => this.#clear(boxAt(middle, width, height)));
    if (found) this.take(boxAt(found, width, height));
    return found;
  }

  #clear(box: Box): boolean {
    const [left, top, right, bottom] = box.map((edge) => Math.round(edge / CELL)) as unknown as Box;
    if (left < 0 || top < 0 || right > this.#columns || bottom > this.#rows) return false;
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) if (this.#taken[row * this.#columns + column]) return false;
    }
    return true;
  }
}

/** Words that belong beside something, which spans `box` in pixels. With no words, it only keeps other labels off. */
export interface Caption {
  text: string;
  box: Box;
  /** Drawn as a tag of this colour, and never left out. */
  tag?: string;
}

/** Where a label may go beside a box: below, above, right, left, and then the corners. */
function beside([left, top, right, bottom]: Box, width: number, height: number): Point[] {
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const [west, east] = [left - width / 2 - 2, right + width / 2 + 2];
  const [north, south] = [top - height / 2 - 1, bottom + height / 2 + 1];
  // prettier-ignore
  return [
    [x, south], [x, north], [east, y], [west, y], [left + width / 2, south], [right - width / 2, south],
    [east, top], [west, top], [east, bottom], [west, bottom],
  ];
}

const boxOf = ({ at: [x, y], size, above, below }: ShownToken): Box => [
  x - size / 2,
  y - above,
  x + size / 2,
  y + below,
];

/**
 * Writes what there is room for, the most needed first. Gives the stacks, and the tokens whose callsigns found none.
 * It leaves `space` with a line taken above and below each callsign, so that no later label reads as part of one.
 */
export function paintLabels(
  stage: Stage,
  shown: readonly ShownToken[],
  captions: readonly Caption[],
  space: LabelSpace,
): Token[] {
  const { context, gauge } = stage;
  const size = clamp(gauge * 0.35, 10, 15);
  const legible = shown.filter((each) => each.size >= DETAIL_FROM);
  for (const each of legible) space.take(boxOf(each));
  for (const box of paintStackBadges(context, shown)) space.take(box);
  for (const { text, box } of captions) if (text === '') space.take(box);

  for (const { text, box, tag } of captions) {
    if (tag !== undefined) paintTag(context, space, text, box, { size: size + 1, colour: tag, needed: true });
  }
  const stacks = shown.flatMap(({ token }) => (isStack(token) ? token : []));
  const dropped: Token[] = [];
  const written: Box[] = [];
  for (const [name, bearers] of callsigns(legible)) {
    const fitted = (bearer: ShownToken) => clamp(bearer.size * 0.35, 9.5, 15);
    context.globalAlpha = bearers[0]?.token.dimmed ? DIMMED : 1;
    const named = bearers.some((bearer) => {
      // A numbered stack is named in the roll, so its callsign is left out sooner than put beside another counter.
      const onlyBelow = isStack(bearer.token) && bearer.token.number !== undefined;
      const box = paintName(context, space, name, boxOf(bearer), { size: fitted(bearer), onlyBelow });
      if (box) written.push(box);
      return box;
    });
    context.globalAlpha = 1;
    if (!named && bearers[0] && !isStack(bearers[0].token)) dropped.push(bearers[0].token);
  }
  paintPlaces(stage, space);
  for (const { text, box, tag } of captions)
    if (text && tag === undefined) paintName(context, space, text, box, { size: size * 0.92, colour: NOTE });
  for (const each of legible) {
    paintFigureNumber(context, each);
    const text = each.token.badges?.join(' · ').toUpperCase();
    if (text && each.size >= 22 && !each.token.dimmed)
      paintTag(context, space, text, boxOf(each), { size: size * 0.76, colour: '#2b323a' });
  }
  for (const [left, top, right, bottom] of written) space.take([left, top - size * 0.6, right, bottom + size * 0.8]);
  for (const each of shown) if (each.size < DETAIL_FROM) space.take(boxOf(each));
  return [...stacks, ...dropped];
}

/** A stack has a name only if one unit stands in it. */
function nameOf(token: Token): string | undefined {
  if (!isStack(token)) return token.unit ?? token.id;
  const [only, ...others] = standing(token.members);
  return others.length === 0 ? only?.id : undefined;
}

/** Figures share their unit's name, which the southernmost with room carries. */
function callsigns(shown: readonly ShownToken[]): Map<string, ShownToken[]> {
  const bearers = new Map<string, ShownToken[]>();
  for (const each of shown.toReversed()) {
    const name = nameOf(each.token);
    if (name !== undefined) bearers.set(name, [each, ...(bearers.get(name) ?? [])]);
  }
  for (const figures of bearers.values()) figures.sort((a, b) => b.at[1] - a.at[1]);
  return bearers;
}

/** The 2 of `U.2`, at the figure's shoulder, since commands name figures by it. */
function paintFigureNumber(context: Context, { token: { id, unit }, at: [x, y], size }: ShownToken): void {
  if (unit === undefined || !id.startsWith(`${unit}.`) || size < 24) return;
  const lettering = { size: clamp(size * 0.32, 9, 14), weight: 700, colour: PAPER, halo: INK } as const;
  write(context, id.slice(unit.length + 1), [x - size * 0.42, y - size * 0.36], lettering);
}

/** Gives the room that it took, if it found any. */
function paintName(
  context: Context,
  space: LabelSpace,
  name: string,
  box: Box,
  { size, colour = INK, onlyBelow = false }: { size: number; colour?: string; onlyBelow?: boolean },
) {
  const text = shortened(context, name, size * 12, size, 700);
  const [width, height] = [textWidth(context, text, size, 700) + 2, size * 0.86];
  const at = space.find(beside(box, width, height + 2).slice(0, onlyBelow ? 1 : undefined), width, height);
  if (at) write(context, text, at, { size, weight: 700, colour, halo: HALO });
  return at && boxAt(at, width, height);
}

function paintTag(
  context: Context,
  space: LabelSpace,
  words: string,
  box: Box,
  { size, colour, needed = false }: { size: number; colour: string; needed?: boolean },
): void {
  const text = shortened(context, words, size * 14, size, 700);
  const [width, height] = [textWidth(context, text, size, 700) + size * 0.6, size * 1.2];
  const [below, ...others] = beside(box, width, height + 1);
  const corner: Point = [box[2], box[1]];
  const at = space.find(below ? [...others, below] : others, width, height) ?? (needed ? corner : undefined);
  if (!at) return;
  space.take(boxAt(at, width, height));
  context.beginPath();
  context.roundRect(at[0] - width / 2, at[1] - height / 2, width, height, size * 0.3);
  if (needed) stroke(context, PAPER, 2.2);
  fill(context, colour);
  write(context, text, at, { size, weight: 700, colour: PAPER });
}

/** Place names, in spaced small capitals. */
function paintPlaces({ context, scene, viewport, gauge }: Stage, space: LabelSpace): void {
  const size = clamp(gauge * 0.54, 10, 22);
  for (const place of scene.board.places) {
    const letters = Array.from(shortened(context, place.name, size * 14, size), (letter) => {
      const [text, height] = [letter.toUpperCase(), letter === letter.toUpperCase() ? size : size * 0.8];
      return { text, height, advance: textWidth(context, text, height) + size * 0.13 };
    });
    const width = letters.reduce((sum, { advance }) => sum + advance, 0);
    const spot = toPixels(viewport, place.at);
    const around = [0.5, 1, 1.6].flatMap((reach) => beside(boxAround([spot], gauge * reach), width, size));
    const at = space.find([spot, ...around], width, size);
    if (!at) continue;
    for (const pass of [{ colour: '#0000', halo: '#f6f0dccc' }, { colour: '#3b2f22' }]) {
      let x = at[0] - width / 2;
      for (const { text, height, advance } of letters) {
        write(context, text, [x, at[1] + (size - height) * 0.35], { ...pass, size: height, align: 'left' });
        x += advance;
      }
    }
  }
}
