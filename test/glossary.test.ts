import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { expect, test } from 'vitest';

test("each of the glossary's types is declared once, in the file that it gives", () => {
  const rows = [...readFileSync('docs/glossary.md', 'utf8').matchAll(/^\| `(\w+)` +\| `(\S+)`/gm)];
  const stated = rows.map(([, name, file]) => `${name} in ${file}`);
  const names = new Set(rows.map(([, name]) => name));

  const declared = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .flatMap((file) =>
      [...readFileSync(`src/${file}`, 'utf8').matchAll(/^(?:export )?(?:type|interface|class) (\w+)/gm)]
        .filter(([, name]) => names.has(name))
        .map(([, name]) => `${name} in ${file.replaceAll(sep, '/')}`),
    );

  expect(names).toContain('Draft');
  expect(declared.sort()).toEqual(stated.sort());
});
