import { z } from 'zod';
import { FIXTURE_LOOKS, nameSchema, SYMBOLS, TERRAIN_LOOKS } from '../../../kernel/index.ts';
import { ORDER_TYPES } from '../order.ts';
import { ACTION_TYPES } from '../step.ts';
import {
  aliases,
  amount,
  count,
  diceText as damage,
  label,
  roles,
  trapSchema,
  UNIT_CLASSES,
  UNIT_TAGS,
  weaponSchema,
  type Item,
} from './arms.ts';
import { mechanismsSchema } from './mechanisms.ts';

export type { UnitRole } from './arms.ts';

const targeting = z.enum(['heaviest', 'lightest', 'nearest']).describe('Which armour it prefers to fire at.');
const orders = z.array(z.enum(ORDER_TYPES)).describe('Its special orders.');

export const unitTypeSchema = z.strictObject({
  name: label.optional(),
  aliases: aliases.optional(),
  class: z.enum(UNIT_CLASSES),
  symbol: z.enum(SYMBOLS).optional(),
  fs: count.min(1).optional().describe('Force Strength. A type has this or Hits.'),
  hits: count.min(1).optional(),
  armour: count.optional(),
  speed: amount.optional(),
  range: amount.optional().describe('In tiles. 0 is close combat.'),
  damage: damage.optional().describe('Dice, such as d6. Without it the type cannot attack.'),
  ap: count.optional(),
  sight: amount.optional().describe('In tiles.'),
  targeting: targeting.optional(),
  orders: orders.optional(),
  supply: count.optional().describe('The most Supply that it carries.'),
  capacity: count.optional().describe('How many infantry-class units it carries.'),
  supportRange: amount.optional().describe('Tiles that Bombard and Defensive Fire reach.'),
  antiAir: z.boolean().optional().describe('It can attack airborne units.'),
  digIn: z.boolean().optional().describe('It can Dig In. Infantry can, unless this says not.'),
  tank: z
    .boolean()
    .optional()
    .describe('Too heavy for a damaged bridge. By default, vehicles that target the heaviest.'),
  vtol: z.boolean().optional().describe('An aircraft that lands anywhere and need not rearm.'),
  interceptor: z.boolean().optional().describe('It attacks only aircraft, and otherwise supports infantry.'),
  weapons: z
    .array(weaponSchema)
    .max(20)
    .optional()
    .describe('Each rolls alone. Range, damage and AP above change the first.'),
  tags: z.array(z.enum(UNIT_TAGS)).optional(),
  cargo: z
    .strictObject({
      slots: count.min(1).optional().describe('One by default.'),
      fs: count.min(1).describe('The FS that a slot holds.'),
      supply: count.optional().describe('The Supply that a slot holds instead.'),
      vehicles: z.boolean().optional().describe('It takes vehicles too.'),
    })
    .optional()
    .describe('What it carries, by slots.'),
  slots: z.record(nameSchema, count).optional().describe('How many items of equipment of each kind it takes.'),
  fuel: count.optional().describe('Rounds that an orbital can stay aloft over the map.'),
  published: z.array(z.string()).optional().describe('Its figures that are published. The rest are house values.'),
});
export type UnitType = z.infer<typeof unitTypeSchema>;

export const UPGRADABLE = [
  'fs',
  'hits',
  'armour',
  'speed',
  'range',
  'ap',
  'sight',
  'supply',
  'capacity',
  'supportRange',
] as const;

export const upgradeSchema = z.strictObject({
  name: label.optional(),
  add: z.partialRecord(z.enum(UPGRADABLE), z.int().min(-1000).max(1000)).optional(),
  damage: damage.optional(),
  targeting: targeting.optional(),
  antiAir: z.boolean().optional(),
  orders: orders.optional(),
});
export type Upgrade = z.infer<typeof upgradeSchema>;

export const structureKindSchema = z.strictObject({
  name: label.optional(),
  aliases: aliases.optional(),
  look: z.enum(FIXTURE_LOOKS).optional(),
  hits: count.min(1).optional(),
  radius: amount.optional().describe('Inches within which it protects or slows.'),
  cost: count.optional().describe('The Supply that building it takes.'),
  buildable: z.boolean().optional().describe('Engineers can build it, unless this says not.'),
  defence: count.optional(),
  protects: roles.optional().describe('Who gets its Defence. By default, everyone on the ground.'),
  slows: roles.optional().describe('Whose pace it halves.'),
  bridge: z.boolean().optional().describe('It opens the water in its tile.'),
  hospital: z.boolean().optional().describe("It doubles a nearby medic's Aid."),
  airfield: z.boolean().optional().describe('Aircraft land and rearm at it.'),
  supply: count.optional().describe('The most Supply that it holds.'),
  toll: amount.optional().describe('Speed that crossing it costs those that it slows, in place of half their pace.'),
  cover: z.boolean().optional().describe('It is cover for infantry, against fire from outside it.'),
  trench: z.boolean().optional().describe('A unit moves in it and stays dug in.'),
  madeFrom: nameSchema.optional().describe('The kind that any infantry can turn into this.'),
  trap: trapSchema.optional().describe('It attacks the first enemy to come near, and is then spent.'),
  concealed: z.boolean().optional().describe('Other sides do not see it until it is spent.'),
});
export type StructureKind = z.infer<typeof structureKindSchema>;

export const terrainKindSchema = z.strictObject({
  look: z.enum(TERRAIN_LOOKS).optional(),
  cost: amount.min(1).optional().describe('What an inch of it costs a ground unit.'),
  impassable: z.boolean().optional(),
  bridgeable: z.boolean().optional(),
  blocksSight: z.boolean().optional(),
  defence: count.optional(),
  height: count.optional().describe('Firing down from it adds to an attack.'),
  cover: z.boolean().optional().describe('It is cover for infantry, against fire from outside the tile.'),
  building: z.boolean().optional().describe('Those dug in here cannot be flanked.'),
  toll: amount.optional().describe('Speed that entering a tile of it costs infantry.'),
});
export type TerrainKind = z.infer<typeof terrainKindSchema>;

const modifier = z.int().min(-1000).max(1000);

/** The campaign's numbers and switches. Each description ends with its rule, whose basis is the number's too. */
export const rulesSchema = z.strictObject({
  fog: z.boolean().describe('Sides know only what they see (MC-7).'),
  sight: amount.describe('Tiles that a unit sees (MC-6).'),
  inchesPerSpeed: amount.describe('Inches for a point of Speed (MC-8).'),
  maneuverInchesPerSpeed: amount.describe('Inches for a point of Speed on Maneuver (MC-10).'),
  maneuverAttacks: z.boolean().describe('A unit on Maneuver attacks (MC-11).'),
  halt: z.boolean().describe('Ground units halt on meeting the enemy (MC-12).'),
  haltDistance: amount.describe('Inches from the enemy at which they halt (MC-12).'),
  closeRange: amount.describe('Inches that range 0 reaches (MC-17).'),
  assaultRounding: z.enum(['up', 'down']).describe("Which way Assault's damage half rounds (MC-24)."),
  assaultSplit: z.enum(['before-defence', 'after-defence']).describe('When Assault halves the roll (MC-24).'),
  skirmishAttack: modifier.describe("Skirmish's change to the attack (MC-25)."),
  skirmishDefence: modifier.describe("Skirmish's Defence (MC-25)."),
  skirmishInchesPerSpeed: amount.describe('Inches that a skirmisher backs off for a point of Speed (MC-26).'),
  digInDefence: modifier.describe("Dig In's Defence (MC-27)."),
  digInStarts: z.enum(['first-round', 'second-round']).describe("When Dig In's Defence starts (MC-28)."),
  bombardLoss: count.describe('Defence that each gun takes from a tile in a round (MC-29).'),
  defensiveFire: count.describe("Defensive Fire's Defence (MC-31)."),
  reach: amount.describe('Inches within which a unit builds, repairs, aids, resupplies, loads and lands (MC-36).'),
  obstacleCost: amount.min(1).describe('What wire and traps multiply the cost of moving by (MC-36).'),
  bridgeStopsTanks: count.describe('Hits lost after which tanks cannot cross a bridge (MC-37).'),
  bridgeStopsVehicles: count.describe('Hits lost after which no vehicle can cross (MC-37).'),
  bombingHits: count.describe('The least d6 that costs a structure a Hit (MC-37).'),
  bombingDestroys: count.describe('The least d6 that destroys it (MC-37).'),
  repairCost: count.describe('Supply for one Repair (MC-40).'),
  subsystemBreaks: z.boolean().describe("A Hit from a die's top face breaks a subsystem (MC-40)."),
  aidPatients: count.describe('Units that a medic treats in a round (MC-41).'),
  aidHeals: count.describe('FS that each regains (MC-41).'),
  hospitalFactor: count.describe('What a MASH multiplies that by (MC-41).'),
  cureRoll: count.describe('The least d6 that cures an illness (MC-42).'),
  rearmCost: count.describe('Supply to rearm an aircraft (MC-47).'),
  fighterSupport: count.describe('What a fighter adds to an infantry attack (MC-47).'),
  ...mechanismsSchema.partial().shape,
});
export type Rules = z.infer<typeof rulesSchema>;

/** Which order types and actions exist. With no actions, an order is its type alone. */
export const editionSchema = z.strictObject({
  name: nameSchema,
  title: label,
  summary: z.string(),
  orders: z.array(z.enum(ORDER_TYPES)),
  actions: z.array(z.enum(ACTION_TYPES)),
});
export type Edition = z.infer<typeof editionSchema>;

/** Everything about a campaign that is a number or a table. It is part of the state, so that a GM can change it in play. */
export interface RuleData {
  rules: Rules;
  types: Record<string, UnitType>;
  upgrades: Record<string, Upgrade>;
  structureKinds: Record<string, StructureKind>;
  terrain: Record<string, TerrainKind>;
  equipment?: Record<string, Item>;
  /** Read it through `editionOf`. */
  edition?: Edition;
}
