import { discordUser } from '../../campaign/season/owners.ts';
import { unitsOf, type Campaign, type Unit } from '../../rulesets/meta-campaign/index.ts';
import type { OpenCampaign } from '../campaigns/open.ts';
import { oversees, type Actor } from '../seats/actor.ts';
import { holdersOf, readOwners } from '../seats/owners.ts';
import { readLinks } from '../storage/discord-links.ts';
import type { Reader } from '../storage/tables.ts';

/** What a Discord user is in a campaign. */
export interface Person {
  /** The units that they play. */
  units: Unit[];
  /** The places that they hold as GM or Tac-Com. */
  offices: Actor[];
}

export function gmOf(game: string): Actor {
  return { id: 'discord', game, role: 'gm', name: 'GM', side: null, battlegroup: null, unit: null };
}

/** The Discord id that the roster gives a unit, bare or as a mention. */
export function rosterUser({ player }: Unit): string | undefined {
  return discordUser(player);
}

/** The Discord user who plays each unit. The roster's word comes before a claim. */
export async function playersOf(reader: Reader, { row, state }: OpenCampaign): Promise<Map<Unit, string>> {
  const claims = holdersOf(await readOwners(reader, row.id, state));
  const players = new Map<Unit, string>();
  for (const unit of unitsOf(state)) {
    const claim = claims.get(unit.id);
    const user = rosterUser(unit) ?? (claim?.seat.side === unit.side ? claim.account : null);
    if (user !== null) players.set(unit, user);
  }
  return players;
}

export async function personOf(reader: Reader, campaign: OpenCampaign, user: string): Promise<Person> {
  const gm = gmOf(campaign.row.id);
  const { staff } = await readLinks(reader, gm.game);
  const players = await playersOf(reader, campaign);
  return {
    units: [...players].flatMap(([unit, player]) => (player === user ? unit : [])),
    offices: staff
      .filter((member) => member.user === user)
      .map(({ command }) => (command ? { ...gm, role: 'taccom', name: 'Tac-Com', ...command } : gm)),
  };
}

export const isGm = ({ offices }: Person): boolean => offices.some(({ role }) => role === 'gm');

/** The units that someone may order in a side's channel. Not even the GM orders another side's there. */
export function chargeOf({ units, offices }: Person, state: Campaign, side: string): string[] {
  const commands = (unit: Unit) => units.includes(unit) || offices.some((office) => oversees(office, unit));
  return unitsOf(state).flatMap((unit) => (unit.side === side && commands(unit) ? unit.id : []));
}
