import type { Box } from '../../geometry/index.ts';
import type { Board } from '../../kernel/index.ts';
import type { Art } from '../tokens/symbols.ts';
import type { Patch } from './patch.ts';

/** Pixels across a pane, and those that it shares with each neighbour so that they join without a seam. */
export const PANE = { side: 512, overlap: 2 } as const;
/** How many halvings short of the sharpness wanted a pane may be, to spare fetching four times as much. */
const LEEWAY = 0.25;

export interface PictureSize {
  width: number;
  height: number;
}

/** A pane's place in the picture once that has been halved some times. */
type PaneAddress = [halvings: number, column: number, row: number];
export const paneName = (...place: PaneAddress): string => place.join('-');

/** The halvings after which one pane holds it all. */
export const mostHalvings = ({ width, height }: PictureSize): number =>
  Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / PANE.side)));

/** A large picture that is cut into panes at sizes that halve, so that only what is shown is ever loaded. */
export class PanedPicture {
  readonly #size: PictureSize;
  /** Gives a pane by its name, or else starts to load it. */
  readonly pane: (name: string) => Art | undefined;
  /** The one pane that holds it all, which stands in for the others until they come. */
  readonly overview: string;

  constructor(size: PictureSize, pane: PanedPicture['pane']) {
    this.#size = size;
    this.pane = pane;
    this.overview = paneName(mostHalvings(size), 0, 0);
  }

  /** Paints its part of a patch, and gives the names of the panes that have not come yet. */
  paint({ context, box, pixel }: Patch, [x, y, across, down]: NonNullable<Board['picture']>['box']): string[] {
    const { width, height } = this.#size;
    const most = mostHalvings(this.#size);
    const spare = Math.log2(pixel * Math.min(width / across, height / down));
    const halvings = Math.min(most, Math.max(0, Math.floor(spare + LEEWAY)));
    /** Inches across and down one of a pane's pixels. */
    const dot = (halved: number) => [(across / width) * 2 ** halved, (down / height) * 2 ** halved] as const;
    const draw = (pane: Art, [halved, column, row]: PaneAddress) => {
      const [wide, high] = dot(halved);
      const start = (index: number) => Math.max(0, index * PANE.side - PANE.overlap);
      context.drawImage(pane, x + start(column) * wide, y + start(row) * high, pane.width * wide, pane.height * high);
    };

    const missing: string[] = [];
    const [wide, high] = dot(halvings).map((inches) => inches * PANE.side) as [number, number];
    const shown: Box = [
      Math.max(box[0], x),
      Math.max(box[1], y),
      Math.min(box[2], x + across),
      Math.min(box[3], y + down),
    ];
    const snap = (inches: number) => Math.round(inches / pixel) * pixel;
    for (let row = Math.floor((shown[1] - y) / high); y + row * high < shown[3] - pixel / 2; row++) {
      for (let column = Math.floor((shown[0] - x) / wide); x + column * wide < shown[2] - pixel / 2; column++) {
        const name = paneName(halvings, column, row);
        const own = this.pane(name);
        if (!own) missing.push(name);
        const pane = own ?? this.pane(this.overview);
        if (!pane) {
          missing.push(this.overview);
          continue;
        }
        const [left, top] = [snap(x + column * wide), snap(y + row * high)];
        const right = snap(x + Math.min(across, (column + 1) * wide));
        const bottom = snap(y + Math.min(down, (row + 1) * high));
        context.save();
        context.beginPath();
        context.rect(left, top, right - left, bottom - top);
        context.clip();
        draw(pane, own ? [halvings, column, row] : [most, 0, 0]);
        context.restore();
      }
    }
    return missing;
  }
}

/** What lies under a map. */
export type Backdrop = Art | PanedPicture;
