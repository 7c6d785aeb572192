import { clamp } from '../../geometry/clamp.ts';
import { boxAround, distance, shift, SpatialIndex, type Point } from '../../geometry/index.ts';
import type { Scene, Token } from '../../kernel/index.ts';
import { remembered } from '../easel.ts';

/** A token where it is drawn, in inches. */
export interface PlacedToken {
  token: Token;
  at: Point;
  size: number;
}

/** Tokens closer than this, as a share of their size, are one stack. */
const STACKED = 0.7;
/** The room that each token of a stack takes, as a share of its size: its label needs some below it. */
const PITCH: Point = [1.22, 1.45];
/** How many full-sized tokens wide a stack may grow before its tokens shrink. */
const STACK_SPAN = 1.85;
const SMALLEST = 0.5;
const JOSTLES = 4;

export class TokenLayout {
  readonly tokens: PlacedToken[];
  /** The middle size, in inches, which sets the weight of lines and lettering. Null on an empty map. */
  readonly usualSize: number | null;
  readonly index: SpatialIndex<PlacedToken>;
  readonly #byId: Map<string, PlacedToken>;

  constructor(tokens: readonly Token[]) {
    // The later ones lie on top, and have the first claim to a label.
    const depth = ({ token: { status, dimmed = false } }: PlacedToken) =>
      status === 'destroyed' || status === 'remembered' ? 2 : Number(dimmed);
    this.tokens = spaced(stacksOf(tokens).flatMap(fanOut)).sort((a, b) => depth(b) - depth(a));
    this.usualSize = tokens.map(({ size }) => size).sort((a, b) => a - b)[tokens.length >> 1] ?? null;
    this.index = new SpatialIndex(this.tokens, ({ at, size }) => boxAround([at], size / 2));
    this.#byId = new Map(this.tokens.map((placed) => [placed.token.id, placed]));
  }

  named(id: string | undefined): PlacedToken | undefined {
    return id === undefined ? undefined : this.#byId.get(id);
  }

  /** The nearest token that covers a point, or comes within `slack` inches of it. */
  under(point: Point, slack = 0): PlacedToken | undefined {
    return this.index.near(point, slack).sort((a, b) => distance(a.at, point) - distance(b.at, point))[0];
  }
}

export const layoutOf = remembered((tokens: readonly Token[]) => new TokenLayout(tokens));

/** Every token where it is drawn: those on one spot fan out around it. */
export function layoutTokens(scene: Pick<Scene, 'tokens'>): PlacedToken[] {
  return layoutOf(scene.tokens).tokens;
}

/** The token drawn under a point, or within `slack` inches of it. */
export function tokenAt(scene: Pick<Scene, 'tokens'>, point: Point, slack = 0): Token | null {
  return layoutOf(scene.tokens).under(point, slack)?.token ?? null;
}

function stacksOf(tokens: readonly Token[]): Token[][] {
  const index = new SpatialIndex(tokens, ({ at }) => boxAround([at]));
  const taken = new Set<Token>();
  const stacks: Token[][] = [];
  for (const first of tokens) {
    if (taken.has(first)) continue;
    const reach = first.size * STACKED;
    const close = ({ at, size }: Token) => distance(at, first.at) <= Math.min(reach, size * STACKED);
    const stack = index.near(first.at, reach).filter((each) => !taken.has(each) && close(each));
    for (const token of stack) taken.add(token);
    stacks.push(stack);
  }
  return stacks;
}

function fanOut(stack: Token[]): PlacedToken[] {
  if (stack.length === 1) return stack.map((token) => ({ token, at: token.at, size: token.size }));
  const [left, top, right, bottom] = boxAround(stack.map(({ at }) => at));
  const columns = Math.ceil(Math.sqrt(stack.length));
  const rows = Math.ceil(stack.length / columns);
  const shrink = clamp(STACK_SPAN / columns, SMALLEST, 1);
  const room = stack.reduce((most, { size }) => Math.max(most, size), 0) * shrink;
  const bySide = stack.toSorted((a, b) => Number(a.side > b.side) - Number(a.side < b.side));
  return bySide.map((token, place) => {
    const row = Math.floor(place / columns);
    const inRow = Math.min(columns, stack.length - row * columns);
    const x = (left + right) / 2 + ((place % columns) - (inRow - 1) / 2) * room * PITCH[0];
    const y = (top + bottom) / 2 + (row - (rows - 1) / 2) * room * PITCH[1];
    return { token, at: [x, y], size: token.size * shrink };
  });
}

/** Eases apart neighbours that would still overlap, each by half. */
function spaced(tokens: PlacedToken[]): PlacedToken[] {
  for (let jostle = 0, moved = true; moved && jostle < JOSTLES; jostle++) {
    const index = new SpatialIndex(tokens, ({ at, size }) => boxAround([at], size / 2));
    moved = false;
    for (const one of tokens) {
      for (const other of index.near(one.at, one.size / 2)) {
        const [east, south] = [other.at[0] - one.at[0], other.at[1] - one.at[1]];
        const overlap = (one.size + other.size) / 2 - Math.max(Math.abs(east), Math.abs(south));
        if (one === other || overlap < one.size * 0.02) continue;
        const away: Point = Math.abs(east) >= Math.abs(south) ? [Math.sign(east) || 1, 0] : [0, Math.sign(south)];
        one.at = shift(one.at, away, -overlap / 2);
        other.at = shift(other.at, away, overlap / 2);
        moved = true;
      }
    }
  }
  return tokens;
}
