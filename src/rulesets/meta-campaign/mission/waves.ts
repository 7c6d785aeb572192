import {
  centreOf,
  COMPASS,
  compassVector,
  distance,
  onMap,
  roundPoint,
  shift,
  tileAt,
  type Point,
} from '../../../geometry/index.ts';
import { copy, InputError, LIMITS, must, type DataPath, type Survey } from '../../../kernel/index.ts';
import { sum } from '../../../kernel/lists.ts';
import type { CampaignEvent } from '../events.ts';
import { readUnit } from './pieces.ts';
import { areEnemies } from '../sides.ts';
import type { Campaign } from '../state.ts';
import { isAirborne, isFielded, unitsOf, type Placed } from '../units.ts';
import { MOST_WAVES, type WaveFile } from './file.ts';
import { Crowd, openTiles } from './spread.ts';
import type { Wave } from './state.ts';
import { readArea } from './zones.ts';
import { profileOf } from '../profile.ts';

export function readWave(campaign: Campaign, file: WaveFile, path: DataPath, survey?: Survey): Wave {
  const { id = newWaveId(campaign), round = campaign.round, count, battlegroup } = file;
  const mistake = (field: keyof WaveFile, reason: string) => new InputError(reason, [...path, field]);
  if (round < campaign.round) throw mistake('round', `Round ${round} is past: round ${campaign.round} is open.`);
  const others = campaign.waves?.filter((wave) => wave.id !== id) ?? [];
  if (others.length >= MOST_WAVES) throw mistake('id', `A campaign has at most ${MOST_WAVES} waves to come.`);
  if (Object.keys(campaign.units).length + sum(others.map((wave) => wave.count)) + count > LIMITS.units)
    throw mistake('count', `A campaign has at most ${LIMITS.units} units, with its waves.`);

  const tiles = readArea(campaign, file.area, [...path, 'area'], survey);
  const at = centreOf(campaign.board.grid, must(tiles[Math.floor(tiles.length / 2)]));
  const sample = readUnit(
    campaign,
    {
      id,
      side: file.side,
      type: file.type,
      at: [...at],
      upgrades: file.upgrades,
      equipment: file.equipment,
      stance: file.stance,
    },
    path,
  );
  if (openTiles(campaign, sample, tiles).length === 0) throw mistake('area', 'No ground unit can stand in that area.');
  const { side, type, upgrades, equipment, stance } = sample;
  return copy({
    id,
    round,
    side,
    type,
    count,
    tiles,
    name: file.name ?? (type.match(/[\p{L}\p{N}]+/gu)?.at(-1) ?? type).toUpperCase().slice(0, 24),
    stance,
    ambush: file.ambush === true || undefined,
    battlegroup,
    upgrades: upgrades.length > 0 ? upgrades : undefined,
    equipment,
  });
}

function newWaveId({ waves = [] }: Campaign): string {
  let number = 1;
  while (waves.some(({ id }) => id === `wave-${number}`)) number++;
  return `wave-${number}`;
}

/** A wave that is due arrives, and any other waits. */
export function planWave(campaign: Campaign, wave: Wave): CampaignEvent[] {
  return wave.round > campaign.round || wave.ambush ? [{ type: 'wave-planned', wave }] : arrival(campaign, wave);
}

/** Brings on the open round's ambushes, or its other waves (MC-67). Says whether there were any. */
export function sendWaves(campaign: Campaign, ambush: boolean, emit: (event: CampaignEvent) => void): boolean {
  const due = campaign.waves?.filter((wave) => wave.round <= campaign.round && (wave.ambush ?? false) === ambush) ?? [];
  for (const wave of due) for (const event of arrival(campaign, wave)) emit(event);
  return due.length > 0;
}

function arrival(campaign: Campaign, wave: Wave): CampaignEvent[] {
  const { side, type, battlegroup, upgrades, equipment, stance } = wave;
  const places = placesFor(campaign, wave);
  const placed = callsigns(campaign, wave).map((id, index): CampaignEvent => {
    const unit = readUnit(
      campaign,
      { id, side, type, at: [...must(places[index])], battlegroup, upgrades, equipment },
      [],
    );
    return { type: 'unit-placed', unit: copy({ ...unit, stance }), added: true, cause: 'wave' };
  });
  return [{ type: 'wave-arrived', wave: copy(wave) }, ...placed];
}

/** Round 3's are numbered from 301, so that a callsign tells nothing of the earlier waves that a side has not seen. */
function callsigns({ units, structures, vanished = [] }: Campaign, { name, round, count }: Wave): string[] {
  const taken = new Set([...Object.keys(units), ...Object.keys(structures), ...vanished].map((id) => id.toLowerCase()));
  const ids: string[] = [];
  for (let number = round * 100 + 1; ids.length < count; number++) {
    if (!taken.has(`${name}-${number}`.toLowerCase())) ids.push(`${name}-${number}`);
  }
  return ids;
}

/** How many ambushers share a tile while there is another to use. */
const LURKING = 4;

/** A wave keeps out of the tiles that its enemies are in, if it can. An ambush closes on them. */
function placesFor(campaign: Campaign, wave: Wave): Point[] {
  const { grid } = campaign.board;
  const fielded = unitsOf(campaign).filter(isFielded);
  const isFoe = (unit: Placed) => !isAirborne(unit) && areEnemies(campaign, wave.side, unit.side);
  const foes = fielded.filter(isFoe);
  const crowd = new Crowd(campaign, fielded);
  const open = openTiles(campaign, { upgrades: [], ...wave }, wave.tiles);
  // The ground may have closed since the wave was planned.
  const tiles = open.length > 0 ? open : wave.tiles;
  if (wave.ambush && foes.length > 0) {
    const gaps = tiles.map((tile) => {
      const centre = centreOf(grid, tile);
      return { tile, gap: foes.reduce((least, { at }) => Math.min(least, distance(at, centre)), Infinity) };
    });
    const nearest = gaps.sort((a, b) => a.gap - b.gap).map(({ tile }) => tile);
    const places = crowd.gather(nearest, wave.count, LURKING);
    const caught = foes.filter(({ at }) => tiles.includes(tileAt(grid, at)));
    const { weapons } = profileOf(campaign, { upgrades: [], ...wave });
    if (caught.length === 0 || weapons.some(({ range }) => range > 0)) return places;
    return places.map((_, index) =>
      upon(campaign, must(caught[index % caught.length]), Math.floor(index / caught.length)),
    );
  }
  const held = new Set(foes.map(({ at }) => tileAt(grid, at)));
  const clear = tiles.filter((tile) => !held.has(tile));
  return crowd.spread(clear.length > 0 ? clear : tiles, wave.count);
}

/** Ambushers with nothing but claws come up round the enemies that are in their area, each in turn. */
function upon({ board: { grid }, data }: Campaign, { at }: Placed, turn: number): Point {
  const way = compassVector(must(COMPASS[(turn * 3) % COMPASS.length]));
  const place = roundPoint(shift(at, way, data.rules.closeRange * 0.9));
  return onMap(grid, place) && tileAt(grid, place) === tileAt(grid, at) ? place : at;
}
