import { labelOf, type Grid, type Tile } from '../../../geometry/index.ts';
import { writeBlocks } from '../../../kernel/blocks.ts';
import { InputError, readTiles, type AreaFile } from '../../../kernel/index.ts';
import type { Edit } from '../../../rulesets/meta-campaign/index.ts';

/** The edits that cover some tiles, which are chosen on the map or typed. */

export function areaIn(edit: Edit | null): AreaFile[] | undefined {
  switch (edit?.type) {
    case 'add-effect':
      return edit.effect.area;
    case 'add-wave':
      return edit.wave.area;
    case 'set-zone':
      return edit.area ?? undefined;
    case 'change-map':
      return edit.clear ?? Object.values(edit.terrain ?? {})[0];
    default:
      return undefined;
  }
}

export function withArea(edit: Edit, area: AreaFile[]): Edit {
  switch (edit.type) {
    case 'add-effect':
      return { ...edit, effect: { ...edit.effect, area } };
    case 'add-wave':
      return { ...edit, wave: { ...edit.wave, area } };
    case 'set-zone':
      return { ...edit, area };
    case 'change-map': {
      const terrain = edit.terrain && Object.fromEntries(Object.keys(edit.terrain).map((kind) => [kind, area]));
      return { ...edit, clear: edit.clear && area, terrain };
    }
    default:
      return edit;
  }
}

/** A part that is only half typed has no tiles yet. */
export function tilesIn(grid: Grid, area: readonly AreaFile[] = []): Tile[] {
  const tiles = area.flatMap((part) => {
    try {
      return readTiles(grid, [part], []);
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
  return [...new Set(tiles)];
}

/** An edit with some tiles added to its area, or taken out. It is the same edit if that changes nothing. */
export function withTiles(grid: Grid, edit: Edit, tiles: readonly Tile[], on: boolean): Edit {
  const area = new Set(tilesIn(grid, areaIn(edit)));
  const { size } = area;
  for (const tile of tiles) area[on ? 'add' : 'delete'](tile);
  if (area.size === size) return edit;
  const sorted = [...area].sort((a, b) => a - b);
  // An effect's tiles are counted in its summary, so they are listed one by one.
  return withArea(
    edit,
    edit.type === 'add-effect' ? sorted.map((tile) => labelOf(grid, tile)) : writeBlocks(grid, sorted),
  );
}

/** The tiles and blocks in a line such as "A1:C6, D2". A label may itself hold a comma, or a space inside brackets. */
export function parseArea(text: string): string[] {
  const parts = text.replace(/\s*:\s*/g, ':').match(/(?:\([^)]*\)|[^\s;,]|(?<=\d),(?=\d))+/g);
  return parts ?? [];
}
