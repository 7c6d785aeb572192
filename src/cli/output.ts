import { printable, printableJson } from '../formats/printable.ts';
import type { Refusal } from '../kernel/index.ts';

export const EXIT = { done: 0, refused: 1, unusable: 2 } as const;

export interface JsonOption {
  json?: boolean;
}

/** Prints one JSON value under `--json`, and otherwise the same for people to read. */
export function print({ json }: JsonOption, value: unknown, readable: () => string): void {
  process.stdout.write(`${json ? printableJson(value) : printable(readable())}\n`);
}

/** Tells the user something that is not the command's result. */
export function progress(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export function describeRefusal({ rule, reason }: Refusal): string {
  return `Refused: ${reason} (${rule})`;
}

/** Rows with their columns lined up. */
export function table(written: readonly (readonly string[])[]): string {
  const rows = written.map((row) => row.map(printable));
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  const line = (row: readonly string[]) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ');
  return rows.map((row) => line(row).trimEnd()).join('\n');
}

/** Text broken into indented lines that fit a terminal. */
export function wrap(text: string, indent = '', width = 100): string {
  const lines = text.match(new RegExp(`\\S.{0,${width - indent.length - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [];
  return lines.map((line) => indent + line).join('\n');
}
