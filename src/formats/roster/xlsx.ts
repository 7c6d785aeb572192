import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { InputError, LIMITS } from '../../kernel/index.ts';
import type { Row } from '../csv.ts';
import { countOf, expectRoom } from '../memory.ts';

const BYTES_FOR_A_TAG = 200;

/** Each tab of a workbook, as text. Numbers stay as they were written, so that a long id is not rounded again. */
export async function readWorkbook(bytes: Uint8Array): Promise<{ name: string; rows: Row[] }[]> {
  try {
    const parts = unpack(bytes);
    requireModestSize(parts);
    // Packed again without compression, it holds just what was measured, and the library starts no worker to inflate it.
    const checked = new Uint8Array(zipSync(withErrorsAsText(parts), { level: 0 })).buffer;
    const tabs = await readXlsxFile(checked, { parseNumber: (digits) => digits });
    return tabs.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((cells, index) => ({ row: index + 1, cells: cells.map(cellText) })),
    }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError('This is not an xlsx workbook, or it is damaged. Save it again as xlsx or CSV.');
  }
}

/** The library gives a formula's error as an empty cell. As text, it can be reported. */
function withErrorsAsText(parts: Unzipped): Unzipped {
  const error = /(<(?:\w+:)?c\s[^<>]{0,200}?\bt\s*=\s*["'])e(?=["'])/g;
  const mended = Object.entries(parts).map(([name, part]) => {
    const xml = strFromU8(part);
    return [name, xml.search(error) < 0 ? part : strToU8(xml.replace(error, '$1str'))] as const;
  });
  return Object.fromEntries(mended);
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  return typeof value === 'string' || typeof value === 'boolean' ? String(value) : '';
}

/** A part is never inflated past the size that the archive states for it. */
function unpack(bytes: Uint8Array): Unzipped {
  let total = 0;
  let entries = 0;
  return unzipSync(bytes, {
    filter: ({ name, size, originalSize }) => {
      const wanted = /\.(?:xml|rels)$/.test(name);
      if (wanted) total += Math.max(size, originalSize);
      if (total > LIMITS.fileBytes || ++entries > 10_000) {
        throw new InputError(`Unpacked, a workbook may be at most ${LIMITS.fileBytes / 1024 / 1024} MB.`);
      }
      return wanted;
    },
  });
}

/** The library fills in every cell up to the last, so one far-off cell in a tiny file could take all the memory there is. */
function requireModestSize(parts: Unzipped): void {
  const texts = Object.values(parts).map((part) => strFromU8(part));
  expectRoom(texts.reduce((tags, text) => tags + countOf(/<[^/]/g, text), 0) * BYTES_FOR_A_TAG);
  const largest = Math.max(0, ...texts.filter((text) => text.includes('sheetData')).map(spanOf));
  // Any number of tabs may name the same part.
  const tabs = texts.reduce((sum, text) => sum + countOf(/[<:]sheet\s/g, text), 0);
  if (tabs * largest > LIMITS.sheetCells) {
    throw new InputError(`A workbook may span at most ${LIMITS.sheetCells} cells. Save the roster's tab as CSV.`);
  }
}

/** The cells from A1 to the furthest row and column that a tab's XML names. */
function spanOf(xml: string): number {
  // A row that has no number follows the one before.
  let [rows, columns] = [Math.max(1, countOf(/<(?:\w+:)?row[\s/>]/g, xml)), 1];
  if (rows > LIMITS.sheetRows)
    throw new InputError(`A tab may have at most ${LIMITS.sheetRows} rows, empty ones included. Save it as CSV.`);
  for (const [, address = ''] of xml.matchAll(/(?:\s|(?<!xmlns):)r\s*=\s*["']([^"'<]*)/g)) {
    const [, letters = '', digits = 'Infinity'] = /^([A-Z]*)(\d+)$/.exec(address) ?? [];
    const column = Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    rows = Math.max(rows, Number(digits));
    columns = Math.max(columns, column);
  }
  return rows * columns;
}
