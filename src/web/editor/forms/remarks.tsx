import type { ReactNode } from 'react';
import type { DataPath } from '../../../kernel/index.ts';
import { Notice } from '../../ui/notice.tsx';
import { startsWith } from '../model/data.ts';
import { useSurroundings, type FieldProps } from './context.ts';

/** What is written under a field: its mistake, or else its note and its description. */
export function useRemarks({ path, shape, note }: FieldProps): { error?: string; hint?: ReactNode } {
  const error = useSurroundings().mistakes.find((mistake) => startsWith(mistake.path, path))?.message;
  const hint = (note ?? shape.about) && (
    <>
      {note} {shape.about}
    </>
  );
  return { error, hint };
}

/** The mistakes of a whole group or list, which belong to no one field of it. */
export function MistakesAt({ path }: { path: DataPath }) {
  const own = useSurroundings().mistakes.filter(
    (each) => each.path.length === path.length && startsWith(each.path, path),
  );
  return own.map(({ message }) => (
    <Notice key={message} tone="bad">
      {message}
    </Notice>
  ));
}

export function useHasMistake(): (path: DataPath) => boolean {
  const { mistakes } = useSurroundings();
  return (path) => mistakes.some((mistake) => startsWith(mistake.path, path));
}
