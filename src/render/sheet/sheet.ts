import { clamp } from '../../geometry/clamp.ts';
import { extent, type Box, type Grid, type Point } from '../../geometry/index.ts';
import { counted, type Scene } from '../../kernel/index.ts';
import { ticksOf } from '../coordinates.ts';
import { blank, discard, type Context, type Easel, type Viewport } from '../easel.ts';
import type { MapPainter } from '../painter.ts';
import { block, fill, PAPER, placed, polygons, shortened, write } from '../pen.ts';
import { layoutOf } from '../tokens/layout.ts';
import { flowKey, KEY_ROW, keyOf, paintKey } from './key.ts';
import { BRASS, paintPanels, SLATE } from './roll.ts';
import { laySheetRoll } from './sheet-roll.ts';
import { stacked } from './stacks.ts';

export interface SheetOptions {
  /** Pixels across the whole sheet. By default, enough for its labels to be read. */
  width?: number | undefined;
  /** The inches to show. By default, the whole map. */
  crop?: Box | undefined;
  /** Whether to add the key, and the roll of callsigns that there is no room for on the map. By default they are there. */
  key?: boolean | undefined;
  /** For drawing orders on: every tile has its name, and counters are stacked sooner, to leave room. */
  planning?: boolean | undefined;
}

const MARGIN = 42;
const HEADER = 108;
/** Pixels across a token at which its callsign reads well. */
const LEGIBLE_TOKEN = 34;
/** Once any tile holds a `crowd`, all that hold `from` tokens are stacked, if a `tile` is this many pixels across. */
const STACKING = { crowd: 7, from: 3, tile: 40 };
const NARROWEST = 560;
const LONGEST_MAP = 2600;
/** A sheet of its own choosing has at most about this many pixels, and no sheet has more than nine times that. */
const USUAL_PIXELS = 4_000_000;

/** The map as a framed sheet, with its title, coordinates, scale and key. */
export function drawSheet(easel: Easel, painter: MapPainter, scene: Scene, options: SheetOptions): Context {
  const { grid } = scene.board;
  const { shown, frame: map, tileNames } = sheetMap(scene, options);
  const width = Math.max(NARROWEST, map.width + 2 * MARGIN);
  const key = options.key === false ? [] : flowKey(blank(easel, 1, 1), keyOf(scene), width - 2 * MARGIN);
  const keyTop = HEADER + map.height + MARGIN - 4;
  const lastEntry = key.at(-1);
  const rollTop = keyTop + (lastEntry ? lastEntry.at[1] + KEY_ROW / 2 + 16 : 4);
  // The key has no say in this, so that the sheets of one report share their ground.
  const sharpest = Math.sqrt(USUAL_PIXELS / (width * (map.height + HEADER)));
  const ratio =
    options.width === undefined
      ? Math.min(1.5, sharpest)
      : clamp(Math.round(options.width) / width, 0.05, 3 * sharpest);
  const viewport = { ...map, ratio };

  const [left, top] = [Math.round(((width - map.width) / 2) * ratio), Math.round(HEADER * ratio)];
  const slate = (height: number) => {
    const sheet = blank(easel, Math.round(width * ratio), Math.round(height * ratio));
    block(sheet, SLATE, 0, 0, sheet.canvas.width, sheet.canvas.height);
    return sheet;
  };
  const upper = slate(rollTop);
  const unnamed = painter.paint(upper, shown, viewport, { tileNames, inset: [left, top] });
  const roll = laySheetRoll(easel, scene, options.key === false ? [] : unnamed, viewport, width - 2 * MARGIN);

  // Most sheets have no roll, and so are never copied.
  const context = roll.height === 0 ? upper : slate(rollTop + roll.height);
  if (context !== upper) {
    context.drawImage(upper.canvas, 0, 0);
    discard(upper.canvas);
  }
  context.scale(ratio, ratio);
  context.lineCap = context.lineJoin = 'round';
  paintHeading(context, scene, width - 2 * MARGIN - 230);
  paintScale(context, grid, map.scale, [width - MARGIN, 50]);
  placed(context, [left / ratio, top / ratio], 0, 1, () => paintBorder(context, grid, viewport));
  placed(context, [MARGIN, keyTop], 0, 1, () => paintKey(easel, context, key));
  paintPanels(context, [roll], [MARGIN, rollTop]);
  return context;
}

/** What a sheet shows of a scene, and at what scale. */
export function sheetMap(
  scene: Scene,
  options: SheetOptions,
): { shown: Scene; frame: Omit<Viewport, 'ratio'>; tileNames: boolean } {
  const frame = frameMap(scene, options);
  const stacks = options.key !== false && scene.board.grid.size * frame.scale >= STACKING.tile;
  const crowded = options.planning === true || stacked(scene, { from: STACKING.crowd }) !== scene;
  const shown = stacks && crowded ? stacked(scene, { from: STACKING.from }) : scene;
  return { shown, frame, tileNames: options.planning === true || shown !== scene };
}

function frameMap({ board: { grid }, tokens }: Scene, { crop, width }: SheetOptions): Omit<Viewport, 'ratio'> {
  const [left, top, right, bottom] = cropped(grid, crop);
  const [across, down] = [right - left, bottom - top];
  const longest = Math.max(across, down);
  const legible = LEGIBLE_TOKEN / (layoutOf(tokens).usualSize ?? grid.size / 2);
  const natural = clamp(legible, (crop ? 620 : 1100) / longest, LONGEST_MAP / longest);
  // A narrow sheet shows a smaller map with fewer labels, since shrunken lettering could not be read.
  const scale = Math.min(natural, (Math.max(NARROWEST, width ?? Infinity) - 2 * MARGIN) / across);
  return { scale, origin: [left, top], width: across * scale, height: down * scale };
}

/** The part of a crop that is on the map, or the whole map if none is. */
function cropped(grid: Grid, crop: Box | undefined): Box {
  const [width, height] = extent(grid);
  const [left, top, right, bottom] = crop ?? [0, 0, width, height];
  const box: Box = [Math.max(0, left), Math.max(0, top), Math.min(width, right), Math.min(height, bottom)];
  return box[2] > box[0] && box[3] > box[1] ? box : [0, 0, width, height];
}

function paintHeading(context: Context, { title, subtitle }: Scene, room: number): void {
  const heading = shortened(context, title.toUpperCase(), room, 30, 700);
  write(context, heading, [MARGIN, 34], { size: 30, weight: 700, colour: PAPER, align: 'left' });
  write(context, shortened(context, subtitle, room, 18), [MARGIN, 63], { size: 18, colour: BRASS, align: 'left' });
}

/** A chequered scale bar and a north arrow, ending at a point. */
function paintScale(context: Context, grid: Grid, scale: number, [right, y]: Point): void {
  const steps = grid.shape === 'none' ? [96, 48, 24, 12, 6, 3, 2, 1] : [100, 50, 20, 10, 5, 4, 2, 1, 0.5, 0.25];
  const tiles = steps.find((count) => count * grid.size * scale <= 175);
  const north = right - 8;
  polygons(context, [
    [
      [north, y - 12],
      [north + 7, y + 10],
      [north, y + 5],
      [north - 7, y + 10],
    ],
  ]);
  fill(context, BRASS);
  write(context, 'N', [north, y - 22], { size: 13, weight: 700, colour: PAPER });
  if (tiles === undefined) return;

  const inches = tiles * grid.size;
  const length = inches * scale;
  const left = right - 38 - length;
  block(context, BRASS, left - 1, y + 2, length + 2, 8);
  for (const quarter of [1, 3]) block(context, SLATE, left + (length * quarter) / 4, y + 3, length / 4, 6);
  const measure = counted(inches, 'inch', 'inches');
  const text = grid.size === 1 || tiles < 1 ? measure : `${counted(tiles, 'tile')} · ${measure}`;
  write(context, text, [left + length, y - 10], { size: 14, colour: PAPER, align: 'right' });
}

function paintBorder(context: Context, grid: Grid, viewport: Viewport): void {
  const { width, height } = viewport;
  const lettering = { size: 15, colour: '#d9d4c3' };
  context.strokeStyle = BRASS;
  context.lineWidth = 1.2;
  context.strokeRect(-3, -3, width + 6, height + 6);
  for (const far of [false, true]) {
    for (const { text, at } of ticksOf(grid, viewport, 0, far)) {
      write(context, text, [at, far ? height + 17 : -17], lettering);
      block(context, BRASS, at - 0.5, far ? height + 3 : -7, 1, 4);
    }
    for (const { text, at } of ticksOf(grid, viewport, 1, far)) {
      write(context, text, [far ? width + 22 : -22, at], lettering);
      block(context, BRASS, far ? width + 3 : -7, at - 0.5, 4, 1);
    }
  }
}
