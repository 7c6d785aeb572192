import {
  MAP_FILES,
  orderedScene,
  reportHtml,
  reportMarkdown,
  resultScene,
  roundReport,
  type CampaignReplay,
  type ReportOptions,
} from '../campaign/report/index.ts';
import type { Picture } from '../kernel/index.ts';

export const REPORT_FILES = ['report.md', 'report.html', MAP_FILES.intentions, MAP_FILES.result] as const;

/** One seat's copy of a round's report, by file name. */
export async function reportFiles(
  replay: CampaignReplay,
  { pictures, ...options }: ReportOptions & { pictures?: Readonly<Record<string, Picture>> },
): Promise<Record<(typeof REPORT_FILES)[number], Uint8Array>> {
  // The canvas is slow to load, and most commands draw nothing.
  const { scenePng } = await import('./png.ts');
  const report = roundReport(replay, options);
  const [intentions, result] = await Promise.all([
    scenePng(orderedScene(replay), { pictures }),
    scenePng(resultScene(replay), { pictures }),
  ]);
  return {
    'report.md': Buffer.from(reportMarkdown(report, MAP_FILES)),
    'report.html': Buffer.from(reportHtml(report, MAP_FILES)),
    [MAP_FILES.intentions]: intentions,
    [MAP_FILES.result]: result,
  };
}

/** A folder's name for each side: safe on every system, and unlike the others even where letter case is ignored. */
export function sideFolders(sides: readonly { id: string }[]): { side: string; folder: string }[] {
  const plain = (id: string) =>
    id.replace(/[^\p{L}\p{N}_ -]/gu, '-').replace(/^(?:con|prn|aux|nul|com\d|lpt\d)$/i, '$&-side');
  // A side whose id is already safe keeps it, whichever is listed first.
  const taken = new Set(sides.filter(({ id }) => plain(id) === id).map(({ id }) => id.toLowerCase()));
  return sides.map(({ id }) => {
    let folder = plain(id);
    for (let copy = 2; folder !== id && taken.has(folder.toLowerCase()); copy++) folder = `${plain(id)}-${copy}`;
    taken.add(folder.toLowerCase());
    return { side: id, folder };
  });
}
