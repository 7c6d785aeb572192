import { centreOf, samePoint, shift, tileAt, type Grid, type Point, type Tile } from '../../geometry/index.ts';
import { lookUp, must, type Mark, type Scene, type Token } from '../../kernel/index.ts';
import { groupBy } from '../../kernel/lists.ts';

/** One counter that stands for several in a tile. It is drawn as any token is, with its number or its count for a name. */
export interface Stack extends Token {
  tile: Tile;
  members: Token[];
  /** By which the roll under the map lists its members. */
  number?: number;
}

export const isStack = (token: Token): token is Stack => 'members' in token;

export const standing = (tokens: readonly Token[]): Token[] => tokens.filter(({ status }) => status !== 'destroyed');

interface Stacking {
  /** The fewest tokens in a tile that are stacked. */
  from: number;
  /** Tokens that are kept apart from the rest of their side, in numbered stacks. */
  own?: ReadonlySet<string>;
}

/** By how many stacks share a tile: their size and their places, in tiles. They sit low, under the tile's name. */
// prettier-ignore
const SEATINGS: { size: number; places: Point[] }[] = [
  { size: 0.5, places: [[0, 0.06]] },
  { size: 0.42, places: [[-0.23, 0.06], [0.23, 0.06]] },
  { size: 0.35, places: [[-0.2, -0.08], [0.2, -0.08], [0, 0.29]] },
];

function seatOf(index: number, count: number): { size: number; place: Point } {
  const seating = SEATINGS[count - 1];
  if (seating) return { size: seating.size, place: must(seating.places[index]) };
  const across = Math.ceil(Math.sqrt(count));
  const offset = (step: number) => ((step + 0.5) / across - 0.5) * 0.8;
  return { size: 0.7 / across, place: [offset(index % across), offset(Math.floor(index / across)) + 0.06] };
}

/** The scene with each crowded tile's tokens as one stack for each side, and one mark where many said the same. */
export function stacked(scene: Scene, { from, own }: Stacking): Scene {
  const { grid } = scene.board;
  const tiles = [...groupBy(scene.tokens, ({ at }) => tileAt(grid, at))].sort(([a], [b]) => a - b);
  const crowded = tiles.filter(([, here]) => here.length >= from);
  if (crowded.length === 0) return scene;

  const rank = ({ id, side }: Token) => (own?.has(id) ? -1 : scene.sides.findIndex((each) => each.id === side));
  let numbered = 0;
  const stacks = crowded.flatMap(([tile, here]) => {
    const sorted = here.toSorted((a, b) => rank(a) - rank(b));
    const parties = [...groupBy(sorted, (token) => `${rank(token)} ${token.status === 'remembered'}`).values()];
    return parties.map((members, index): Stack => {
      const { size, place } = seatOf(index, parties.length);
      const at = shift(centreOf(grid, tile), place, grid.size);
      const number = members.some(({ id }) => own?.has(id)) ? ++numbered : undefined;
      // No callsign has a line break in it.
      return { ...faceOf(members), id: `${tile}\n${index}`, at, size: size * grid.size, tile, members, number };
    });
  });
  const loose = tiles.flatMap(([, here]) => (here.length < from ? here : []));
  return { ...scene, tokens: [...stacks, ...loose], marks: marksOn(grid, stacks, scene.marks) };
}

/** A stack looks like the commonest of its members. Health and facing are shown only for one that stands alone. */
function faceOf(members: Token[]): Token {
  const alive = standing(members);
  const kinds = [...groupBy(alive.length > 0 ? alive : members, ({ symbol }) => symbol).values()];
  const face = must(kinds.sort((a, b) => b.length - a.length)[0]?.[0]);
  const group = members.every((each) => !each.group || each.group.name === face.group?.name) ? face.group : undefined;
  return {
    ...face,
    group,
    dimmed: members.every(({ dimmed }) => dimmed),
    badges: undefined,
    ...(alive.length > 1 && { health: undefined, facing: undefined }),
  };
}

function marksOn(grid: Grid, stacks: readonly Stack[], marks: readonly Mark[]): Mark[] {
  const homes = Object.fromEntries(stacks.flatMap((stack) => stack.members.map(({ id }) => [id, stack])));
  const homeOf = (id: string | undefined) => (id === undefined ? undefined : lookUp(homes, id));
  const snapped = (point: Point, home: Stack | undefined) =>
    home?.tile === tileAt(grid, point) ? home.at : centreOf(grid, tileAt(grid, point));

  const moved = marks.flatMap((mark): Mark[] => {
    const home = homeOf(mark.unit);
    if (mark.kind === 'spot' && home) return [{ ...mark, unit: home.id, at: snapped(mark.at, home), label: undefined }];
    if (mark.kind !== 'path') return [mark];
    const goal = homeOf(mark.target);
    if (!home && !goal) return [mark];
    const points = mark.points
      .map((point, index) => {
        const aimed = mark.target !== undefined && index === mark.points.length - 1;
        const owner = aimed ? goal : home;
        return owner ? snapped(point, owner) : point;
      })
      .filter((point, index, all) => index === 0 || !samePoint(point, must(all[index - 1])));
    const ends = { unit: home?.id ?? mark.unit, target: goal?.id ?? mark.target };
    return points.length > 1 ? [{ ...mark, ...ends, points, facing: undefined }] : [];
  });
  return [...new Map(moved.map((mark) => [JSON.stringify(mark), mark])).values()];
}
