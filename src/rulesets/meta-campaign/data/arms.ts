import { z } from 'zod';
import { LIMITS, nameSchema } from '../../../kernel/index.ts';
import { parseDice } from './dice-notation.ts';

/** Weapons, tags and items of equipment, as a person writes them. */

export const count = z.int().min(0).max(1000);
export const amount = z.number().min(0).max(1000);
export const label = z.string().min(1).max(80);
export const aliases = z.array(label).max(50).describe('Other words that players use for it.');
export const diceText = z
  .string()
  .refine((text) => parseDice(text), `Write dice like d6 or 3d8: at most ${LIMITS.dice}, of ${LIMITS.dieFaces} faces.`);
export const damage = z
  .union([diceText, z.int().min(1).max(LIMITS.dice)])
  .describe('Dice, such as d6, or a fixed number.');

export const UNIT_CLASSES = ['infantry', 'vehicle', 'aircraft'] as const;

/** A class, but with guns told apart from other infantry and tanks from other vehicles. */
const ROLES = ['infantry', 'artillery', 'vehicle', 'tank', 'aircraft'] as const;
export type UnitRole = (typeof ROLES)[number];
export const roles = z.array(z.enum(ROLES));

export const UNIT_TAGS = [
  'horde', // Rapid Fire does more to it (FC-17)
  'subsystems', // a high die breaks its weapons or its mobility (FC-16)
  'mech', // the enemy does not halt it (FC-3)
  'stealth', // infantry can take the Stealth order, and a vehicle is seen at half the distance (FC-8)
  'melee', // its first weapon serves in a charge (FC-6)
  'interceptor', // an aircraft that it attacks may attack only it (FC-29)
  'tows', // it pulls one gun besides its cargo (FC-26)
  'airdrop', // it drops cargo in flight, and otherwise loads by the slot (FC-30)
  'paradrop', // it can be dropped, as infantry can (FC-30)
  'orbital', // a warship (FC-31)
] as const;
export type UnitTag = (typeof UNIT_TAGS)[number];

export const WEAPON_TAGS = [
  'melee', // it serves in a charge and a brawl (FC-6)
  'accurate', // it may fire into a brawl (FC-7)
  'rapid-fire', // FC-17
  'indirect', // it needs no line of its own to the target (FC-19)
  'forward-arc', // it fires only into the half-circle ahead (FC-29)
  'fly-over', // it strikes whatever path it crosses (FC-29)
] as const;
export type WeaponTag = (typeof WEAPON_TAGS)[number];

export const CONDITIONS = [
  'unarmoured',
  'set-up',
  'packed',
  'charging',
  'target-unarmoured',
  'target-in-cover',
] as const;
export type Condition = (typeof CONDITIONS)[number];

export const weaponSchema = z.strictObject({
  name: label,
  damage,
  range: amount.optional().describe('In tiles. 0 is close combat.'),
  ap: count.optional(),
  tags: z.array(z.enum(WEAPON_TAGS)).optional(),
  targets: z
    .array(z.enum(['ground', 'air', 'orbital']))
    .optional()
    .describe('All that it can be fired at, if not the usual.'),
  ammo: count.min(1).optional().describe('Attacks before it must be reloaded. By default it never runs out.'),
  supply: count.optional().describe('The Supply that each attack takes.'),
  when: z.enum(['set-up', 'packed']).optional().describe('It fires only while its unit is so.'),
});
export type WeaponData = z.infer<typeof weaponSchema>;

const change = z.int().min(-1000).max(1000);
const ITEM_STATS = ['attack', 'defence', 'armour', 'ap', 'speed', 'range', 'sight'] as const;
const rounds = count.min(1).describe('How many rounds it lasts, counting the one in which it is used.');
const reach = amount.describe('Tiles from its user at which it can be put.');

/** An item is any mix of eight mechanisms (FC-32). */
export const itemSchema = z.strictObject({
  name: label.optional(),
  aliases: aliases.optional(),
  source: label.optional().describe('Where its figures come from.'),
  req: count.optional().describe('Its price in Requisition.'),
  slot: nameSchema.optional().describe('The kind of slot that it fills.'),
  for: roles.optional().describe('Who may take it. By default, anyone.'),
  needs: label.optional().describe('Another item, without which it does nothing.'),
  uses: count.min(1).optional().describe('For each copy. By default there is no limit.'),
  cooldown: count.min(1).optional().describe('Rounds to wait after using it.'),
  action: z
    .enum(['free', 'standard', 'primary'])
    .optional()
    .describe('What using it costs. By default nothing if it is part of an attack, and otherwise a standard action.'),

  weapon: weaponSchema.partial({ name: true }).optional().describe('One more weapon.'),
  stat: z
    .partialRecord(z.enum([...ITEM_STATS, 'fs', 'hits']), change)
    .optional()
    .describe('Lasting changes to its numbers. Attack, AP and range are those of its first weapon.'),
  timed: z
    .strictObject({
      add: z.partialRecord(z.enum(ITEM_STATS), change).optional(),
      times: count.min(2).optional().describe('What it multiplies the damage by.'),
      rounds: rounds.optional(),
    })
    .optional()
    .describe('A change that begins when it is used. Without rounds it is for one attack.'),
  tag: z
    .array(z.enum([...new Set([...UNIT_TAGS, ...WEAPON_TAGS])]))
    .optional()
    .describe('Tags for the unit, or for its first weapon.'),
  area: z
    .strictObject({
      range: reach,
      radius: amount.optional().describe('Tiles round the one named that it also covers.'),
      rounds,
      blocksSight: z.boolean().optional(),
      damage: damage.optional(),
      ap: count.optional(),
    })
    .optional()
    .describe('Smoke or fire on some tiles.'),
  when: z.enum(CONDITIONS).optional().describe('Its stat and timed changes count only then.'),
  place: nameSchema.optional().describe('The kind of structure that using it puts down, such as mines.'),
  reveal: z
    .strictObject({
      range: reach.optional(),
      sight: amount.optional().describe('Tiles seen from that place. By default, as far as its user sees.'),
      rounds,
    })
    .optional()
    .describe('Sight from another place. With no range, one at the edge of its sight.'),
});
export type Item = z.infer<typeof itemSchema>;

export const trapSchema = z.strictObject({
  damage,
  ap: count.optional(),
  range: amount.optional().describe('In tiles. By default it goes off within its radius.'),
});
