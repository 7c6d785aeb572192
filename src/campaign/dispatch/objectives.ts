import { distance } from '../../geometry/index.ts';
import { objectiveStanding, type Objective } from '../../rulesets/meta-campaign/index.ts';
import { markdownText } from '../report/markdown.ts';
import type { UnitAccount } from '../report/model.ts';
import type { Round } from '../report/round.ts';

/** Tiles beyond an objective's edge within which it is a battlegroup's business, and how many its dispatch has room for. */
const NEAR_TILES = 3;
const MOST_NEAR = 3;

/** An objective as the side knows it, and how it stood before if that has changed. */
export function objectiveLine(round: Round, objective: Objective): string {
  const { before, after } = round;
  const now = objectiveStanding(after, objective);
  const earlier = before.objectives?.find(({ id }) => id === objective.id);
  const was = earlier && objectiveStanding(after, earlier);
  const change = was === now ? '' : was === undefined ? ' It is new.' : ` It was ${was}.`;
  return `🚩 ${markdownText(`${objective.name} (${round.labelAt(objective.at)}): ${now}.${change}`)}`;
}

/** The objectives that some units are at or close to, the nearest first. */
export function objectivesNear(round: Round, units: readonly UnitAccount[]): Objective[] {
  const { board, objectives = [] } = round.after;
  const places = units.flatMap(({ id }) => [round.unit(id)?.at].filter((at) => !!at));
  const tilesTo = ({ at, radius }: Objective) =>
    places.reduce((least, place) => Math.min(least, distance(place, at)), Infinity) / board.grid.size - radius;
  return objectives
    .filter((objective) => tilesTo(objective) <= NEAR_TILES)
    .sort((a, b) => tilesTo(a) - tilesTo(b))
    .slice(0, MOST_NEAR);
}
