import { REFEREE, type Seat } from '../../kernel/index.ts';
import type { CampaignGame } from '../../rulesets/meta-campaign/index.ts';
import { chronicleOf } from './chronicle.ts';
import type { Claims } from './owners.ts';
import { playedSides, standingsOf, type Standings } from './standings.ts';

/** The standings of each side that has players, the company's first, from a game's whole record. */
export function standingsOfGame({ rounds, state, scenario }: CampaignGame, claims?: Claims): Standings[] {
  const toldTo = (seat: Seat) => rounds.map((record) => chronicleOf(record, seat));
  const sources = { view: state, chronicles: toldTo(REFEREE), past: scenario.season, claims };
  return playedSides(sources).map((side) => standingsOf({ ...sources, witnessed: toldTo(side) }, side));
}
