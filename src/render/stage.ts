import type { Scene } from '../kernel/index.ts';
import type { Context, Easel, Viewport } from './easel.ts';
import type { TokenLayout } from './tokens/layout.ts';

/** One frame being drawn. The context measures in the viewport's pixels. */
export interface Stage {
  easel: Easel;
  context: Context;
  viewport: Viewport;
  scene: Scene;
  layout: TokenLayout;
  /** Pixels across a usual token, within bounds: lines and lettering are in proportion to it. */
  gauge: number;
}
