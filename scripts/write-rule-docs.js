// Fills the marked part of each game's page in docs/ with its rulings and house rules. Name rulesets to write only their pages.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { rulesetNamed, rulesets } from '../src/rulesets/index.ts';

const START = '<!-- rules:start -->';
const END = '<!-- rules:end -->';
const HEADINGS = { ruling: 'Rulings', house: 'House rules' };
const INTRODUCTIONS = {
  ruling: "Our reading, where the game's text is silent or has two meanings.",
  house: 'Our own numbers and rules, so that the game is playable. None is official.',
};

export const pageOf = (ruleset) => fileURLToPath(new URL(`../docs/${ruleset.id}.md`, import.meta.url));

function section(rules, basis) {
  const items = rules
    .filter((rule) => rule.basis === basis)
    .map(({ id, title, text }) => `- **${id} ${title}.** ${text}`);
  return items.length > 0 ? [`## ${HEADINGS[basis]}`, INTRODUCTIONS[basis], items.join('\n')] : [];
}

/** A page's text with the part between its markers written afresh, and the rest as it was. */
export async function withRules(page, ruleset) {
  const [start, end] = [page.indexOf(START), page.indexOf(END)];
  if (start < 0 || end < start) throw new Error(`docs/${ruleset.id}.md needs the lines ${START} and ${END}.`);
  const parts = Object.keys(HEADINGS).flatMap((basis) => section(ruleset.rules, basis));
  const options = { ...(await resolveConfig(pageOf(ruleset))), parser: 'markdown' };
  return `${page.slice(0, start)}${START}\n\n${await format(parts.join('\n\n'), options)}\n${page.slice(end)}`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const names = process.argv.slice(2);
  for (const ruleset of names.length > 0 ? names.map((name) => rulesetNamed(name)) : rulesets) {
    writeFileSync(pageOf(ruleset), await withRules(readFileSync(pageOf(ruleset), 'utf8'), ruleset));
  }
}
