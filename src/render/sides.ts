import type { SceneSide, Token } from '../kernel/index.ts';

/** After Okabe and Ito's set, which colour-blind readers can tell apart, lightened to carry a black symbol. */
const FRAME_COLOURS = { friend: '#6cc0f5', hostile: '#f57a55', neutral: '#7fdcb4', unknown: '#f5e663' };
const SPARE_COLOURS = ['#e29ac6', '#f0b23e', '#f2f2ee', '#a99cf0', '#3f7fc4', '#b5835a'];
const NOBODY = '#f2efe2';

export function sideColour(sides: readonly SceneSide[], id: string | undefined): string {
  const side = sides.find((each) => each.id === id);
  if (!side) return NOBODY;
  if (side.colour !== undefined) return side.colour;
  const repeats = sides.filter((each) => sides.find(({ frame }) => frame === each.frame) !== each);
  return SPARE_COLOURS[repeats.indexOf(side) % SPARE_COLOURS.length] ?? FRAME_COLOURS[side.frame];
}

export interface Livery {
  frame: SceneSide['frame'];
  colour: string;
}

export function liveryOf(sides: readonly SceneSide[], { side, group }: Pick<Token, 'side' | 'group'>): Livery {
  return {
    frame: sides.find(({ id }) => id === side)?.frame ?? 'unknown',
    colour: group?.colour ?? sideColour(sides, side),
  };
}
