import { expect, test } from 'vitest';
import { openGame } from '../game-file.ts';
import { importScenario } from '../import.ts';
import { blankScenario } from '../scenario-file.ts';
import { withoutSpareSides } from '../sides.ts';
import { joinTabletop, readTabletop } from '../tabletop/index.ts';
import { bytesOf, RED, token } from '../testing/files.ts';
import { mergeRoster, readSheets } from './index.ts';

const BLANK = blankScenario('meta-campaign', { columns: 10, rows: 8 });
const GREEN = { r: 0, g: 1, b: 0 };
const SAVE = bytesOf({
  ObjectStates: [
    token('R1', 30, 30, { ColorDiffuse: RED }),
    token('Raider tank', 42, -6, { ColorDiffuse: RED }),
    token('ALPHA Infantry', -30, 18, { ColorDiffuse: GREEN }),
    token('[Anvil] doc (medic)', -18, 18, { ColorDiffuse: GREEN }),
  ],
});
const merged = async (file, csv, choices = {}) =>
  mergeRoster(file, (await readSheets(bytesOf(csv)))[0], { addSides: true, ...choices });
const withTable = (file) => joinTabletop(file, readTabletop(SAVE), { addSides: true }).file;
const ids = ({ sides }) => sides.map(({ id }) => id);
function positionOf(file) {
  const { sides, units } = openGame(file, { seed: 's' }).state;
  return { sides, units };
}

test.each([
  [
    'both sides, the enemy first',
    'callsign,type,side,player,at\nR1,infantry,raiders,,A1\nALPHA,engineer,armco,one,A2\nDOC,medic,armco,two,\nLATE,medic,armco,three,A8',
    {},
    ['armco', 'raiders'],
  ],
  [
    'only the players',
    'callsign,type,side,player\nALPHA,engineer,armco,one\nDOC,medic,armco,two',
    {},
    ['armco', 'red'],
  ],
  ['no sides, and one chosen', 'callsign,type\nALPHA,engineer\nDOC,medic', { side: 'armco' }, ['armco', 'red']],
])('a table and a roster of %s give one campaign in either order', async (_, csv, choices, sides) => {
  const rosterFirst = withTable((await merged(BLANK, csv, choices)).file);
  const tableFirst = (await merged(withTable(BLANK), csv, choices)).file;
  expect(ids(rosterFirst)).toEqual(sides);
  expect(positionOf(tableFirst)).toEqual(positionOf(rosterFirst));
  expect(positionOf(tableFirst).units).toMatchObject({
    ALPHA: { type: 'engineer', at: [30, 30] },
    'Raider tank': { side: sides[1] },
  });
  const imported = (await merged(importScenario(SAVE, BLANK.map).file, csv, choices)).file;
  expect([ids(imported), positionOf(imported).units]).toEqual([sides, positionOf(rosterFirst).units]);
});

test('a unit that the GM named is not taken for a token, and the likeness is pointed out', async () => {
  const units = [{ id: 'ALPHA Infantry', side: 'blue', type: 'infantry', at: 'A1' }];
  const { file, warnings } = await merged({ ...BLANK, units }, 'callsign,type\nALPHA,infantry');
  expect([file.units.length, warnings[0].reason]).toEqual([
    2,
    expect.stringContaining('"ALPHA Infantry" is already here'),
  ]);
});

test('the side with the players is the friendly one, unless another is chosen or the sides are fixed', async () => {
  const csv =
    'callsign,type,side,player\nR1,infantry,raiders,GM\nR2,infantry,raiders,GM\nA,medic,armco,one\nB,medic,armco,two';
  expect(ids((await merged(BLANK, csv)).file)).toEqual(['armco', 'raiders']);
  const chosen = (await merged(BLANK, csv, { friendly: 'raiders' })).file;
  expect(ids((await merged(chosen, csv)).file)).toEqual(['raiders', 'armco']);
  const fixed = await merged({ ...chosen, units: [] }, csv, { addSides: false });
  expect([ids(fixed.file), fixed.warnings[0].reason]).toEqual([
    ['raiders', 'armco'],
    expect.stringContaining('drawn as hostile'),
  ]);
});

const [blue, red, armco, raiders] = ['blue', 'red', 'armco', 'raiders'].map((id) => ({ id }));

test.each([
  ['two new sides replace both', [blue, red], [armco, raiders], {}, ['armco', 'raiders']],
  ['one new side leaves an enemy', [blue, red], [armco], {}, ['armco', 'red']],
  ['no new side changes nothing', [blue, red], [], {}, ['blue', 'red']],
  [
    'a side with a unit stays',
    [blue, red],
    [armco, raiders],
    { units: [{ id: 'A', side: 'Blue', type: 'infantry', at: 'A1' }] },
    ['blue', 'armco', 'raiders'],
  ],
  ['an ally stays', [{ id: 'un', allies: ['red'] }, red], [armco], {}, ['un', 'red', 'armco']],
  ['a side that was named stays', [{ id: 'blue', name: 'NATO' }, red], [armco], {}, ['blue', 'armco']],
])("a blank scenario's sides after an import: %s", (_, sides, added, more, expected) => {
  expect(ids(withoutSpareSides({ sides }, { ...BLANK, sides: [...sides, ...added], ...more }))).toEqual(expected);
});
