import { centreOf, distance, labelOf, tileAt, tileCount, type Point, type Tile } from '../../../geometry/index.ts';
import { counted, InputError, matchWord, writeTiles } from '../../../kernel/index.ts';
import {
  areEnemies,
  isFielded,
  unitsOf,
  type Campaign,
  type CampaignFile,
} from '../../../rulesets/meta-campaign/index.ts';
import { terrainOf } from '../../../rulesets/meta-campaign/terrain.ts';

/** How full a zone that is made up may be, and the least that leaves its people a choice. */
const UNITS_TO_A_TILE = 3;
const FEWEST_TILES = 6;
/** So that a map of any size is searched in a moment. */
const MOST_TRIED = 2000;

/** Gives the company a deployment zone, if the scenario leaves some of its units with neither a place nor a zone. */
export function withZones(file: CampaignFile, position: Campaign, side: string, notes: string[]): CampaignFile {
  const zoned = Object.keys(file.deployment ?? {});
  const homeless = (file.units ?? []).filter(
    (unit) =>
      unit.side === side &&
      (unit.at ?? unit.aboard ?? unit.away) === undefined &&
      unit.layer !== 'orbit' &&
      [side, unit.battlegroup].every((name) => name === undefined || matchWord(name, zoned) === undefined),
  );
  if (homeless.length === 0) return file;

  const { grid } = position.board;
  const { cost } = terrainOf(position);
  const fielded = unitsOf(position).filter(isFielded);
  const isFoe = (thing: { side: string }) => areEnemies(position, side, thing.side);
  const tilesOf = (things: readonly { at: Point }[]) => things.map(({ at }) => tileAt(grid, at));
  const hostile = new Set([
    ...tilesOf(fielded.filter(isFoe)),
    ...(position.waves ?? []).filter(isFoe).flatMap(({ tiles }) => tiles),
  ]);
  const passable = Array.from({ length: tileCount(grid) }, (_, tile) => tile).filter((tile) => cost[tile] !== Infinity);
  const open = passable.some((tile) => !hostile.has(tile)) ? passable.filter((tile) => !hostile.has(tile)) : passable;
  const gap = (a: Tile, b: Tile) => distance(centreOf(grid, a), centreOf(grid, b));
  const threats = thinned([...hostile]);
  const safety = (tile: Tile) => Math.min(Infinity, ...threats.map((threat) => gap(tile, threat)));

  const friendly = [
    ...(position.deployment ?? []).flatMap((zone) => (zone.side === side ? zone.tiles : [])),
    ...tilesOf(fielded.filter((unit) => unit.side === side)),
  ];
  const [safest] = thinned(friendly.length > 0 ? friendly : open)
    .map((tile) => ({ tile, safety: Math.min(safety(tile), Number.MAX_VALUE) }))
    .sort((a, b) => b.safety - a.safety);
  if (!safest || open.length === 0) throw new InputError('The map has no ground for the survivors to stand on.');
  const size = Math.max(FEWEST_TILES, Math.ceil(homeless.length / UNITS_TO_A_TILE));
  const tiles = open.sort((a, b) => gap(a, safest.tile) - gap(b, safest.tile)).slice(0, size);

  const where =
    friendly.length > 0 ? 'by their own side' : hostile.size > 0 ? 'furthest from the enemy' : 'in a corner';
  notes.push(
    `The scenario has no deployment zone for ${counted(homeless.length, 'unit')}, so one is drawn round ${labelOf(grid, safest.tile)}, ${where}.`,
  );
  const area = writeTiles(
    grid,
    tiles.sort((a, b) => a - b),
  );
  return { ...file, deployment: { ...file.deployment, [side]: area } };
}

function thinned(tiles: readonly Tile[]): Tile[] {
  const step = Math.ceil(tiles.length / MOST_TRIED);
  return tiles.filter((_, index) => index % step === 0);
}
