import { tileAt } from '../../../geometry/index.ts';
import {
  compareIds,
  copy,
  InputError,
  must,
  readBoard,
  readPlace,
  REFEREE,
  requireUniqueIds,
  validate,
  type DataPath,
} from '../../../kernel/index.ts';
import { apply } from '../apply.ts';
import { changeData } from '../data/changes.ts';
import { bundledData } from '../data/editions.ts';
import { campaignFileSchema, type CampaignFile } from './file.ts';
import { asSeen, lookAround, seatsOf } from '../knowledge/intel.ts';
import { checkAboard, readEffects, readSide, readStructure, readUnit, readUnitId } from '../mission/pieces.ts';
import { areFriends } from '../sides.ts';
import type { Campaign, CampaignScenario, Side, Unit } from '../state.ts';
import { readMission, readWaves } from './read-mission.ts';
import { spreadOut } from '../mission/zones.ts';

const TILE_INCHES = 12;

export function readScenario(input: unknown): CampaignScenario {
  const file = validate(campaignFileSchema, input);
  const { title = 'Untitled campaign', briefing, notes, orders, fieldNames = {} } = file;
  const data = changeData(bundledData(file.edition), {
    ...file,
    rules: { ...(file.fog !== undefined && { fog: file.fog }), ...file.rules },
  });
  const sides = readSides(file);
  const position: Campaign = {
    viewer: REFEREE,
    title,
    round: file.round ?? 1,
    result: null,
    board: readBoard(file.map, { size: TILE_INCHES, shapes: ['square', 'hex'], terrain: Object.keys(data.terrain) }),
    data,
    sides,
    units: {},
    lastSeen: {},
    structures: {},
    bombarded: [],
    effects: [],
    intel: Object.fromEntries(seatsOf({ sides }).map((seat) => [seat, { contacts: {}, structures: {} }])),
  };
  readMission(position, file);
  placeUnits(position, file);
  file.colours?.forEach(({ side, ...choice }, index) => {
    apply(position, {
      type: 'battlegroup-coloured',
      ...choice,
      side: readSide(position, side, ['colours', index, 'side']),
    });
  });
  placeStructures(position, file);
  readWaves(position, file);
  recallThePast(position, file);
  recallTheFighting(position, file);
  const season = file.season && { ...file.season, side: readSide(position, file.season.side, ['season', 'side']) };
  const lineUp = file.tabletop?.points;
  return copy({ title, briefing, notes, position, orders, fieldNames, payout: file.payout, season, lineUp });
}

export function setup({ position }: CampaignScenario): Campaign {
  const state = copy(position);
  for (const news of lookAround(state)) apply(state, news);
  return state;
}

function readSides(file: CampaignFile): Side[] {
  requireUniqueIds(file.sides, ['sides']);
  const sides = file.sides.map(({ id, name = id, colour, neutral = false }): Side => ({
    id,
    name,
    colour,
    allies: [],
    neutral,
  }));
  file.sides.forEach(({ id, allies = [] }, index) => {
    const named = allies.map((ally, place) => readSide({ sides }, ally, ['sides', index, 'allies', place]));
    for (const side of sides) {
      const partners = side.id === id ? named : named.includes(side.id) ? [id] : [];
      side.allies = [...new Set([...side.allies, ...partners])].filter((ally) => ally !== side.id);
    }
  });
  return sides;
}

function placeUnits(position: Campaign, { units = [] }: CampaignFile): void {
  requireUniqueIds(units, ['units']);
  // Either end may state a ride, so rides are gathered before any unit is read.
  const rides = new Map<string, { transport: string; path: DataPath }>();
  const ride = (passenger: string, transport: string, path: DataPath) => {
    const other = rides.get(passenger.toLowerCase())?.transport ?? transport;
    if (other.toLowerCase() !== transport.toLowerCase())
      throw new InputError(`${passenger} is already aboard ${other}.`, path);
    rides.set(passenger.toLowerCase(), { transport, path });
  };
  units.forEach(({ id, aboard, passengers = [] }, index) => {
    if (aboard !== undefined) ride(id, aboard, ['units', index, 'aboard']);
    passengers.forEach((passenger, seat) => ride(passenger, id, ['units', index, 'passengers', seat]));
  });
  units.forEach((unit, index) => {
    const aboard = rides.get(unit.id.toLowerCase())?.transport;
    position.units[unit.id] = readUnit(position, { ...unit, aboard }, ['units', index]);
  });
  const unplaced = units.filter(({ at }) => at === undefined).map(({ id }) => must(position.units[id]));
  spreadOut(
    position,
    unplaced.filter(({ at }) => at !== null),
  );

  const seats = new Map<string, Unit[]>();
  for (const [id, { transport: name, path }] of rides) {
    const passenger = readUnitId(position, id, path);
    const transport = readUnitId(position, name, path);
    const taken = seats.get(transport.id) ?? [];
    checkAboard(position, passenger, transport, taken, path);
    passenger.aboard = transport.id;
    if (passenger.health > 0) seats.set(transport.id, [...taken, passenger]);
  }
}

function placeStructures(position: Campaign, { structures = [] }: CampaignFile): void {
  structures.forEach((file, index) => {
    const structure = readStructure(position, file, ['structures', index]);
    if (structure.id in position.structures)
      throw new InputError(`"${structure.id}" is used twice.`, ['structures', index, 'id']);
    position.structures[structure.id] = structure;
  });
}

/** Its smoke, its stealth and its brawls, of which either party may state one. */
function recallTheFighting(position: Campaign, { zones, stealth, units = [] }: CampaignFile): void {
  position.zones = zones?.map(({ at, radius = 0, rounds = 1, side, ...zone }, index) => ({
    ...zone,
    at: readPlace(position.board.grid, at, ['zones', index, 'at']),
    radius,
    until: position.round + rounds - 1,
    side: side && readSide(position, side, ['zones', index, 'side']),
  }));
  for (const [name, state] of Object.entries(stealth ?? {})) {
    (position.stealth ??= {})[readUnitId(position, name, ['stealth', name]).id] = state;
  }
  const brawls = units.flatMap(({ id, brawl = [] }, index) =>
    brawl.map(
      (foe, place) => [must(position.units[id]), readUnitId(position, foe, ['units', index, 'brawl', place])] as const,
    ),
  );
  for (const [unit] of brawls) unit.brawl = [];
  for (const [unit, foe] of brawls.flatMap(([a, b]) => [[a, b] as const, [b, a] as const])) {
    unit.brawl = [...new Set(unit.brawl).add(foe.id)].sort(compareIds);
  }
}

/** What a campaign that starts in the middle brings with it. */
function recallThePast(position: Campaign, { bombarded = [], effects = [], lastSeen = [] }: CampaignFile): void {
  const { grid } = position.board;
  bombarded.forEach(({ tile: place, by, loss = 1 }, index) => {
    const tile = tileAt(grid, readPlace(grid, place, ['bombarded', index, 'tile']));
    apply(position, {
      type: 'bombardment-changed',
      tile,
      by: readSide(position, by, ['bombarded', index, 'by']),
      loss,
    });
  });
  const survey = { tiles: 0 };
  position.effects = effects.flatMap((effect, index) => readEffects(position, effect, ['effects', index], survey));
  lastSeen.forEach(({ by, unit: id, at, round = position.round - 1 }, index) => {
    const side = readSide(position, by, ['lastSeen', index, 'by']);
    const unit = readUnitId(position, id, ['lastSeen', index, 'unit']);
    if (areFriends(position, side, unit.side)) {
      throw new InputError(`${side} always knows where ${unit.id} is.`, ['lastSeen', index, 'unit']);
    }
    const seen = asSeen(unit, readPlace(grid, at, ['lastSeen', index, 'at']));
    must(position.intel[side]).contacts[unit.id] = { unit: seen, lostIn: round };
  });
}
