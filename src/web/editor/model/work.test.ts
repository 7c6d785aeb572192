import { createCanvas } from '@napi-rs/canvas';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readScenario } from '../../../formats/game-file.ts';
import { gridOf } from '../../../formats/scenario-file.ts';
import { copy } from '../../../kernel/index.ts';
import { bundledNames, bundledPath } from '../../../platform/bundled.ts';
import { readGameFile } from '../../../platform/load.ts';
import { readText } from '../../../platform/files.ts';
import { check } from './check.ts';
import { tidy } from './data.ts';
import { gameOf } from './games.ts';
import { regrid } from './regrid.ts';
import { mapValues } from './shape.ts';
import { paint } from './terrain.ts';
import { readTyped, spell } from './spelling.ts';
import { removeBarrier } from './walls.ts';
import { blankWork, filesOf, isBlank, readWork, withMap } from './work.ts';

const NAMES = await bundledNames();
const open = async (name) => readWork(name, await readText(bundledPath(name)));
const meaning = (data) => readScenario(data).scenario;

test.each(NAMES)('%s opens with no mistake, and is saved as the same game', async (name) => {
  const work = await open(name);
  expect(check(work.file).mistakes).toEqual([]);
  const saved = readWork('saved.yaml', await filesOf(work).file.text());
  expect(meaning(saved.file)).toEqual(meaning((await readGameFile(name)).data));
});

test.each(NAMES)('%s is the same game when every box is typed in again', async (name) => {
  const { file } = await open(name);
  const grid = gridOf(file);
  const retyped = mapValues(file, gameOf(file).shape, (value, shape) =>
    ['flag', 'choice', 'text'].includes(shape.kind) ? value : readTyped(spell(value, shape, grid), shape, grid),
  );
  expect(meaning(retyped)).toEqual(meaning(file));
});

test.each(NAMES)('%s keeps everything in its place through each style of label', async (name) => {
  const { file } = await open(name);
  const relabelled = [{ labels: 'numbers' }, { labels: 'compass' }, gridOf(file)].reduce((before, style) => {
    const after = regrid(before, gridOf(before), { ...gridOf(before), ...style });
    expect(check(after).mistakes).toEqual([]);
    return after;
  }, file);
  expect(meaning(relabelled)).toEqual(meaning(file));
});

const SLIPS = [
  '',
  '0',
  '-1',
  '1.5',
  '99999',
  'x',
  'A1',
  'ZZ99',
  'A1:',
  '1, 2',
  '1,2 3',
  'true',
  'constructor',
  '__proto__',
  '?',
];

test.each(['first-command', 'dust-deep-gallery', 'arc-ambush', 'halo-reactor-deck'])(
  'whatever is typed into the boxes of %s, the map is drawn and its tools work',
  async (name) => {
    const { file: opened } = await open(name);
    const { shape, bundled } = gameOf(opened);
    const file = { ...opened, rules: bundled.rules, types: { ...bundled.types, ...opened.types } };
    const grid = gridOf(file);
    let boxes = 0;
    mapValues(file, shape, () => boxes++);
    const slips = fc.dictionary(fc.nat(boxes).map(String), fc.constantFrom(...SLIPS), { minKeys: 1, maxKeys: 6 });
    const property = fc.property(slips, (typed) => {
      let box = 0;
      const slipped = mapValues(file, shape, (value, inner, field) => {
        const text = typed[box++];
        // The map's size is refused before it reaches the file, and its ruleset has no box.
        const guarded = ['columns', 'rows', 'ruleset'].includes(field) || ['choice', 'flag'].includes(inner.kind);
        if (text === undefined || guarded) return value;
        // An emptied wall keeps its place in the list.
        return readTyped(text, inner, grid) ?? (field === 'walls' ? [] : undefined);
      });
      const used = removeBarrier(paint(tidy(copy(slipped)), grid, 'water', [0]), grid, [1, 1]);
      const grown = regrid(used, grid, { ...grid, rows: grid.rows + 1 });
      const { scene, mistakes } = check(grown);
      expect(scene.board.grid.rows).toBe(grid.rows + 1);
      if (mistakes.length === 0) expect(() => meaning(grown)).not.toThrow();
    });
    fc.assert(property, { seed: 5, numRuns: 40 });
  },
);

test('a file that no form could show is refused with its line', () => {
  const text = 'ruleset: meta-campaign\nmap: {columns: 2, rows: 2}\nsides: [{id: a}]\nunitz: []';
  expect(() => readWork('mine.yaml', text)).toThrow(
    'mine.yaml:4: unitz: There is no field "unitz". Did you mean "units"?',
  );
  expect(() => readWork('list.yaml', '[1, 2]')).toThrow('This is no scenario');
});

test('the shorthands for fog and blocked squares are spelled out', () => {
  const { file } = readWork(
    'a',
    '{ruleset: meta-campaign, fog: false, map: {columns: 2, rows: 2, blocked: [A1]}, sides: [{id: a}]}',
  );
  expect(file).toMatchObject({ rules: { fog: false }, map: { terrain: { blocked: ['A1'] } } });
});

const PICTURE = createCanvas(400, 200).toBuffer('image/png');
const laid = (work) => withMap(work, gridOf(work.file), 'front.jpeg', PICTURE).work.file.map;

test('an empty map takes the shape of its picture, and one in use keeps its own', () => {
  const work = blankWork('meta-campaign');
  expect(laid(work)).toEqual({ columns: 20, rows: 10, image: 'front.png', imageBox: [0, 0, 240, 120] });
  work.file.map = { columns: 5, rows: 5, terrain: { woods: ['A1'] } };
  expect(laid(work)).toMatchObject({ columns: 5, rows: 5, imageBox: [0, 0, 60, 30] });
});

test('the picture that a scenario names lies where the scenario says', () => {
  const work = blankWork('meta-campaign');
  work.file.map = { columns: 5, rows: 5, image: 'art/front.png', imageBox: [-3, -3, 70, 70] };
  expect(laid(work)).toEqual({ ...work.file.map, image: 'front.png' });
});

test('a scenario is blank, in any game or edition, until something is put in it', () => {
  const blanks = [blankWork('meta-campaign'), blankWork('meta-campaign', 'v5'), blankWork('arc-of-fire')];
  expect(blanks.map(({ file }) => isBlank(file))).toEqual([true, true, true]);
  expect(blanks.map(({ file }) => isBlank({ ...file, title: 'Mine' }))).toEqual([false, false, false]);
});
