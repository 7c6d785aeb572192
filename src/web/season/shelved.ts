import { formOf } from '../imports/scenario-files.ts';
import { must } from '../../kernel/index.ts';
import { metaCampaign } from '../../rulesets/meta-campaign/index.ts';

// The editor is large, so it is loaded only when its scenarios are asked for.
const editor = () => Promise.all([import('../editor/shelf.ts'), import('../editor/model/work.ts')]);

/** The campaigns that were drawn in this browser's editor. */
export async function shelvedCampaigns(): Promise<{ id: string; title: string }[]> {
  const [{ listShelf }, { titleOf }] = await editor();
  const shelf = await listShelf();
  return shelf.flatMap(([id, { file }]) => (file.ruleset === metaCampaign.id ? { id, title: titleOf(file) } : []));
}

export async function shelvedFiles(id: string): Promise<FormData> {
  const [{ takeDown }, { filesOf }] = await editor();
  return formOf(filesOf(must(await takeDown(id), 'a scenario on the shelf')));
}
