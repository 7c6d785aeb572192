import { lookUp, type SceneSide, type Token } from '../../../kernel/index.ts';
import { battlegroupsOf } from '../counters.ts';
import { profileOf } from '../profile.ts';
import { areFriends } from '../sides.ts';
import type { Campaign, Unit } from '../state.ts';

/** Each starts with its frame's own colour. Reds and oranges are the enemy's alone, so that colour still tells friend from foe. */
// prettier-ignore
const PALETTES: Partial<Record<SceneSide['frame'], string[]>> = {
  friend: ['#6cc0f5', '#f7e45c', '#b99cf7', '#6fdc8c', '#f4f4ef', '#2f55c4', '#f7aede', '#0f7a6c', '#7b3fb0', '#5eeadb', '#4d5866', '#c2e24a'],
  hostile: ['#f57a55', '#b3202c', '#f5ad42', '#8a4b2a', '#e8447a', '#f8c4ae'],
};

/** By battlegroup. One keeps its colour when another joins, and a side that has a colour of its own gives it to its first. */
export function battlegroupColours(view: Campaign, sides: readonly SceneSide[], id: string): Map<string, string> {
  const index = sides.findIndex((side) => side.id === id);
  const { frame = 'unknown', colour: own } = sides[index] ?? {};
  const palette = PALETTES[frame] ?? [];
  // Allies share a frame, so they share out its colours.
  const allies = sides.slice(0, index).filter((side) => areFriends(view, side.id, id));
  const taken = allies.reduce((sum, ally) => sum + Math.max(1, battlegroupsOf(view, ally.id).length), 0);
  return new Map(
    battlegroupsOf(view, id).flatMap((name, place) => {
      const chosen = view.colours?.find(({ side, battlegroup }) => side === id && battlegroup === name)?.colour;
      const colour = chosen ?? (place === 0 ? own : undefined) ?? palette[(taken + place) % palette.length];
      return colour === undefined ? [] : [[name, colour] as const];
    }),
  );
}

export type Dress = Pick<Token, 'side' | 'symbol' | 'art' | 'group'>;

/** How each unit's counter looks in a view. */
export function dressIn(view: Campaign, sides: readonly SceneSide[]): (unit: Unit) => Dress {
  const colours = new Map(sides.map(({ id }) => [id, battlegroupColours(view, sides, id)]));
  return (unit) => {
    const { side, type, battlegroup: name = '' } = unit;
    const [art, colour] = [lookUp(view.art ?? {}, type), colours.get(side)?.get(name)];
    return {
      side,
      symbol: profileOf(view, unit).symbol,
      ...(art && { art }),
      ...(colour && { group: { name, colour } }),
    };
  };
}
