import { z } from 'zod';
import events from '../../../content/arc-of-fire/events.json' with { type: 'json' };
import numbers from '../../../content/arc-of-fire/rules.json' with { type: 'json' };
import terrain from '../../../content/arc-of-fire/terrain.json' with { type: 'json' };
import types from '../../../content/arc-of-fire/types.json' with { type: 'json' };
import weapons from '../../../content/arc-of-fire/weapons.json' with { type: 'json' };
import {
  LIMITS,
  nameSchema,
  overlay,
  requireWord,
  SYMBOLS,
  TERRAIN_LOOKS,
  validate,
  type DataPath,
} from '../../kernel/index.ts';

const inches = z.number().min(0).max(1000);
const modifier = z.int().min(-100).max(100);
const faces = z.int().min(2).max(LIMITS.dieFaces);
const factor = z.int().min(1).max(100);
const name = z.string().min(1).max(80).optional();
const basis = z.enum(['source', 'published', 'ruling', 'house']).optional().describe('Where its numbers come from.');

export const MOST_FIGURES = 50;
export const gradeSchema = z.int().min(4).max(8).describe('From 4, the best, to 8 (AF-1).');
export const armsSchema = z.array(nameSchema).max(10);

/** A game keeps the rules that it began with, so one that was saved without an optional rule plays on without it. */
const rulesSchema = z.strictObject({
  fireDie: faces.describe('Faces of the dice that weapons roll (AF-6).'),
  moraleDie: faces.describe('Faces of the die for Morale (AF-2).'),
  woundedDie: faces.describe("Faces of a wounded figure's die for Morale (AF-3)."),
  tacDie: faces.describe('Faces of the die for TAC (AF-2).'),
  hardTestAt: factor.describe('How far over the factor a die forces the harder Morale test (AF-7).'),
  woundAt: factor.describe('How far over the factor a die wounds (AF-7).'),
  outAt: factor.describe('How far over the factor a die puts a figure out (AF-7).'),
  hardTest: modifier.describe('The modifier of the harder Morale test (AF-7).'),
  lightCover: modifier.describe('To fire at a figure in light cover (AF-8).'),
  hardCover: modifier.describe('To fire at a figure in hard cover (AF-8).'),
  defenceInCover: modifier.describe('Added when that figure is in Defence mode (AF-8).'),
  confusedFirer: modifier.describe('To the fire of a Confused unit (AF-8).'),
  woundedFirer: modifier.describe('To the fire of a wounded figure (AF-8).'),
  movingTarget: modifier.optional().describe('To fire at a figure that is on the move (AF-38).'),
  woundedFirstCard: z
    .boolean()
    .optional()
    .describe("A wounded figure acts only on its unit's first card of a turn (AF-35)."),
  jokers: z.boolean().optional().describe('The deck has two jokers, which may bring an event (AF-36).'),
  turnEndMorale: z
    .enum(['after-losses', 'every-unit'])
    .optional()
    .describe('Which units test Morale as a turn ends (AF-39).'),
  opportunityCost: z
    .enum(['card', 'move'])
    .optional()
    .describe("What opportunity fire costs: a unit's next card, or only the move on it (AF-40)."),
  move: inches.describe('Inches that a figure moves on foot (AF-22).'),
  woundedMove: inches.describe('Inches that it moves when wounded (AF-22).'),
  cohesion: inches.describe('Inches from a comrade within which a figure must end its move (AF-22).'),
  lossesToTest: z.number().min(0).max(1).describe("The share of figures out at which a unit's nerve is tested (AF-5)."),
  plainSight: inches.describe('Inches within which a figure in the open is spotted with no test (AF-15).'),
  spotStep: inches.positive().describe('Inches in each step of range, for spotting (AF-30).'),
  spotPerStep: modifier.describe('To spot, for each step of range after the first (AF-30).'),
  spotLightCover: modifier.describe('To spot a figure in light cover (AF-30).'),
  spotHardCover: modifier.describe('To spot a figure in hard cover (AF-30).'),
  spotMoving: modifier.describe('To spot a figure as it moves (AF-30).'),
  spotVehicle: modifier.describe('To spot a vehicle (AF-30).'),
  screenReach: inches.describe('Inches behind a hedge or barricade at which it gives cover (AF-27).'),
  objectiveRadius: inches.describe('Inches within which a figure holds an objective (AF-24).'),
});
export type Rules = z.infer<typeof rulesSchema>;

const rangeSchema = z.strictObject({
  upTo: inches.positive(),
  dice: z.int().min(1).max(LIMITS.dice),
  soft: factor.optional().describe('Its factor against people.'),
  hard: factor.optional().describe('Its factor against vehicles and bunkers.'),
});

const weaponSchema = z.strictObject({
  name,
  ranges: z
    .array(rangeSchema)
    .min(1)
    .max(20)
    .refine((all) => all.every(({ upTo }, at) => upTo > (all[at - 1]?.upTo ?? 0)), 'List ranges from the shortest.'),
  shots: z.int().min(1).max(100).optional().describe('How often a figure may use it in a game. By default, freely.'),
  basis,
  sourced: z.array(z.string()).optional().describe("Its numbers that the game's own text states."),
});
export type Weapon = z.infer<typeof weaponSchema>;

const unitTypeSchema = z.strictObject({
  name,
  class: z.enum(['infantry', 'vehicle', 'bunker']).optional().describe('Infantry by default.'),
  symbol: z.enum(SYMBOLS).optional(),
  points: z.int().min(0).max(100_000).optional(),
  tac: gradeSchema,
  morale: gradeSchema,
  move: inches.optional().describe('Inches, where it has a rate of its own.'),
  armour: z.int().min(0).max(100).optional().describe('Taken from each die fired at it.'),
  figures: z
    .array(
      z.strictObject({
        count: z.int().min(1).max(MOST_FIGURES).optional(),
        weapons: armsSchema,
        morale: gradeSchema.optional(),
      }),
    )
    .min(1)
    .refine(
      (groups) => groups.reduce((sum, { count = 1 }) => sum + count, 0) <= MOST_FIGURES,
      `A unit has at most ${MOST_FIGURES} figures.`,
    ),
  basis,
});
export type UnitType = z.infer<typeof unitTypeSchema>;

const terrainKindSchema = z.strictObject({
  look: z.enum(TERRAIN_LOOKS).optional(),
  cost: z.number().min(1).max(100).optional().describe('What an inch of it costs to cross.'),
  cover: z.enum(['light', 'hard']).optional(),
  screens: z.boolean().optional().describe('It also covers a figure just behind it.'),
  depth: inches.optional().describe('Inches of it that sight passes through. By default, any.'),
  closedTo: z.enum(['vehicles', 'all']).optional(),
  clears: z.boolean().optional().describe('It cancels other terrain in its place, as a road or bridge does.'),
  basis,
});
export type TerrainKind = z.infer<typeof terrainKindSchema>;

const jokerEventSchema = z.strictObject({
  name,
  faces: z.int().min(0).max(100).describe('How many faces of the event die bring it. 0 strikes it from the table.'),
  effect: z
    .enum(['shock', 'rally', 'muddle', 'reveal', 'act'])
    .describe(
      'Shock: the unit tests Morale. Rally: it tries to recover. Muddle: it tests TAC or is Confused. Reveal: it is spotted. Act: it acts at once (AF-37).',
    ),
  modifier: modifier.optional().describe('Added to each test that the event brings.'),
  basis,
});
export type JokerEvent = z.infer<typeof jokerEventSchema>;

/** Everything about the game that is a number or a table. */
export interface RuleData {
  rules: Rules;
  weapons: Record<string, Weapon>;
  types: Record<string, UnitType>;
  terrain: Record<string, TerrainKind>;
  /** What the jokers may bring. */
  events?: Record<string, JokerEvent>;
}

/** New entries, or changes to some fields of the bundled ones. */
export const dataChangesSchema = z.strictObject({
  rules: rulesSchema.partial().optional(),
  weapons: z.record(nameSchema, weaponSchema.partial()).optional(),
  types: z.record(nameSchema, unitTypeSchema.partial()).optional(),
  terrain: z.record(nameSchema, terrainKindSchema).optional(),
  events: z.record(nameSchema, jokerEventSchema.partial()).optional(),
});

const bundledRules = Object.fromEntries(Object.entries(numbers).map(([key, { value }]) => [key, value]));

export function readData(changes: z.infer<typeof dataChangesSchema>): RuleData {
  const data: RuleData = {
    rules: validate(rulesSchema, { ...bundledRules, ...changes.rules }, ['rules']),
    weapons: overlay(weaponSchema, weapons, changes.weapons, ['weapons']),
    types: overlay(unitTypeSchema, types, changes.types, ['types']),
    terrain: overlay(terrainKindSchema, terrain, changes.terrain, ['terrain']),
    events: overlay(jokerEventSchema, events, changes.events, ['events']),
  };
  for (const [id, weapon] of Object.entries(data.weapons)) {
    const change = changes.weapons?.[id];
    if (change?.ranges && !change.sourced) delete weapon.sourced;
  }
  for (const [id, { figures }] of Object.entries(data.types)) {
    figures.forEach((group, index) => {
      group.weapons = readArms(data, group.weapons, ['types', id, 'figures', index, 'weapons']);
    });
  }
  return data;
}

export function readArms(data: RuleData, typed: readonly string[], path: DataPath): string[] {
  return typed.map((weapon, index) => requireWord('weapon', weapon, Object.keys(data.weapons), [...path, index]));
}
