import { labelAt, labelOf, tileNamed } from '../../geometry/index.ts';
import { copy, counted, listWords, lookUp, type PlaceFile } from '../../kernel/index.ts';
import { sideName, signed } from '../../kernel/phrases.ts';
import {
  describeFields,
  describeOrder,
  kindName,
  planEdit,
  waveStrength,
  type MissionCommand,
  type Campaign,
  type Edit,
  type EffectStat,
  type Overrule,
  type Stage,
  type UnitChanges,
} from '../../rulesets/meta-campaign/index.ts';
import { someOf } from './options.ts';

export const STAT_NAMES: Record<EffectStat, string> = {
  attack: 'Attack',
  defence: 'Defence',
  armour: 'Armour',
  ap: 'AP',
  speed: 'Speed',
  range: 'Range',
  sight: 'Sight',
  supportRange: 'Support range',
};

export const STAGE_NAMES: Record<Stage, string> = {
  start: 'Before the move',
  'after-movement': 'After the move',
  'after-combat': 'After the fighting',
  end: 'At the close',
};

export function placeText({ board }: Campaign, place: PlaceFile): string {
  if (typeof place === 'object') return labelAt(board.grid, place);
  const tile = tileNamed(board.grid, String(place));
  return tile === null ? String(place) : labelOf(board.grid, tile);
}

interface Reach {
  stat: EffectStat;
  change: number;
  side?: string;
  units?: string[];
}

/** Such as "−1 Sight for Raiders in 4 tiles". */
export function effectText(view: Campaign, { stat, change, side, units }: Reach, tiles?: number): string {
  const who = units ? someOf(units) : side ? sideName(view, side) : 'everyone';
  const where = tiles ? ` in ${counted(tiles, 'tile')}` : '';
  return `${signed(change)} ${STAT_NAMES[stat]} for ${who}${where}`;
}

/** What some changes make of a unit, such as "at 2 FS and dug in", if they can be made to it as it stands. */
function conditionText(view: Campaign, unit: string, changes: UnitChanges): string | undefined {
  const events = planEdit(view, { type: 'edit-unit', unit, changes });
  const placed = Array.isArray(events) ? events.find((event) => event.type === 'unit-placed') : undefined;
  return (placed && listWords(describeFields(view, placed.unit, Object.keys(copy(changes))))) || undefined;
}

export function overruleText(
  view: Campaign,
  { order, weapon, target, roll, damage, against, outcome, spare, ruling }: Overrule,
  unit: string,
): string {
  const on = against === undefined ? '' : ` against ${against}`;
  const { health, at, ...rest } = outcome ?? {};
  const parts = [
    order && describeOrder(view, order),
    weapon !== undefined && `With its ${weapon}`,
    target !== undefined && (target === null ? 'Holds its fire' : `Attacks ${target}`),
    roll !== undefined && `Rolls ${roll}${on}`,
    damage !== undefined && `Does ${damage} damage${on}`,
    spare && health === undefined && 'Spared',
    health !== undefined && (health === 0 ? 'Ends destroyed' : `Ends with ${health} left`),
    at !== undefined && `Ends in ${placeText(view, at)}`,
    Object.keys(rest).length > 0 && `Ends ${conditionText(view, unit, rest) ?? 'in another condition'}`,
    ruling !== undefined && `Ruling: “${ruling}”`,
  ];
  return parts.filter(Boolean).join(' · ');
}

export function editText(view: Campaign, edit: Edit): string {
  switch (edit.type) {
    case 'add-unit': {
      const { id, type, side, at } = edit.unit;
      const name = lookUp(view.data.types, type)?.name ?? type;
      return `${id} (${name}, ${sideName(view, side)}) appears${at ? ` in ${placeText(view, at)}` : ''}`;
    }
    case 'move-unit':
      return `${edit.unit} is moved to ${placeText(view, edit.to)}`;
    case 'edit-unit':
      return `${edit.unit} is ${conditionText(view, edit.unit, edit.changes) ?? 'edited'}`;
    case 'reveal-unit':
      return `${edit.unit} is ${edit.visibility === 'by-sight' ? 'left to sight' : (edit.visibility ?? 'revealed')}`;
    case 'remove-unit':
      return `${edit.unit} is removed`;
    case 'place-structure':
      return `${kindName(view, edit.structure)} in ${placeText(view, edit.structure.at)}`;
    case 'remove-structure':
      return `${edit.structure} is removed`;
    case 'set-bombardment':
      return `${placeText(view, edit.tile)} is at −${edit.loss} Defence`;
    case 'add-effect':
      return `${edit.effect.label}: ${effectText(view, edit.effect, edit.effect.area?.length)}`;
    case 'lift-effect':
      return `${edit.label} is lifted`;
    case 'narrate':
      return `“${edit.text}”`;
    default:
      return missionEditText(view, edit);
  }
}

function missionEditText(view: Campaign, edit: MissionCommand): string {
  switch (edit.type) {
    case 'set-objective':
      return `Objective: ${edit.objective.name ?? edit.objective.id}, in ${placeText(view, edit.objective.at)}`;
    case 'remove-objective':
      return `${view.objectives?.find(({ id }) => id === edit.objective)?.name ?? edit.objective} is no longer an objective`;
    case 'add-wave': {
      const { side, round = view.round } = edit.wave;
      return `${waveStrength(view, edit.wave)} of ${sideName(view, side)} ${round > view.round ? `arrive in round ${round}` : 'appear'}`;
    }
    case 'cancel-wave':
      return 'The wave is called off';
    case 'set-zone':
      return `The zone of ${edit.zone} is ${edit.area ? 'drawn' : 'taken away'}`;
    case 'set-briefing':
      return 'The briefing changes';
    case 'change-map':
      return 'The map changes';
    case 'deploy-units':
      return `Deployed: ${someOf(edit.units)}`;
    case 'reserve-units':
      return `Into reserve: ${someOf(edit.units)}`;
    case 'withdraw-units':
      return `Withdrawn: ${someOf(edit.units)}`;
  }
}
