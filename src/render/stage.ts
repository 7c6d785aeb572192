import { clamp } from '../geometry/clamp.ts';
import type { Scene } from '../kernel/index.ts';
import type { Context, Easel, Viewport } from './easel.ts';
import { layoutOf, type TokenLayout } from './tokens/layout.ts';
import type { Art } from './tokens/symbols.ts';

/** How strongly a dimmed token, and whatever belongs to it, is drawn. */
export const DIMMED = 0.4;

/** One frame being drawn. The context measures in the viewport's pixels. */
export interface Stage {
  easel: Easel;
  context: Context;
  viewport: Viewport;
  scene: Scene;
  layout: TokenLayout;
  /** An uploaded picture by its hash, once it has loaded. */
  picture: (hash: string) => Art | undefined;
  /** Pixels across a usual token, within bounds: lines and lettering are in proportion to it. */
  gauge: number;
}

export function stageFor(
  easel: Easel,
  context: Context,
  scene: Scene,
  viewport: Viewport,
  picture: Stage['picture'] = () => undefined,
): Stage {
  const layout = layoutOf(scene.tokens);
  const gauge = clamp((layout.usualSize ?? scene.board.grid.size / 2) * viewport.scale, 10, 56);
  return { easel, context, viewport, scene, layout, picture, gauge };
}
