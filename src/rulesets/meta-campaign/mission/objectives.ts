import { centreOf, tileAt } from '../../../geometry/index.ts';
import { copy, must, readPlace, sameJson, type DataPath, type Seat } from '../../../kernel/index.ts';
import { decided } from '../knowledge/decided.ts';
import { inSightOf, seatsOf } from '../knowledge/intel.ts';
import { Watch } from '../knowledge/sight.ts';
import { readSide } from './pieces.ts';
import { areFriends, sideOf } from '../sides.ts';
import type { Campaign } from '../state.ts';
import { isFielded, unitsOf, type Placed } from '../units.ts';
import { tilesAround } from '../zones.ts';
import type { MissionEvent } from './events.ts';
import type { ObjectiveFile } from './file.ts';
import type { Objective } from './state.ts';

export function readObjective(campaign: Campaign, file: ObjectiveFile, path: DataPath): Objective {
  const { id, name = id, radius = 0, holder = null, state = 'open', text, manual } = file;
  return copy({
    id,
    name,
    at: readPlace(campaign.board.grid, file.at, [...path, 'at']),
    radius,
    holder: holder === null ? null : readSide(campaign, holder, [...path, 'holder']),
    state,
    text: text === '' ? undefined : text,
    manual: manual === true || undefined,
    knownTo: file.knownTo?.map((side, index) => readSide(campaign, side, [...path, 'knownTo', index])),
  });
}

const believed = ({ intel }: Campaign, seat: Seat, id: string) =>
  must(intel[seat]).objectives?.find((objective) => objective.id === id);

function asKnown({ id, name, at, radius, holder, state, text, manual }: Objective): Objective {
  return decided<Objective>({ id, name, at, radius, holder, state, text, manual, knownTo: undefined });
}

function change(was: Objective | undefined, objective: Objective, seat?: Seat): MissionEvent[] {
  return sameJson(was, objective) ? [] : [copy({ type: 'objective-changed', objective, was: was ?? null, seat })];
}

/** The GM's word on an objective. Those who know of it are told of what the GM changed, and not of who has taken it unseen. */
export function announceObjective(campaign: Campaign, objective: Objective): MissionEvent[] {
  const was = campaign.objectives?.find(({ id }) => id === objective.id);
  const told = seatsOf(campaign).flatMap((seat): MissionEvent[] => {
    const known = believed(campaign, seat, objective.id);
    if (objective.knownTo?.some((side) => areFriends(campaign, side, seat)) === false)
      return known ? [{ type: 'objective-removed', objective: copy(known), seat }] : [];
    const holder = objective.holder === was?.holder ? (known?.holder ?? null) : objective.holder;
    const fought = objective.state === was?.state && isFoughtFor(objective);
    return change(
      known,
      asKnown({ ...objective, holder, state: fought ? (known?.state ?? 'open') : objective.state }),
      seat,
    );
  });
  return [...change(was, objective), ...told];
}

export function removeObjective(campaign: Campaign, objective: Objective): MissionEvent[] {
  const told = seatsOf(campaign).flatMap((seat): MissionEvent[] => {
    const known = believed(campaign, seat, objective.id);
    return known ? [{ type: 'objective-removed', objective: copy(known), seat }] : [];
  });
  return [{ type: 'objective-removed', objective: copy(objective) }, ...told];
}

const isFoughtFor = ({ manual, state }: Objective) => !manual && (state === 'open' || state === 'contested');

/** An objective once some ground units have stood at it (MC-64). */
function judged(campaign: Campaign, objective: Objective, present: readonly Placed[]): Objective {
  const sides = campaign.sides.map(({ id }) => id).filter((id) => present.some(({ side }) => side === id));
  if (!sides.every((a) => sides.every((b) => areFriends(campaign, a, b)))) return { ...objective, state: 'contested' };
  const { holder } = objective;
  const kept = holder !== null && sides.every((side) => areFriends(campaign, side, holder));
  return { ...objective, holder: kept ? holder : (sides[0] ?? null), state: 'open' };
}

/** Who holds what as a round ends, and what each seat can tell of it (MC-65). */
export function judgeObjectives(campaign: Campaign): MissionEvent[] {
  const objectives = campaign.objectives?.filter(isFoughtFor) ?? [];
  if (objectives.length === 0) return [];
  const { grid } = campaign.board;
  const troops = unitsOf(campaign)
    .filter(isFielded)
    .filter(({ layer, side }) => !layer && !sideOf(campaign, side)?.neutral);
  const watches = seatsOf(campaign).map((seat) => [seat, new Watch(campaign, seat)] as const);
  return objectives.flatMap((objective) => {
    const tiles = new Set(tilesAround(grid, objective.at, objective.radius));
    const present = troops.filter(({ at }) => tiles.has(tileAt(grid, at)));
    const truth = judged(campaign, objective, present);
    const told = watches.flatMap(([seat, watch]) => {
      const known = believed(campaign, seat, objective.id);
      if (!known) return [];
      const isOwn = ({ side }: Placed) => areFriends(campaign, side, seat);
      const inSight = watch.seesPlace(objective.at) || watch.seesPlace(centreOf(grid, tileAt(grid, objective.at)));
      const seen = present.filter((unit) => isOwn(unit) || inSightOf(campaign, seat, unit.id));
      if (!inSight && !present.some(isOwn)) return [];
      // A unit that is there unseen must not give itself away.
      return change(known, seen.length === present.length ? asKnown(truth) : judged(campaign, known, seen), seat);
    });
    return [...change(objective, truth), ...told];
  });
}
