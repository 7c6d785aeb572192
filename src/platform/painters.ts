import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, Image, loadImage, Path2D } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { lookUp, type Picture, type Scene } from '../kernel/index.ts';
import { remembered } from '../render/easel.ts';
import { FONT_FAMILIES, MapPainter, PanedPicture, type Art, type Backdrop, type Easel } from '../render/index.ts';
import { cutPicture, damagedMap, needsCutting, type CutPicture, type Drawables } from './decoding.ts';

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

/** A report draws one board many times, so the last painter is kept, with its ground, until it has been idle for a while. */
const kept = new LRUCache<'last', { painter: MapPainter; backdrop: Backdrop | undefined; art: Map<string, Art> }>({
  max: 1,
  ttl: 60_000,
  ttlAutopurge: true,
  updateAgeOnGet: true,
});

/** A painter that has a scene's pictures: its ground, and its tokens' art. */
export async function painterFor(scene: Scene, pictures: Drawables): Promise<MapPainter> {
  const ground = scene.board.picture && lookUp(pictures, scene.board.picture.hash);
  const backdrop = ground && ('panes' in ground ? paned(ground) : await backdropOf(ground));
  const named = [...new Set(scene.tokens.flatMap((token) => token.art ?? []))];
  const art = new Map<string, Art>();
  for (const hash of named) {
    const stored = lookUp(pictures, hash);
    // A token has its symbol to fall back on, so its art never stops a report.
    const decoded = stored && ('panes' in stored ? overviewOf(paned(stored)) : await decode(stored));
    if (decoded) art.set(hash, decoded);
  }

  const last = kept.get('last');
  if (last && last.backdrop === backdrop && named.every((hash) => last.art.get(hash) === art.get(hash)))
    return last.painter;
  const painter = new MapPainter(nodeEasel, { picture: (hash) => art.get(hash), backdrop: () => backdrop });
  kept.set('last', { painter, backdrop, art });
  return painter;
}

const overviewOf = (picture: PanedPicture) => picture.pane(picture.overview);

const decode = remembered(({ base64 }: Picture) =>
  loadImage(Buffer.from(base64, 'base64')).then(
    (image) => image as unknown as Art,
    () => undefined,
  ),
);

const backdropOf = remembered(async (picture: Picture): Promise<Backdrop> => {
  const bytes = Buffer.from(picture.base64, 'base64');
  const backdrop = needsCutting(bytes) ? paned(await cutPicture(bytes)) : await decode(picture);
  if (!backdrop) throw damagedMap();
  return backdrop;
});

/** A worker is handed a new copy of a cut picture with each task. */
const cuts = new LRUCache<string, PanedPicture>({ max: 4, ttl: 60_000, ttlAutopurge: true, updateAgeOnGet: true });
/** Decoded panes, of a megabyte each. Ground is painted a row at a time, and this is a row of most sheets. */
const MOST_PANES = 12;

function paned(cut: CutPicture): PanedPicture {
  const known = cuts.get(cut.id);
  if (known) return known;
  const panes = new LRUCache<string, Image>({
    max: MOST_PANES,
    memoMethod: (name) => Object.assign(new Image(), { src: Buffer.from(cut.panes[name] ?? []) }),
  });
  const picture = new PanedPicture(cut, (name) =>
    name in cut.panes ? (panes.memo(name) as unknown as Art) : undefined,
  );
  cuts.set(cut.id, picture);
  return picture;
}
