import { z } from 'zod';
import { distance, labelAt } from '../../geometry/index.ts';
import {
  byId,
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
  type DataPath,
} from '../../kernel/index.ts';
import { BUNDLED_DATA, changeData, dataChangesSchema } from './data.ts';
import { BASE, fieldOf, snap } from './rules/field.ts';
import { MOST_TOKENS, type Character, type HaloScenario, type Setting } from './state.ts';

const DEFAULTS = { title: 'Halo Tactics', objectiveRadius: 2, points: 400 };

const unitSchema = z.strictObject({
  id: idSchema.describe('Its callsign.'),
  side: idSchema,
  type: nameSchema,
  at: placeSchema,
  health: z.int().min(0).optional().describe('Full by default.'),
  grenades: z.int().min(0).max(100).optional().describe("By default, its type's."),
  tokens: z.int().min(0).max(MOST_TOKENS).optional().describe('Action tokens that it starts with.'),
});

export const fileSchema = z.strictObject({
  ruleset: z.literal('halo-tactics'),
  ...skirmishFields,
  ...dataChangesSchema.shape,
  units: z.array(unitSchema).max(LIMITS.skirmishUnits).optional(),
});

export function readScenario(data: unknown): HaloScenario {
  const file = validate(fileSchema, data);
  const ruleData = changeData(BUNDLED_DATA, file);
  const board = readBoard(file.map, { size: 1, shapes: ['square', 'none'], terrain: Object.keys(ruleData.terrain) });
  const setting: Setting = { ...readTerms(file, board.grid, DEFAULTS), ...ruleData, board };
  for (const objective of setting.objectives) objective.at = snap(board.grid, objective.at);
  requireUniqueIds(board.doors, ['map', 'doors']);
  requireUniqueIds(file.units ?? [], ['units']);

  const characters = (file.units ?? []).map((unit, index) => readCharacter(setting, unit, ['units', index]));
  requireRoom(setting, characters);
  requireSquads(setting, characters);
  return { ...setting, characters: characters.sort(byId) };
}

function readCharacter(setting: Setting, unit: z.infer<typeof unitSchema>, path: DataPath): Character {
  const { grid } = setting.board;
  const sides = setting.sides.map(({ id }) => id);
  const type = requireWord('type', unit.type, Object.keys(setting.types), [...path, 'type']);
  const { health, shield = 0, grenades = 0 } = must(setting.types[type]);
  if ((unit.health ?? 0) > health) throw new InputError(`Type ${type} has ${health} Health.`, [...path, 'health']);
  return {
    id: unit.id,
    side: requireWord('side', unit.side, sides, [...path, 'side']),
    type,
    at: snap(grid, readPlace(grid, unit.at, [...path, 'at'])),
    health: unit.health ?? health,
    shield,
    grenades: unit.grenades ?? grenades,
    tokens: unit.tokens ?? 0,
    thisPhase: null,
    used: [],
  };
}

function requireRoom(setting: Setting, characters: readonly Character[]): void {
  const field = fieldOf(setting);
  characters.forEach(({ id, at, health }, index) => {
    if (health === 0) return;
    const fault = (reason: string) => new InputError(`${id} ${reason} (HT-21).`, ['units', index, 'at']);
    if (field.isImpassable(at)) throw fault(`stands in ${labelAt(setting.board.grid, at)}, where nobody can go`);
    if (field.isOnWall(at)) throw fault('stands on the line of a wall or a door');
    const other = characters.slice(0, index).find((placed) => placed.health > 0 && distance(placed.at, at) < BASE / 2);
    if (other) throw fault(`stands where ${other.id} already is`);
  });
}

function requireSquads({ types, points }: Setting, characters: readonly Character[]): void {
  const cards = characters.map(({ id, side, type }) => ({ id, side, points: 0, ...must(types[type]) }));
  cards.forEach(({ id, side, faction }, index) => {
    const first = cards.find((other) => other.side === side && other.faction !== undefined);
    if (faction === undefined || first?.faction === undefined) return;
    if (first.faction.toLowerCase() === faction.toLowerCase()) return;
    const reason = `A squad is of one faction, but ${id} is ${faction} and ${first.id} is ${first.faction} (HT-19).`;
    throw new InputError(reason, ['units', index, 'type']);
  });
  requirePoints(points, cards, 'HT-19');
}
