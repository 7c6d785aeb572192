import { writeBlocks } from '../../../kernel/blocks.ts';
import type { PlaceFile } from '../../../kernel/index.ts';
import {
  objectiveFile,
  unitsOf,
  zoneName,
  type Campaign,
  type DeploymentZone,
  type Edit,
  type Objective,
  type WaveFile,
} from '../../../rulesets/meta-campaign/index.ts';

/** The edits that the mission's forms open with. */

/** What a GM adds is most often the enemy's. */
export const enemyOf = ({ sides }: Campaign): string =>
  sides.findLast(({ neutral }) => !neutral)?.id ?? sides[0]?.id ?? '';

export const NEW_OBJECTIVE: Edit = { type: 'set-objective', objective: { id: '', name: '', at: '' } };

/** A swarm of whatever the enemy last sent, or has, for a round or else at once. */
export function newWave(view: Campaign, when: Pick<WaveFile, 'round' | 'ambush'> = {}): Edit {
  const side = enemyOf(view);
  const { type = Object.keys(view.data.types)[0] ?? '' } =
    [...unitsOf(view), ...(view.waves ?? [])].findLast((each) => each.side === side) ?? {};
  return { type: 'add-wave', wave: { ...when, side, type, count: 20, area: [], stance: 'swarm' } };
}

/** Its holder and state are left out, so that they stay as the fighting leaves them unless the GM picks others. */
export function revising(view: Campaign, objective: Objective): Edit {
  return {
    type: 'set-objective',
    objective: { ...objectiveFile(view, objective), holder: undefined, state: undefined },
  };
}

export function rezoning({ board }: Campaign, zone: DeploymentZone): Edit {
  return { type: 'set-zone', zone: zoneName(zone), area: writeBlocks(board.grid, zone.tiles) };
}

/** The name that an edit puts on the map, and where. */
export function placeIn(edit: Edit): [name: string, at: PlaceFile] | undefined {
  const places = Object.entries((edit.type === 'change-map' && edit.places) || {});
  return places.find((entry): entry is [string, PlaceFile] => entry[1] !== null);
}
