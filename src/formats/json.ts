import { createScanner, visit } from 'jsonc-parser';
import { InputError } from '../kernel/index.ts';
import { checkBulk } from './bulk.ts';

/** Another program's JSON. It is never YAML, so a file that was cut short is told so at once. */
export function readJson(text: string): unknown {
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
  const data = readJson(text);
  if (!/[:,[]\s*\d{16}/.test(text)) return data;
  const scanner = createScanner(text);
  const tokens: string[] = [];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const token = text.slice(scanner.getTokenOffset(), scanner.getPosition());
    tokens.push(/^\d{16,}$/.test(token) ? `"${token}"` : token);
  }
  return JSON.parse(tokens.join(''));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
