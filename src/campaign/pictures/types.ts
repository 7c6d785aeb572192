import type { Point, Tile } from '../../geometry/index.ts';
import type { Statement } from '../reader/index.ts';
import type { Homography } from './place/homography.ts';

/** A pixel of a picture, as it is shown after any EXIF rotation, that a person says is the middle of a tile. */
export interface Tap {
  pixel: Point;
  tile: Tile;
}

/** Where a picture lies on the map. */
export interface Placement {
  /** The picture's size in pixels, after any EXIF rotation. */
  width: number;
  height: number;
  /** From its pixels to the map's inches. */
  toMap: Homography;
}

/** The marks of MC-50, and `move` for an arrow that is in none of their colours. */
export type MarkKind = 'advance' | 'assault' | 'maneuver' | 'bombard' | 'hold' | 'land' | 'take-off' | 'move';

/** Something that a person drew, in the map's inches. */
export interface DrawnMark {
  kind: MarkKind;
  /** A line from its start through its bends to its tip, or the middle of a circle or an X. */
  points: Point[];
  /** Null where it could be any of `candidates`. */
  unit: string | null;
  /** The side's units that it may be for, the likeliest first. */
  candidates: string[];
  /** Why it is not to be taken without asking, as a sentence. */
  doubt?: string;
  /** Other tiles that it may end in, by a point in each. */
  otherEnds?: Point[];
}

/** What a picture says about one unit: a statement that has yet to be given its post. */
export type Saying = Pick<Statement, 'unit' | 'order' | 'problem' | 'warnings'> & {
  /** Set if only the kind of move is in doubt, or only whose it is, which words can settle. */
  unsure?: 'kind' | 'unit';
};

export type PictureReading =
  /** It is no picture, or is damaged or too large. */
  | { outcome: 'refused'; reason: string }
  /** Two taps would place it, if it is a map at all. */
  | { outcome: 'not-placed'; reason: string; width: number; height: number }
  | { outcome: 'placed'; placement: Placement; marks: DrawnMark[]; sayings: Saying[] };
