import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { CATALOGUE } from '../../src/cli/catalogue.ts';
import { buildProgram } from '../../src/cli/program.ts';
import { Client, ownServer } from '../server/support/index.ts';

// Programs are written against these. Update a snapshot (`npx vitest run test/compatibility -u`) only when its diff adds:
// a line that goes or narrows breaks somebody's program.

const lines = (list) => `${list.join('\n')}\n`;

test("the package's exports and their types", async () => {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const entries = Object.entries<{ types?: string }>(exports).filter(([, { types }]) => types);
  const options = { module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2023, strict: true, types: [] };
  const program = ts.createProgram(
    entries.map(([, { types }]) => types),
    options,
  );
  const checker = program.getTypeChecker();
  const printer = ts.createPrinter({ removeComments: true });

  const declared = (symbol) => {
    const { declarations } = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    return declarations.map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()));
  };
  const surface = entries.flatMap(([name, { types }]) => {
    const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types)));
    return [`## ${name}`, ...symbols.sort((a, b) => (a.name < b.name ? -1 : 1)).flatMap(declared)];
  });
  await expect(lines([`paths: ${Object.keys(exports).join(' ')}`, ...surface])).toMatchFileSnapshot(
    '../fixtures/surface/exports.txt',
  );
});

const wholeProgram = () => buildProgram(CATALOGUE.map(({ name }) => name));

test('the list of commands is the same whether or not they are loaded', async () => {
  expect((await buildProgram([])).helpInformation()).toBe((await wholeProgram()).helpInformation());
});

test('the commands and their flags', async () => {
  const surface = (await wholeProgram()).commands.flatMap((command) => [
    `${command.name()} ${command.usage()}`,
    ...command.options.map(({ flags }) => `  ${flags}`),
  ]);
  await expect(lines(surface)).toMatchFileSnapshot('../fixtures/surface/commands.txt');
});

test('the API description', async () => {
  const description = await new Client(await ownServer({ engine: 'SQLite' })).get('/api/openapi.json');
  // The release's number, the address and the prose are free to change.
  const isProse = (key, value) => ['summary', 'description'].includes(key) && typeof value === 'string';
  const bare = (value) => JSON.stringify(value, (key, inner) => (isProse(key, inner) ? undefined : inner));
  const operations = Object.entries<object>(description.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, operation]) => [
      `${method.toUpperCase()} ${path}`,
      ...Object.entries(JSON.parse(bare(operation))).map(([part, shape]) => `  ${part} ${JSON.stringify(shape)}`),
    ]),
  );
  // They come in the order that their modules were loaded, which is no part of the API.
  const schemas = Object.fromEntries(Object.entries(description.components.schemas).sort());
  await expect(lines([...operations, bare({ ...description.components, schemas })])).toMatchFileSnapshot(
    '../fixtures/surface/api.txt',
  );
});
