import { z } from 'zod';
import { labelOf, tileAt } from '../../geometry/index.ts';
import {
  byId,
  counted,
  idSchema,
  InputError,
  LIMITS,
  must,
  nameSchema,
  placeSchema,
  readBoard,
  readPlace,
  readTerms,
  requirePoints,
  requireUniqueIds,
  requireWord,
  skirmishFields,
  validate,
  type Board,
  type DataPath,
} from '../../kernel/index.ts';
import { BUNDLED_NUMBERS, BUNDLED_TYPES, numbersSchema, typeSchema } from './data.ts';
import { readProfile } from './rules/profile.ts';
import { SQUARE, TERRAIN } from './rules/terrain.ts';
import { copyUnit } from './rules/units.ts';
import type { Battle, DustScenario, Profile, Unit } from './state.ts';

const unitSchema = z.strictObject({
  id: idSchema,
  side: idSchema,
  type: nameSchema,
  at: placeSchema,
  health: z.int().min(0).optional().describe('Figures or health left. Full by default.'),
  protect: z.array(nameSchema).max(20).optional().describe('The figures that it keeps longest, dearest first.'),
  ammunition: z
    .record(nameSchema, z.int().min(0))
    .optional()
    .describe('Shots left, by weapon. 0 for one that must be reloaded.'),
});
type UnitFile = z.infer<typeof unitSchema>;

export const fileSchema = z.strictObject({
  ruleset: z.literal('dust-tactics'),
  ...skirmishFields,
  rules: numbersSchema.partial().optional(),
  types: z.record(nameSchema, typeSchema.partial()).optional().describe('New types, or changes to the bundled ones.'),
  units: z.array(unitSchema).max(LIMITS.skirmishUnits),
});

export function readScenario(data: unknown): DustScenario {
  const file = validate(fileSchema, data);
  const board = readBoard(file.map, { size: SQUARE, shapes: ['square'], terrain: TERRAIN.map(({ id }) => id) });
  requireUniqueIds(board.doors, ['map', 'doors']);
  const terms = readTerms(file, board.grid, { title: 'Dust Tactics', objectiveRadius: SQUARE });
  const changed = new Map(Object.entries(file.types ?? {}).map(([id, changes]) => [id, readProfile(id, changes)]));
  const typeIds = [...new Set([...Object.keys(BUNDLED_TYPES), ...changed.keys()])];
  const sideIds = terms.sides.map(({ id }) => id);

  requireUniqueIds(file.units, ['units']);
  const types: Record<string, Profile> = {};
  const units = file.units.map((unit, index) => {
    const path = ['units', index];
    const type = requireWord('type', unit.type, typeIds, [...path, 'type']);
    const side = requireWord('side', unit.side, sideIds, [...path, 'side']);
    return readUnit({ ...unit, type, side }, (types[type] ??= changed.get(type) ?? readProfile(type)), board, path);
  });
  requireRoom(board, units);
  const costs = units.map(({ side, type }) => ({ side, points: must(types[type]).points }));
  requirePoints(terms.points, costs, 'DT-25');
  const numbers = { ...BUNDLED_NUMBERS, ...file.rules };
  return { title: terms.title, terms, board, numbers, types, units: units.sort(byId) };
}

function readUnit(file: UnitFile, profile: Profile, { grid }: Board, path: DataPath): Unit {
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
    tile: tileAt(grid, readPlace(grid, file.at, [...path, 'at'])),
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

function requireRoom({ grid, terrain }: Board, units: readonly Unit[]): void {
  units.forEach((unit, index) => {
    if (unit.health === 0) return;
    const fail = (fault: string) =>
      new InputError(`${labelOf(grid, unit.tile)} ${fault} (DT-5).`, ['units', index, 'at']);
    const closed = TERRAIN.find(({ id, impassable }) => impassable && terrain[id]?.includes(unit.tile));
    if (closed) throw fail(`is marked ${closed.id}, and no unit can stand there`);
    const other = units.slice(0, index).find(({ tile, health }) => tile === unit.tile && health > 0);
    if (other) throw fail(`already holds ${other.id}, and a square takes one unit`);
  });
}

export function setup({ terms, board, numbers, types, units }: DustScenario): Battle {
  return {
    terms,
    board,
    numbers,
    types,
    units: units.map(copyUnit),
    sides: terms.sides,
    round: 1,
    result: null,
    toAct: terms.first ?? terms.sides[0].id,
    choosing: false,
    active: null,
    actionsLeft: 0,
    attacked: false,
    usedFast: false,
    ordered: null,
    openDoors: board.doors.filter(({ open }) => open).map(({ id }) => id),
  };
}

/** A battle that can be played on by itself. It shares whatever play never changes. */
export function copyBattle(battle: Battle): Battle {
  return {
    terms: battle.terms,
    board: battle.board,
    numbers: battle.numbers,
    types: battle.types,
    units: battle.units.map(copyUnit),
    sides: battle.sides,
    round: battle.round,
    result: battle.result,
    toAct: battle.toAct,
    choosing: battle.choosing,
    active: battle.active,
    actionsLeft: battle.actionsLeft,
    attacked: battle.attacked,
    usedFast: battle.usedFast,
    ordered: battle.ordered,
    openDoors: battle.openDoors,
  };
}
