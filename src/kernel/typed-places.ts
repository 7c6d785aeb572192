import { parseCompass, parseLabel, type Grid } from '../geometry/index.ts';

/** `3, 16` or `(03, 16)`, but not the comma between two tiles such as `03.16, 04.16`. */
const SPACED_PAIR = /(?<![^\s;>(])\d{1,3} ?, ?\d{1,3}(?![^\s;>):,])/g;

/** The places and blocks of a typed list, such as `C4 D5, E5 NE` or `(03, 16) 04.16`. A word that is neither is kept, to be refused. */
export function splitPlaces(grid: Grid, text: string): string[] {
  const closed = grid.labels === 'numbers' ? text.replace(SPACED_PAIR, (pair) => pair.replaceAll(' ', '')) : text;
  const words = closed.split(/,?\s+|-?>|;/).flatMap((word) => {
    const parts = word.split(',').filter(Boolean);
    const listed = grid.labels === 'letters' || parts.every((part) => parseLabel(grid, part));
    return listed ? parts : word.replace(/,$/, '');
  });
  const places: string[] = [];
  for (const word of words) {
    const qualifies = parseCompass(word) !== null || /^(?:edge|corner|side)$/i.test(word);
    places.push(qualifies && places.length > 0 ? `${places.pop() ?? ''} ${word}` : word);
  }
  return places;
}
