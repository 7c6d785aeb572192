import { z } from 'zod';
import { onMap, roundPoint, tileAt, type Point } from '../../geometry/index.ts';
import {
  byId,
  idSchema,
  InputError,
  LIMITS,
  matchWord,
  must,
  nameSchema,
  placeSchema,
  readBoard,
  readPlace,
  readTerms,
  requirePoints,
  requireUniqueIds,
  requireWord,
  skirmishFields,
  validate,
  type DataPath,
} from '../../kernel/index.ts';
import { mapAlike } from '../../kernel/lists.ts';
import { fallbackSchema, overwatchSchema } from './commands.ts';
import { armsSchema, dataChangesSchema, gradeSchema, MOST_FIGURES, readArms, readData } from './data.ts';
import type { ArcTypes } from './events.ts';
import { dealCards, isCard } from './rules/cards.ts';
import { groundOf } from './rules/ground.ts';
import { ownCopy } from './rules/secrecy.ts';
import { MODES, type Battle, type Figure, type Setting, type Unit } from './state.ts';

const figureFields = z.strictObject({
  at: placeSchema.optional(),
  morale: gradeSchema.optional(),
  weapons: armsSchema.optional(),
  wounded: z.boolean().optional(),
  broken: z.boolean().optional(),
  out: z.boolean().optional(),
});

const unitFileSchema = z.strictObject({
  id: idSchema,
  side: idSchema,
  type: nameSchema,
  at: placeSchema.optional().describe('Where its first figure stands. The rest follow an inch apart, eastward.'),
  figures: z
    .array(z.union([...placeSchema.options, figureFields]))
    .max(MOST_FIGURES)
    .optional()
    .describe("Its figures singly, in order: each a place, or fields that differ from the type's."),
  cards: z
    .array(z.string().refine(isCard, 'Write a card like AS or 10H: a rank, then S, H, D or C.'))
    .min(1)
    .max(3)
    .optional()
    .describe('By default, a pair that no other unit has.'),
  mode: z
    .preprocess((mode) => (typeof mode === 'string' ? (modeNamed(mode) ?? mode) : mode), z.enum(MODES))
    .optional()
    .describe('Advance by default.'),
  health: z.int().min(0).optional().describe('Figures left. The highest-numbered are the ones out.'),
  tac: gradeSchema.optional(),
  morale: gradeSchema.optional(),
  overwatch: overwatchSchema.optional().describe('Its standing order for opportunity fire. Always, by default.'),
  fallback: fallbackSchema.optional().describe('What it goes by while hidden, if its order is ask: never, or a range.'),
  spotted: z.boolean().optional().describe('The enemy starts with it spotted, if it is in sight.'),
});
type UnitFile = z.infer<typeof unitFileSchema>;

export const fileSchema = z.strictObject({
  ruleset: z.literal('arc-of-fire'),
  ...skirmishFields,
  first: skirmishFields.first.describe('The side that acts first, in turn 1, on a card that both have.'),
  rounds: skirmishFields.rounds.describe('The last turn. 20 by default.'),
  ...dataChangesSchema.shape,
  units: z.array(unitFileSchema).max(LIMITS.skirmishUnits).optional(),
});

export const modeNamed = (word: string) => matchWord(word.replace(/^defen(se|d)$/i, 'defence'), MODES);

export function readScenario(data: unknown): ArcTypes['scenario'] {
  const file = validate(fileSchema, data);
  const tables = readData(file);
  const board = readBoard(file.map, { size: 1, shapes: ['none'], terrain: Object.keys(tables.terrain) });
  const terms = readTerms(file, board.grid, { title: 'Arc of Fire', objectiveRadius: tables.rules.objectiveRadius });
  const setting: Setting = { ...tables, terms, board };

  const entries = file.units ?? [];
  requireUniqueIds(entries, ['units']);
  const hands = dealCards(entries.map(({ cards }) => cards));
  const units = entries.map((entry, index) => readUnit(setting, entry, must(hands[index]), ['units', index]));
  requireOwnNames(units);
  const costs = units.map(({ side, type }) => ({ side, points: setting.types[type]?.points ?? 0 }));
  requirePoints(terms.points, costs, 'AF-25');
  return { title: terms.title, setting, units: units.sort(byId) };
}

function requireOwnNames(units: readonly Unit[]): void {
  const figures = new Set(units.flatMap((unit) => unit.figures.map(({ id }) => id.toLowerCase())));
  const index = units.findIndex(({ id }) => figures.has(id.toLowerCase()));
  if (index >= 0) throw new InputError("Another unit's figure has this name.", ['units', index, 'id']);
}

function readUnit(setting: Setting, entry: UnitFile, cards: string[], path: DataPath): Unit {
  const sides = setting.terms.sides.map(({ id }) => id);
  const type = requireWord('type', entry.type, Object.keys(setting.types), [...path, 'type']);
  if (entry.fallback !== undefined && entry.overwatch !== 'ask') {
    throw new InputError('Only "overwatch: ask" has another order to fall back on.', [...path, 'fallback']);
  }
  return {
    id: entry.id,
    side: requireWord('side', entry.side, sides, [...path, 'side']),
    type,
    tac: entry.tac ?? must(setting.types[type]).tac,
    cards,
    mode: entry.mode ?? 'advance',
    overwatch: entry.overwatch ?? 'always',
    ...(entry.fallback && { fallback: entry.fallback }),
    spotted: entry.spotted ?? false,
    lastSeen: null,
    owed: 0,
    skipped: false,
    ...(setting.rules.woundedFirstCard && { firstCard: null }),
    bloodied: false,
    figures: readFigures(setting, { ...entry, type }, path),
  };
}

function readFigures(setting: Setting, entry: UnitFile, path: DataPath): Figure[] {
  const type = must(setting.types[entry.type]);
  const crew = type.figures.flatMap((group) => Array.from({ length: group.count ?? 1 }, () => group));
  const tooMany = (field: string) => new InputError(`A ${entry.type} has ${crew.length} at most.`, [...path, field]);
  if ((entry.health ?? 0) > crew.length) throw tooMany('health');
  if ((entry.figures?.length ?? 0) > crew.length) throw tooMany('figures');

  return crew.map((group, index) => {
    const given = entry.figures?.[index] ?? {};
    const own = typeof given === 'object' && !Array.isArray(given) ? given : { at: given };
    const ownPath = [...path, 'figures', index];
    const id = `${entry.id}.${index + 1}`;
    const out = own.out ?? index >= (entry.health ?? crew.length);
    const atPath = own.at === undefined ? [...path, 'at'] : ownPath;
    const place = () => {
      const named = own.at ?? entry.at;
      if (named === undefined) throw new InputError(`${id} has no place: give "at", or place every figure.`, path);
      const [x, y] = readPlace(setting.board.grid, named, atPath);
      return requireFooting(setting, id, roundPoint([own.at === undefined ? x + index : x, y]), atPath);
    };
    return {
      id,
      at: out ? null : place(),
      morale: own.morale ?? entry.morale ?? group.morale ?? type.morale,
      weapons: own.weapons ? readArms(setting, own.weapons, [...ownPath, 'weapons']) : group.weapons,
      spent: [],
      wounded: own.wounded ?? false,
      broken: !out && (own.broken ?? false),
      tested: false,
      out,
      ...(setting.rules.movingTarget ? { moving: false } : {}),
    };
  });
}

function requireFooting(setting: Setting, id: string, at: Point, path: DataPath): Point {
  const { grid } = setting.board;
  const standing = `${id} would stand at [${at.join(', ')}]`;
  if (!onMap(grid, at)) throw new InputError(`${standing}, off the table. Figures are set out eastward.`, path);
  if (groundOf(setting).foot.cost(tileAt(grid, at)) < Infinity) return at;
  throw new InputError(`${standing}, on ground that nobody can enter.`, path);
}

export function setup({ setting, units }: ArcTypes['scenario']): Battle {
  return {
    setting,
    sides: setting.terms.sides,
    round: 1,
    result: null,
    units: mapAlike(units, ownCopy),
    deck: [],
    stack: [],
    held: [],
    ask: null,
    passing: [],
    reacted: [],
    glanced: [],
  };
}
