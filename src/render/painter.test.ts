import { expect, test, vi } from 'vitest';
import { centreOf } from '../geometry/index.ts';
import { FIXTURE_LOOKS, SYMBOLS } from '../kernel/index.ts';
import { nodeEasel } from '../platform/png.ts';
import { ticksOf } from './coordinates.ts';
import { LabelSpace } from './labels.ts';
import { MARK } from './marks/colours.ts';
import { PATH_LOOKS } from './marks/paths.ts';
import { SPOT_LOOKS } from './marks/spots.ts';
import { MapPainter } from './painter.ts';
import { sideColour } from './sides.ts';
import { painted, wholeMap } from './testing/pixels.ts';
import { at, sceneOf, token } from './testing/scenes.ts';
import { layoutTokens } from './tokens/layout.ts';

const field = (rest) => sceneOf({ columns: 5, rows: 3 }, rest);
const order = (style, rest = {}) => ({ kind: 'path', style, points: [at('A2'), at('E2')], ...rest });
const alongRow = ({ hexAt }, y) => Array.from({ length: 100 }, (_, step) => hexAt([12 + step / 3, y]));
const share = (colours, colour) => colours.filter((each) => each === colour).length / colours.length;

test('MC-50: Advance is a solid red arrow, and Maneuver is white dashes', () => {
  expect(share(alongRow(painted(field({ marks: [order('advance')] })), 18), MARK.red)).toBe(1);
  const white = share(alongRow(painted(field({ marks: [order('maneuver')] })), 18), MARK.white);
  expect(white).toBeGreaterThan(0.4);
  expect(white).toBeLessThan(0.85);
});

test('MC-50: Assault zig-zags in yellow, and Bombard arcs in orange', () => {
  const assault = painted(field({ marks: [order('assault')] }));
  for (const y of [17.4, 18.5]) expect(alongRow(assault, y)).toContain(MARK.yellow);
  const bombard = painted(field({ marks: [order('bombard')] }));
  expect(bombard.hexAt([30, 6])).toBe(MARK.orange);
  expect(alongRow(bombard, 18)).not.toContain(MARK.orange);
});

test('an arc that would leave the top of the map bows the other way', () => {
  const marks = [order('bombard', { points: [at('A1'), at('E1')] })];
  expect(painted(field({ marks })).hexAt([30, 18])).toBe(MARK.orange);
});

test('MC-50: Hold is marked HOLD', () => {
  const marks = [{ kind: 'spot', style: 'hold', unit: 'A', at: at('B2') }];
  expect(painted(field({ tokens: [token('A', 'B2')], marks })).words).toContain('HOLD');
});

test('an arrow starts from its own token of a stack, and stops short of its target', () => {
  const tokens = [token('A', 'B1'), token('B', 'B1'), token('X', 'B3', { side: 'red' })];
  const [x] = layoutTokens({ tokens })[1].at;
  tokens[2].at = [x, 30];
  const marks = [{ kind: 'path', style: 'advance', unit: 'B', points: [at('B1'), [x, 30]] }];
  const { hexAt } = painted(field({ tokens: [...tokens], marks }));
  expect([hexAt([x, 13]), hexAt([x + 0.3, 26.2])]).toEqual([MARK.red, MARK.red]);
  expect(hexAt([x + 0.3, 27.8])).not.toBe(MARK.red);
});

test('an arrow that tokens would hide is drawn over them: a step within its own token, and a move into a crowd', () => {
  const step = { kind: 'path', style: 'advance', unit: 'A', points: [at('B2'), [19.9, 18]] };
  const alone = field({ tokens: [token('A', 'B2')], marks: [step] });
  expect(painted(alone, wholeMap(alone, 16)).hexAt([19.1, 18])).toBe(MARK.red);

  const tokens = [18, 22, 26, 30].map((x) => token(`U${x}`, 'B2', { at: [x, 18] }));
  const crowd = field({ tokens, marks: [order('advance', { unit: 'U18', points: [at('B2'), at('C2')] })] });
  const { hexAt } = painted(crowd, wholeMap(crowd, 16));
  expect([22, 26, 29].map((x) => hexAt([x, 18]))).toEqual([MARK.red, MARK.red, MARK.red]);
});

test('a march swings past a token in its way', () => {
  const { hexAt } = painted(field({ tokens: [token('B', 'C2')], marks: [order('advance')] }));
  expect(hexAt([30, 18 - 4 * 0.72])).toBe(MARK.red);
  expect(hexAt([34, 18])).not.toBe(MARK.red);
});

test.each([
  ['symbol', SYMBOLS.map((symbol) => ({ tokens: [token('A', 'A1', { symbol })] }))],
  [
    'status',
    ['active', 'spent', 'destroyed', 'remembered', undefined].map((status) => ({
      tokens: [token('A', 'A1', { status })],
    })),
  ],
  ['fixture', FIXTURE_LOOKS.map((look) => ({ fixtures: [{ id: 'f', look, at: at('A1'), size: 8 }] }))],
  [
    'path',
    Object.keys(PATH_LOOKS).map((style) => ({
      marks: [
        order(style, {
          points: [
            [1, 6],
            [11, 6],
          ],
        }),
      ],
    })),
  ],
  ['spot', Object.keys(SPOT_LOOKS).map((style) => ({ marks: [{ kind: 'spot', style, at: at('A1') }] }))],
])('every %s is drawn, and like no other', (_, variants) => {
  const pictures = [{}, ...variants].map((rest) =>
    painted(sceneOf({ columns: 1, rows: 1 }, rest)).bytes.toString('base64'),
  );
  expect(new Set(pictures).size).toBe(variants.length + 1);
});

test('sides differ in colour and in shape, near and far', () => {
  const scene = field({ tokens: [token('A', 'B2'), token('X', 'D2', { side: 'red' })] });
  const [blue, red] = ['blue', 'red'].map((side) => sideColour(scene.sides, side));
  for (const scale of [8, 2]) {
    const { hexAt } = painted(scene, wholeMap(scene, scale));
    expect([hexAt(at('B2')), hexAt(at('D2'))]).toEqual([blue, red]);
  }
  const { hexAt } = painted(scene);
  expect(hexAt([19.6, 19])).toBe(blue);
  expect(hexAt([43.6, 19])).not.toBe(red);
});

test('callsigns thin out as the view draws back, and a squad is named once', () => {
  const tokens = Array.from({ length: 27 }, (_, index) => token(`Longbowman ${index}`, ['B2', 'C2', 'D2'][index % 3]));
  const scene = field({ tokens });
  const [near, middling, far] = [36, 10, 3].map((scale) => painted(scene, wholeMap(scene, scale)).words.length);
  expect([near, far]).toEqual([27, 0]);
  expect(middling).toBeGreaterThan(0);
  expect(middling).toBeLessThan(27);
  const squad = [token('U.1', 'B2', { unit: 'U' }), token('U.2', 'C2', { unit: 'U' })];
  expect(painted(field({ tokens: squad })).words).toEqual(['U', '1', '2']);
});

test('a label takes the first clear place in view', () => {
  const space = new LabelSpace({ width: 100, height: 100 });
  const places = [
    [2, 50],
    [50, 50],
    [60, 52],
    [50, 70],
  ];
  expect([1, 2, 3].map(() => space.find(places, 30, 10))).toEqual([[50, 50], [50, 70], undefined]);
});

test('a crowd keeps its place while the view zooms, and is drawn afresh when it rests', () => {
  vi.useFakeTimers();
  const tokens = Array.from({ length: 400 }, (_, index) =>
    token(`U${index}`, 'A1', { at: [(index % 20) * 12 + 6, Math.floor(index / 20) * 12 + 6] }),
  );
  const scene = sceneOf({ columns: 20, rows: 20 }, { tokens });
  const redraw = vi.fn();
  const painter = new MapPainter(nodeEasel, { redraw });
  const frame = (scale) => painted(scene, { scale, origin: [0, 0], width: 300, height: 300, ratio: 1 }, painter);
  frame(8);
  const moving = frame(6);
  expect(moving.words).toEqual([]);
  for (const place of ['B2', 'D4']) expect(moving.hexAt(at(place))).toBe(sideColour(scene.sides, 'blue'));
  redraw.mockClear();
  vi.runAllTimers();
  expect(redraw).toHaveBeenCalledOnce();
  expect(frame(6).words).toContain('U21');
  vi.useRealTimers();
});

test('edge coordinates thin out to fit, and an open table is ruled in inches', () => {
  const texts = (map, scale) => {
    const scene = sceneOf({ rows: 2, ...map });
    return ticksOf(scene.board.grid, wholeMap(scene, scale), 0).map(({ text }) => text);
  };
  expect(texts({ columns: 4 }, 4)).toEqual(['A', 'B', 'C', 'D']);
  expect(texts({ columns: 4 }, 1)).toEqual(['B', 'D']);
  expect(texts({ columns: 12, grid: 'none' }, 10)).toEqual(['0"', '6"', '12"']);
});

test.each([3.5, 4.5, 6])("no callsign stands just above another hex's name, at %d pixels an inch", (scale) => {
  const empty = sceneOf({ columns: 7, rows: 6, grid: 'hex', labels: 'numbers' });
  const tokens = [9, 16, 19].map((tile) =>
    token(`UNIT${tile}`, 'A1', { at: centreOf(empty.board.grid, tile), size: 6 }),
  );
  const { words, spots } = painted({ ...empty, tokens }, wholeMap(empty, scale), undefined, { tileNames: true });
  const [callsigns, names] = [true, false].map((is) =>
    spots.filter((_, index) => words[index].startsWith('UNIT') === is),
  );
  expect([callsigns.length, names.length >= 39]).toEqual([3, true]);
  const captioned = callsigns.filter(([x, y]) => names.some(([u, v]) => Math.abs(u - x) < 15 && v > y && v - y < 14));
  expect(captioned).toEqual([]);
});

test('no label goes under the rulers', () => {
  const scene = field({ tokens: [token('HONEY-BADGER', 'A2', { at: [2.5, 18] })] });
  const viewport = { ...wholeMap(scene), origin: [-3, -3] };
  const { words, spots } = painted(scene, viewport, undefined, { rulers: true });
  expect(spots[words.indexOf('HONEY-BADGER')][0]).toBeGreaterThan(24 + 30);
});

test("the enemy's fire is drawn over a unit's reach, and leaves the ground between its stripes as it was", () => {
  const tiles = [5, 6, 7, 8, 9];
  const fire = { kind: 'tiles', style: 'enemy-fire', tiles };
  const reach = [
    { kind: 'tiles', style: 'reach', tiles },
    { kind: 'ring', style: 'reach', at: at('C2'), radius: 28 },
  ];
  const [plain, striped] = [reach, [fire, ...reach]].map((marks) => alongRow(painted(field({ marks })), 18));
  expect(striped).toContain(MARK.red);
  expect(striped.filter((colour, step) => colour === plain[step]).length).toBeGreaterThan(50);
});
