import type { FileKind } from '../../formats/recognise.ts';

let waiting: { kind: FileKind; file: File } | undefined;

/** Keeps a file for the screen that is about to open, so that it need not be chosen again there. */
export function handOver(kind: FileKind, file: File): void {
  waiting = { kind, file };
}

export const isHandedOver = (kind: FileKind): boolean => waiting?.kind === kind;

/** The file that was handed over, once, if it is of one of these kinds. */
export function takeHandedOver(kinds: readonly FileKind[]): File | undefined {
  const file = waiting && kinds.includes(waiting.kind) ? waiting.file : undefined;
  if (file) waiting = undefined;
  return file;
}
