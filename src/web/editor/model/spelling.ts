import type { Grid } from '../../../geometry/index.ts';
import { writeBlocks } from '../../../kernel/blocks.ts';
import { splitPlaces } from '../../../kernel/typed-places.ts';
import { isFields, listOf, textOf } from './data.ts';
import type { Shape } from './shape.ts';
import { tilesOf } from './terrain.ts';

/** How a value is written in a text box, and what is typed there is read. What makes no sense is kept, for the check to refuse. */

const NUMBER = /^-?(\d+\.?\d*|\.\d+)$/;

const wordsIn = (text: string, gap: RegExp) => text.split(gap).flatMap((word) => word.trim() || []);
const numberOr = (word: string) => (NUMBER.test(word) ? Number(word) : word);
const inchesIn = (text: string) => wordsIn(text, /[\s,;[\]]/).map(numberOr);

export function spell(value: unknown, { kind }: Shape, grid: Grid): string {
  if (!Array.isArray(value)) return textOf(value);
  if (kind === 'points') return value.map((point) => listOf(point).join(',')).join('  ');
  if (kind === 'area') {
    const labels = listOf(value).filter((area) => typeof area !== 'object');
    const inInches = value.filter((area) => isFields(area) || Array.isArray(area));
    return [...labels, ...writeBlocks(grid, tilesOf(grid, inInches))].join(' ');
  }
  // With numbered labels, a bare 3,4 is a tile.
  return kind === 'place' && grid.labels === 'numbers' ? `[${value.join(', ')}]` : value.join(', ');
}

export function readTyped(typed: string, shape: Shape, grid: Grid): unknown {
  const text = typed.trim();
  if (text === '') return undefined;
  switch (shape.kind) {
    case 'number':
      return Number(text);
    case 'place':
      return readPlaceTyped(text, grid);
    case 'inches':
      return inchesIn(text);
    case 'points':
      return inchesIn(text).flatMap((_, index, all) => (index % 2 === 0 ? [all.slice(index, index + 2)] : []));
    case 'area':
      return splitPlaces(grid, text.toUpperCase());
    case 'words':
      return wordsIn(text, /,/);
    case 'mixed':
      if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
      return shape.lists && !NUMBER.test(text) ? wordsIn(text, /,/) : numberOr(text);
    default:
      return text;
  }
}

function readPlaceTyped(text: string, grid: Grid): unknown {
  const inches = inchesIn(text);
  const isPoint = inches.length === 2 && inches.every((part) => typeof part === 'number');
  return isPoint && (grid.labels !== 'numbers' || text.startsWith('[')) ? inches : text.toUpperCase();
}
