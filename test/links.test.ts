import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked } from 'marked';
import { expect, test } from 'vitest';

const PAGES = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith('.md'),
);

function tokensOf(page, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(page, 'utf8')), (token) => void found.push(token));
  return found.filter(({ type }) => types.includes(type));
}

/** As GitHub makes one from a heading. */
const anchorOf = ({ text }) =>
  text
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

function linksOf(page) {
  return tokensOf(page, 'link', 'image')
    .filter(({ href }) => !URL.canParse(href))
    .map(({ href }) => {
      const [path, anchor] = href.split('#');
      return { file: path ? join(dirname(page), path) : page, anchor };
    });
}

const resolves = ({ file, anchor }) =>
  existsSync(file) && (!anchor || tokensOf(file, 'heading').map(anchorOf).includes(anchor));

test.each(PAGES)('each link in %s leads to a file, and to the heading that it names', (page) => {
  expect(linksOf(page).filter((link) => !resolves(link))).toEqual([]);
});

test('the README links to every page of the manual', () => {
  const linked = linksOf('README.md').map(({ file }) => file);
  expect(PAGES.slice(1).filter((page) => !linked.includes(join(page)))).toEqual([]);
});
