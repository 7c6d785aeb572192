import { expect, test } from 'vitest';
import { decodeText } from './text.ts';

const clean = 'Zoë — “hold” at 5 €\nnext\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(clean)],
  ['a byte-order mark', Buffer.from(`\uFEFF${clean}`)],
  ['CRLF', Buffer.from(clean.replaceAll('\n', '\r\n'))],
  ['CR', Buffer.from(clean.replaceAll('\n', '\r'))],
  ['UTF-16', utf16(`\uFEFF${clean}`)],
  ['big-endian UTF-16', utf16(`\uFEFF${clean}`).swap16()],
  ['UTF-16 with no mark', utf16(clean)],
  ['big-endian UTF-16 with no mark', utf16(clean).swap16()],
  ['Windows-1252', Buffer.from('Zo\xeb \x97 \x93hold\x94 at 5 \x80\r\nnext\r\n', 'latin1')],
])('%s reads as the clean text', (_form, bytes) => {
  expect(decodeText(bytes)).toBe(clean);
});

test('a picture is not text', () => {
  expect(() => decodeText(Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1'))).toThrow('This is not a text file.');
  expect(() => decodeText(Buffer.from('SQLite format 3\0\x10\0'))).toThrow('restores under Hosting');
});

test('a line end is one line end wherever in a long file it falls', () => {
  for (const start of ['', 'a']) {
    const text = decodeText(new TextEncoder().encode(start + '\r\n'.repeat(200_000)));
    expect(text.length).toBe(start.length + 200_000);
  }
});
