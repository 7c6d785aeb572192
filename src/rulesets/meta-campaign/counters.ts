import { lookUp, requireWord, type Seat } from '../../kernel/index.ts';
import type { CampaignCommand } from './commands.ts';
import type { CampaignEvent } from './events.ts';
import { areFriends } from './sides.ts';
import type { Campaign, Contact, TokenArt } from './state.ts';

/** How the GM dresses the counters, and how much of that a seat knows. None of it bears on a round. */

type CommandOf<Type> = Extract<CampaignCommand, { type: Type }>;

/** A side's battlegroups, in the order that they joined the campaign. */
export function battlegroupsOf({ units }: Campaign, side: string): string[] {
  return [...new Set(Object.values(units).flatMap((unit) => (unit.side === side && unit.battlegroup) || []))];
}

export function colourBattlegroup(
  campaign: Campaign,
  { side, battlegroup: name, colour }: CommandOf<'colour-battlegroup'>,
): CampaignEvent {
  const battlegroup = requireWord('battlegroup', name, battlegroupsOf(campaign, side), []);
  return { type: 'battlegroup-coloured', side, battlegroup, colour };
}

export function setArt({ data, art }: Campaign, { unitType, picture }: CommandOf<'set-art'>): CampaignEvent {
  const type = requireWord('type', unitType, Object.keys(data.types), []);
  const others = Object.fromEntries(Object.entries(art ?? {}).filter(([other]) => other !== type));
  return { type: 'art-changed', art: picture === null ? others : { ...others, [type]: picture } };
}

/** The art that a seat may see, counting some `fresh` contacts. A picture would spoil a monster that it has yet to meet. */
export function artKnownTo(campaign: Campaign, seat: Seat, fresh: readonly Contact[]): TokenArt {
  if (!campaign.art) return {};
  const { contacts = {}, art: known = {} } = lookUp(campaign.intel, seat) ?? {};
  const own = Object.values(campaign.units).filter(({ side }) => areFriends(campaign, side, seat));
  const met = [...Object.values(contacts), ...fresh].map(({ unit }) => unit);
  const types = new Set([...Object.keys(known), ...[...own, ...met].map(({ type }) => type)]);
  return Object.fromEntries(Object.entries(campaign.art).filter(([type]) => types.has(type)));
}
