import { clamp } from '../../geometry/clamp.ts';
import { boxAround, distance, type Point } from '../../geometry/index.ts';
import type { Mark } from '../../kernel/index.ts';
import type { Caption } from '../labels.ts';
import { DIMMED, type Stage } from '../stage.ts';
import type { PlacedToken } from '../tokens/layout.ts';

export type MarkOf<Kind> = Extract<Mark, { kind: Kind }>;

/** Under the tokens, or over them. */
export type Layer = 'under' | 'over';

/** Pixels across an ordinary line. */
export const weightOf = ({ gauge }: Stage): number => clamp(gauge * 0.1, 1.3, 5);

/** The named token, if it stands on this point. */
export function standingAt({ layout }: Stage, id: string | undefined, point: Point): PlacedToken | undefined {
  const found = layout.named(id);
  return found && distance(found.token.at, point) <= found.token.size / 2 ? found : undefined;
}

/** Draws a mark as strongly as its unit. A dimmed unit's has no label. */
export function asItsUnit({ context, layout }: Stage, { unit }: Mark, paint: () => Caption[]): Caption[] {
  if (!layout.named(unit)?.token.dimmed) return paint();
  context.globalAlpha = DIMMED;
  paint();
  context.globalAlpha = 1;
  return [];
}

export function caption({ label }: Mark, at: Point, radius: number, tag?: string): Caption[] {
  return label ? [{ text: label, box: boxAround([at], radius), ...(tag !== undefined && { tag }) }] : [];
}
