import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createCanvas } from '@napi-rs/canvas';
import sharp from 'sharp';
import { afterAll, describe, expect, test } from 'vitest';
import { Bases } from '../../campaign/pictures/bases.ts';
import { project } from '../../campaign/pictures/index.ts';
import { writeOrder } from '../../campaign/reader/index.ts';
import { guideMarks } from '../../campaign/report/guide-marks.ts';
import { intentionsScene, ringsRound } from '../../campaign/report/intentions.ts';
import { distance, pointNamed, tileNamed } from '../../geometry/index.ts';
import { REFEREE } from '../../kernel/index.ts';
import { reviewOrders } from '../../rulesets/meta-campaign/index.ts';
import { campaign } from '../../rulesets/meta-campaign/testing/table.ts';
import { loadGame } from '../load.ts';
import { PictureReader } from './index.ts';
import { drawnOn, scribble } from './testing/scribble.ts';

const reader = new PictureReader();
afterAll(() => reader.close());

const SEEN = new URL('../../../test/fixtures/pictures/seen/', import.meta.url);

describe('model-made pictures (MC-50)', () => {
  test.each(JSON.parse(readFileSync(new URL('key.json', SEEN), 'utf8')))(
    '$file',
    async ({ file, game: source, orders, orProblem }) => {
      const game = await loadGame(source === 'demo' ? source : fileURLToPath(new URL(source, SEEN)));
      const view = game.view('armco');
      const { sayings = [] } = await reader.read({
        bytes: readFileSync(new URL(file, SEEN)),
        view,
        pictures: game.pictures,
      });
      const { plans } = reviewOrders(
        view,
        sayings.flatMap(({ order }) => order ?? []),
      );
      const read = Object.fromEntries(
        plans.map(({ unit, type, tile }) => [unit, type === 'hold' ? { type } : { type, tile }]),
      );
      expect(read).toEqual(orProblem ? {} : orders);
      expect(sayings.flatMap(({ problem }) => problem?.unit ?? [])).toEqual(orProblem ? Object.keys(orders) : []);
    },
  );

  test("a map between a phone's bars is placed by the whole picture's pixels", async () => {
    const view = (await loadGame(fileURLToPath(new URL('ridge.yaml', SEEN)))).view('armco');
    const { placement, marks } = await reader.read({ bytes: readFileSync(new URL('phone-bars.jpg', SEEN)), view });
    const tip = project(placement.toMap, [0.735 * placement.width, 0.457 * placement.height]);
    expect(distance(tip, marks[0].points.at(-1))).toBeLessThan(0.25 * view.board.grid.size);
  });
});

const UNITS = [
  ['ALPHA', 'infantry', 'B2'],
  ['BRAVO', 'infantry', 'C4'],
  ['COBRA', 'infantry', 'C4'],
  ['TANK', 'main-battle-tank', 'E2'],
  ['DOZER', 'main-battle-tank', 'E4'],
];
const MAP = { columns: 9, rows: 7, terrain: { woods: ['A5', 'A6', 'G1'], hill: ['G4'] } };
const CROP = [2, 2, 84, 66];

function table({ units = UNITS, map = {} } = {}) {
  const { game } = campaign(units, { map: { ...MAP, ...map } });
  const view = game.view('blue');
  const at = (tile) => pointNamed(view.board.grid, tile);
  const { today } = new Bases(view);
  const token = (id) => today.counters.find((counter) => counter.units.includes(id)).at;
  return { game, view, at, today, token };
}

const jpeg = async (...drawing) => (await drawnOn(...drawing)).encode('jpeg', 80);
const ordersIn = (view, { sayings }) => sayings.map(({ order }) => order && writeOrder(view, order)).sort();

describe('our own maps', () => {
  test('hexes, with a mark from one of a fanned stack and a line that bends', async () => {
    const { view, at, today, token } = table({ map: { grid: 'hex' } });
    const bytes = await jpeg(today, CROP, [
      { kind: 'maneuver', points: [token('BRAVO'), at('A4')] },
      { kind: 'advance', points: [token('TANK'), at('G2'), at('G4')] },
      { kind: 'hold', points: [token('ALPHA')] },
    ]);
    expect(ordersIn(view, await reader.read({ bytes, view }))).toEqual([
      'ALPHA hold',
      expect.stringMatching(/^BRAVO \w+ A4$/),
      expect.stringMatching(/^TANK advance .*G2.*G4$/),
    ]);
  });

  test('two arrows of one colour that cross', async () => {
    const { view, at, today, token } = table();
    const bytes = await jpeg(today, CROP, [
      { kind: 'advance', points: [token('TANK'), at('F5')] },
      { kind: 'advance', points: [token('DOZER'), at('G3')] },
    ]);
    expect(ordersIn(view, await reader.read({ bytes, view }))).toEqual(['DOZER advance G3', 'TANK advance F5']);
  });

  test("last round's maps give only what was added, and a stack's mark is its poster's", async () => {
    const { game, at } = table();
    game.play(REFEREE, { type: 'resolve', orders: [{ unit: 'TANK', type: 'advance', path: [at('F3')] }] });
    const [view, last] = [game.view('blue'), game.replay('blue', { round: 1, entries: 0 })];
    const bases = new Bases(view, last).all;
    const intentions = bases.find(({ scene }) => scene.marks.some(({ style }) => style === 'advance'));
    expect(await reader.read({ bytes: await jpeg(intentions, CROP, []), view, last })).toMatchObject({ marks: [] });

    const closeUp = bases.find(({ counters }) => counters.some(({ units }) => units.length === 2));
    const stack = closeUp.counters.find(({ units }) => units.length === 2);
    const bytes = await jpeg(closeUp, [8, 8, 74, 52], [{ kind: 'advance', points: [stack.at, at('D3')] }]);
    expect((await reader.read({ bytes, view, last })).marks).toMatchObject([
      { unit: null, candidates: ['BRAVO', 'COBRA'] },
    ]);
    expect(ordersIn(view, await reader.read({ bytes, view, last, own: ['COBRA'] }))).toEqual(['COBRA advance D3']);
  });

  describe("this round's arrows", () => {
    const week = () => {
      const { view, at, today, token } = table();
      const ordered = [
        { unit: 'TANK', type: 'advance', path: [at('F2')] },
        { unit: 'DOZER', type: 'assault', path: [at('F5')] },
        { unit: 'ALPHA', type: 'hold' },
      ];
      const { plans } = reviewOrders(view, ordered);
      const showing = (some, more = []) => {
        const scene = intentionsScene(view, some, []);
        return { ...today, scene: { ...scene, marks: [...scene.marks, ...more] } };
      };
      const read = async (base, marks) =>
        ordersIn(view, await reader.read({ bytes: await jpeg(base, CROP, marks), view, ordered }));
      return { view, at, today, token, plans, showing, read };
    };

    test('are not taken for drawn ones, on the map of intentions at any zoom', async () => {
      const { at, token, plans, showing, read } = week();
      const added = [{ kind: 'advance', points: [token('BRAVO'), at('B5')] }];
      const sheet = showing(plans);
      expect(await read(sheet, added)).toEqual(['BRAVO advance B5']);
      const { frame } = sheet;
      const closer = { ...frame, scale: 1.6 * frame.scale, width: 1.6 * frame.width, height: 1.6 * frame.height };
      expect(await read({ ...sheet, frame: closer }, added)).toEqual(['BRAVO advance B5']);
    });

    test("nor on the bot's answer, where a new arrow corrects the old", async () => {
      const { view, at, token, plans, showing, read } = week();
      const own = plans.filter(({ unit }) => unit === 'TANK');
      const answer = showing(own, ringsRound(view, ['TANK']));
      expect(await read(answer, [])).toEqual([]);
      expect(await read(answer, [{ kind: 'advance', points: [token('TANK'), at('D3')] }])).toEqual(['TANK advance D3']);
    });

    test("nor are the guides on a player's page", async () => {
      const { view, at, token, plans, showing } = week();
      const page = showing([], guideMarks(view, ['TANK'], [], { moving: 'advance', aiming: undefined }));
      const bytes = await jpeg(page, CROP, [{ kind: 'advance', points: [token('TANK'), at('D3')] }]);
      const ordered = plans.flatMap(({ unit, order }) => (unit === 'TANK' ? [] : order));
      expect(ordersIn(view, await reader.read({ bytes, view, ordered, own: ['TANK'] }))).toEqual(['TANK advance D3']);
    });

    test.each([0.035, 0.05, 0.08])("do not swallow a person's line %s wide that goes the same way", async (width) => {
      const { at, today, token, read } = week();
      const further = [{ kind: 'advance', points: [token('TANK'), at('G2')], width, filled: true }];
      expect(await read(today, further)).toEqual(['TANK advance G2']);
    });
  });

  test('a hidden enemy changes nothing that is read or refused', async () => {
    const { view, at, today, token } = table();
    const twin = table({ units: [...UNITS, ['XRAY', 'infantry', 'F2', { visibility: 'hidden' }]] }).view;
    const drawn = await jpeg(today, CROP, [{ kind: 'assault', points: [token('TANK'), at('G2')] }]);
    expect(ordersIn(view, await reader.read({ bytes: drawn, view }))).toEqual(['TANK assault G2']);
    for (const bytes of [drawn, readFileSync(new URL('p31.jpg', SEEN))])
      expect(await reader.read({ bytes, view: twin })).toEqual(await reader.read({ bytes, view }));
  });

  test('a photograph is turned as its EXIF says', async () => {
    const { view, at, today, token } = table();
    const upright = await drawnOn(today, CROP, [{ kind: 'advance', points: [token('TANK'), at('G2')] }]);
    const stored = createCanvas(upright.height, upright.width);
    const context = stored.getContext('2d');
    context.setTransform(0, -1, 1, 0, 0, upright.width);
    context.drawImage(upright, 0, 0);
    const plain = await stored.encode('jpeg', 85);
    const turnedRight = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
    const reading = await reader.read({
      bytes: Buffer.concat([plain.subarray(0, 2), turnedRight, plain.subarray(2)]),
      view,
    });
    expect(reading.placement).toMatchObject({ width: upright.width, height: upright.height });
    expect(distance(project(reading.placement.toMap, [0, 0]), CROP)).toBeLessThan(0.3);
    expect(ordersIn(view, reading)).toEqual(['TANK advance G2']);
  });

  test.each([
    ['a WebP that is turned', (picture) => picture.rotate(270).withMetadata({ orientation: 6 }).webp()],
    ['a PNG that is a little see-through', (picture) => picture.removeAlpha().ensureAlpha(0.9).png()],
  ])('%s', async (_, saved) => {
    const { view, at, today, token } = table();
    const plain = await jpeg(today, CROP, [{ kind: 'advance', points: [token('TANK'), at('G2')] }]);
    const bytes = await saved(sharp(plain)).toBuffer();
    expect(ordersIn(view, await reader.read({ bytes, view }))).toEqual(['TANK advance G2']);
  });
});

test('two taps place a map that we have never seen, whose marks are then only offered', async () => {
  const { view } = table();
  const canvas = createCanvas(540, 420);
  const context = canvas.getContext('2d');
  context.fillStyle = '#d8d0c0';
  context.fillRect(0, 0, 540, 420);
  scribble(
    context,
    'advance',
    [
      [270, 90],
      [390, 90],
    ],
    60,
  );
  const bytes = await canvas.encode('png');
  expect(await reader.read({ bytes, view })).toMatchObject({ outcome: 'not-placed', width: 540, height: 420 });

  const tap = (pixel, tile) => ({ pixel, tile: tileNamed(view.board.grid, tile) });
  const { sayings } = await reader.read({ bytes, view, taps: [tap([30, 30], 'A1'), tap([450, 330], 'H6')] });
  expect(sayings.map(({ problem }) => problem.readings.map((order) => writeOrder(view, order)))).toEqual([
    ['TANK advance G2'],
  ]);
  expect(await reader.read({ bytes, view, taps: [tap([30, 30], 'A1'), tap([450, 330], 'A1')] })).toMatchObject({
    outcome: 'not-placed',
  });
});

describe('is refused', () => {
  const png = createCanvas(300, 200).toBuffer('image/png');
  const huge = Buffer.from(png);
  for (const at of [16, 20]) huge.writeUInt32BE(9000, at);
  const half = (file) => {
    const bytes = readFileSync(new URL(file, SEEN));
    return bytes.subarray(0, bytes.length >> 1);
  };
  test.each([
    ['words', Buffer.from('ALPHA advance C2'), /not a PNG/],
    ['a picture of 81 megapixels', huge, /at most 50 megapixels/],
    ['half a PNG', png.subarray(0, png.length >> 1), /damaged/],
    ['half a JPEG', half('p10.jpg'), /damaged/],
    ['a JPEG with a hole in it', readFileSync(new URL('p10.jpg', SEEN)).fill(0, 9000, 13_000), /damaged/],
    ['half a WebP', half('p04.webp'), /damaged/],
  ])('%s', async (_, bytes, reason) => {
    expect(await reader.read({ bytes, view: table().view })).toEqual({
      outcome: 'refused',
      reason: expect.stringMatching(reason),
    });
  });
});
