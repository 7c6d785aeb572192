import { z } from 'zod';
import { must, type DataPath } from '../../../kernel/index.ts';
import { isFields, type Fields } from './data.ts';

/** What a form needs to know of a part of a ruleset's schema. */
export type Shape = {
  about?: string;
  /** The edition has no use for it, so it is shown only if it has a value. */
  idle?: boolean;
  /** Null takes away the value that it would otherwise inherit. */
  nullable?: boolean;
} & (
  | { kind: 'number'; min?: number; max?: number; whole: boolean }
  | { kind: 'text'; long: boolean }
  | { kind: 'choice'; options: string[] }
  /** `inches` is a point or a box, and `points` a run of points. */
  | { kind: 'flag' | 'place' | 'area' | 'inches' | 'points' }
  | { kind: 'words'; options?: string[] }
  /** A number, a word, true or false or, if it `lists`, several words: whichever is typed. */
  | { kind: 'mixed'; lists: boolean }
  /** A `short` group may be written as its `shortField` alone. */
  | { kind: 'group'; fields: Record<string, Shape>; required: string[]; short?: boolean }
  | { kind: 'list'; item: Shape; min: number; max: number }
  | { kind: 'record'; item: Shape }
);
export type ShapeOf<Kind extends Shape['kind']> = Extract<Shape, { kind: Kind }>;

type Schema = z.core.JSONSchema.JSONSchema;

const ONE_LINE = 500;

export function shapeOf(schema: z.ZodType): Shape {
  return read(z.toJSONSchema(schema, { io: 'input' }));
}

function read(schema: Schema): Shape {
  const branches = (schema.anyOf ?? [schema]).filter(({ type }) => type !== 'null');
  const inner = must(branches[0]);
  const shape = branches.length > 1 ? readUnion(branches) : inner === schema ? readOne(schema) : read(inner);
  const nullable = schema.anyOf?.some(({ type }) => type === 'null');
  return { ...shape, about: schema.description ?? shape.about, ...(nullable && { nullable }) };
}

function readUnion(branches: Schema[]): Shape {
  const groups = branches.filter(({ type }) => type === 'object').map(readObject);
  if (groups.length > 1) return { kind: 'area' };
  if (groups[0]?.kind === 'group') return { ...groups[0], short: true };
  if (branches.some(({ prefixItems }) => prefixItems)) return { kind: 'place' };
  const [first, second] = branches;
  // Dice or a fixed number.
  if (first?.maxLength === undefined && second?.minimum === 1) return { kind: 'mixed', lists: false };
  // A name that YAML may have read as a number is text all the same.
  if (first?.type === 'string' && !first.enum) return readOne(first);
  return { kind: 'mixed', lists: branches.some(({ type }) => type === 'array') };
}

function readOne(schema: Schema): Shape {
  if (schema.enum) return { kind: 'choice', options: schema.enum.map(String) };
  switch (schema.type) {
    case 'integer':
    case 'number':
      return { kind: 'number', min: schema.minimum, max: schema.maximum, whole: schema.type === 'integer' };
    case 'boolean':
      return { kind: 'flag' };
    case 'array':
      return readArray(schema);
    case 'object':
      return readObject(schema);
    default:
      return { kind: 'text', long: (schema.maxLength ?? 0) > ONE_LINE };
  }
}

function readArray({ prefixItems, items, minItems = 0, maxItems = Infinity }: Schema): Shape {
  if (prefixItems) return { kind: 'inches' };
  const item = read(items as Schema);
  if (item.kind === 'area') return item;
  if (item.kind === 'inches') return { kind: 'points' };
  if (item.kind === 'text') return { kind: 'words' };
  if (item.kind === 'choice') return { kind: 'words', options: item.options };
  return { kind: 'list', item, min: minItems, max: maxItems };
}

function readObject({ properties, required = [], propertyNames, additionalProperties }: Schema): Shape {
  if (properties) {
    const fields = Object.entries(properties).map(([name, field]) => [name, read(field as Schema)] as const);
    return { kind: 'group', fields: Object.fromEntries(fields), required };
  }
  const item = read(additionalProperties as Schema);
  const names = (propertyNames as Schema | undefined)?.enum;
  if (!names) return { kind: 'record', item };
  return { kind: 'group', fields: Object.fromEntries(names.map((name) => [String(name), item])), required: [] };
}

/** A figure may be written as its place, and a stance as its type. */
export function shortField({ short, fields }: ShapeOf<'group'>): string | undefined {
  return short ? ['at', 'type'].find((name) => name in fields) : undefined;
}

/** The shape of what lies at a path, if the schema has anything there. */
export function shapeAt(shape: Shape | undefined, [key, ...rest]: DataPath): Shape | undefined {
  if (key === undefined || !shape) return shape;
  if (shape.kind === 'group') return shapeAt(shape.fields[String(key)], rest);
  return 'item' in shape ? shapeAt(shape.item, rest) : undefined;
}

export function groupAt(shape: Shape, path: DataPath): ShapeOf<'group'> {
  const found = shapeAt(shape, path);
  return must(found?.kind === 'group' ? found : null, 'a group of fields');
}

/** A copy in which each value that a single input edits has been through `change`. `name` is its field's. */
export function mapValues(
  value: unknown,
  shape: Shape | undefined,
  change: (value: unknown, shape: Shape, name: string) => unknown,
  name = '',
): unknown {
  const each = (fields: Fields, inner: (key: string) => [Shape | undefined, string]) =>
    Object.fromEntries(
      Object.entries(fields).map(([key, field]) => [key, mapValues(field, inner(key)[0], change, inner(key)[1])]),
    );
  if (!shape) return value;
  switch (shape.kind) {
    case 'group':
      if (isFields(value)) return each(value, (key) => [shape.fields[key], key]);
      return shortField(shape) === 'at' ? change(value, { kind: 'place' }, 'at') : value;
    case 'record':
      return isFields(value) ? each(value, () => [shape.item, name]) : value;
    case 'list':
      return Array.isArray(value) ? value.map((entry) => mapValues(entry, shape.item, change, name)) : value;
    default:
      return change(value, shape, name);
  }
}

/** Whether it is a switch that may be on when it is left out, and so has three settings. */
export function isThreeWay({ kind, about = '' }: Shape): boolean {
  return kind === 'flag' && /unless|by default/i.test(about);
}

/** A group's fields with its switches and folds last, so that the boxes above them stay in rows. */
export function inFormOrder({ fields }: ShapeOf<'group'>): string[] {
  const rank = (shape: Shape) =>
    isThreeWay(shape) ? -1 : ['words', 'flag', 'list', 'record', 'group'].indexOf(shape.kind);
  return Object.entries(fields)
    .sort(([, a], [, b]) => rank(a) - rank(b))
    .map(([name]) => name);
}
