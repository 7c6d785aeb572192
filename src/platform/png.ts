import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, loadImage, Path2D } from '@napi-rs/canvas';
import { extent } from '../geometry/index.ts';
import { InputError, type Picture, type Scene } from '../kernel/index.ts';
import { drawSheet, FONT_FAMILIES, MapPainter, type Art, type Easel, type SheetOptions } from '../render/index.ts';
import { encodePng } from './png-encoding.ts';

// A server may have no fonts at all, and then text is silently blank.
for (const [subset, family] of Object.entries(FONT_FAMILIES)) {
  for (const weight of [600, 700]) {
    const file = `@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-${subset}-${weight}-normal.woff2`;
    GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(file), family);
  }
}

/** Skia's canvas follows the browser's, but declares types of its own. */
export const nodeEasel = {
  canvas: (width: number, height: number) => createCanvas(width, height),
  path: (data: string) => new Path2D(data),
} as unknown as Easel;

/** Discord takes 10 MiB in a post. */
export const MOST_BYTES = 9.5 * 1024 * 1024;

interface PngOptions extends SheetOptions {
  /** A game's pictures, by hash. */
  pictures?: Readonly<Record<string, Picture>> | undefined;
}

/** A scene as a framed sheet. It is drawn smaller if it would be too large to post. */
export async function scenePng(scene: Scene, { pictures = {}, ...options }: PngOptions = {}): Promise<Buffer> {
  const painter = await painterFor(scene, pictures);
  for (let { width } = options; ;) {
    const sheet = drawSheet(nodeEasel, painter, scene, { ...options, width });
    const png = await encodePng(sheet.getImageData(0, 0, sheet.canvas.width, sheet.canvas.height));
    if (png.length <= MOST_BYTES) return png;
    width = sheet.canvas.width * Math.sqrt(MOST_BYTES / png.length) * 0.9;
  }
}

/** The whole map with no frame, as a small JPEG. */
export function sceneThumbnail(scene: Scene, width: number): Promise<Buffer> {
  const [across, down] = extent(scene.board.grid);
  const canvas = createCanvas(width, Math.round((width * down) / across));
  const viewport = { scale: width / across, origin: [0, 0] as const, width, height: canvas.height, ratio: 1 };
  sharedPainter().paint(canvas.getContext('2d') as unknown as CanvasRenderingContext2D, scene, viewport);
  return canvas.encode('jpeg', 82);
}

/** A painter that has a scene's pictures: its ground, and its tokens' art. */
export async function painterFor(scene: Scene, pictures: Readonly<Record<string, Picture>>): Promise<MapPainter> {
  const ground = scene.board.picture?.hash;
  const art = scene.tokens.flatMap((token) => token.art ?? []);
  const loaded = new Map<string, Art>();
  for (const hash of new Set(ground === undefined ? art : [ground, ...art])) {
    const stored = pictures[hash];
    const picture = stored && (await decode(stored));
    if (picture) loaded.set(hash, picture);
    // A token has its symbol to fall back on, so its art never stops a report.
    else if (stored && hash === ground)
      throw new InputError("The map's picture is damaged and cannot be drawn. Save it again as a PNG or JPEG.");
  }
  return loaded.size > 0 ? new MapPainter(nodeEasel, { picture: (hash) => loaded.get(hash) }) : sharedPainter();
}

let lastPainter: WeakRef<MapPainter> | undefined;

/** A report draws one board many times, so its ground is kept for as long as memory allows. */
function sharedPainter(): MapPainter {
  const painter = lastPainter?.deref() ?? new MapPainter(nodeEasel);
  lastPainter = new WeakRef(painter);
  return painter;
}

async function decode({ base64 }: Picture): Promise<Art | undefined> {
  try {
    return (await loadImage(Buffer.from(base64, 'base64'))) as unknown as Art;
  } catch {
    return undefined;
  }
}
