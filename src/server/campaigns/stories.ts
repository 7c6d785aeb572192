import { areFriends, type Campaign, type CampaignEvent } from '../../rulesets/meta-campaign/index.ts';
import { queue } from '../storage/outbox.ts';
import type { Writer } from '../storage/tables.ts';

/** Has the stories among some events posted now, since what is told while orders are open bears on them. */
export async function postStories(
  writer: Writer,
  game: string,
  campaign: Campaign,
  events: readonly CampaignEvent[],
  now: string,
): Promise<void> {
  for (const story of events.filter((event) => event.type === 'narrated')) {
    const { audience, battlegroups } = story;
    const sides = campaign.sides.filter(({ id }) => audience?.some((side) => areFriends(campaign, side, id)) ?? true);
    const has = (side: string) => (name: string) =>
      Object.values(campaign.units).some((unit) => unit.side === side && unit.battlegroup === name);
    const readers = sides.flatMap(({ id: side }) =>
      (battlegroups?.filter(has(side)) ?? [null]).map((battlegroup) => ({ side, battlegroup })),
    );
    await queue(writer, game, { type: 'story', round: campaign.round, story, readers }, now);
  }
}
