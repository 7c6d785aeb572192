import { between, distance, type Box, type Point } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import { groupBy, mean } from '../../../kernel/lists.ts';
import { boxOf, middleOf, pixelAt, pixelsNear, pointOf, shareOf, type MapPatch } from './raster.ts';

/** What was drawn in one go: a piece of ink, or a row of dashes. */
export interface Stroke {
  pixels: number[];
  /** Pixels that fill its gaps. */
  bridges: number[];
  /** How many gaps it has that were meant. */
  gaps: number;
  /** Whether it is all short pieces, so that it may be dashes whose gaps could not be seen. */
  bitty?: boolean;
}

interface Piece {
  pixels: number[];
  box: Box;
  /** Enough of its pixels to find where it is nearest to another. */
  points: Point[];
}

/** In tiles: a gap that compression may have made, the longest between dashes, and the longest where a dash was lost. */
const GAP = { slip: 0.05, dash: 0.5, lost: 0.95 };
const LONGEST_DASH = 0.8;
/** More pieces than this in one colour are no drawing. */
const MOST_PIECES = 400;

/** Joins pieces that continue one another. `isBlind` says where this ink would not have shown. */
export function strokesOf(sheet: MapPatch, parts: readonly number[][], isBlind: (pixel: number) => boolean): Stroke[] {
  if (parts.length > MOST_PIECES) return [];
  const pieces = parts.map((pixels): Piece => {
    const every = Math.ceil(pixels.length / 250);
    const points = pixels.filter((_, index) => index % every === 0).map((pixel) => pointOf(sheet, pixel));
    return { pixels, box: boxOf(sheet, pixels), points };
  });
  const links = pieces
    .flatMap((one, index) => pieces.slice(0, index).flatMap((other) => linkOf(sheet, one, other, isBlind) ?? []))
    .sort((a, b) => a.gap - b.gap);

  const strokeOf = new Map(pieces.map((piece) => [piece, piece]));
  const made: typeof links = [];
  for (const link of links) {
    const [kept, merged] = link.pieces.map((piece) => must(strokeOf.get(piece))) as [Piece, Piece];
    const isFull = (piece: Piece) => made.filter((each) => each.wide && each.pieces.includes(piece)).length >= 2;
    if (kept === merged || (link.wide && link.pieces.some(isFull))) continue;
    for (const [piece, stroke] of strokeOf) if (stroke === merged) strokeOf.set(piece, kept);
    made.push(link);
  }
  return [...groupBy(pieces, (piece) => strokeOf.get(piece)).values()].map((own) => {
    const inside = made.filter((link) => own.includes(link.pieces[0]));
    return {
      pixels: own.flatMap(({ pixels }) => pixels),
      bridges: inside.flatMap(({ across }) => across.flatMap((point) => pixelsNear(sheet, point, 1.5))),
      gaps: inside.filter(({ meant }) => meant).length,
      bitty: inside.some(({ wide }) => wide) && own.every(({ box }) => spanOf(box) <= LONGEST_DASH * sheet.tile),
    };
  });
}

function linkOf(sheet: MapPatch, one: Piece, other: Piece, isBlind: (pixel: number) => boolean) {
  const { tile } = sheet;
  const [a, b] = [one.box, other.box];
  if (Math.max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3]) > GAP.lost * tile) return undefined;
  let [from, to, gap] = [must(one.points[0]), must(other.points[0]), Infinity];
  for (const here of one.points) {
    for (const there of other.points) {
      const length = distance(here, there);
      if (length < gap) [from, to, gap] = [here, there, length];
    }
  }
  if (gap > GAP.lost * tile) return undefined;
  const across = Array.from({ length: Math.ceil(gap) + 1 }, (_, step) => between(from, to, step / Math.ceil(gap)));
  const link = { pieces: [one, other] as const, gap, across };
  if (gap <= Math.max(3, GAP.slip * tile)) return { ...link, wide: false, meant: false };

  const ends = [endOf(one, from, tile), endOf(other, to, tile)] as const;
  const heading = Math.atan2(ends[1].middle[1] - ends[0].middle[1], ends[1].middle[0] - ends[0].middle[0]);
  const leads = ends.map(({ angle, slenderness }) => slenderness >= 1.4 && Math.abs(Math.sin(angle - heading)) < 0.5);
  const crosses = ends.some(({ slenderness }, index) => slenderness >= 3 && !leads[index]);
  const areDots = [a, b].every((box) => spanOf(box) < 0.2 * tile) && gap < 0.3 * tile;
  const unseen = shareOf(across, (point) => isBlind(pixelAt(sheet, ...point)));
  const isMasked = unseen >= 0.6 && gap < 0.45 * tile && [a, b].some((box) => spanOf(box) >= 0.25 * tile);
  if (crosses || !(leads.includes(true) || areDots || isMasked)) return undefined;
  const areDashes = [a, b].every((box) => spanOf(box) <= LONGEST_DASH * tile);
  if (areDashes && (gap <= GAP.dash * tile || (!leads.includes(false) && unseen > 0.15)))
    return { ...link, wide: true, meant: unseen < 0.6 };
  return unseen >= 0.6 || gap < 0.12 * tile ? { ...link, wide: true, meant: false } : undefined;
}

export const spanOf = ([left, top, right, bottom]: Box): number => Math.hypot(right - left, bottom - top);

/** Which way a piece runs near one of its points, and how much longer than wide it is there. */
function endOf({ points }: Piece, at: Point, tile: number) {
  const near = points.filter((point) => distance(point, at) <= 0.4 * tile);
  const middle = middleOf(near);
  const moment = (first: 0 | 1, second: 0 | 1) =>
    mean(near.map((point) => (point[first] - middle[first]) * (point[second] - middle[second])));
  const [across, down, both] = [moment(0, 0), moment(1, 1), moment(0, 1)];
  const lean = Math.hypot(across - down, 2 * both);
  const slenderness = Math.sqrt((across + down + lean + 0.2) / (across + down - lean + 0.2));
  return { middle, angle: Math.atan2(2 * both, across - down) / 2, slenderness };
}
