import { lookUp, type DataPath, type MapFile } from '../../../kernel/index.ts';

export type Fields = Record<string, unknown>;

/** A scenario file's data in the making. It may hold mistakes, but always has a ruleset and a map of some size. */
export type ScenarioData = Fields & { ruleset: string; map: MapFile };

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? String(value) : '';

export function isEmpty(value: unknown): boolean {
  return typeof value === 'object' && value !== null && Object.keys(value).length === 0;
}

export function valueAt(data: unknown, path: DataPath): unknown {
  return path.reduce(
    (inner, key) => (typeof key === 'number' ? listOf(inner)[key] : lookUp(fieldsOf(inner), String(key))),
    data,
  );
}

/** A copy with another value at a path, which shares all the rest. Undefined takes the field or the entry out. */
export function withValue<Data>(data: Data, [key, ...rest]: DataPath, value: unknown): Data {
  if (key === undefined) return value as Data;
  const inner = withValue(valueAt(data, [key]), rest, value);
  if (typeof key === 'number') return listOf(data).toSpliced(key, 1, ...(inner === undefined ? [] : [inner])) as Data;
  return without({ ...fieldsOf(data), [key]: inner }, (field) => field === undefined) as Data;
}

export function without(fields: Fields, unwanted: (value: unknown, name: string) => boolean): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([name, value]) => !unwanted(value, name)));
}

export function startsWith(path: DataPath, start: DataPath): boolean {
  return start.every((key, index) => key === path[index]);
}

/** The ids of the entries of one of a file's lists. */
export function idsIn(data: unknown, path: DataPath): string[] {
  return listOf(valueAt(data, path)).map((entry) => textOf(fieldsOf(entry).id));
}

/** `stem-1`, or the next such name that is not taken. */
export function freeName(stem: string, taken: readonly string[]): string {
  const used = new Set(taken.map((name) => name.toLowerCase()));
  let number = 1;
  while (used.has(`${stem}-${number}`.toLowerCase())) number++;
  return `${stem}-${number}`;
}

/** Leaves out what is empty, and spells out the two shorthands, so that each fact has one place to be edited. */
export function tidy({ fog, ...file }: ScenarioData): ScenarioData {
  const { blocked = [], ...map } = file.map;
  const terrain = without({ ...map.terrain, blocked: [...(map.terrain?.blocked ?? []), ...blocked] }, isEmpty);
  const rules = { ...(fog !== undefined && { fog }), ...fieldsOf(file.rules) };
  const whole = { ...file, map: without({ ...map, terrain }, isEmpty), rules, units: file.units ?? [] };
  return without(whole, (value, name) => name !== 'units' && isEmpty(value)) as ScenarioData;
}

/** `hill-203`, from "Hill 203". */
export function slugOf(name: string): string {
  return (
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? ''
  );
}
