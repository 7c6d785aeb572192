import { copy, lookUp, must, REFEREE } from '../../../kernel/index.ts';
import type { Campaign } from '../state.ts';
import type { MissionEvent } from './events.ts';

export function applyMission(campaign: Campaign, event: MissionEvent): void {
  switch (event.type) {
    case 'objective-changed':
    case 'objective-removed': {
      const { seat, objective } = event;
      const keeper = seat !== undefined && campaign.viewer === REFEREE ? must(lookUp(campaign.intel, seat)) : campaign;
      const kept = event.type === 'objective-changed' ? objective : null;
      keeper.objectives = replaced(keeper.objectives, ({ id }) => id === objective.id, kept);
      if (!keeper.objectives) delete keeper.objectives;
      return;
    }
    case 'wave-planned':
    case 'wave-cancelled':
    case 'wave-arrived': {
      const { wave } = event;
      campaign.waves = replaced(
        campaign.waves,
        ({ id }) => id === wave.id,
        event.type === 'wave-planned' ? wave : null,
      );
      if (!campaign.waves) delete campaign.waves;
      return;
    }
    case 'zone-set': {
      const { zone } = event;
      campaign.deployment = replaced(
        campaign.deployment,
        ({ side, battlegroup }) => side === zone.side && battlegroup === zone.battlegroup,
        zone.tiles.length > 0 ? zone : null,
      );
      if (!campaign.deployment) delete campaign.deployment;
      return;
    }
    case 'briefing-changed':
      campaign.briefing = event.text;
      return;
    case 'map-changed':
      // A new object, since what is worked out from a board is kept for as long as it is.
      campaign.board = copy(event.board);
  }
}

/** A list with one entry replaced in its place, added or taken out. Undefined if none is left. */
function replaced<Entry>(list: Entry[] = [], is: (entry: Entry) => boolean, entry: Entry | null): Entry[] | undefined {
  const index = list.findIndex(is);
  const changed = list.toSpliced(index < 0 ? list.length : index, 1, ...(entry ? [copy(entry)] : []));
  return changed.length > 0 ? changed : undefined;
}
