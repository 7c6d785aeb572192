import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Markdown } from './markdown.tsx';

const html = (text: string) => renderToStaticMarkup(createElement(Markdown, { text })).slice(22, -6);

test('headings, emphasis, lists and links are drawn', () => {
  expect(html('# Hold\n\n- **Now** & *here*\n- [Map](https://example.com/a)')).toBe(
    '<h3>Hold</h3><ul><li><strong>Now</strong> &amp; <em>here</em></li>' +
      '<li><a href="https://example.com/a" target="_blank" rel="noopener noreferrer">Map</a></li></ul>',
  );
});

test.each([
  '<script>alert(1)</script>',
  'Go <img src=x onerror=alert(1)> now',
  '[Go](javascript:alert(1))',
  '[Go](JaVa&#115;cript:alert(1))',
  '[Go][a]\n\n[a]: data:text/html,x',
  '![Seen](//example.com/pixel.png)',
])('%j runs nothing, links nowhere and fetches nothing', (text) => {
  expect(html(text).match(/<[^>]+>/g)).toEqual(['<p>', '</p>']);
});
