import { z } from 'zod';
import powers from '../../../content/halo-tactics/powers.json' with { type: 'json' };
import numbers from '../../../content/halo-tactics/rules.json' with { type: 'json' };
import terrain from '../../../content/halo-tactics/terrain.json' with { type: 'json' };
import types from '../../../content/halo-tactics/types.json' with { type: 'json' };
import { lookUp, nameSchema, overlay, requireWord, SYMBOLS, TERRAIN_LOOKS, validate } from '../../kernel/index.ts';

const count = z.int().min(0).max(100);
const modifier = z.int().min(-100).max(100);
const label = z.string().min(1).max(80);

const columnSchema = z.strictObject({ speed: count, attack: count, defense: count, damage: count });
export type Column = z.infer<typeof columnSchema>;
export type Figure = keyof Column;

const typeSchema = z.strictObject({
  name: label.optional(),
  faction: label.optional().describe('A type with no faction may join any squad.'),
  points: z.int().min(0).max(10_000).optional(),
  symbol: z.enum(SYMBOLS).optional(),
  ...columnSchema.shape,
  health: count.min(1),
  range: count.describe('Of its weapon, in inches or squares.'),
  wounded: columnSchema.partial().optional().describe('The figures that change at half Health or less.'),
  shield: count.optional().describe('What it takes off the damage of a hit (HT-33).'),
  concentratedFire: z.boolean().optional().describe('A hit on doubles earns a second shot (HT-38).'),
  grenades: count.optional(),
  powers: z.array(nameSchema).max(20).optional(),
  published: z.array(z.string()).optional().describe('Its figures that are published. The rest are house values.'),
});
export type CharacterType = z.infer<typeof typeSchema>;

const powerSchema = z.strictObject({
  name: label.optional(),
  use: z
    .enum(['free', 'action', 'replaces-attack'])
    .describe('One that replaces an attack is rolled against an enemy. The others help its user or a teammate.'),
  uses: count.min(1).optional().describe('Times in a game. By default there is no limit.'),
  range: count.optional().describe("By default an attack has its user's range, and any other power is for its user."),
  attack: modifier.optional().describe("Added to this attack or, by a free power, to its user's for the activation."),
  speed: modifier.optional().describe("Added by a free power to its user's Speed for the activation."),
  damage: count.optional().describe('Dealt on a hit.'),
  knockBack: count.optional().describe('Inches or squares, on a hit.'),
  token: z.boolean().optional().describe('A hit gives the target an action token.'),
  heal: count.optional(),
  recharge: z.boolean().optional().describe("It restores the target's shield, where shields wear out."),
});
export type Power = z.infer<typeof powerSchema>;

const terrainSchema = z.strictObject({
  look: z.enum(TERRAIN_LOOKS),
  impassable: z.boolean().optional(),
  blocksSight: z.boolean().optional(),
  hindering: z.boolean().optional(),
});
export type TerrainKind = z.infer<typeof terrainSchema>;

/** Each description ends with its rule, whose basis is the number's too. */
const rulesSchema = z.strictObject({
  activations: count.min(1).describe('Activations in a phase (HT-2).'),
  runBonus: count.describe('What running adds to Speed (HT-6).'),
  shortMove: count.describe('The move that costs no Attack, or follows an attack or a door (HT-8).'),
  hastyAttack: modifier.describe('The change to Attack after a longer move or a door (HT-8).'),
  pushRange: count.describe('How far away a teammate can be pushed (HT-16).'),
  pushDamage: count.describe('Damage from being pushed (HT-17).'),
  criticalDamage: count.describe('What a natural 12 adds to Damage (HT-20).'),
  fumbleDamage: count.describe('What a natural 2 costs the attacker (HT-20).'),
  cover: count.describe('Defense from hindering terrain (HT-21).'),
  grenadeRange: count.describe('How far a grenade is thrown (HT-22).'),
  grenadeDamage: count.describe('Damage next to a grenade (HT-22).'),
  grenadeCentreDamage: count.describe('Damage at its centre (HT-22).'),
  grenadeKnockBack: count.describe('How far it knocks the others back (HT-22).'),
  collisionDamage: count.describe('Damage from being knocked into something (HT-23).'),
  // A game that was saved without these two plays on without them.
  shieldsHold: z
    .boolean()
    .optional()
    .describe('A shield works on every hit, and does not wear out in a round (HT-33).'),
  sharedAttack: z.array(label).max(20).optional().describe("The factions that may use a neighbour's Attack (HT-37)."),
});

export interface RuleData {
  rules: z.infer<typeof rulesSchema>;
  types: Record<string, CharacterType>;
  powers: Record<string, Power>;
  terrain: Record<string, TerrainKind>;
}

/** New entries, or changes to some fields of existing ones. */
export const dataChangesSchema = z.strictObject({
  rules: rulesSchema.partial().optional(),
  types: z.record(nameSchema, typeSchema.partial()).optional(),
  powers: z.record(nameSchema, powerSchema.partial()).optional(),
  terrain: z.record(nameSchema, terrainSchema.partial()).optional(),
});

export function changeData(data: RuleData, changes: z.infer<typeof dataChangesSchema>): RuleData {
  const changed: RuleData = {
    rules: validate(rulesSchema, { ...data.rules, ...changes.rules }, ['rules']),
    types: overlay(typeSchema, data.types, changes.types, ['types']),
    powers: overlay(powerSchema, data.powers, changes.powers, ['powers']),
    terrain: overlay(terrainSchema, data.terrain, changes.terrain, ['terrain']),
  };
  const known = Object.keys(changed.powers);
  for (const [id, type] of Object.entries(changed.types)) {
    type.powers &&= [...new Set(type.powers.map((name) => requireWord('power', name, known, ['types', id, 'powers'])))];
    const bundled = lookUp(data.types, id);
    if (bundled) carryOver(bundled, type);
  }
  return changed;
}

/** A change to one wounded figure keeps the others, and a figure that was changed is no longer the published one. */
function carryOver(bundled: CharacterType, type: CharacterType): void {
  const before: Record<string, unknown> = bundled;
  const after: Record<string, unknown> = type;
  type.wounded = { ...bundled.wounded, ...type.wounded };
  const wounded = (card: CharacterType, figure: string) => lookUp(card.wounded ?? {}, figure);
  type.published &&= type.published.filter(
    (figure) => after[figure] === before[figure] && wounded(type, figure) === wounded(bundled, figure),
  );
}

export const BUNDLED_DATA: RuleData = changeData(
  { rules: validate(rulesSchema, numbers), types: {}, powers: {}, terrain: {} },
  validate(dataChangesSchema, { types, powers, terrain }),
);
