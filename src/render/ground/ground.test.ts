import { expect, test } from 'vitest';
import { between, centreOf, legs } from '../../geometry/index.ts';
import { TERRAIN_LOOKS } from '../../kernel/index.ts';
import { nodeEasel } from '../../platform/png.ts';
import { blank } from '../easel.ts';
import { spanOf } from '../fixtures/bridge.ts';
import { MapPainter } from '../painter.ts';
import { block } from '../pen.ts';
import { brightness, isBlue, painted, wholeMap } from '../testing/pixels.ts';
import { at, sceneOf } from '../testing/scenes.ts';
import { Land } from './land.ts';
import { PALETTES } from './palette.ts';

const land = (terrain, rest = {}) => sceneOf({ columns: 5, rows: 5, terrain }, rest);

test('a slanting chain of water tiles is one river, and leaves its neighbours dry', () => {
  const course = ['A1', 'B2', 'C3', 'C4', 'D5'];
  const { colourAt } = painted(land({ water: course }));
  for (const [from, to] of legs(course.map(at))) {
    for (const share of [0, 0.25, 0.5, 0.75]) expect(colourAt(between(from, to, share))).toSatisfy(isBlue);
  }
  for (const dry of ['B1', 'A2', 'C2', 'D4', 'E1']) expect(colourAt(at(dry))).not.toSatisfy(isBlue);
});

test('on hexes, the middle of a tile is wet exactly when the tile is water', () => {
  const scene = sceneOf({ columns: 4, rows: 4, grid: 'hex', terrain: { water: ['B1:B3', 'C4'] } });
  const { colourAt } = painted(scene);
  const wet = [...Array(16).keys()].filter((tile) => isBlue(colourAt(centreOf(scene.board.grid, tile))));
  expect(wet).toEqual(scene.board.terrain.water);
});

test('a stream one inch wide on an open table is unbroken', () => {
  const water = [
    {
      line: [
        [0, 0],
        [12, 12],
      ],
      width: 1,
    },
  ];
  const scene = sceneOf({ columns: 12, rows: 12, grid: 'none', terrain: { water } });
  const { colourAt } = painted(scene, wholeMap(scene, 20));
  for (let inch = 1; inch < 11; inch += 0.5) {
    expect([-0.3, 0, 0.3].some((aside) => isBlue(colourAt([inch + aside, inch - aside])))).toBe(true);
  }
});

test.each(TERRAIN_LOOKS)('a lone one-inch tile of %s can be seen', (look) => {
  const [bare, dressed] = [{}, { [look]: ['C3'] }].map((terrain) => {
    const scene = sceneOf({ columns: 5, rows: 5, terrain }, {}, 1);
    return painted(scene, wholeMap(scene, 20)).colourAt([2.5, 2.5]);
  });
  expect(bare.reduce((sum, channel, index) => sum + Math.abs(channel - dressed[index]), 0)).toBeGreaterThan(15);
});

test('a road runs off the edge of the map', () => {
  const { hexAt } = painted(land({ road: ['A3:C3'] }));
  const across = (x) => Array.from({ length: 17 }, (_, step) => hexAt([x, 28 + step / 4]));
  expect(across(0.25)).toContain(PALETTES.temperate.road.surface);
  expect(across(42)).not.toContain(PALETTES.temperate.road.surface);
});

test.each(['square', 'hex', 'none'])('every look has art of its own on a grid of %s', (grid) => {
  const pictures = [{}, ...TERRAIN_LOOKS.map((look) => ({ [look]: ['B2:C3'] }))].map((terrain) => {
    const scene = sceneOf({ columns: 4, rows: 4, grid, terrain });
    return painted(scene, wholeMap(scene, 30 / scene.board.grid.size)).bytes.toString('base64');
  });
  expect(new Set(pictures).size).toBe(TERRAIN_LOOKS.length + 1);
});

test('the same board is always the same picture', () => {
  const terrain = { woods: ['A1:B2'], hill: ['C3:E5'], town: ['A5'] };
  expect(painted(land(terrain)).bytes.equals(painted(land(terrain)).bytes)).toBe(true);
});

test('a painter notices a changed board', () => {
  const painter = new MapPainter(nodeEasel);
  const middleOf = (scene) => painted(scene, wholeMap(scene), painter).colourAt(at('C3'));
  expect(middleOf(land({}))).not.toSatisfy(isBlue);
  expect(middleOf(land({ water: ['C3'] }))).toSatisfy(isBlue);
});

test('a hurried painter asks for frames until the ground is sharp', () => {
  const scene = land({ water: ['E5'], woods: ['A1:C4'] });
  let frames = 1;
  const painter = new MapPainter(nodeEasel, { redraw: () => frames++ });
  let picture;
  for (let frame = 0; frame < frames && frame < 10; frame++) picture = painted(scene, wholeMap(scene, 16), painter);
  expect(frames).toBeLessThan(10);
  expect(picture.bytes.equals(painted(scene, wholeMap(scene, 16)).bytes)).toBe(true);
});

test('fog dims only the tiles that are not seen', () => {
  const [clear, fogged] = [painted(land({})), painted(land({}, { seenTiles: [0, 1, 5, 6] }))];
  expect(fogged.colourAt(at('B2'))).toEqual(clear.colourAt(at('B2')));
  expect(brightness(fogged.colourAt(at('D4')))).toBeLessThan(brightness(clear.colourAt(at('D4'))) * 0.75);
});

test('a picture replaces the art, and terrain is hatched over it', () => {
  const picture = blank(nodeEasel, 8, 8);
  block(picture, '#400080', 0, 0, 8, 8);
  const scene = sceneOf({ columns: 3, rows: 3, image: 'hash', terrain: { water: ['A1'] } });
  const { hexAt } = painted(scene, wholeMap(scene), new MapPainter(nodeEasel, { picture: () => picture.canvas }));
  const coloursIn = (x) => new Set(Array.from({ length: 32 }, (_, step) => hexAt([x + step / 8, 6])));
  expect([...coloursIn(16)]).toEqual(['#400080']);
  expect(coloursIn(4)).toContain('#400080');
  expect(coloursIn(4).size).toBeGreaterThan(1);
});

test('a bridge lies across its river, whichever way that runs', () => {
  const angleOver = (water) => spanOf(new Land(land({ water })), { at: at('C3'), size: 12 }).angle;
  expect(angleOver(['C1:C5'])).toBeCloseTo(0);
  expect(angleOver(['A3:E3'])).toBeCloseTo(Math.PI / 2);
});

test('a fallen bridge leaves open water, road or no road', () => {
  const middleAt = (now) => {
    const fixtures = [{ id: 'b', look: 'bridge', at: at('C3'), size: 12, health: { now, full: 4 } }];
    return painted(land({ water: ['C1:C5'], road: ['A3:E3'] }, { fixtures })).colourAt(at('C3'));
  };
  expect(middleAt(4)).not.toSatisfy(isBlue);
  expect(middleAt(0)).toSatisfy(isBlue);
});

test('a shut door bars its doorway, and an open one does not', () => {
  const map = { columns: 2, rows: 2, doors: [{ id: 'd', from: [12, 0], to: [12, 12] }] };
  expect(painted(sceneOf(map)).hexAt([12, 4])).toBe('#f0a52e');
  expect(painted(sceneOf(map, { openDoors: ['d'] })).hexAt([12, 4])).not.toBe('#f0a52e');
});

test('a building on a tile that could hold a village has roofs and a yard, and is not one grey', () => {
  const { hexAt } = painted(land({ building: ['C3'] }));
  const { yard, roofs } = PALETTES.temperate;
  expect(hexAt([30, 30])).toBe(yard);
  expect(roofs.flat()).toEqual(expect.arrayContaining([hexAt([29, 26.3]), hexAt([31, 33.7])]));
});
