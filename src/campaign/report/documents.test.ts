import fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { REFEREE } from '../../kernel/index.ts';
import { MAP_FILES, markdownText, reportHtml, reportMarkdown } from './index.ts';
import { campaign, resolved, unit } from './testing/round.ts';

const tagsIn = (html) => [...html.matchAll(/<\/?([a-z]\w*)/gi)].map(([tag]) => tag);

/** A report with the same words in every place that a user can write. */
function reportSaying(words) {
  const game = campaign(
    [unit('ALPHA armco infantry B2', { battlegroup: words, player: words }), unit('FANG raiders infantry C2')],
    {
      title: words,
      map: { columns: 4, rows: 4, places: { [words]: 'B2' } },
      sides: [{ id: 'armco', name: words }, { id: 'raiders' }],
      types: { infantry: { name: words } },
      effects: [{ label: words, stat: 'attack', change: 1 }],
    },
  );
  return resolved(game, '', {
    orders: [{ unit: 'ALPHA', type: 'special', text: words, rp: words }],
    problems: [{ unit: 'FANG', rule: 'MC-49', reason: words }],
    overrules: { ALPHA: { ruling: words, roll: 2, note: words } },
    interludes: [{ stage: 'end', text: words, audience: ['armco'] }],
  }).report();
}

test.each([
  '<script>alert(1)</script><img src=x onerror="y">',
  '[link](https://example.com) ![p](x.png) www.example.com',
  '**bold** _it_ `code` ~~gone~~ ||spoiler|| \\',
  '# @everyone @here <@123> <#45> me@example.com',
  '1. first',
  '--- &lt;b&gt;',
])("a user's %s stays text in both documents", (words) => {
  const [plain, written] = [reportSaying('plain words'), reportSaying(words)];
  expect(tagsIn(reportHtml(written))).toEqual(tagsIn(reportHtml(plain)));
  expect(tagsIn(marked.parse(reportMarkdown(written)))).toEqual(tagsIn(marked.parse(reportMarkdown(plain))));
  expect(reportMarkdown(written)).not.toMatch(/@\w|<[@#]|:\/\//);
});

test('any text comes out of a Markdown parser as one plain paragraph, with its words unchanged', () => {
  const pieces = [...'\\`*_~|[]()<>#!&-+=:.@/"$ \n1a', 'http://', 'www.', '.com', '&amp;', '    '];
  const entities = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"', '&#39;': "'" };
  const text = fc.array(fc.constantFrom(...pieces), { minLength: 1 }).map((parts) => parts.join(''));
  const survives = (typed) => {
    fc.pre(typed.trim() !== '');
    const html = marked.parse(markdownText(typed));
    expect(tagsIn(html)).toEqual(['<p', '</p']);
    const shown = html.slice(3, -5).replace(/&#?\w+;/g, (entity) => entities[entity]);
    expect(shown.replaceAll('\u200b', '')).toBe(typed.replace(/\s+/g, ' ').trim());
  };
  fc.assert(fc.property(text, survives), { seed: 1, numRuns: 2000 });
});

test('RP of several lines stays inside its quotation', () => {
  const orders = [{ unit: 'ALPHA', type: 'hold', rp: 'One.\n\n# Two\n- three' }];
  const markdown = reportMarkdown(resolved(campaign([unit('ALPHA armco infantry B2')]), '', { orders }).report());
  expect(markdown).toContain('Ordered to hold.\n  > One.  \n  > \\# Two  \n  > \\- three\n');
});

test.each([reportMarkdown, reportHtml])('%o gives the maps, the dice key, and whether dice were entered', (write) => {
  const { report } = resolved(campaign([unit('ALPHA armco infantry B2')]), '');
  const page = write(report(), MAP_FILES);
  for (const part of ['intentions.png', 'result.png', report().dice.hash, report().dice.key])
    expect(page).toContain(part);
  expect(page).not.toContain('entered by hand');
  expect(write(report(REFEREE, { entered: true }))).toContain('entered by hand');
  expect(write(report())).not.toContain('.png');
});

test("each of the page's links leads somewhere on it", () => {
  const html = reportHtml(reportSaying('plain words'));
  const ids = [...html.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id);
  const links = [...html.matchAll(/href="#([^"]+)"/g)].map(([, id]) => id);
  expect(links.length).toBeGreaterThan(10);
  expect(ids).toEqual(expect.arrayContaining(links));
  expect(new Set(ids).size).toBe(ids.length);
});
