import {
  MAP_FILES,
  orderedScene,
  reportHtml,
  reportMarkdown,
  resultScene,
  roundReport,
  type CampaignReplay,
  type ReportMaps,
  type ReportOptions,
} from '../campaign/report/index.ts';
import { lookUp, type Picture, type Scene } from '../kernel/index.ts';
import type { Drawables } from './decoding.ts';

export const REPORT_FILES = ['report.md', 'report.html', MAP_FILES.intentions, MAP_FILES.result] as const;

interface FileOptions extends ReportOptions {
  pictures?: Drawables;
  /** The stories' pictures, where they are not those in `pictures`. */
  stories?: Drawables;
}

const dataUrl = ({ type, base64 }: Picture) => `data:${type};base64,${base64}`;

/** The report as a page, which carries the pictures of the stories that its seat was told. */
function reportPage(
  replay: CampaignReplay,
  { pictures = {}, stories = pictures, ...options }: FileOptions,
  maps: ReportMaps,
): string {
  const report = roundReport(replay, options);
  const told = report.narration.flatMap(({ picture: hash = '' }) => {
    const picture = lookUp(stories, hash);
    return picture && 'base64' in picture ? [[hash, dataUrl(picture)] as const] : [];
  });
  return reportHtml(report, { ...maps, stories: Object.fromEntries(told) });
}

/** One file of one seat's copy of a round's report. */
export async function reportFile(
  replay: CampaignReplay,
  file: (typeof REPORT_FILES)[number],
  options: FileOptions,
): Promise<Uint8Array> {
  if (file === 'report.md') return Buffer.from(reportMarkdown(roundReport(replay, options), MAP_FILES));
  if (file === 'report.html') return Buffer.from(reportPage(replay, options, MAP_FILES));
  // The canvas is slow to load, and most commands draw nothing.
  const { scenePng } = await import('./png.ts');
  return scenePng(file === MAP_FILES.result ? resultScene(replay) : orderedScene(replay), {
    pictures: options.pictures,
  });
}

/** With both maps in base 64, this leaves half of 3 MB for the words. */
const CARRIED_MAP_BYTES = 550_000;

/** The report as a page that is sent by itself, and so carries its maps. */
export async function wholeReportPage(replay: CampaignReplay, options: FileOptions): Promise<Uint8Array> {
  const { sceneJpeg } = await import('./png.ts');
  const carried = async (scene: Scene) => {
    const jpeg = await sceneJpeg(scene, options.pictures ?? {}, CARRIED_MAP_BYTES);
    return dataUrl({ type: 'image/jpeg', base64: jpeg.toString('base64') });
  };
  const [intentions, result] = [await carried(orderedScene(replay)), await carried(resultScene(replay))];
  return Buffer.from(reportPage(replay, options, { intentions, result }));
}

/** The most letters of a name that are kept, so that it fits in the 255 bytes that a folder's may have. */
const LONGEST_NAME = 60;

/** A folder's name for each of some names: safe on every system, and unlike the others even where letter case is ignored. */
export function folderNames(names: readonly string[], kind = 'group'): string[] {
  const plain = (name: string) =>
    Array.from(name.normalize().replace(/[^\p{L}\p{N}_ -]/gu, '-'))
      .slice(0, LONGEST_NAME)
      .join('')
      .replace(/^ | $|^$/g, '-')
      .replace(/^(?:con|prn|aux|nul|com\d|lpt\d)$/i, `$&-${kind}`);
  // A name that is already safe is kept, whichever is listed first.
  const safe = new Set(names.filter((name) => plain(name) === name).map((name) => name.toLowerCase()));
  const taken = new Set<string>();
  return names.map((name) => {
    const isFree = (folder: string) =>
      !taken.has(folder.toLowerCase()) && (folder === name || !safe.has(folder.toLowerCase()));
    let folder = plain(name);
    for (let copy = 2; !isFree(folder); copy++) folder = `${plain(name)}-${copy}`;
    taken.add(folder.toLowerCase());
    return folder;
  });
}
