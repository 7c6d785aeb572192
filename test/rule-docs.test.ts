import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pageOf, withRules } from '../scripts/write-rule-docs.js';
import { rulesets } from '../src/rulesets/index.ts';

const game = {
  id: 'noughts',
  rules: [
    { id: 'N-1', basis: 'source', title: 'Turns', text: 'Players alternate.' },
    { id: 'N-2', basis: 'house', title: 'Board', text: 'It is three by three.' },
    { id: 'N-3', basis: 'ruling', title: 'First', text: 'Crosses start.' },
  ],
};

test('only the marked part of a page is rewritten, with rulings and then house rules', async () => {
  const page = await withRules('Before\n\n<!-- rules:start -->\nStale\n<!-- rules:end -->\n\nAfter\n', game);
  expect(page).toMatch(/^Before\n.*## Rulings.*N-3 First.*## House rules.*N-2 Board.*After\n$/s);
  expect(page).not.toMatch(/Stale|N-1/);
  expect(await withRules(page, game)).toBe(page);
});

test('a page without its markers is an error', async () => {
  await expect(withRules('# Noughts\n', game)).rejects.toThrow('docs/noughts.md needs the lines');
});

for (const ruleset of rulesets) {
  test(`docs/${ruleset.id}.md lists today's rules: if not, run "npm run docs"`, async () => {
    const page = readFileSync(pageOf(ruleset), 'utf8');
    expect(page).toBe(await withRules(page, ruleset));
  });
}
