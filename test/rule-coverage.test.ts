import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rulesets } from '../src/rulesets/index.ts';

const files = ['src', 'test'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
);
const textOf = (pattern) => files.filter((name) => pattern.test(name)).map((name) => readFileSync(name, 'utf8'));
const idsIn = (texts) => new Set(texts.join('\n').match(/\b[A-Z]{2}-\d+\b/g));

// Only a test's own title counts: a rule id in a comment or an expectation cites nothing.
const titles = textOf(/\.test\.ts$/).flatMap(
  (text) => text.match(/(?:\b(?:test|it|describe)|\]\))\(\s*['"`].*/g) ?? [],
);
const cited = idsIn(titles);
const used = idsIn(textOf(/^src.*(?<!\.test)\.tsx?$/));

for (const { title, rules } of rulesets) {
  const ids = rules.map(({ id }) => id);

  test(`every rule of ${title} has a test that cites it`, () => {
    expect(ids.filter((id) => !cited.has(id))).toEqual([]);
  });

  for (const prefix of new Set(ids.map((id) => id.slice(0, 3)))) {
    test(`the ${prefix} rules of ${title} are numbered without a gap, and the code cites no other`, () => {
      const own = ids.filter((id) => id.startsWith(prefix));
      expect(own).toEqual(own.map((_, index) => `${prefix}${index + 1}`));
      expect([...used].filter((id) => id.startsWith(prefix) && !own.includes(id))).toEqual([]);
    });
  }
}
