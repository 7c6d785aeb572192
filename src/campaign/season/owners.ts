/** Who holds a unit's seat on a server. */
export interface Claim {
  /** The name that their record goes under, for a unit that the roster gives to nobody. */
  player: string;
  name: string;
  discord?: string;
}

/** By callsign. */
export type Claims = Record<string, Claim>;

/** The Discord id that a roster's name for a player is, bare or as a mention. */
export function discordUser(player: string | undefined): string | undefined {
  return /^(?:<@!?)?(\d{15,20})>?$/.exec(player ?? '')?.[1];
}

/** The same for every way in which a roster writes one player. */
export function ownerKey(player: string): string {
  return discordUser(player) ?? player.trim().replace(/^@/, '').replace(/\s+/g, ' ').toLowerCase();
}
