import { centreIn, parseLabel, roundPoint, type Grid, type Point } from '../../../geometry/index.ts';
import { snap } from '../rules/field.ts';

const NUMBER = String.raw`-?(?:\d{1,5}(?:\.\d*)?|\.\d+)`;
const PAIR = new RegExp(`^(${NUMBER}),(${NUMBER})$`);

/** Commas and colons matter only between two numbers, and brackets and arrows not at all. */
function split(text: string): string[] {
  const joined = text
    .replace(/(?<=(?:^|[\s[(])-?[\d.]{1,12})\s?,\s?(?=-?[\d.])/g, '\0')
    .replace(/(?<=[\s[(]\d{1,3}):(?=\d)/g, '\x01');
  return joined
    .split(/(?:->|[\s,;:[\]()>→])+/)
    .filter(Boolean)
    .map((word) => word.replaceAll('\0', ',').replaceAll('\x01', ':'));
}

/** A line of notation, read from the left. */
export class Words {
  readonly #words: string[];
  #next = 0;

  constructor(line: string) {
    this.#words = split(line.replace(/#.*/, '').replace(/\s+/g, ' '));
  }

  /** The next word as it was typed, or nothing at the end. */
  peek(ahead = 0): string {
    return this.#words[this.#next + ahead] ?? '';
  }

  get done(): boolean {
    return this.#next >= this.#words.length;
  }

  /** Takes the longest of some names that comes next, in any letter case. A name may be several words. */
  take<Name extends string>(names: Iterable<Name>): Name | undefined {
    let found: Name | undefined;
    let longest = 0;
    for (const name of names) {
      const parts = name.toLowerCase().split(/ +/);
      if (parts.length <= longest || parts.some((part, index) => part !== this.peek(index).toLowerCase())) continue;
      [found, longest] = [name, parts.length];
    }
    this.#next += longest;
    return found;
  }

  /** Takes a square's label or `x,y`. It may be off the map, which is for the rules to refuse. */
  takePlace(grid: Grid): Point | undefined {
    const place = placeNamed(grid, this.peek());
    if (place) this.#next++;
    return place;
  }
}

function placeNamed(grid: Grid, word: string): Point | undefined {
  const label = parseLabel(grid, word);
  const [, x, y] = PAIR.exec(word) ?? [];
  const point = x === undefined ? undefined : roundPoint([Number(x), Number(y)]);
  if (grid.shape === 'none' && point) return point;
  if (label) return centreIn(grid, label[0], label[1]);
  const onMap = point && point[0] >= 0 && point[1] >= 0 && point[0] <= grid.columns && point[1] <= grid.rows;
  return onMap ? snap(grid, point) : point;
}
