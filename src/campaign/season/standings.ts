import { byId, copy, lookUp } from '../../kernel/index.ts';
import { groupBy, sum } from '../../kernel/lists.ts';
import {
  areFriends,
  unitsOf,
  type Campaign,
  type Career,
  type Fallen,
  type Past,
} from '../../rulesets/meta-campaign/index.ts';
import { attendanceOf, type Attendance } from './attendance.ts';
import { soldierOf, type Chronicle, type Death, type Soldier } from './chronicle.ts';
import { discordUser, ownerKey, type Claims } from './owners.ts';

export interface Deeds {
  damage: number;
  kills: number;
  assists: number;
}

export interface UnitStanding extends Soldier, Deeds {
  /** `removed` by the GM, alive. */
  fate: 'alive' | 'destroyed' | 'removed';
  /** With its earlier campaigns. */
  career: Deeds & { missions: number };
}

export interface PlayerStanding extends Attendance, Deeds {
  /** As the roster or the player's own claim has it. */
  player: string;
  /** What to call them: their seat's name, if the roster has only a Discord id. */
  name: string;
  discord?: string;
  units: UnitStanding[];
  /** With their earlier campaigns. */
  career: Career;
}

/** How a side's people have done in a campaign. */
export interface Standings {
  side: string;
  /** The rounds played. */
  rounds: number;
  won: boolean;
  objectives: number;
  players: PlayerStanding[];
  /** The units that nobody is named as playing. */
  unplayed: UnitStanding[];
  /** The roll of the dead, in the order that they fell. */
  fallen: Fallen[];
}

export interface Sources {
  /** A position in which the side's own units are all known. */
  view: Campaign;
  chronicles: readonly Chronicle[];
  /** The same rounds as the side saw them, if `chronicles` know more. The roll names only the killers that it saw. */
  witnessed?: readonly Chronicle[];
  claims?: Claims;
  past?: Past;
}

const ALPHABET = new Intl.Collator('en', { numeric: true });
const NO_DEEDS: Deeds = { damage: 0, kills: 0, assists: 0 };

const deedsOf = (parts: readonly Deeds[]): Deeds => ({
  damage: sum(parts.map(({ damage }) => damage)),
  kills: sum(parts.map(({ kills }) => kills)),
  assists: sum(parts.map(({ assists }) => assists)),
});

export const withFate = ({ units }: Pick<PlayerStanding, 'units'>, fate: UnitStanding['fate']): UnitStanding[] =>
  units.filter((unit) => unit.fate === fate);

/** The side that a season follows: the one that came from earlier campaigns, or else the first. */
export const companyOf = ({ sides }: Pick<Campaign, 'sides'>, past?: Past): string => past?.side ?? sides[0]?.id ?? '';

/** The company, and any other side that has players. */
export function playedSides({ view, past, claims = {} }: Omit<Sources, 'chronicles'>): string[] {
  const played = unitsOf(view).filter(({ id, player }) => player ?? lookUp(claims, id));
  return [...new Set([companyOf(view, past), ...played.map(({ side }) => side)])];
}

export function standingsOf(sources: Sources, side: string): Standings {
  const { view, chronicles, witnessed = chronicles, claims = {} } = sources;
  const past = sources.past?.side === side ? sources.past : undefined;
  const rostered = unitStandings(view, side, chronicles, past);
  const units = rostered.map((unit) => copy({ ...unit, player: unit.player ?? lookUp(claims, unit.id)?.player }));
  // Where the roster names nobody, the company's players go by their callsigns, as in the channel.
  const byCallsign = side === companyOf(view, sources.past) && rostered.every(({ player }) => player === undefined);
  const isPlayed = ({ player }: UnitStanding) => byCallsign || player !== undefined;
  const careers = new Map(past?.players.map((career) => [ownerKey(career.player), career]));
  const calls = chronicles.map(({ call }) => call);
  const owners = groupBy(units.filter(isPlayed), ({ id, player = id }) => ownerKey(player));

  const players = [...owners].map(([key, own]): PlayerStanding => {
    const player = own[0]?.player ?? own[0]?.id ?? key;
    const claim = own.flatMap(({ id }) => lookUp(claims, id) ?? [])[0];
    const attendance = attendanceOf(
      calls,
      own.map(({ id }) => id),
    );
    const before = careers.get(key);
    const career = {
      player,
      missions: (before?.missions ?? 0) + 1,
      due: (before?.due ?? 0) + attendance.due,
      attended: (before?.attended ?? 0) + attendance.attended,
      lost: (before?.lost ?? 0) + own.filter(({ fate }) => fate === 'destroyed').length,
      ...deedsOf([before ?? NO_DEEDS, ...own]),
    };
    const name = discordUser(player) === undefined ? player : (claim?.name ?? player);
    const discord = discordUser(player) ?? claim?.discord;
    return { player, name, ...(discord && { discord }), units: own, ...attendance, ...deedsOf(own), career };
  });
  return {
    side,
    rounds: view.round - (chronicles[0]?.round ?? view.round),
    won: view.result?.winner === side,
    objectives: objectivesOf(view, side),
    players: players.sort((a, b) => ALPHABET.compare(a.name, b.name)),
    unplayed: units.filter((unit) => !isPlayed(unit)),
    fallen: rollOfTheDead(view, units, lastingDeaths(witnessed)),
  };
}

/** Those that a side holds and was set: not one that it has failed, nor another side's secret that it happens to stand on. */
function objectivesOf(view: Campaign, side: string): number {
  return (view.objectives ?? []).filter(
    ({ holder, state, knownTo = [side] }) =>
      holder === side && state !== 'failed' && knownTo.some((told) => areFriends(view, told, side)),
  ).length;
}

/** The deaths that the GM has not undone. */
function lastingDeaths(chronicles: readonly Chronicle[]): Death[] {
  const lasting: Death[] = [];
  for (const { revived, deaths } of chronicles) {
    for (const id of revived) {
      const undone = lasting.findLastIndex(({ unit }) => unit.id === id);
      if (undone >= 0) lasting.splice(undone, 1);
    }
    lasting.push(...deaths);
  }
  return lasting;
}

function unitStandings(view: Campaign, side: string, chronicles: readonly Chronicle[], past?: Past): UnitStanding[] {
  const deaths = lastingDeaths(chronicles);
  const [kills, assists] = [deaths.flatMap(({ killer }) => killer ?? []), deaths.flatMap((death) => death.assists)];
  const dead = new Set(deaths.map(({ unit }) => unit.id));
  const veterans = new Map(past?.veterans.map((veteran) => [veteran.id, veteran]));
  const served = (id: string) => dead.has(id) || chronicles.some(({ call }) => lookUp(call, id));

  const gone = chronicles
    .flatMap(({ removed }) => removed)
    .filter(({ id }) => served(id))
    .map((soldier) => ({ ...soldier, fate: dead.has(soldier.id) ? ('destroyed' as const) : ('removed' as const) }));
  const present = unitsOf(view).map((unit) => ({
    ...soldierOf(view, unit),
    fate: unit.health > 0 ? ('alive' as const) : ('destroyed' as const),
  }));
  const muster = new Map([...gone, ...present].filter((unit) => unit.side === side).map((unit) => [unit.id, unit]));
  return [...muster.values()].sort(byId).map((unit) => {
    const deeds = {
      damage: sum(chronicles.map(({ damage }) => lookUp(damage, unit.id) ?? 0)),
      kills: kills.filter((id) => id === unit.id).length,
      assists: assists.filter((id) => id === unit.id).length,
    };
    const before = veterans.get(unit.id);
    const career = { missions: (before?.missions ?? 0) + 1, ...deedsOf([before ?? NO_DEEDS, deeds]) };
    return { ...unit, ...deeds, career };
  });
}

function rollOfTheDead({ title }: Campaign, units: readonly UnitStanding[], deaths: readonly Death[]): Fallen[] {
  const ends = new Map(deaths.map((death) => [death.unit.id, death]));
  return units
    .filter(({ fate }) => fate === 'destroyed')
    .map(({ id, side, type, battlegroup, player, career }): Fallen => {
      const { round, tile, by, aboard } = ends.get(id) ?? {};
      return copy({
        id,
        side,
        type,
        battlegroup,
        player,
        mission: title,
        round,
        tile,
        by,
        aboard,
        ...deedsOf([career]),
      });
    })
    .sort((a, b) => (a.round ?? 0) - (b.round ?? 0));
}
