import { z } from 'zod';
import { labelOf, tileAt } from '../../geometry/index.ts';
import {
  areaSchema,
  counted,
  idSchema,
  InputError,
  must,
  nameSchema,
  placeSchema,
  readPlace,
  readTiles,
  requireWord,
  type Board,
  type DataPath,
  type Terms,
} from '../../kernel/index.ts';
import { Ground, TERRAIN } from './rules/terrain.ts';
import { isFielded, isHero, unitOf } from './rules/units.ts';
import { OFF_BOARD, type Battle, type Profile, type Unit } from './state.ts';

export const unitSchema = z.strictObject({
  id: idSchema,
  side: idSchema,
  type: nameSchema,
  at: placeSchema.optional(),
  enters: z.array(areaSchema).min(1).optional().describe('In place of "at": the squares by which it comes on.'),
  round: z.int().min(1).optional().describe('The first round in which it may enter. 1 by default.'),
  joins: idSchema.optional().describe("A hero's squad, whose place it shares."),
  keep: z.int().min(0).optional().describe("A hero takes its squad's damage down to this health. 1 by default."),
  health: z.int().min(0).optional().describe('Figures or health left. Full by default.'),
  protect: z.array(nameSchema).max(20).optional().describe('The figures that it keeps longest, dearest first.'),
  ammunition: z
    .record(nameSchema, z.int().min(0))
    .optional()
    .describe('Shots left, by weapon. 0 for one that must be reloaded.'),
});
type UnitFile = z.infer<typeof unitSchema>;

export function readUnit(file: UnitFile, profile: Profile, { grid }: Board, path: DataPath): Unit {
  const { id, side, type, health = profile.health } = file;
  if (health > profile.health) {
    throw new InputError(`The most that a unit of ${type} has is ${profile.health}.`, [...path, 'health']);
  }
  const names = [...new Set(profile.figures)];
  const dearest = (file.protect ?? []).map((name) => requireWord('figure', name, names, [...path, 'protect']));
  const ranks = dearest.flatMap((name) => profile.figures.flatMap((figure, index) => (figure === name ? index : [])));
  return {
    id,
    side,
    type,
    tile: file.at === undefined ? OFF_BOARD : tileAt(grid, readPlace(grid, file.at, [...path, 'at'])),
    health,
    ranks: [...new Set([...ranks, ...profile.figures.keys()])],
    ammunition: readAmmunition(file.ammunition ?? {}, profile, [...path, 'ammunition']),
    activated: false,
    usedSkill: false,
  };
}

function readAmmunition(written: Record<string, number>, { weapons }: Profile, path: DataPath): number[] {
  const ammunition = weapons.map(({ shots }) => shots ?? 1);
  const ids = weapons.map(({ id }) => id);
  const finite = weapons.filter(({ reload, shots }) => reload || shots !== null).map(({ id }) => id);
  for (const [typed, left] of Object.entries(written)) {
    const slot = ids.indexOf(requireWord('limited or reloading weapon', typed, finite, [...path, typed]));
    const most = must(ammunition[slot]);
    if (left > most) throw new InputError(`This weapon holds ${counted(most, 'shot')}.`, [...path, typed]);
    ammunition[slot] = left;
  }
  return ammunition;
}

/** The file's units, as they are being put on the board. */
interface Muster {
  units: readonly Unit[];
  profileOf: (unit: Unit) => Profile;
  board: Board;
}

const fault = (reason: string, index: number, field: string) => new InputError(reason, ['units', index, field]);

/** Gives each unit its place, its way in or its squad, and throws at the first that may not be as the file has it. */
export function deploy(
  files: readonly UnitFile[],
  units: readonly Unit[],
  types: Record<string, Profile>,
  board: Board,
  { rounds }: Terms,
): void {
  const muster = { units, board, profileOf: (unit: Unit) => must(types[unit.type]) };
  files.forEach((file, index) => {
    if (file.joins === undefined) readArrival(muster, file, index, rounds);
  });
  files.forEach((file, index) => {
    if (file.joins !== undefined) join(muster, file, file.joins, index);
    else if (file.keep !== undefined) throw fault('Only a hero who joins a squad takes this (DT-38).', index, 'keep');
  });
  units.forEach((unit, index) => {
    if (isFielded(unit)) requireRoom(muster, unit, index);
    requireOneCommand(muster, unit, index);
  });
}

function readArrival({ units, board, profileOf }: Muster, file: UnitFile, index: number, rounds: number): void {
  const unit = must(units[index]);
  const { at, enters, round = 1 } = file;
  if (enters === undefined) {
    if (at === undefined) throw fault('This is missing. Give a square, or "enters" in its place.', index, 'at');
    if (file.round !== undefined) throw fault('Only a unit with "enters" arrives later (DT-49).', index, 'round');
    return;
  }
  if (at !== undefined) throw fault('A unit starts "at" a square or "enters" later, not both (DT-49).', index, 'at');
  if (round > rounds) throw fault(`The game ends with round ${rounds}.`, index, 'round');
  const profile = profileOf(unit);
  const ground = new Ground(board, []);
  const tiles = readTiles(board.grid, enters, ['units', index, 'enters']);
  if (profile.move === 0 || tiles.every((tile) => ground.isClosedTo(profile.class, tile))) {
    throw fault(`${unit.id} cannot move onto any of these squares (DT-49).`, index, 'enters');
  }
  unit.arrival = { round, tiles };
}

function join({ units, profileOf }: Muster, file: UnitFile, named: string, index: number): void {
  const hero = must(units[index]);
  const id = requireWord(
    'unit',
    named,
    units.map((unit) => unit.id),
    ['units', index, 'joins'],
  );
  const squad = must(units.find((unit) => unit.id === id));
  const [own, theirs] = [profileOf(hero), profileOf(squad)];
  const refused = (reason: string, field = 'joins') => fault(`${reason} (DT-37).`, index, field);
  if (!isHero(own)) throw refused(`Only a hero joins a squad, and ${hero.id} is not one`);
  if (!theirs.squad || squad.side !== hero.side) throw refused(`${id} is not a squad of ${hero.id}'s side`);
  if (own.armour !== theirs.armour) throw refused(`${hero.id} has armour ${own.armour}, and ${id} ${theirs.armour}`);
  if (squad.hero !== undefined) throw refused(`${squad.hero} has joined ${id}, and a squad takes one hero`);
  if (file.at !== undefined && hero.tile !== squad.tile)
    throw refused(`${hero.id} stands with ${id}: leave "at" out`, 'at');
  if (file.enters ?? file.round) throw refused(`${hero.id} arrives with ${id}`, file.enters ? 'enters' : 'round');
  if (file.keep !== undefined) {
    if (file.keep > own.health) throw fault(`${hero.id} has at most ${own.health} health to keep.`, index, 'keep');
    hero.keep = file.keep;
  }
  hero.tile = squad.tile;
  if (squad.arrival) hero.arrival = squad.arrival;
  if (hero.health === 0 || squad.health === 0) return;
  hero.squad = id;
  squad.hero = hero.id;
}

export function joinable(battle: Battle, id: string): string[] {
  const hero = unitOf(battle, id);
  const own = must(battle.types[hero.type]);
  const suits = ({ side, type, hero: leader = id }: Unit) =>
    side === hero.side &&
    leader === id &&
    must(battle.types[type]).squad &&
    must(battle.types[type]).armour === own.armour;
  return isHero(own) ? battle.units.filter(suits).map((squad) => squad.id) : [];
}

function requireRoom({ units, board, profileOf }: Muster, unit: Unit, index: number): void {
  const fail = (reason: string, rule: string) =>
    fault(`${labelOf(board.grid, unit.tile)} ${reason} (${rule}).`, index, 'at');
  const kinds = TERRAIN.filter(({ id }) => board.terrain[id]?.includes(unit.tile));
  const closed = kinds.find(({ impassable }) => impassable);
  if (closed) throw fail(`is marked ${closed.id}, and no unit can stand there`, 'DT-5');
  if (profileOf(unit).class === 'vehicle' && kinds.some(({ trapped }) => trapped)) {
    throw fail('has tank traps, and no vehicle can stand there', 'DT-35');
  }
  const mayShare = (other: Unit) => other.side === unit.side && (isHero(profileOf(unit)) || isHero(profileOf(other)));
  const other = units.slice(0, index).find((other) => other.tile === unit.tile && isFielded(other) && !mayShare(other));
  if (other) throw fail(`already holds ${other.id}, and a square takes one unit`, 'DT-5');
}

function requireOneCommand({ units, profileOf }: Muster, unit: Unit, index: number): void {
  const isCommand = ({ squad, skills }: Profile) => squad && skills.officer !== undefined;
  const { armour } = profileOf(unit);
  if (!isCommand(profileOf(unit))) return;
  const rival = units
    .slice(0, index)
    .find((other) => other.side === unit.side && isCommand(profileOf(other)) && profileOf(other).armour === armour);
  if (!rival) return;
  throw fault(
    `${rival.id} is a command squad of armour ${armour}, and a second must have another (DT-40).`,
    index,
    'type',
  );
}
