import { z } from 'zod';
import numbers from '../../../content/dust-tactics/rules.json' with { type: 'json' };
import types from '../../../content/dust-tactics/types.json' with { type: 'json' };
import weapons from '../../../content/dust-tactics/weapons.json' with { type: 'json' };
import { nameSchema, SYMBOLS } from '../../kernel/index.ts';
import { SKILLS } from './state.ts';

export const HEAVIEST_ARMOUR = { infantry: 4, vehicle: 7 } as const;
export const ENTRY = /^(?:-|([1-9]\d?|each)\/([1-9]\d?|kill))$/;

const label = z.string().min(1).max(80);
const basis = z
  .record(label, z.enum(['source', 'published', 'ruling', 'house']))
  .describe('Where each field comes from. Any that is not listed is a house value.');

const entries = (most: number) =>
  z
    .array(z.string().regex(ENTRY, 'Write dice/damage, such as 3/1, each/1 or 1/kill, or "-" for no effect.'))
    .min(1)
    .max(most)
    .describe('Dice/damage for each armour from 1 up. The last entry covers any heavier armour.');

export const weaponSchema = z.strictObject({
  name: label.optional(),
  range: z.union([z.int().min(1).max(1000), z.enum(['A', 'C', 'U'])]).describe('Squares, or A, C or U.'),
  infantry: entries(HEAVIEST_ARMOUR.infantry).optional(),
  vehicle: entries(HEAVIEST_ARMOUR.vehicle).optional(),
  reload: z.boolean().optional().describe('It is empty after firing.'),
  shots: z.int().min(1).max(20).nullable().optional().describe('The boxes of a limited weapon.'),
  ignoresCover: z.boolean().optional(),
  sniper: z.boolean().optional().describe('It ignores cover, picks its casualty and gains from a spotter.'),
  burst: z.boolean().optional().describe('Double dice at a target that has not moved this round.'),
  flame: z.boolean().optional().describe('It also hits everyone between the firer and the target.'),
  phaser: z.boolean().optional().describe('In X/Y, each hit throws Y dice, whose hits are the damage.'),
  carriers: z.array(nameSchema).min(1).max(20).optional().describe('The figures that carry it. By default, all.'),
  basis: basis.optional(),
});
export type WeaponFile = z.infer<typeof weaponSchema>;

export const typeSchema = z.strictObject({
  name: label.optional(),
  faction: label.optional(),
  symbol: z.enum(SYMBOLS).optional(),
  points: z.int().min(0).max(10_000).optional(),
  class: z.enum(['infantry', 'vehicle']),
  armour: z.int().min(1).max(HEAVIEST_ARMOUR.vehicle),
  health: z.int().min(1).max(99).optional().describe('For a vehicle or a hero. A squad has figures.'),
  figures: z
    .union([z.int().min(1).max(20), z.array(nameSchema).min(1).max(20)])
    .optional()
    .describe("A squad's size, or its figures by name. The last is the first to be lost."),
  move: z.int().min(0).max(12).optional(),
  fast: z.boolean().optional(),
  weapons: z
    .record(nameSchema, weaponSchema.partial().nullable())
    .refine((carried) => Object.keys(carried).length <= 12, 'A unit has at most 12 weapons.')
    .optional()
    .describe('By id, with any changes to the bundled weapon of that id. Null takes a weapon away.'),
  skills: z
    .partialRecord(z.enum(SKILLS), z.union([z.boolean(), nameSchema]))
    .optional()
    .describe('Each with the figure that has it, or true for the whole unit.'),
  basis: basis.optional(),
});
export type TypeFile = z.infer<typeof typeSchema>;

const few = z.int().min(1).max(20);

export const numbersSchema = z.strictObject({
  hitFaces: z.int().min(1).max(5).describe('How many faces of a die are hits, from 6 down.'),
  initiativeDice: few,
  fastSquares: z.int().min(0).max(4),
  artilleryMinimum: few.describe('The shortest range of artillery.'),
  defaultShots: few.describe('What a limited weapon spends unless it is told.'),
  mechanicHealth: few,
  medicFigures: few,
  vehicleCover: z.boolean().describe('A vehicle is a corner that gives cover (DT-33).'),
  enemyCorners: z.boolean().describe('An enemy unit is a corner that hinders a diagonal step (DT-34).'),
  squadsStopVehicles: z.boolean().describe('A vehicle cannot move through a friendly squad (DT-34).'),
  deepStructures: z.boolean().describe('A structure is hard cover away from its openings (DT-36).'),
  exposedHeroes: z.boolean().describe('A hero on its own gets no cover (DT-39).'),
});

export const BUNDLED_TYPES = z.record(z.string(), typeSchema).parse(types);
export const BUNDLED_WEAPONS = z.record(z.string(), weaponSchema).parse(weapons);
export const BUNDLED_NUMBERS = numbersSchema.parse(
  Object.fromEntries(Object.entries(numbers).map(([name, { value }]) => [name, value])),
);
