import { copy, isRefusal, type Refusal } from '../../../kernel/index.ts';
import {
  editSchema,
  metaCampaign,
  planEdit,
  STAGES,
  type Campaign,
  type CampaignEvent,
  type Edit,
  type Interlude,
  type Stage,
} from '../../../rulesets/meta-campaign/index.ts';
import { areaIn } from './areas.ts';
import { placeIn } from './blanks.ts';

/** A position to try things on. The board and the rules never change in place, and the map's caches go by them. */
function scratch({ board, data, ...rest }: Campaign): Campaign {
  return { ...copy(rest), board, data };
}

/** What a story's form still lacks, in words. */
export function storyLacks({ battlegroups, channel }: Pick<Interlude, 'battlegroups' | 'channel'>): string | null {
  if (battlegroups?.length === 0) return 'Tick a battlegroup';
  return channel !== undefined && !/^\d{1,20}$/.test(channel) ? 'Choose the channel' : null;
}

/** What an edit's form still lacks, in words. */
export function lacking(edit: Edit): string | null {
  const unplaced =
    (edit.type === 'add-unit' &&
      !edit.unit.at &&
      edit.unit.layer !== 'orbit' &&
      !edit.unit.aboard &&
      !edit.unit.away) ||
    (edit.type === 'set-objective' && !edit.objective.at) ||
    placeIn(edit)?.[1] === '' ||
    (edit.type === 'move-unit' && !edit.to) ||
    (edit.type === 'place-structure' && !edit.structure.at) ||
    (edit.type === 'set-bombardment' && !edit.tile);
  if (unplaced) return 'Tap the tile';
  if (placeIn(edit)?.[0].trim() === '') return 'Give it a name';
  const boxed = edit.type === 'add-wave' || edit.type === 'set-zone';
  if (areaIn(edit)?.length === 0) return boxed ? 'Drag a box over the map' : 'Drag over the map to paint the area';
  if (edit.type === 'change-map' && Object.keys(edit).length === 1) return 'Choose a picture';
  if (edit.type === 'narrate') return storyLacks(edit);
  if (edit.type === 'add-wave' && typeof edit.wave.stance === 'object' && edit.wave.stance.places?.includes(''))
    return 'Type the place for its stance';
  return edit.type === 'add-effect' && edit.effect.units?.length === 0 ? 'Tap the units' : null;
}

/** The position as an edit would leave it, or why it cannot be made. Null while its form is unfinished. */
export function tryOut(view: Campaign, edit: Edit): Campaign | Refusal | null {
  if (lacking(edit) || !editSchema.safeParse(edit).success) return null;
  const events = planEdit(view, edit);
  if (!Array.isArray(events)) return events;
  const after = scratch(view);
  for (const event of events) metaCampaign.apply(after, event);
  return after;
}

const MOVEMENT = ['moved', 'flew'];
const FIGHTING = [...MOVEMENT, 'damaged', 'pushed', 'backed-off'];
const DONE_BY: Record<Stage, string[]> = {
  start: [],
  'after-movement': MOVEMENT,
  'after-combat': FIGHTING,
  end: [...FIGHTING, 'aided', 'repaired', 'loaded', 'unloaded'],
};

/** Where things stand at a stage of the draft, once the events that come no later have made their changes. */
export function positionAt(
  view: Campaign,
  seen: readonly CampaignEvent[],
  stage: Stage,
  interludes: readonly Interlude[],
): Campaign {
  let position = scratch(view);
  for (const event of seen) if (DONE_BY[stage].includes(event.type)) metaCampaign.apply(position, event);
  const due = STAGES.slice(0, STAGES.indexOf(stage) + 1).flatMap((at) => interludes.filter((one) => one.stage === at));
  for (const edit of due.flatMap(({ edits = [] }) => edits)) {
    const after = tryOut(position, edit);
    if (after && !isRefusal(after)) position = after;
  }
  return position;
}
