import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { folderCycles } from '../scripts/folder-cycles.js';
import { ownTable } from '../scripts/own-table.js';

test('a cycle between folders is found at any depth, though no files make one', () => {
  const round = [
    ['src/web/a/one.ts', 'src/web/b/deep/two.ts'],
    ['src/web/b/three.ts', 'src/web/c/four.ts'],
    ['src/web/c/five.ts', 'src/web/a/six.ts'],
  ];
  const harmless = [
    ['src/web/routes.ts', 'src/web/a/one.ts'],
    ['src/web/a/one.ts', 'src/web/routes.ts'],
    ['src/web/a/one.ts', 'node_modules/react/index.js'],
    ['src/web/d/seven.ts', 'src/web/a/one.ts'],
  ];
  expect(folderCycles([...round, ...harmless])).toEqual([{ parent: 'src/web', steps: expect.arrayContaining(round) }]);
  expect(folderCycles([...round.slice(1), ...harmless])).toEqual([]);
});

test.each([
  ['src/server/storage/seat-units.ts', "db.selectFrom('seat_units').innerJoin('seats')", []],
  [
    'src/server/storage/seats.ts',
    "db.deleteFrom('seat_units')",
    ['Move this query to src/server/storage/seat-units.ts.'],
  ],
  ['src/server/seats/seats.ts', "db.insertInto('seats')", ['Move this query to src/server/storage/seats.ts.']],
  ['src/server/storage/seats.ts', 'db.updateTable(table)', ['Name the table in the query itself.']],
])('in %s, the linter judges %s', (file, code, messages) => {
  const rules = { files: ['**/*.ts'], plugins: { own: { rules: { table: ownTable } } }, rules: { 'own/table': 2 } };
  expect(new Linter().verify(code, rules, file).map(({ message }) => message)).toEqual(messages);
});
