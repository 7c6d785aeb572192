import { distance } from '../../geometry/index.ts';
import { must } from '../../kernel/index.ts';
import { markdownText } from '../report/markdown.ts';
import { objectivesOf } from '../report/mission.ts';
import type { Note, UnitAccount } from '../report/model.ts';
import type { Round } from '../report/round.ts';

/** Tiles beyond an objective's edge within which it is a battlegroup's business, and how many its dispatch has room for. */
const NEAR_TILES = 3;
const MOST_NEAR = 3;

/** An objective, or other news of the mission, as a line of Markdown. */
export const missionLine = ({ subject, text }: Note): string => `🚩 ${markdownText(`${subject}: ${text}`)}`;

/** The report's notes on the objectives that some units are at or close to, the nearest first. */
export function objectivesNear(round: Round, units: readonly UnitAccount[]): Note[] {
  const { board, objectives = [] } = round.after;
  const places = units.flatMap(({ id }) => [round.unit(id)?.at].filter((at) => !!at));
  const notes = objectivesOf(round);
  return objectives
    .map(({ at, radius }, index) => {
      const inches = places.reduce((least, place) => Math.min(least, distance(place, at)), Infinity);
      return { note: must(notes[index]), tiles: inches / board.grid.size - radius };
    })
    .filter(({ tiles }) => tiles <= NEAR_TILES)
    .sort((a, b) => a.tiles - b.tiles)
    .slice(0, MOST_NEAR)
    .map(({ note }) => note);
}
