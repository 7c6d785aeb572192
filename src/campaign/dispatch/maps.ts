import { clamp } from '../../geometry/clamp.ts';
import {
  boxAround,
  centreOf,
  distance,
  extent,
  tileAt,
  type Box,
  type Grid,
  type Point,
} from '../../geometry/index.ts';
import { must, type Mark, type Scene, type Token } from '../../kernel/index.ts';
import { groupBy } from '../../kernel/lists.ts';
import type { CloseUp } from '../../render/index.ts';
import { areEnemies, metaCampaign, placeOf, profileOf, type Unit } from '../../rulesets/meta-campaign/index.ts';
import { divided } from '../report/clusters.ts';
import type { UnitAccount } from '../report/model.ts';
import { editionOf, type Round } from '../report/round.ts';

/** Tiles between the furthest units of one close-up. A wider one is less clear, so it must save more pictures than its penalty. */
const SPANS = [
  { tiles: 5, penalty: 0 },
  { tiles: 6.5, penalty: 0.5 },
  { tiles: 8, penalty: 2 },
];
const MOST_UNITS = 40;
/** Tiles around the units, and the fewest across and down a close-up. */
const MARGIN = 0.9;
const LEAST: Point = [6, 4];

/** The position that the next orders are given in, with no wrecks and nothing of the last round drawn on it. */
export function planningScene({ after }: Round): Scene {
  const scene = metaCampaign.scene(after);
  const purpose = after.result ? 'The final position' : `Planning map for round ${after.round}`;
  const tokens = scene.tokens.filter(({ status }) => status !== 'destroyed');
  return { ...scene, tokens, subtitle: `${purpose} · ${editionOf(after)}` };
}

/** Without the wrecks of earlier rounds. */
export function withFreshWrecks(round: Round, scene: Scene): Scene {
  const isFresh = ({ id }: Token) => (round.first.get(id)?.health ?? 0) > 0;
  return { ...scene, tokens: scene.tokens.filter((token) => token.status !== 'destroyed' || isFresh(token)) };
}

/** A crop around some points, of at least a size in tiles, slid on to the map where it would hang over an edge. */
export function cropAround(grid: Grid, points: readonly Point[], margin: number, least: Point): Box {
  const box = boxAround(points, margin * grid.size);
  const span = (axis: 0 | 1) => {
    const [from, to] = axis === 0 ? [box[0], box[2]] : [box[1], box[3]];
    const whole = extent(grid)[axis];
    const length = Math.min(whole, Math.max(to - from, least[axis] * grid.size));
    const start = clamp((from + to - length) / 2, 0, whole - length);
    return [start, start + length] as const;
  };
  const [[left, right], [top, bottom]] = [span(0), span(1)];
  return [left, top, right, bottom];
}

/** As few close-ups of a round's result as show all of a battlegroup's units clearly. */
export function closeUpsOf(round: Round, result: Scene, name: string, accounts: readonly UnitAccount[]): CloseUp[] {
  const { after } = round;
  const { grid } = after.board;
  const units = accounts.flatMap(({ id }) => (Object.hasOwn(after.units, id) ? must(round.unit(id)) : []));
  const placed = units.flatMap((unit) => {
    const at = placeOf(after, unit);
    return at ? { unit, at: centreOf(grid, tileAt(grid, at)) } : [];
  });
  const cuts = SPANS.map(({ tiles, penalty }) => {
    const span = tiles * grid.size;
    const parts = divided(placed, { placeOf: ({ at }) => at, span, most: MOST_UNITS });
    return { span, parts, cost: parts.length + penalty };
  });
  const { span, parts } = cuts.reduce((best, cut) => (cut.cost < best.cost ? cut : best));
  const enemies = after.sides.map(({ id }) => id).filter((side) => areEnemies(after, after.viewer, side));
  const foes = result.tokens.filter(({ side, status }) => enemies.includes(side) && status !== 'destroyed');
  const ours = new Set(units.map(({ id }) => id));
  const tokens = result.tokens.map((token) => ({
    ...token,
    dimmed: token.side === after.viewer && !ours.has(token.id),
  }));
  const absent = groupBy(
    units.filter((unit) => !placeOf(after, unit)),
    ({ id }) => must(accounts.find((account) => account.id === id)).place.replace(/^aboard .*/, 'aboard'),
  );
  const elsewhere = [...absent].map(([place, there]) => ({
    place,
    tokens: there.map((unit) => standIn(round, unit, [0, 0])),
  }));

  return parts.map((part, index) => {
    const own = new Set(part.map(({ unit }) => unit.id));
    const riders = part.flatMap(({ unit, at }) => (unit.at ? [] : standIn(round, unit, at)));
    const points = widened(
      part.map(({ at }) => at),
      foes.map(({ at }) => centreOf(grid, tileAt(grid, at))),
      span,
    );
    const crop = cropAround(grid, points, MARGIN, LEAST);
    const around = boxAround(
      [
        [crop[0], crop[1]],
        [crop[2], crop[3]],
      ],
      2 * grid.size,
    );
    const count = parts.length > 1 ? ` · Map ${index + 1} of ${parts.length}` : '';
    const scene = {
      ...result,
      title: name,
      subtitle: `After round ${round.opening.round}${count} · ${after.title}`,
      tokens: [...tokens.filter(({ at }) => isInside(around, at)), ...riders],
      marks: result.marks.filter((mark) => concerns(mark, own)),
    };
    return { scene, crop, own: [...own], enemies, elsewhere: index === 0 ? elsewhere : [] };
  });
}

/** A token for a unit that has none of its own, such as a passenger. */
function standIn({ after }: Round, unit: Unit, at: Point): Token {
  const { id, side, health } = unit;
  const { symbol, full } = profileOf(after, unit);
  return { id, side, symbol, at, size: 0, health: { now: health, full }, ...(health === 0 && { status: 'destroyed' }) };
}

/** Some points, and as many of the nearest `others` as keep them all within a span. */
function widened(points: readonly Point[], others: readonly Point[], span: number): Point[] {
  const range = (other: Point) => Math.min(...points.map((point) => distance(point, other)));
  const reach = boxAround(points, span / 2);
  const near = others.filter((at) => isInside(reach, at) && range(at) <= span / 2);
  const taken = [...points];
  for (const other of near.sort((a, b) => range(a) - range(b))) {
    const [left, top, right, bottom] = boxAround([...taken, other]);
    if (Math.max(right - left, bottom - top) <= span) taken.push(other);
  }
  return taken;
}

const isInside = ([left, top, right, bottom]: Box, [x, y]: Point) => x >= left && x <= right && y >= top && y <= bottom;

/** The ground's marks, and what these units did and suffered. Fire that did nothing would only hide the rest. */
function concerns(mark: Mark, own: ReadonlySet<string>): boolean {
  if (mark.kind === 'tiles' || mark.unit === undefined) return true;
  if (mark.kind !== 'path') return own.has(mark.unit);
  return mark.style !== 'miss' && (own.has(mark.unit) || own.has(mark.target ?? ''));
}
