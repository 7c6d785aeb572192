import { COMPASS, parseCompass, type Grid } from '../../geometry/index.ts';
import { InputError, LIMITS, nameSchema, unknownWord, validate } from '../../kernel/index.ts';
import { LAYERS, SUBSYSTEMS, type UnitFile } from '../../rulesets/meta-campaign/index.ts';
import { plain } from '../names.ts';
import { printable } from '../printable.ts';
import type { RosterField } from './columns.ts';
import { readPlaceCell } from './place-cell.ts';

/** A row's cells that hold something. */
export type Cells = Partial<Record<RosterField, string>>;

/** How a roster's words become the campaign's. Each throws for a word that it lacks. */
export interface Vocabulary {
  grid: Grid;
  type: (word: string) => string;
  side: (word: string) => string;
  upgrade: (word: string) => string;
  battlegroup: (word: string) => string;
}

/** What people and programs write for nothing. */
export const isBlank = (cell: string): boolean => /^(?:[-–—]*|#?n\/a|null|none|nan|\\N)$/i.test(cell);

/** What a spreadsheet shows for a formula that failed, in any language: `#REF!`, `#NAME?`, `#¡VALOR!`. A look-up's `#N/A` is a blank. */
export const isError = (cell: string): boolean =>
  /^(?:#[¡¿]?\p{Lu}[\p{Lu}/0_ ]{1,20}[!?]|#GETTING_DATA|Err:\d{3})$/iu.test(cell);

/** An apostrophe stops a spreadsheet from running a cell, and us from taking a name such as None for a blank. */
export function escapeCell(value: string): string {
  const cell = printable(value).trim();
  const bare = cell.replace(/^'+/, '');
  const misread = /^[=+@-]/.test(bare) || (bare !== '' && isBlank(bare)) || isError(bare) || /^'+\d+$/.test(cell);
  return misread ? `'${cell}` : cell;
}

/** Undoes `escapeCell`, and the two ways in which people keep a long number as text. */
export function unescapeCell(cell: string): string {
  const rest = cell.slice(1);
  if (cell.startsWith("'") && (/^\d+$/.test(rest) || escapeCell(rest) === cell)) return rest;
  return cell.replace(/^="(\d+)"$/, '$1');
}

export function readCallsign(text: string): string {
  if (nameSchema.safeParse(text).success) return text;
  throw new InputError(
    `"${text.slice(0, 60)}" cannot be a callsign, which has up to ${LIMITS.idLength} letters, digits, spaces and - _ . ' /`,
  );
}

/** What a row states about its unit. */
export function readCells(cells: Cells, words: Vocabulary): Partial<UnitFile> {
  const read = <Value>(field: RosterField, reader: (text: string, field: string) => Value) => {
    const text = cells[field];
    return text === undefined ? undefined : reader(text, field);
  };
  return {
    side: read('side', words.side),
    type: read('type', words.type),
    at: read('at', (text) => readPlaceCell(words.grid, text)),
    health: read('health', readCount),
    facing: read('facing', (text) => parseCompass(text) ?? oneOf(COMPASS)(text, 'facing')),
    layer: read('layer', oneOf(LAYERS)),
    battlegroup: read('battlegroup', (text, field) => words.battlegroup(readName(text, field))),
    player: read('player', readName),
    upgrades: read('upgrades', (text) => listIn(text).map(words.upgrade)),
    supply: read('supply', readCount),
    broken: read('broken', (text) => listIn(text).map((word) => oneOf(SUBSYSTEMS)(word, 'subsystem'))),
    aboard: read('aboard', (text) => validate(nameSchema, text)),
    dugIn: read('dugIn', readFlag),
    deployed: read('deployed', readFlag),
    armed: read('armed', readFlag),
    ill: read('ill', readFlag),
    visibility: read('visibility', oneOf(['revealed', 'hidden'] as const)),
  };
}

const listIn = (text: string) => text.split(/ ?[,;|] ?/).filter(Boolean);

/** `4`, `4.0` or `4/6`. `1.000` is refused, since it is a thousand in half the world. */
function readCount(text: string, field: string): number {
  const [, digits] =
    /^\+?(\d{1,5}(?:[.,]\d\d?)?(?:e\+?\d\d?)?)(?: ?(?:\/|of) ?\d{1,5})?$/i.exec(text.normalize('NFKC')) ?? [];
  const count = Number(digits?.replace(',', '.'));
  if (!Number.isInteger(count))
    throw new InputError(`The ${field} must be a whole number, not "${text.slice(0, 60)}".`);
  return count;
}

function readFlag(text: string, field: string): boolean {
  if (/^(?:y|yes|true|1|x|✓)$/i.test(text)) return true;
  if (/^(?:n|no|false|0)$/i.test(text)) return false;
  throw new InputError(`Write yes or no for ${field}, not "${text.slice(0, 60)}".`);
}

function readName(text: string, field: string): string {
  if (text.length > 100) throw new InputError(`The ${field} may have at most 100 characters.`);
  return text.replace(/^<@!?(\d+)>$/, '$1');
}

function oneOf<Word extends string>(valid: readonly Word[]): (text: string, what: string) => Word {
  return (text, what) => {
    const word = valid.find((candidate) => plain(candidate) === plain(text));
    if (word === undefined) throw new InputError(unknownWord(what, text, valid));
    return word;
  };
}

/** A spreadsheet keeps 15 digits of a number, and a Discord id has 17 or more. Zeros at the end could still be real. */
export function roundingOf(id: string): 'certain' | 'likely' | null {
  if (/^\d(?:[.,]\d+)?e\+?(?:1[5-9]|20)$/i.test(id) || /^\d{16,20}[.,]0+$/.test(id)) return 'certain';
  return /^\d{15}0{2,5}$/.test(id.replace(/[,.' ]/g, '')) ? 'likely' : null;
}

/** The name in one of the roster bot's constants, as Python prints it: `UnitStatus.KIA`, or `<UnitStatus.KIA: '3'>`. */
export const constantName = (cell: string): string => /^<?\w*(?:Status|Type)\.(\w+)(?::.*>)?$/i.exec(cell)?.[1] ?? cell;

/** The statuses of a unit that takes no part. */
export const isOutOfPlay = (status: string): boolean =>
  ['inactive', 'proposed', 'legacy', 'retired', 'kia', 'mia', 'dead', 'destroyed'].includes(plain(status));
