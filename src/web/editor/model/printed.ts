import { parseLabel, type Grid } from '../../../geometry/index.ts';
import { InputError } from '../../../kernel/index.ts';

export type Spelling = Pick<Grid, 'labels' | 'separator' | 'digits'>;

const STYLES = ['letters', 'numbers', 'compass'] as const;
const SEPARATORS: [RegExp, Grid['separator']][] = [
  [/,/, 'comma'],
  [/\./, 'dot'],
  [/:/, 'colon'],
  [/[–-]/, 'dash'],
  [/\//, 'slash'],
];

/** The ways of writing labels that would print these two, the likeliest first. 12.17 does not show whether 3 is written 03. */
export function spellingsOf(grid: Grid, names: readonly [string, string]): Spelling[] {
  const [labels, other] = names.map((name) => {
    const style = STYLES.find((each) => parseLabel({ ...grid, labels: each }, name));
    if (!style) throw new InputError(`"${name}" is not a tile's name. They are like C4, 03.16, 0316 or 4N/3E.`);
    return style;
  });
  if (!labels || labels !== other) throw new InputError(`${names.join(' and ')} cannot both be tiles of one map.`);

  const separator =
    labels === 'compass' ? undefined : (SEPARATORS.find(([mark]) => mark.test(names[0]))?.[1] ?? 'none');
  const numbers = names.join(' ').match(/\d+/g) ?? [];
  if (labels === 'numbers' && separator === 'none')
    return [{ labels, separator, digits: numbers[0]?.length === 6 ? 3 : 1 }];
  if (numbers.some((number) => Number(number) > 999)) throw new InputError("A map's numbers cannot run past 999.");
  const padded = numbers.find((number) => /^0\d\d?$/.test(number));
  const open = labels === 'numbers' && numbers.every((number) => number.length > 1);
  const lengths = padded ? [padded.length] : !open ? [1] : separator === 'comma' ? [1, 2] : [2, 1];
  return lengths.map((digits) => ({ labels, separator, digits }));
}
