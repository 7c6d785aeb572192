import { z } from 'zod';
import { InputError, type DataPath } from './errors.ts';
import { lookUp } from './json.ts';
import { layoutSchema } from './layout.ts';
import { LIMITS } from './limits.ts';
import { validate } from './validate.ts';
import { matchWord, unknownWord } from './words.ts';

/** The parts of a scenario file that every ruleset shares, for each to build its own schema from. */

const ID_PATTERN = /^[\p{L}\p{N}](?:[\p{L}\p{N}_.'/ -]*[\p{L}\p{N}_.'-])?$/u;

/** A callsign, or the name of a side, type or kind. These become keys of plain objects, so their built-in names are barred. */
export const nameSchema = z
  .string()
  .max(LIMITS.idLength)
  .refine((id) => ID_PATTERN.test(id), "A name starts with a letter or digit, and may also hold spaces and - _ . ' /")
  .refine((id) => !(id in Object.prototype), 'That word is reserved: choose another name.');

/** A name, which YAML may have read as a number. */
export const idSchema = z.union([nameSchema, z.int().nonnegative().transform(String)], {
  error: (issue) => (issue.input === undefined ? undefined : 'Expected a name, such as ALPHA.'),
});

export const textSchema = z.string().max(LIMITS.textLength);

const inches = z.number().min(-100_000).max(100_000);
export const pointSchema = z.tuple([inches, inches]);

/** The file's own text gives such a tile back, but data from a program has only the number, and 3.1 may have been 3.10. */
const decimalFault = (input: unknown) =>
  typeof input === 'number' && input > 0 ? 'Put a tile with a dot in quotes, such as "03.10".' : undefined;

export const placeSchema = z
  .union([z.string().max(100), z.int().nonnegative(), pointSchema], {
    error: (issue) =>
      issue.input === undefined
        ? undefined
        : (decimalFault(issue.input) ?? 'Expected a tile such as B2, or [x, y] in inches.'),
  })
  .describe('A tile such as B2, or [x, y] in inches from the top-left corner.');
export type PlaceFile = z.infer<typeof placeSchema>;

const boxSchema = z.tuple([inches, inches, inches.positive(), inches.positive()]);
const outline = z.array(pointSchema).min(2).max(LIMITS.walls);

export const areaSchema = z
  .union(
    [
      ...placeSchema.options,
      z.strictObject({ box: boxSchema }),
      z.strictObject({ circle: pointSchema, radius: inches.positive() }),
      z.strictObject({ polygon: outline }),
      z.strictObject({ line: outline, width: inches.positive() }),
    ],
    { error: (issue) => decimalFault(issue.input) },
  )
  .describe('A tile, a block such as B2:D4, or a shape in inches that takes the tiles whose centres it holds.');
export type AreaFile = z.infer<typeof areaSchema>;

export const mapSchema = z.strictObject({
  columns: z.int().min(1).max(LIMITS.mapSide),
  rows: z.int().min(1).max(LIMITS.mapSide),
  grid: z.enum(['square', 'hex', 'none']).optional(),
  labels: z.enum(['letters', 'numbers', 'compass']).optional(),
  ...layoutSchema.shape,
  theme: z.enum(['temperate', 'desert', 'snow', 'interior']).optional(),
  image: z.string().max(500).optional().describe("A picture in the scenario's folder, drawn instead of terrain art."),
  imageBox: boxSchema.optional().describe('Where the picture lies: [x, y, width, height] in inches.'),
  terrain: z.record(nameSchema, z.array(areaSchema)).optional(),
  blocked: z.array(areaSchema).optional().describe('Tiles that stop movement and sight.'),
  walls: z.array(outline).max(LIMITS.walls).optional().describe('Each wall is a run of points, in inches.'),
  doors: z
    .array(z.strictObject({ id: idSchema, from: pointSchema, to: pointSchema, open: z.boolean().optional() }))
    .max(LIMITS.walls)
    .optional(),
  places: z.record(z.string().min(1).max(80), placeSchema).optional().describe('Named places, written on the map.'),
});
export type MapFile = z.infer<typeof mapSchema>;

/** Fields to spread into a ruleset's schema for a side. */
export const sideFields = {
  id: idSchema,
  name: z.string().max(80).optional(),
  colour: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i, 'Write a colour as "#rrggbb", in quotes.')
    .optional(),
};

/** Fields to spread into a ruleset's schema for a whole file. */
export const scenarioFields = {
  $schema: z.string().optional(),
  title: z.union([z.string().max(200), z.number().transform(String)]).optional(),
  briefing: textSchema.optional(),
  map: mapSchema,
};

/** Throws if two entries of a list share an id. Letter case does not tell them apart, since commands ignore it. */
export function requireUniqueIds(entries: readonly { id: string }[], path: DataPath): void {
  const seen = new Set<string>();
  entries.forEach(({ id }, index) => {
    if (seen.has(id.toLowerCase())) throw new InputError(`"${id}" is used twice.`, [...path, index, 'id']);
    seen.add(id.toLowerCase());
  });
}

/** The valid word that a file means, in any letter case. Throws, with the nearest one, if there is none. */
export function requireWord(what: string, typed: string, valid: readonly string[], path: DataPath): string {
  const word = valid.includes(typed) ? typed : matchWord(typed, valid);
  if (word === undefined) throw new InputError(unknownWord(what, typed, valid), path);
  return word;
}

/** Bundled records with a scenario's changes laid over them field by field, and its new ones added, each checked whole. */
export function overlay<T>(
  schema: z.ZodType<T>,
  bundled: Readonly<Record<string, object>>,
  changes: Readonly<Record<string, object>> | undefined,
  path: DataPath,
): Record<string, T> {
  const names = Object.keys({ ...bundled, ...changes });
  const merged = (name: string) => ({ ...lookUp(bundled, name), ...lookUp(changes ?? {}, name) });
  return Object.fromEntries(names.map((name) => [name, validate(schema, merged(name), [...path, name])]));
}
