import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bundledPath } from '../../platform/bundled.ts';
import { readEditable, withRecruit, withUnitAt } from './editable-scenario.ts';

const editableOf = (name) => readEditable({ file: new File([readFileSync(bundledPath(name))], `${name}.yaml`) });
const typeOf = ({ ruleset }, id) => ruleset.unitTypes.find((type) => type.id === id);
const unitOf = ({ ruleset, game }, id) => ruleset.units(game.state).find((unit) => unit.id === id);

test.each([
  ['dust-direct-fire', 'axis', 'axis-snipers', 'SNIPERS1', 'LOTHAR', [34, 10]],
  ['halo-boarding-drill', 'unsc', 'spartan', 'SPARTAN1', 'REYES', [3.5, 3.5]],
  ['arc-first-contact', 'blue', 'rifle-squad', 'SQUAD1', 'ABLE', [3, 12]],
])(
  '%s: a unit is added and another is moved, and the file says so',
  async (name, side, type, recruit, moved, [x, y]) => {
    const editable = await editableOf(name);
    const built = withUnitAt(withRecruit(editable, side, typeOf(editable, type)), moved, [x, y]);
    const reread = await readEditable({ file: built.file });
    expect(unitOf(reread, recruit)).toMatchObject({ side, type });
    expect(unitOf(reread, moved)).toMatchObject({ x, y, health: unitOf(editable, moved).health });
  },
);

test('a unit that would break the points limit is turned down, with the sum', async () => {
  const editable = await editableOf('dust-quick-battle');
  expect(() => withRecruit(editable, 'allies', typeOf(editable, 'steel-rain'))).toThrow(
    /fields \d+ points, and the limit is \d+/,
  );
});

test('the first units of two empty sides start at opposite edges', async () => {
  const text = 'ruleset: dust-tactics\nmap: { columns: 9, rows: 5 }\nsides: [{ id: a }, { id: b }]\nunits: []';
  const editable = await readEditable({ file: new File([text], 'empty.yaml') });
  const lothar = typeOf(editable, 'lothar');
  const built = withRecruit(withRecruit(editable, 'a', lothar), 'b', lothar);
  expect(['LOTHAR1', 'LOTHAR2'].map((id) => unitOf(built, id).tile)).toEqual(['A3', 'I3']);
});

test("a scenario's own types can be recruited, and its own prices count", async () => {
  const types = {
    marine: { points: 7 },
    brute: { name: 'Brute', points: 60, speed: 5, attack: 9, defense: 15, damage: 3, health: 5, range: 4 },
  };
  const text = `${readFileSync(bundledPath('halo-boarding-drill'), 'utf8')}\ntypes: ${JSON.stringify(types)}`;
  const editable = await readEditable({ file: new File([text], 'own.yaml') });
  const recruit = (id) => editable.ruleset.typesOnOffer(editable.data).find((type) => type.id === id);
  expect(recruit('marine')).toMatchObject({ name: 'Marine', points: 7, figures: typeOf(editable, 'marine').figures });
  expect(recruit('spartan')).toEqual(typeOf(editable, 'spartan'));
  expect(recruit('brute')).toMatchObject({ name: 'Brute', points: 60 });
  expect(unitOf(withRecruit(editable, 'unsc', recruit('brute')), 'BRUTE1')).toMatchObject({ health: 5 });
});

test('types are offered for a file that spells its ruleset loosely', async () => {
  const text = 'ruleset: Dust-Tactics\nmap: { columns: 9, rows: 5 }\nsides: [{ id: a }, { id: b }]\nunits: []';
  const { ruleset, data } = await readEditable({ file: new File([text], 'loose.yaml') });
  expect(ruleset.typesOnOffer(data)).toEqual(ruleset.unitTypes);
});
