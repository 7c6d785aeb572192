import { expect, test } from 'vitest';
import { centreOf } from '../../geometry/index.ts';
import { nodeEasel } from '../../platform/png.ts';
import { blank } from '../easel.ts';
import { MARK } from '../marks/colours.ts';
import { MapPainter } from '../painter.ts';
import { block } from '../pen.ts';
import { keyOf } from '../sheet/key.ts';
import { sideColour } from '../sides.ts';
import { painted, wholeMap } from '../testing/pixels.ts';
import { at, sceneOf, token } from '../testing/scenes.ts';

const field = (rest) => sceneOf({ columns: 5, rows: 3 }, rest);
const group = { name: 'Ironside', colour: '#f7e45c' };

test("a token wears its battlegroup's colour, near and far, and the key names it", () => {
  const scene = field({ tokens: [token('A', 'B2', { group }), token('X', 'D2', { side: 'red' })] });
  for (const scale of [8, 2]) expect(painted(scene, wholeMap(scene, scale)).hexAt(at('B2'))).toBe(group.colour);
  expect(keyOf(scene).map(({ name }) => name)).toEqual(['Ironside', 'Red']);
});

test('a dimmed token and its arrow are faint, and the next is not', () => {
  const tokens = [token('A', 'A1', { group, dimmed: true }), token('B', 'A3', { group })];
  const marks = [
    { kind: 'path', style: 'advance', unit: 'A', points: [at('A1'), at('E1')] },
    { kind: 'path', style: 'advance', unit: 'B', points: [at('A3'), at('E3')] },
  ];
  const [{ hexAt }, bare] = [painted(field({ tokens, marks })), painted(field({}))];
  expect([hexAt(at('A3')), hexAt(at('C3'))]).toEqual([group.colour, MARK.red]);
  expect([group.colour, bare.hexAt(at('A1'))]).not.toContain(hexAt(at('A1')));
  expect([MARK.red, bare.hexAt(at('C1'))]).not.toContain(hexAt(at('C1')));
});

test('art takes the place of the symbol once it has loaded', () => {
  const art = blank(nodeEasel, 20, 20);
  block(art, '#123456', 0, 0, 20, 20);
  const pictures = new Map();
  const painter = new MapPainter(nodeEasel, { picture: (hash) => pictures.get(hash) });
  const scene = field({ tokens: [token('A', 'B2', { art: 'hash' })] });
  const middle = () => painted(scene, wholeMap(scene), painter).hexAt(at('B2'));
  expect(middle()).toBe(sideColour(scene.sides, 'blue'));
  pictures.set('hash', art.canvas);
  expect(middle()).toBe('#123456');
});

test("on a GM's own hex map, each hex under counters has its number written again", () => {
  const numbers = (map, scale = 8) => {
    const scene = sceneOf({ columns: 4, rows: 3, grid: 'hex', labels: 'numbers', separator: 'dot', digits: 2, ...map });
    const tokens = [5, 5, 5, 7].map((tile, index) =>
      token(`U${index}`, 'A1', { at: centreOf(scene.board.grid, tile) }),
    );
    return painted({ ...scene, tokens }, wholeMap(scene, scale)).words.filter((word) => word.includes('.'));
  };
  expect(numbers({ image: 'hash' })).toEqual(['02.02', '04.02']);
  expect(numbers({ image: 'hash' }, 2)).toEqual([]);
  expect(numbers({})).toEqual([]);
});
