import { byId } from '../../../kernel/index.ts';
import type { CampaignGame, Past } from '../../../rulesets/meta-campaign/index.ts';
import { ownerKey } from '../owners.ts';
import type { Standings } from '../standings.ts';

/** The season's records once a campaign is added to them. `side` is what the company is called from now on. */
export function pastAfter({ scenario, state }: CampaignGame, standings: Standings, side: string): Past {
  const { missions = [], players = [], fallen = [] } = scenario.season ?? {};
  const careers = [...players, ...standings.players.map(({ career }) => career)];
  const units = [...standings.players.flatMap((player) => player.units), ...standings.unplayed];
  return {
    side,
    missions: [...missions, { title: state.title, rounds: standings.rounds, won: standings.won }],
    // A player who sat this campaign out keeps the record that they had.
    players: [...new Map(careers.map((career) => [ownerKey(career.player), career])).values()],
    veterans: units.flatMap(({ id, fate, career }) => (fate === 'alive' ? { id, ...career } : [])).sort(byId),
    fallen: [...fallen, ...standings.fallen].map((grave) => ({ ...grave, side })),
  };
}
