import { createScanner, visit } from 'jsonc-parser';
import { InputError } from '../kernel/index.ts';
import { checkBulk, checkJsonBulk } from './bulk.ts';

/** Another program's JSON. It is never YAML, so a file that was cut short is told so at once. */
export function readJson(text: string): unknown {
  checkJsonBulk(text, Infinity);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new InputError(`This is not valid JSON${whereBroken(text)}. It may have been cut short.`);
  }
  checkBulk(data, Infinity);
  return data;
}

function whereBroken(text: string): string {
  let where = '';
  const onError = (_code: unknown, _offset: number, _length: number, line: number) => {
    where = ` at line ${line + 1}`;
    throw new InputError(where);
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // The first fault ends the search, and so does nesting too deep to follow.
  }
  return where;
}

/** JSON with its long whole numbers as strings, since a Discord id does not fit a double. */
export function readExactJson(text: string): unknown {
  return readJson(/[:,[]\s*\d{16}/.test(text) ? withLongNumbersQuoted(text) : text);
}

function withLongNumbersQuoted(text: string): string {
  checkJsonBulk(text, Infinity);
  const scanner = createScanner(text);
  const pieces: string[] = [];
  let copied = 0;
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const [start, end] = [scanner.getTokenOffset(), scanner.getPosition()];
    if (end - start < 16 || !/^[1-9]\d+$/.test(text.slice(start, end))) continue;
    pieces.push(text.slice(copied, start), text.slice(start, end));
    copied = end;
  }
  return [...pieces, text.slice(copied)].join('"');
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
