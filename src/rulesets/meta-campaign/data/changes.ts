import { z } from 'zod';
import { InputError, lookUp, nameSchema, overlay, sameJson, unknownWord, validate } from '../../../kernel/index.ts';
import { itemSchema } from './arms.ts';
import {
  rulesSchema,
  structureKindSchema,
  terrainKindSchema,
  unitTypeSchema,
  upgradeSchema,
  type RuleData,
  type UnitType,
} from './data.ts';
import { mechanismsOf } from './mechanisms.ts';

const TABLES = ['types', 'upgrades', 'structureKinds', 'terrain', 'equipment'] as const;

type Fields = Record<string, unknown>;
type Change<Entry> = { [Field in keyof Entry]?: Entry[Field] | (undefined extends Entry[Field] ? null : never) };

/** Changes to a table's entries, in which null empties any field that an entry can do without. */
function changesTo<Entry extends z.ZodObject>(entry: Entry) {
  const fields = Object.entries<z.ZodType>(entry.shape).map(
    ([name, field]) => [name, field instanceof z.ZodOptional ? field.nullable() : field.optional()] as const,
  );
  const change = z.strictObject(Object.fromEntries(fields)) as z.ZodType<Change<z.infer<Entry>>>;
  return z.record(nameSchema, change).optional();
}

/** New entries, or changes to some fields of existing ones. */
export const dataChangesSchema = z.strictObject({
  rules: rulesSchema.partial().optional(),
  types: changesTo(unitTypeSchema),
  upgrades: changesTo(upgradeSchema),
  structureKinds: changesTo(structureKindSchema),
  terrain: changesTo(terrainKindSchema),
  equipment: changesTo(itemSchema),
});
export type DataChanges = z.infer<typeof dataChangesSchema>;

export function changeData(data: RuleData, changes: DataChanges): RuleData {
  const retyped = Object.entries(data.types).map(
    ([name, type]) => [name, makeWay(type, lookUp(changes.types ?? {}, name))] as const,
  );
  const changed: RuleData = {
    rules: validate(rulesSchema, { ...data.rules, ...changes.rules }, ['rules']),
    types: amend(unitTypeSchema, Object.fromEntries(retyped), changes.types, 'types'),
    upgrades: amend(upgradeSchema, data.upgrades, changes.upgrades, 'upgrades'),
    structureKinds: amend(structureKindSchema, data.structureKinds, changes.structureKinds, 'structureKinds'),
    terrain: amend(terrainKindSchema, data.terrain, changes.terrain, 'terrain'),
  };
  if (data.edition) changed.edition = data.edition;
  if (data.equipment ?? changes.equipment) {
    changed.equipment = amend(itemSchema, data.equipment ?? {}, changes.equipment, 'equipment');
  }
  for (const [name, { place }] of Object.entries(changed.equipment ?? {})) {
    if (place !== undefined && !lookUp(changed.structureKinds, place)) {
      throw new InputError(unknownWord('structure kind', place, Object.keys(changed.structureKinds)), [
        'equipment',
        name,
        'place',
      ]);
    }
  }
  for (const [name, { fs, hits }] of Object.entries(changed.types)) {
    if ((fs === undefined) === (hits === undefined)) {
      throw new InputError('A type has either "fs" or "hits": give exactly one.', ['types', name]);
    }
  }
  return changed;
}

function amend<Entry>(
  schema: z.ZodType<Entry>,
  entries: Record<string, object>,
  changes: Record<string, object> | undefined,
  table: string,
): Record<string, Entry> {
  const stated = (entry: unknown) =>
    Object.fromEntries(Object.entries(entry as Fields).filter(([, value]) => value !== null));
  return overlay(z.preprocess(stated, schema), entries, changes, [table]);
}

/** Hits take the place of FS, and the reverse; and a figure that was changed is no longer the published one. */
function makeWay(type: UnitType, change: Change<UnitType> | undefined): UnitType {
  if (!change) return type;
  const { fs, hits, published, ...rest } = type;
  const health = (change.fs ?? change.hits) === undefined && (fs === undefined ? { hits } : { fs });
  const kept = { ...rest, ...health };
  const after: Record<string, unknown> = { ...kept, ...change };
  const before: Record<string, unknown> = type;
  return published ? { ...kept, published: published.filter((field) => after[field] === before[field]) } : kept;
}

/** What turns one campaign's data into another's, but for entries that only the first has, which no change can take away. */
export function changesBetween(from: RuleData, to: RuleData): DataChanges {
  const differences = (before: Fields = {}, after: Fields): Fields =>
    Object.fromEntries(
      Object.keys({ ...before, ...after }).flatMap((field) =>
        sameJson(before[field], after[field]) ? [] : [[field, after[field] ?? null]],
      ),
    );
  const tables = TABLES.map((table) => {
    const changed = Object.entries<Fields>(to[table] ?? {}).flatMap(([name, entry]) => {
      const before = lookUp<Fields>(from[table] ?? {}, name);
      return sameJson(before, entry) ? [] : [[name, differences(before, entry)] as const];
    });
    return [table, Object.fromEntries(changed)] as const;
  });
  // A mechanism that an edition never mentioned is off.
  const numbers = (data: RuleData) => ({ ...mechanismsOf({ data }), ...data.rules });
  const parts = [['rules', differences(numbers(from), numbers(to))] as const, ...tables];
  return Object.fromEntries(parts.filter(([, part]) => Object.keys(part).length > 0));
}
