import type { FileKind } from '../../formats/recognise.ts';
import { gridOf } from '../../formats/scenario-file.ts';
import { metaCampaign, type EditionName } from '../../rulesets/meta-campaign/index.ts';
import { handOver } from '../imports/handover.ts';
import { toast } from '../ui/toasts.tsx';
import { tidy } from './model/data.ts';
import { blankWork, withMap } from './model/work.ts';
import { shelveNew } from './shelf.ts';

/** Begins a campaign in the editor from a map, a roster or a table, and gives the address at which that file is dealt with. */
export async function startOn(kind: FileKind, file: File, picture?: File, edition?: EditionName): Promise<string> {
  const isMap = kind === 'picture' || kind === 'uvtt';
  const map = isMap ? file : picture;
  const blank = blankWork(metaCampaign.id, edition);
  const { work, notes } = map
    ? withMap(blank, gridOf(blank.file), map.name, new Uint8Array(await map.arrayBuffer()))
    : { work: blank, notes: [] };
  // A roster's tiles mean nothing until the picture has its grid.
  const waits = map !== undefined && kind === 'roster';
  const address = await shelveNew({ ...work, file: tidy(work.file) }, isMap || waits ? 'map' : `import?from=${kind}`);
  const told = waits ? [...notes, `Line up the map first. ${file.name} waits under Import.`] : notes;
  if (told.length > 0) toast(told.join(' '));
  if (!isMap) handOver(kind, file);
  return address;
}
