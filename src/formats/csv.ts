// The library's default build needs Node's Buffer. This one runs there and in a browser alike.
import { CsvError, parse, type Options } from 'csv-parse/browser/esm/sync';
import { stringify } from 'csv-stringify/browser/esm/sync';
import { InputError, LIMITS } from '../kernel/index.ts';
import { countOf } from './memory.ts';

export interface Row {
  /** From 1: the line of a text file that it starts on, or its number in a spreadsheet. */
  row: number;
  cells: string[];
  /** In a roster's row with a line break in it, the cells with each break as a semicolon. */
  lists?: string[];
}

export const DELIMITERS = [',', ';', '\t', '|'] as const;

const countLineBreaks = (text: string): number => countOf(/\n/g, text);

/** Rows as a CSV file that a spreadsheet opens as it is meant. The cells must be escaped already. */
export function sheetText(rows: string[][]): string {
  // Quoted, a cell stays whole where the spreadsheet splits at semicolons or tabs.
  const text = stringify(rows, { record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ });
  // Without the mark, Excel reads UTF-8 as Windows-1252.
  return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
}

/** The rows of delimited text, up to `most` of them. They may differ in length. */
export function readCsv(text: string, delimiter: string, most: number): Row[] {
  if (text.length > LIMITS.sheetCells && countOf(new RegExp(`[${delimiter}\n]`, 'g'), text) > LIMITS.sheetCells)
    throw new InputError(`A CSV file may have at most ${LIMITS.sheetCells} cells, empty ones included.`);
  const rows: Row[] = [];
  const options: Options = {
    delimiter,
    record_delimiter: '\n',
    ltrim: true,
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    to: most,
    on_record: (cells, { lines }) => {
      rows.push({ row: lines - countLineBreaks(cells.join('')), cells });
      return null;
    },
  };
  try {
    parse(text, options);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const last = rows.at(-1);
    const line = last ? last.row + countLineBreaks(last.cells.join('')) + 1 : 1;
    throw new InputError(`A quotation mark at line ${line}, or just after it, is never closed.`);
  }
  return rows;
}
