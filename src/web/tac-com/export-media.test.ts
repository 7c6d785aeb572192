import { expect, test } from 'vitest';
import { exportsIn, fileAt, NO_FILES, textsAt, withFiles } from './export-media.ts';

const dropped = (...paths) =>
  paths.map((path) => ({ path, file: new File([], path, { type: path.endsWith('.png') ? 'image/png' : '' }) }));

test('a picture is found by its address however the export spelled it, and never guessed at', () => {
  const files = dropped('week/o.json_Files/my map-1A.png', 'week/a/image.png', 'week/b/image.png');
  const found = (address) => fileAt(files, address)?.name;
  for (const address of ['o.json_Files/my map-1A.png', 'o.json_Files/my%20map-1A.png', 'C:\\out\\media\\my map-1A.png'])
    expect(found(address), address).toBe(files[0].path);
  expect(found('b/image.png')).toBe('week/b/image.png');
  for (const address of ['image.png', 'other.png', '100%.png', '']) expect(found(address), address).toBeUndefined();
});

test('a text attachment in the media folder is not taken for the export', () => {
  const paths = (...given) => exportsIn(dropped(...given)).map(({ path }) => path);
  expect(paths('o.json', 'media/message-1.txt', 'media/a.png')).toEqual(['o.json']);
  expect(paths('week/o.csv', 'week/media/message-1.txt')).toEqual(['week/o.csv']);
  expect(paths('o.json_Files/message-1.txt', 'o.json_Files/a.png')).toEqual([]);
});

test('a long post joins the export that it comes with or after, and by itself is read', () => {
  const paths = ({ exports, media }) => [exports, media].map((files) => files.map(({ path }) => path).join());
  const exported = withFiles(NO_FILES, dropped('o.json'));
  expect(paths(withFiles(NO_FILES, dropped('message.txt', 'o.json')))).toEqual(['o.json', 'message.txt']);
  expect(paths(withFiles(exported, dropped('message.txt')))).toEqual(['o.json', 'message.txt']);
  expect(paths(withFiles(exported, dropped('media/message-1A.txt', 'media/a.png')))).toEqual([
    'o.json',
    'media/message-1A.txt,media/a.png',
  ]);
  expect(paths(withFiles(NO_FILES, dropped('message.txt')))).toEqual(['message.txt', '']);
});

test('a text file that is missing or too long is not read', async () => {
  const files = Object.entries({ 'a.txt': '\uFEFFALPHA hold', 'b.txt': 'x'.repeat(70_000) }).map(([path, text]) => ({
    path,
    file: new File([text], path),
  }));
  expect(await textsAt(files, ['m/a.txt', 'm/b.txt', 'm/c.txt'])).toEqual({ 'm/a.txt': 'ALPHA hold' });
});
