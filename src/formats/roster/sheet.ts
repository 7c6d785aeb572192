import { InputError, LIMITS, lookUp } from '../../kernel/index.ts';
import { DELIMITERS, readCsv, type Row } from '../csv.ts';
import { isRecord, readExactJson } from '../json.ts';
import { decodeText, withoutFence } from '../text.ts';
import { countHeadings } from './columns.ts';
import { joined } from './references.ts';

/** A table of text: its headings, and the rows under them that hold anything. */
export interface Sheet {
  /** Its tab in a workbook. */
  name?: string;
  headings: string[];
  rows: Row[];
  /** The other tabs that its row numbers were looked up in. */
  joined?: string[];
}

/** How many rows of titles and remarks may stand above the headings. */
const PREAMBLE = 50;

/** The tables in a CSV, xlsx or JSON file, told apart by content. The one most like a roster comes first. */
export async function readSheets(bytes: Uint8Array): Promise<[Sheet, ...Sheet[]]> {
  const tables = (await tablesIn(bytes)).filter(({ headings }) => headings.length > 0);
  const sheets = tables.map((table) => joined(table, tables));
  const [first, ...rest] = sheets.sort((a, b) => countHeadings(b.headings) - countHeadings(a.headings));
  if (!first) throw new InputError('The file is empty.');
  if (first.rows.length > LIMITS.units) throw tooLong();
  return [first, ...rest.filter(({ rows }) => rows.length <= LIMITS.units)];
}

const tooLong = () => new InputError(`A roster may have at most ${LIMITS.units} units.`);
const tooWide = () => new InputError(`A roster may have at most ${LIMITS.sheetColumns} columns.`);

async function tablesIn(bytes: Uint8Array): Promise<Sheet[]> {
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf) {
    throw new InputError('This is an old Excel file, or one with a password. Save it as xlsx or CSV.');
  }
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3) {
    const { readWorkbook } = await import('./xlsx.ts');
    return (await readWorkbook(bytes)).map(({ name, rows }) => ({ name, ...underHeadings(rows) }));
  }
  const text = withoutFence(decodeText(bytes));
  return [/^\s*(?:\{|\[\s*[{\]])/.test(text) ? fromJson(readExactJson(text)) : fromCsv(text)];
}

function fromCsv(text: string): Sheet {
  const fits = DELIMITERS.map((delimiter) => {
    const { headings } = underHeadings(opening(text, delimiter));
    return { delimiter, known: countHeadings(headings), width: headings.length };
  });
  const [best] = fits.sort((a, b) => b.known - a.known || b.width - a.width);
  const rows = readCsv(text, best?.delimiter ?? ',', LIMITS.sheetRows + 1);
  if (rows.length > LIMITS.sheetRows) throw tooLong();
  return underHeadings(rows);
}

/** The first rows under a delimiter that may be the wrong one, and so may make the quotation marks look unbalanced. */
function opening(text: string, delimiter: string): Row[] {
  const lines = text.slice(0, 100_000).split('\n', PREAMBLE);
  return lines.flatMap((_, index) => {
    // A heading may hold a line break.
    const candidate = lines.slice(index, index + 5).join('\n');
    try {
      return readCsv(candidate, delimiter, 1);
    } catch {
      return [];
    }
  });
}

const filled = ({ cells }: Row) => cells.filter(Boolean).length;

function underHeadings(written: readonly Row[]): Sheet {
  const rows = written.map(({ row, cells }) => tidyRow(row, cells)).filter(filled);
  const likeness = (row: Row) => {
    const known = countHeadings(row.cells);
    return known > 1 || known === filled(row) ? known : 0;
  };
  const [header] = rows.slice(0, PREAMBLE).sort((a, b) => likeness(b) - likeness(a) || filled(b) - filled(a));
  if (!header) return { headings: [], rows: [] };
  // Tables that were pasted together repeat their headings.
  const repeated = header.cells.join('\n').toLowerCase();
  const below = rows.slice(rows.indexOf(header) + 1);
  return { headings: header.cells, rows: below.filter(({ cells }) => cells.join('\n').toLowerCase() !== repeated) };
}

function tidyRow(row: number, cells: readonly string[]): Row {
  const lists = cells.some((cell) => cell.includes('\n')) && cells.map((cell) => cell.trim().replaceAll('\n', '; '));
  return { row, cells: tidy(cells), ...(lists && { lists: tidy(lists) }) };
}

function tidy(cells: readonly string[]): string[] {
  const kept = cells.slice(0, cells.findLastIndex((cell) => cell.trim() !== '') + 1);
  if (kept.length > LIMITS.sheetColumns) throw tooWide();
  return kept.map((cell) =>
    cell
      .normalize()
      .replace(/[\u200b\u2060]/g, '')
      .replace(/\s+/g, ' ')
      .trim(),
  );
}

/** A list of records, bare or under `units`, where the tables that they refer to may stand beside them. */
function fromJson(data: unknown): Sheet {
  if (!isRecord(data)) return fromRecords(data);
  const others = Object.entries(data).flatMap(([name, records]) =>
    /^(?:players|campaigns)$/i.test(name) && Array.isArray(records) && records.every(isRecord)
      ? { name, ...fromRecords(records) }
      : [],
  );
  return joined(fromRecords(data.units ?? data.Units), others);
}

/** Their rows are counted from the first record. */
function fromRecords(records: unknown): Sheet {
  if (!Array.isArray(records) || !records.every(isRecord)) {
    throw new InputError('This JSON is not a roster, which is a list with a record for each unit.');
  }
  if (records.length > LIMITS.units) throw tooLong();
  const headings = [...new Set(records.flatMap((record) => Object.keys(record)))];
  if (headings.length > LIMITS.sheetColumns) throw tooWide();
  const cellsOf = (record: Record<string, unknown>) => headings.map((key) => cellText(lookUp(record, key)));
  return {
    headings,
    rows: records.map((record, index) => tidyRow(index + 1, cellsOf(record))).filter(filled),
  };
}

function cellText(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (Array.isArray(value)) return value.map(cellText).join(', ');
  // A constant of the roster bot's, such as a status, is written as an object.
  const name = isRecord(value) && (value.name ?? value._name_);
  if (typeof name === 'string') return name;
  return typeof value === 'string' ? value : JSON.stringify(value);
}
