import type { CampaignCommand } from '../commands.ts';
import type { Campaign } from '../state.ts';
import { structureNamed } from '../structures.ts';

/**
 * What the GM places or removes is known only once seen (MC-57), unless the command says otherwise. That is written into the command
 * before it is recorded, because saved games hold commands that say nothing and were public, and those must replay as they were.
 */
export function keepSecret(campaign: Campaign, command: CampaignCommand): CampaignCommand {
  if (command.type !== 'resolve') return discreet(campaign, command);
  const interludes = command.interludes?.map((interlude) => ({
    ...interlude,
    edits: interlude.edits?.map((edit) => discreet(campaign, edit)),
  }));
  return { ...command, interludes };
}

function discreet<Command extends CampaignCommand>(campaign: Campaign, edit: Command): Command {
  if (edit.type === 'remove-unit' || edit.type === 'remove-structure') return { ...edit, unseen: edit.unseen ?? true };
  if (edit.type !== 'place-structure') return edit;
  const replaced = structureNamed(campaign, edit.structure.id);
  const { hidden = replaced ? (replaced.hidden ?? false) : true } = edit.structure;
  return { ...edit, structure: { ...edit.structure, hidden } };
}
