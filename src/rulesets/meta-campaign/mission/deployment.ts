import { centreOf, distance, extent, labelAt, tileAt, type Grid, type Point } from '../../../geometry/index.ts';
import { tilesBetween } from '../../../kernel/blocks.ts';
import { copy, InputError, must, readPlace, refuse, writeTiles, type Refusal } from '../../../kernel/index.ts';
import type { CampaignEvent } from '../events.ts';
import { readUnitId } from './pieces.ts';
import type { Campaign, Unit } from '../state.ts';
import { whyAway } from './away.ts';
import type { DeploymentCommand } from './commands.ts';
import { openTiles } from './spread.ts';
import type { Away } from './state.ts';
import { friendlyCrowd, placeInZone, spreadOut, zoneName, zoneOf } from './zones.ts';

/** What a unit's own people may do with it between rounds. Only what their side knows is read. */

/** How many units that are sent to one place share a tile. */
const ABREAST = 3;

/** Why a unit cannot be placed in its zone, put in reserve or withdrawn. Null if it can. The GM may do so `anywhere`. */
export function whyNotDeploy(
  campaign: Campaign,
  unit: Unit,
  type: DeploymentCommand['type'],
  anywhere = false,
): Refusal | null {
  const { id, at, away } = unit;
  const { grid } = campaign.board;
  const rule = type === 'deploy-units' ? 'MC-66' : 'MC-68';
  if (unit.health === 0) return refuse(rule, `${id} is destroyed.`);
  if (unit.aboard !== undefined) return refuse(rule, `${id} is aboard ${unit.aboard}, and goes where that does.`);
  if (anywhere) return unit.brawl ? refuse(rule, `${id} is in a brawl. End that at the Table first.`) : null;
  if (away === 'withdrawn') return whyAway(campaign, unit);
  const zone = zoneOf(campaign, unit);
  const inZone = at !== null && (zone?.tiles.includes(tileAt(grid, at)) ?? false);
  if (type === 'withdraw-units') {
    if (unit.brawl) return refuse(rule, `${id} is in a brawl, and cannot get away.`);
    if (!at || inZone || isAtEdge(grid, at)) return null;
    return refuse(rule, `${id} must first reach ${zone ? 'its deployment zone or ' : ''}the edge of the map.`);
  }
  if (!zone) return refuse(rule, `${id} has no deployment zone. The GM can draw one.`);
  if (away === 'reserve') return type === 'deploy-units' ? null : refuse(rule, `${id} is already in reserve.`);
  if (campaign.round > 1) return refuse(rule, `Deployment ended with round 1, so ${id} moves by its orders.`);
  return inZone ? null : refuse(rule, `${id} starts outside its zone, where the GM put it.`);
}

function isAtEdge(grid: Grid, at: Point): boolean {
  const [[x, y], [width, height]] = [centreOf(grid, tileAt(grid, at)), extent(grid)];
  // Every other hex of an edge is set in by half of one.
  return Math.min(x, y, width - x, height - y) < 1.1 * grid.size;
}

export function deploymentEvents(campaign: Campaign, command: DeploymentCommand): CampaignEvent[] | Refusal {
  const named = [...new Set(command.units.map((id) => readUnitId(campaign, id, [])))];
  const refusal = named
    .map((unit) => whyNotDeploy(campaign, unit, command.type, command.anywhere))
    .find((found) => found);
  if (refusal) return refusal;
  const away = ({ 'deploy-units': undefined, 'reserve-units': 'reserve', 'withdraw-units': 'withdrawn' } as const)[
    command.type
  ];
  const units = named.map((unit) => lifted(unit, away));
  if (command.type === 'deploy-units') {
    if (!command.anywhere) for (const unit of units) placeInZone(campaign, unit, []);
    if (command.at !== undefined)
      gatherAt(campaign, units, readPlace(campaign.board.grid, command.at, []), command.anywhere);
    else {
      const homeless = units.find((unit) => !placeInZone(campaign, unit, []));
      if (homeless)
        return refuse('MC-66', `${homeless.id} has no zone to be spread over. Give it a tile, or draw a zone.`);
      spreadOut(campaign, units);
    }
  }
  return units.map((unit) => ({ type: 'unit-placed', unit, added: false, cause: 'deployment' }));
}

function lifted(unit: Unit, away: Away | undefined): Unit {
  const layer = unit.layer === 'orbit' && !away ? 'airborne' : unit.layer;
  const settled = away && { dugIn: false, deployed: undefined };
  return copy({ ...unit, at: null, layer, away, standing: undefined, ...settled });
}

/** One unit goes just where it is put, and several form up round that place. */
function gatherAt(campaign: Campaign, units: Unit[], at: Point, anywhere = false): void {
  const { grid } = campaign.board;
  const crowd = friendlyCrowd(campaign, must(units[0]).side, new Set(units.map(({ id }) => id)));
  const reach = Math.ceil(Math.sqrt(units.length)) * grid.size;
  const near = tilesBetween(grid, [at[0] - reach, at[1] - reach], [at[0] + reach, at[1] + reach]);
  for (const unit of units) {
    const zone = zoneOf(campaign, unit);
    const inZone = zone?.tiles.includes(tileAt(grid, at));
    const tiles = openTiles(campaign, unit, zone && inZone ? zone.tiles : near);
    if (zone && !inZone && !anywhere) {
      const area = writeTiles(grid, zone.tiles);
      const told = area.length > 4 ? '' : `, which is ${area.join(', ')}`;
      throw new InputError(`${labelAt(grid, at)} is outside the zone of ${zoneName(zone)}${told}.`);
    }
    if (!tiles.includes(tileAt(grid, at))) throw new InputError(`${unit.id} cannot stand in ${labelAt(grid, at)}.`);
    tiles.sort((a, b) => distance(centreOf(grid, a), at) - distance(centreOf(grid, b), at));
    unit.at = units.length === 1 ? at : must(crowd.gather(tiles, 1, ABREAST)[0]);
  }
}
