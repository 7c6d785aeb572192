import { isScalar, visit, type Document, type Scalar } from 'yaml';
import { z } from 'zod';
import { placeSchema } from '../kernel/index.ts';

/** YAML takes 03.10 for the number 3.1, 003016 for 3016, and the comma of 3,16 for the end of a value. This gives the tiles back. */

type Holder = Record<string | number, unknown>;
type Path = (string | number)[];

const isHolder = (value: unknown): value is Holder => typeof value === 'object' && value !== null;

/** The paths at which the schema takes a place and the data has a number. */
function numberedPlaces(schema: z.core.$ZodType, data: unknown, path: Path): Path[] {
  if (schema instanceof z.ZodUnion) {
    if (typeof data === 'number') return schema.options.includes(placeSchema.options[0]) ? [path] : [];
    return schema.options.flatMap((option) => numberedPlaces(option, data, path));
  }
  if (schema instanceof z.ZodPipe) return numberedPlaces(schema.in, data, path);
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodDefault) {
    return numberedPlaces(schema.unwrap(), data, path);
  }
  if (!isHolder(data)) return [];
  const within = (inner: z.core.$ZodType, key: string) =>
    data[key] === undefined ? [] : numberedPlaces(inner, data[key], [...path, key]);
  if (schema instanceof z.ZodArray) return Object.keys(data).flatMap((key) => within(schema.element, key));
  if (schema instanceof z.ZodRecord) return Object.keys(data).flatMap((key) => within(schema.valueType, key));
  if (!(schema instanceof z.ZodObject)) return [];
  return Object.entries<z.core.$ZodType>(schema.shape).flatMap(([key, field]) => within(field, key));
}

const valueAt = (data: unknown, path: Path) =>
  path.reduce((inner, key) => (isHolder(inner) ? inner[key] : undefined), data);

/** A document's data with each number as its text. Going through the whole of it again follows aliases and merges. */
function asWritten(document: Document): unknown {
  const copy = document.clone();
  visit(copy, {
    Scalar(key, node) {
      if (key !== 'key' && typeof node.value === 'number') node.value = node.source ?? node.value;
    },
  });
  // The aliases were counted when it was first read.
  return copy.toJS({ maxAliasCount: -1 });
}

/** Changes each place that was read as a number to the text that the file has there. */
export function restorePlaces(data: unknown, schema: z.ZodType, document: () => Document): void {
  const paths = numberedPlaces(schema, data, []);
  if (paths.length === 0) return;
  const written = asWritten(document());
  for (const path of paths) {
    const [holder, key = ''] = [valueAt(data, path.slice(0, -1)), path.at(-1)];
    const text = valueAt(written, path);
    // A whole number that lost nothing stays one: 304 has always stood for 0304.
    if (isHolder(holder) && typeof text === 'string' && !/^(?:0|[1-9]\d*)$/.test(text)) holder[key] = text;
  }
}

const plainText = (node: unknown) => (isScalar(node) && node.type === 'PLAIN' ? (node.source ?? '') : '');

function join(left: Scalar, right: unknown): void {
  left.value = left.source = `${plainText(left)},${plainText(right)}`;
}

/**
 * Mends the labels that a comma cut in two, where nothing else can be meant: `{ at: 3,16 }` and `[(03, 16)]`.
 * A list's bare `3,16` is left for the map's reader to refuse, since a point is written just so.
 */
export function joinCutLabels(document: Document): void {
  visit(document, {
    Map(_key, map) {
      let last: unknown;
      map.items = map.items.filter(({ key, value }) => {
        const cut = map.flow && value === null && /^\(?\d+$/.test(plainText(last)) && /^\d/.test(plainText(key));
        if (cut && isScalar(last)) join(last, key);
        else last = value;
        return !cut;
      });
    },
    Seq(_key, list) {
      let last: unknown;
      list.items = list.items.filter((item) => {
        const cut = list.flow && /\(\d+$/.test(plainText(last)) && /^\d+\)/.test(plainText(item));
        if (cut && isScalar(last)) join(last, item);
        else last = item;
        return !cut;
      });
    },
  });
}
