import {
  centreOf,
  columnOf,
  distance,
  labelOf,
  rowOf,
  tileAt,
  tileCount,
  type Grid,
  type Point,
  type Tile,
} from '../../../geometry/index.ts';
import { counted, InputError, listWords, matchWord, must, writeTiles } from '../../../kernel/index.ts';
import { groupBy, sum } from '../../../kernel/lists.ts';
import { someOf } from '../../../kernel/phrases.ts';
import { nearestWord } from '../../../kernel/words.ts';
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
  const unzoned = [...new Set(homeless.flatMap(({ battlegroup }) => battlegroup ?? []))];
  notes.push(...unusedZones(file, position, unzoned));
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
  const zonedTiles = new Set(position.deployment?.flatMap(({ tiles }) => tiles));
  const safe = passable.filter((tile) => !hostile.has(tile));
  const open = [safe.filter((tile) => !zonedTiles.has(tile)), safe].find(({ length }) => length > 0) ?? passable;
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
  const around = (middle: Tile) => open.sort((a, b) => gap(a, middle) - gap(b, middle));
  // From the nearest free tile, so that it lies in one piece and not as a ring round another zone.
  const tiles = around(must(around(safest.tile)[0])).slice(0, size);

  const where =
    friendly.length > 0 ? 'by their own side' : hostile.size > 0 ? 'furthest from the enemy' : 'in a corner';
  const loose = homeless.filter(({ battlegroup }) => battlegroup === undefined).map(({ id }) => id);
  const whose = listWords([...unzoned, ...(loose.length > 0 ? [someOf(loose, 3)] : [])]);
  notes.push(
    `The scenario has no deployment zone for ${counted(homeless.length, 'unit')} (${whose}), so one is drawn round ${labelOf(grid, must(tiles[0]))}, ${where}.`,
  );
  // A zone goes by its name alone, so a battlegroup that shares its name with anything else stays in the side's.
  const ambiguous = [
    ...position.sides.map(({ id }) => id),
    ...fielded.flatMap((unit) => (unit.side === side ? [] : (unit.battlegroup ?? []))),
  ];
  const groups = groupBy(homeless, ({ battlegroup = side }) =>
    matchWord(battlegroup, ambiguous) ? side : battlegroup,
  );
  const shares = shareOut(
    grid,
    tiles,
    [...groups].map(([name, units]) => ({ name, size: units.length })),
  );
  const zones = [[side, tiles] as const, ...shares].map(
    ([name, own]) =>
      [
        name,
        writeTiles(
          grid,
          own.toSorted((a, b) => a - b),
        ),
      ] as const,
  );
  return { ...file, deployment: { ...file.deployment, ...Object.fromEntries(zones) } };
}

/** A zone that is nobody's is most often a battlegroup's name, misspelt. */
function unusedZones(
  { deployment = {}, units = [], waves = [] }: CampaignFile,
  { sides }: Campaign,
  unzoned: string[],
): string[] {
  const names = [...sides.map(({ id }) => id), ...[...units, ...waves].flatMap(({ battlegroup }) => battlegroup ?? [])];
  return Object.keys(deployment)
    .filter((zone) => matchWord(zone, names) === undefined)
    .map((zone) => {
      const meant = nearestWord(zone, unzoned);
      return `No unit uses the zone "${zone}".${meant === undefined ? '' : ` If it is meant for ${meant}, correct its name in the scenario.`}`;
    });
}

/** Cuts some tiles across their longer way, again and again, so that each group's people start together. */
function shareOut(
  grid: Grid,
  tiles: Tile[],
  groups: { name: string; size: number }[],
): [name: string, tiles: Tile[]][] {
  if (groups.length < 2 || tiles.length < 2) return groups.map(({ name }) => [name, tiles]);
  const span = (of: typeof rowOf) => new Set(tiles.map((tile) => of(grid, tile))).size;
  const along = span(columnOf) > span(rowOf) ? columnOf : rowOf;
  const sorted = tiles.toSorted((a, b) => along(grid, a) - along(grid, b) || a - b);
  const half = Math.ceil(groups.length / 2);
  const sizes = groups.map(({ size }) => size);
  const share = Math.round((tiles.length * sum(sizes.slice(0, half))) / sum(sizes));
  const cut = Math.min(tiles.length - 1, Math.max(1, share));
  return [
    ...shareOut(grid, sorted.slice(0, cut), groups.slice(0, half)),
    ...shareOut(grid, sorted.slice(cut), groups.slice(half)),
  ];
}

function thinned(tiles: readonly Tile[]): Tile[] {
  const step = Math.ceil(tiles.length / MOST_TRIED);
  return tiles.filter((_, index) => index % step === 0);
}
