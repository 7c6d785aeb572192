import { strFromU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { InputError, LIMITS } from '../../kernel/index.ts';
import type { Row } from '../csv.ts';

/** Each tab of a workbook, as text. Numbers stay as they were written, so that a long id is not rounded again. */
export async function readWorkbook(bytes: Uint8Array): Promise<{ name: string; rows: Row[] }[]> {
  try {
    const parts = unpack(bytes);
    requireModestSize(parts);
    // Packed again without compression, it holds just what was measured, and the library starts no worker to inflate it.
    const checked = new Uint8Array(zipSync(parts, { level: 0 })).buffer;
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
  let cells = 0;
  for (const part of Object.values(parts)) {
    let [rows, columns] = [0, 1];
    for (const [, address = ''] of strFromU8(part).matchAll(/[\s:]r\s*=\s*["']([^"']*)/g)) {
      const [, letters = '', digits = 'Infinity'] = /^([A-Z]*)(\d+)$/.exec(address) ?? [];
      rows = Math.max(rows, Number(digits));
      columns = Math.max(
        columns,
        Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
      );
    }
    cells += rows * columns;
  }
  if (cells > LIMITS.sheetCells) {
    throw new InputError(`A workbook may span at most ${LIMITS.sheetCells} cells. Save the roster's tab as CSV.`);
  }
}
