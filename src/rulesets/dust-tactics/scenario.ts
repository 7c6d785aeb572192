import { z } from 'zod';
import {
  areaSchema,
  byId,
  idSchema,
  InputError,
  LIMITS,
  must,
  nameSchema,
  readBoard,
  readTerms,
  readTiles,
  requirePoints,
  requireUniqueIds,
  requireWord,
  skirmishFields,
  validate,
  type Board,
  type Terms,
} from '../../kernel/index.ts';
import { mapAlike } from '../../kernel/lists.ts';
import { BUNDLED_NUMBERS, BUNDLED_TYPES, numbersSchema, typeSchema } from './data.ts';
import { deploy, readUnit, unitSchema } from './forces.ts';
import { readProfile } from './rules/profile.ts';
import { SQUARE, TERRAIN } from './rules/terrain.ts';
import { copyUnit } from './rules/units.ts';
import type { Battle, DustScenario, Mission, Profile } from './state.ts';

const missionSchema = z
  .strictObject({
    side: idSchema,
    aim: z.enum(['hold', 'break-through']),
    to: z.array(areaSchema).min(1).optional().describe('The squares that a breakthrough must reach.'),
    units: z.int().min(1).optional().describe('How many units must stand there at once. 1 by default.'),
  })
  .describe('What one side must do to win. The other wins by stopping it.');

export const fileSchema = z.strictObject({
  ruleset: z.literal('dust-tactics'),
  ...skirmishFields,
  mission: missionSchema.optional(),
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
  deploy(file.units, units, types, board, terms);
  const costs = units.map(({ side, type }) => ({ side, points: must(types[type]).points }));
  requirePoints(terms.points, costs, 'DT-25');
  const numbers = { ...BUNDLED_NUMBERS, ...file.rules };
  const mission = file.mission && { mission: readMission(file.mission, board, terms) };
  return { title: terms.title, terms, board, numbers, ...mission, types, units: units.sort(byId) };
}

function readMission(file: z.infer<typeof missionSchema>, { grid }: Board, terms: Terms): Mission {
  const fail = (reason: string, field: string) => new InputError(`${reason} (DT-50).`, ['mission', field]);
  const side = requireWord(
    'side',
    file.side,
    terms.sides.map(({ id }) => id),
    ['mission', 'side'],
  );
  if (file.aim === 'hold') {
    if (terms.objectives.length === 0) throw fail('There is nothing to hold: add "objectives"', 'aim');
    if (file.to ?? file.units) throw fail('Only a breakthrough takes this', file.to ? 'to' : 'units');
    return { side, aim: 'hold' };
  }
  const tiles = readTiles(grid, file.to ?? [], ['mission', 'to']);
  if (tiles.length === 0) throw fail('A breakthrough needs the squares to reach, such as "to: [M1:M9]"', 'to');
  return { side, aim: 'break-through', tiles, units: file.units ?? 1 };
}

export function setup({ terms, board, numbers, mission, types, units }: DustScenario): Battle {
  return {
    terms,
    board,
    numbers,
    mission,
    types,
    units: mapAlike(units, copyUnit),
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
    mission: battle.mission,
    types: battle.types,
    units: mapAlike(battle.units, copyUnit),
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
