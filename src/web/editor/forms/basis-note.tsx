import { BASES, sameJson, type Basis } from '../../../kernel/index.ts';
import type { Shape } from '../model/shape.ts';
import { spell } from '../model/spelling.ts';
import { useSurroundings } from './context.ts';

interface BasisNoteProps {
  shape: Shape;
  /** Of the bundled value. Left out for what is no figure of the rules. */
  basis?: Basis;
  bundled: unknown;
  /** The value that holds, if the scenario or the GM stated one. Null if they took the bundled one away. */
  now: unknown;
}

/** Says where a figure comes from or, if it has been changed, what the bundled one is. */
export function BasisNote({ shape, basis, bundled, now }: BasisNoteProps) {
  const { grid } = useSurroundings();
  if (now !== undefined && !sameJson(now, bundled)) {
    const nested = 'item' in shape || shape.kind === 'group';
    const was =
      shape.kind === 'flag' ? { true: 'on', false: 'off' }[bundled ? 'true' : 'false'] : spell(bundled, shape, grid);
    return <span className="editor-basis warn">{nested ? 'Changed' : `Changed from ${was || 'none'}`}</span>;
  }
  if (!basis) return null;
  return (
    <span className={`editor-basis ${basis === 'house' || basis === 'ruling' ? 'plain' : 'good'}`} title={BASES[basis]}>
      {basis}
    </span>
  );
}
