import { expect, test } from 'vitest';
import { readBoard, type Scene } from '../../kernel/index.ts';
import { drawScene } from './board-text.ts';

function scene(map, size, places): Scene {
  return {
    title: '',
    subtitle: '',
    board: readBoard(map, { size, shapes: ['square', 'none'], terrain: ['blocked'] }),
    looks: { blocked: 'rock' },
    sides: [
      { id: 'B', name: 'Blue', frame: 'friend' },
      { id: 'R', name: 'Red', frame: 'hostile' },
    ],
    tokens: Object.entries<[number, number]>(places).map(([id, at]) => ({
      id,
      side: id[0],
      symbol: 'infantry',
      at,
      size,
    })),
    fixtures: [],
    marks: [],
    openDoors: [],
  };
}

test('squares are drawn with their labels, units, terrain and doors', () => {
  const map = { columns: 3, rows: 1, blocked: ['B1'], doors: [{ id: 'D', from: [2, 0], to: [2, 1] }] };
  expect(drawScene(scene(map, 1, { B1: [0.5, 0.5], R1: [2.5, 0.5] })).split('\n')).toEqual([
    '      A    B    C',
    '              ║',
    '  1  [B1] ████║<R1>',
    '              ║',
    '',
    '█ blocked   ║ shut door D at C1',
    '[…] Blue',
    '<…> Red',
  ]);
});

test('a wide open table is scaled to fit, with a letter for each figure', () => {
  const lines = drawScene(scene({ columns: 72, rows: 4, grid: 'none' }, 1, { 'B.1': [1, 1], 'R.1': [5, 3] }), 80).split(
    '\n',
  );
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(80);
  expect(lines.slice(1, 3).map((line) => line.slice(0, 11))).toEqual(['  0 A · · ·', '  2 · · a ·']);
  expect(lines.slice(-2)).toEqual(['Blue: A=B.1', 'Red: a=R.1']);
});
