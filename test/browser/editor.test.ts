import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { parse } from 'yaml';
import { readScenario } from '../../src/formats/game-file.ts';
import { distance } from '../../src/geometry/index.ts';
import { workspace } from '../support/cli.ts';
import { button, goTo as goToScreen } from './support/checks.ts';
import { browserTest, expectAccessible, pixelOf, tapMap } from './support/index.ts';
import { paintedMap } from './support/painted-map.ts';
import { PRINTED_WIDTH, printedCentre, printedHexes } from './support/printed-hexes.ts';

const ROSTER = `Callsign;Type;Side;Battlegroup;Player;FS;Tile
ALPHA;Infantry;armco;North;first player;4;C3
DOC;Medic;armco;North;second player;;C4
TITAN;Main Battle Tank;armco;South;third player;;D6
FANG;Infantry;red;;;5;D3
`;

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const box = (page, label) => page.getByLabel(label, { exact: true });
const choose = (page, name) => page.getByRole('radio', { name }).check();

async function goTo(page, name) {
  await page.getByRole('navigation').getByRole('link', { name, exact: true }).click();
  await page.getByRole('heading', { level: 1, name: new RegExp(`${name}$`) }).waitFor();
}

async function drag(page, from, to) {
  await page.mouse.move(...(await pixelOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, to)), { steps: 3 });
  await page.mouse.up();
}

async function openEditor({ server, open }, device?) {
  const page = await open(server.link, device);
  await page.waitForURL(/campaigns/);
  await page.getByRole('link', { name: 'Sandtable home' }).click();
  await page.getByRole('link', { name: /^Scenario editor/ }).click();
  return page;
}

/** Presses Save, and gives what was downloaded by name. */
async function save(page, count = 1) {
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await press(page, 'Save');
  await expect.poll(() => downloads.length).toBe(count);
  const read = async (download) => [download.suggestedFilename(), readFileSync(await download.path())];
  return Object.fromEntries(await Promise.all(downloads.map(read)));
}

browserTest('a GM builds a campaign in round 6 from a picture and a roster, and resolves that round', async (rig) => {
  const page = await openEditor(rig);
  await page.getByRole('button', { name: 'Copy First Command' }).waitFor();
  await expectAccessible(page);
  await press(page, 'Blank map for Meta Campaign');
  await box(page, 'Title').fill('River Line');
  await box(page, 'Round').fill('6');
  await box(page.getByRole('group', { name: 'Sides 1' }), 'Id').fill('armco');
  await page.keyboard.press('Enter');
  await expectAccessible(page);

  await goTo(page, 'Map');
  await box(page, 'Map picture').setInputFiles({ name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('no') });
  await page.getByText(/^notes\.png: This is not/).waitFor();
  await box(page, 'Map picture').setInputFiles(paintedMap());
  await press(page, 'Line up the grid');
  // While it is lined up, the picture's 880 pixels lie across 50 inches.
  for (const pixel of [
    [80, 80],
    [800, 640],
  ])
    await tapMap(
      page,
      pixel.map((each) => (each * 50) / 880),
    );
  await box(page, 'Mark 1 is tile').fill('A1');
  await box(page, 'Mark 2 is tile').fill('J8');
  await expectAccessible(page);
  await press(page, 'Line up');
  await press(page, 'Use this grid');
  await page.getByRole('heading', { name: 'Grid · A1 to J8' }).waitFor();
  await expectAccessible(page);

  await goTo(page, 'Terrain');
  await choose(page, /^Water/);
  await drag(page, [66, 6], [66, 90]);
  await choose(page, /^Woods/);
  await box(page, 'Tiles of woods').fill('c2:d2');
  await box(page, 'Add to places').fill('Old Ford');
  await page.keyboard.press('Enter');
  await tapMap(page, [66, 54]);
  await expectAccessible(page);

  await goTo(page, 'Import');
  await box(page, 'Roster file').setInputFiles({
    name: 'roster.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(ROSTER),
  });
  await page.getByRole('button', { name: 'Merge 4 units' }).waitFor();
  await expectAccessible(page);
  await press(page, 'Merge 4 units');
  await page.getByRole('button', { name: /^Place in turn: armco/ }).click();
  await press(page, 'Skip');
  await box(page, 'Tap the map, or type a place').fill('B4');
  await page.keyboard.press('Enter');
  await tapMap(page, [30, 78]);
  await press(page, 'Add structure');
  await tapMap(page, [66, 54]);
  await press(page, 'Done');
  await drag(page, [30, 78], [54, 54]);
  await expectAccessible(page);
  await tapMap(page, [42, 30]);
  await page.getByRole('checkbox', { name: 'Dug in' }).check();
  await box(page, 'Health').fill('9');
  await page.getByText('FANG has at most 6 FS.').waitFor();
  await expectAccessible(page);
  await press(page, 'Start');
  await page.getByRole('link', { name: /^Units › FANG › Health/ }).waitFor();
  await expectAccessible(page);
  await press(page, 'Close');
  await press(page, 'Undo');

  await page.reload();
  expect(await box(page, 'Health').inputValue()).toBe('5');
  const files = await save(page, 2);
  expect(files['river-line.png']).toEqual(paintedMap().buffer);
  const { map, structures } = parse(String(files['river-line.yaml']));
  expect(map).toMatchObject({ terrain: { water: ['F1:F8'], woods: ['C2:D2'] }, places: { 'Old Ford': 'F5' } });
  expect(map.imageBox.map(Math.round)).toEqual([-6, -6, 132, 108]);
  expect(structures).toEqual([{ id: 'bridge-1', kind: 'bridge', at: 'F5' }]);
  const shown = workspace(files).json(['show', 'river-line.yaml']);
  expect(shown.round).toBe(6);
  expect(shown.units.map(({ id, tile, health }) => `${id} ${tile} ${health}`).join()).toBe(
    'ALPHA C3 4,DOC B4 4,FANG D3 5,TITAN E5 3',
  );

  await press(page, 'Start');
  await press(page, 'Resolve round 6');
  await press(page, 'On to publish');
  await press(page, 'Publish round 6');
  await page.getByRole('button', { name: 'Resolve round 7' }).waitFor();
  const campaign = `GET /api${/\/campaigns\/[\w-]+/.exec(page.url())[0]}`;
  const { before, seen } = await rig.server.api(`${campaign}/rounds/6/replay`);
  expect(before.board.picture).toBeDefined();
  expect(before.units.ALPHA).toMatchObject({ battlegroup: 'North', player: 'first player' });
  expect(before.units.FANG.dugIn).toBe(true);
  expect(seen.map(({ type }) => type)).toContain('attacked');
});

browserTest("two tiles of a GM's picture give its hexes and its labels, or say what they cannot", async (rig) => {
  const page = await openEditor(rig);
  const mark = async (number, label) => {
    const pixel = printedCentre(...label.split('.').map(Number));
    await press(page, `Tap mark ${number} next`);
    await tapMap(
      page,
      pixel.map((each) => (each * 50) / PRINTED_WIDTH),
    );
    await box(page, `Mark ${number} is tile`).fill(label);
  };
  await press(page, 'Blank map for Meta Campaign');
  await goTo(page, 'Map');
  await box(page, 'Map picture').setInputFiles(printedHexes());
  await press(page, 'Line up the grid');
  await mark(1, '00.00');
  await mark(2, '10.08');
  await press(page, 'Line up');
  await page.getByText('These two tiles cannot decide').waitFor();
  await page
    .getByRole('group', { name: 'The rows set to the right are' })
    .getByRole('radio', { name: 'The odd ones' })
    .check();
  await expectAccessible(page);

  await press(page, 'Marks');
  await mark(2, '11.09');
  await press(page, 'Line up');
  await page.getByText('12 by 10 pointy-topped hexes, from 00.00 to 11.09.').waitFor();
  expect(await page.getByText('These two tiles cannot decide').count()).toBe(0);
  await press(page, 'Use this grid');
  await page.getByText('Numbering and layout').click();
  await expectAccessible(page);

  await goTo(page, 'Forces');
  await press(page, 'Add unit');
  await box(page, 'Tap the map, or type a place').fill('(3, 4)');
  await page.keyboard.press('Enter');
  await goTo(page, 'Map');
  await page.getByText('Numbering and layout').click();
  await box(page, 'Labels are written like').selectOption('03:04');
  const files = await save(page, 2);
  const { imageBox, ...map } = parse(String(files['untitled-scenario.yaml'])).map;
  expect(map).toEqual({
    ...{ columns: 12, rows: 10, grid: 'hex', pointy: true, image: 'salient.png' },
    ...{ labels: 'numbers', firstColumn: 0, firstRow: 0, rowsFrom: 'bottom', separator: 'colon', digits: 2 },
  });
  const [{ tile, x, y }] = workspace(files).json(['show', 'untitled-scenario.yaml']).units;
  const pixel = [x - imageBox[0], y - imageBox[1]].map((inches) => (inches * PRINTED_WIDTH) / imageBox[2]);
  expect(tile).toBe('03:04');
  expect(distance(pixel, printedCentre(3, 4))).toBeLessThan(5);
});

browserTest('a designer changes a bundled skirmish, saves it and takes it to a table', async (rig) => {
  const page = await openEditor(rig, { dark: true });
  await press(page, 'Copy Boarding Drill');
  await box(page, 'Round limit').fill('8');
  await goTo(page, 'Terrain');
  await choose(page, 'Wall');
  await drag(page, [3.1, 0.1], [2.9, 3]);
  await choose(page, 'Door');
  await drag(page, [3, 1], [3, 2]);
  await choose(page, /^Crates/);
  await choose(page, 'Erase');
  await tapMap(page, [2.5, 1.5]);
  await page.keyboard.press('Control+z');
  await expect.poll(() => box(page, 'Tiles of crates').inputValue()).toContain('C2');
  await page.keyboard.press('Control+Shift+z');
  await expectAccessible(page);

  await goTo(page, 'Rules');
  await page.getByText('New entry').click();
  await box(page, 'Call it').fill('Veteran');
  await page.keyboard.press('Enter');
  await box(page.getByRole('group', { name: 'Veteran' }), 'Attack').fill('10');
  await press(page, 'Grunt');
  await box(page.getByRole('group', { name: 'Grunt' }), 'Range').fill('9');
  await page.getByText(/^Changed from \d+$/).waitFor();
  await expectAccessible(page);
  await page.getByRole('tab', { name: 'House numbers' }).click();
  await box(page, 'Run bonus').fill('4');
  await expectAccessible(page);

  await goTo(page, 'Forces');
  await press(page, 'Add unit');
  await box(page, 'Side').selectOption('UNSC');
  await box(page, 'Type').selectOption('Veteran');
  await box(page, 'Tap the map, or type a place').fill('b3');
  await page.keyboard.press('Enter');
  await expectAccessible(page);
  await press(page, 'Edit the last');
  await page.getByText('VETERAN-1 stands where REYES already is').waitFor();
  await box(page, 'Place').fill('A4');
  await press(page, 'Forces');
  await page.getByRole('button', { name: /^KIG/ }).click();
  await press(page, 'Delete');

  const text = String((await save(page))['boarding-drill.yaml']);
  expect(text).toContain('\n  - {id: VETERAN-1, side: unsc, type: veteran, at: A4}\n');
  const file = parse(text);
  expect(readScenario(file).scenario).toMatchObject({ rounds: 8, types: { veteran: { attack: 10, health: 4 } } });
  expect([file.rules, file.types.grunt]).toEqual([{ runBonus: 4 }, { range: 9 }]);
  expect(file.map.walls.slice(2).map(String)).toEqual(['3,0,3,1', '3,2,3,3']);
  expect(file.map.doors[1]).toEqual({ id: 'DOOR-1', from: [3, 1], to: [3, 2] });
  expect(file.map.terrain.crates).not.toContain('C2');
  expect(file.units.map(({ id }) => id)).not.toContain('KIG');

  await press(page, 'Start');
  await press(page, 'Start the game');
  await page.waitForURL(/tables\/(?!new)/);
});

browserTest('on a phone, a file with mistakes is opened and mended', async (rig) => {
  const page = await openEditor(rig, { phone: true });
  const upload = (text) =>
    box(page, 'Scenario file').setInputFiles({ name: 'mine.yaml', mimeType: 'text/yaml', buffer: Buffer.from(text) });
  const scenario = `ruleset: arc-of-fire
map: { columns: 24, rows: 16 }
sides: [{ id: blue }, { id: red }]
units:
  - { id: ABLE, side: blue, type: smg-team, figures: [[2, 8], [2, 9], [2, 7], [2, 10]] }
  - { id: WOLF, side: red, type: smg-team }
`;
  await upload(scenario.replace('rows', 'rowz'));
  await page.getByText(/mine\.yaml:2: .*Did you mean "rows"/).waitFor();
  await expectAccessible(page);
  await upload(scenario);
  await page.getByRole('button', { name: '1 mistake' }).waitFor();
  await goTo(page, 'Forces');
  await press(page, 'Place them in turn');
  await expectAccessible(page);
  await tapMap(page, [15, 4]);
  await page.getByRole('button', { name: /^ABLE/ }).click();
  await box(page, 'Mode').selectOption('Defence');
  await box(page, 'Cards').fill('AS, AC');
  await page.getByText('Figures', { exact: false }).last().click();
  await page.getByRole('group', { name: 'Figures 2' }).getByRole('checkbox', { name: 'Wounded' }).check();
  await expectAccessible(page);
  for (const tab of ['Scenario', 'Map', 'Terrain', 'Rules']) {
    await goTo(page, tab);
    await expectAccessible(page);
  }
  const [able, wolf] = parse(String((await save(page))['untitled-scenario.yaml'])).units;
  expect(able).toMatchObject({
    mode: 'defence',
    cards: ['AS', 'AC'],
    figures: [[2, 8], { at: [2, 9], wounded: true }, [2, 7], [2, 10]],
  });
  expect(wolf.at).toEqual([15, 4]);
});

browserTest('a GM changes the rules of a running campaign', async ({ server, open }) => {
  const page = await open(server.link);
  await goToScreen(page, 'Rules');
  await box(page, 'Class').selectOption('Vehicle');
  await page.getByText(/is in play, so its type cannot change class/).waitFor();
  await box(page, 'Class').selectOption('Infantry');
  await box(page, 'FS').fill('5');
  await expectAccessible(page);
  await page.getByRole('tab', { name: 'Upgrades' }).click();
  await page.getByText('New entry').click();
  await box(page, 'Call it').fill('Jump packs');
  await box(page, 'Starting from').selectOption('Nothing');
  await press(page, 'Add');
  await page.getByRole('group', { name: 'Jump packs' }).getByText('Add', { exact: true }).click();
  await box(page, 'Speed').fill('1');
  await page.getByRole('tab', { name: 'House numbers' }).click();
  await box(page, 'Dig in defence').fill('2');
  await goToScreen(page, 'Map');
  await press(page, 'Cancel');
  await page.reload();
  await press(page, 'Change the rules');
  await page.getByText('Infantry: FS cut to 5').waitFor();
  await press(page, 'Cut them down');
  await page.getByText('The rules are changed.').waitFor();
  await page.getByText('Changed from 3').waitFor();
  await expectAccessible(page);

  const { data } = (await server.demo.call('GET', '/view')).view;
  expect([data.types.infantry.fs, data.rules.digInDefence]).toEqual([5, 2]);
  expect(data.upgrades['jump-packs']).toEqual({ name: 'Jump packs', add: { speed: 1 } });

  await press(page, 'Undo my last change');
  await page.getByText('The rules are as they were.').waitFor();
  await page.getByRole('tab', { name: 'Unit types' }).click();
  await box(page, 'Speed').fill('');
  await press(page, 'Change the rules');
  await page.getByRole('button', { name: 'Undo my last change' }).waitFor();
  const { view } = await server.demo.call('GET', '/view');
  expect([view.units.BADGER.health, view.data.rules.digInDefence]).toEqual([6, 3]);
  expect(view.data.types.infantry).not.toHaveProperty('speed');
});

browserTest("two tabs on one scenario keep each other's changes", async (rig) => {
  const first = await openEditor(rig);
  await box(first, 'Scenario file').setInputFiles(paintedMap());
  await first
    .getByRole('dialog')
    .getByRole('button', { name: /^Meta Campaign/ })
    .click();
  await button(first, 'Line up the grid').waitFor();
  await goTo(first, 'Scenario');
  const second = await first.context().newPage();
  await second.goto(first.url());
  await box(second, 'Title').fill('River Line');
  await expect.poll(() => box(first, 'Title').inputValue()).toBe('River Line');
  await box(first, 'Round').fill('6');
  await expect.poll(() => box(second, 'Round').inputValue()).toBe('6');

  await second.reload();
  const files = await save(second, 2);
  expect(parse(String(files['river-line.yaml']))).toMatchObject({ title: 'River Line', round: 6 });
  expect(files['river-line.png']).toEqual(paintedMap().buffer);
});

browserTest("a roster's sides replace the blank ones, and its button says what is left out", async (rig) => {
  const page = await openEditor(rig, { phone: true });
  await press(page, 'Blank map for Meta Campaign');
  await goTo(page, 'Import');
  const roster = 'Callsign,Type,Side\nALPHA,Infantry,ARMCO\nFANG,Infantry,Raiders\nBOOM,Big gun,ARMCO';
  await box(page, 'Roster file').setInputFiles({
    name: 'roster.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(roster),
  });
  await page.locator('.actions').getByText('1 row is left out').waitFor();
  await expectAccessible(page);
  await press(page, 'Merge 2 units');
  const { sides } = parse(String((await save(page))['untitled-scenario.yaml']));
  expect(sides.map(({ id }) => id)).toEqual(['armco', 'raiders']);
});
