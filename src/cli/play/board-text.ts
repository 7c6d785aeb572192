import { clamp } from '../../geometry/clamp.ts';
import {
  between,
  columnLabel,
  distance,
  labelAt,
  rowLabel,
  tileAt,
  type Grid,
  type Point,
  type Segment,
  type Tile,
} from '../../geometry/index.ts';
import type { Scene, TerrainLook, Token } from '../../kernel/index.ts';
import { sideName } from '../../kernel/phrases.ts';
import { wrap } from '../output.ts';

// prettier-ignore
const GLYPHS: Record<TerrainLook, string> = {
  woods: '♣', hill: '^', water: '~', cliff: '▓', rough: ',', marsh: ';', town: '⌂', road: '=', field: '"', hedge: '%',
  rock: '█', building: '▒', floor: '_', crates: '░', barricade: '#', 'tank-traps': '×',
};
const KEYS = ['ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz'];
const BRACKETS = ['[]', '<>'];
const MARGIN = 4;

/** A scene as characters. Each cell of the drawing is one square, or `step` inches of an open table. */
class TextCanvas {
  readonly rows: string[][];
  readonly step: number;
  readonly cellWidth: number;
  /** Walls run between squares, so a board that has them gets a line of text between its rows. */
  readonly cellHeight: number;
  /** 1 where a cell's first column is the gap between squares. */
  readonly gap: number;

  constructor({ board: { grid, walls, doors }, tokens }: Scene, width: number) {
    const room = width - MARGIN - 1;
    const open = grid.shape === 'none';
    const wanted = Math.max(2, ...tokens.map(({ id }) => id.length)) + 3;
    const scale = open ? Math.ceil((2 * grid.columns) / room) : 1;
    this.step = grid.size * scale;
    this.gap = open ? 0 : 1;
    this.cellWidth = open ? 2 : clamp(Math.floor(room / grid.columns), 2, wanted);
    this.cellHeight = open || walls.length + doors.length === 0 ? 1 : 2;
    const across = Math.ceil(grid.columns / scale) * this.cellWidth + this.gap;
    const down = (Math.ceil(grid.rows / scale) + 1) * this.cellHeight - 1;
    this.rows = Array.from({ length: down }, () => Array<string>(across).fill(' '));
  }

  get room(): number {
    return this.cellWidth - this.gap;
  }

  /** Writes text in the middle of the cell that holds a point. */
  write([x, y]: Point, text: string): void {
    const row = this.rows[(Math.floor(y / this.step) + 1) * this.cellHeight - 1];
    const left = Math.floor(x / this.step) * this.cellWidth + this.gap + Math.floor((this.room - text.length) / 2);
    if (row && left >= 0 && left + text.length <= row.length) row.splice(left, text.length, ...text.split(''));
  }

  trace([from, to]: Segment, upright: string, level: string): void {
    const glyph = Math.abs(to[0] - from[0]) < Math.abs(to[1] - from[1]) ? upright : level;
    const steps = Math.ceil((distance(from, to) / this.step) * this.cellWidth * 2);
    const snap = this.gap ? Math.round : Math.floor;
    for (let step = 0; step <= steps; step++) {
      const [x, y] = between(from, to, step / Math.max(1, steps));
      const row = this.rows[snap((y / this.step) * this.cellHeight)];
      const column = snap((x / this.step) * this.cellWidth);
      if (row && column >= 0 && column < row.length) row[column] = glyph;
    }
  }
}

/** A scene drawn in text, with its key, to fit a terminal `width` columns wide where the map allows. */
export function drawScene(scene: Scene, width = 100): string {
  const sheet = new TextCanvas(scene, width);
  const key = [...drawGround(sheet, scene), ...drawWalls(sheet, scene), ...drawFixtures(sheet, scene)];
  const sides = drawTokens(sheet, scene);
  const legend = [...flow(key, width), ...sides.map((line) => wrap(line, '', width))];
  return [...withEdgeLabels(sheet, scene), '', ...legend].join('\n');
}

/** Entries set in as few lines as fit, none of them broken. */
function flow(entries: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const entry of entries) {
    const last = lines.at(-1);
    if (last === undefined || last.length + entry.length + 3 > width) lines.push(entry);
    else lines[lines.length - 1] = `${last}   ${entry}`;
  }
  return lines;
}

function drawGround(sheet: TextCanvas, { board, looks }: Scene): string[] {
  const glyphs = new Map<Tile, string>();
  const key = Object.entries(board.terrain).flatMap(([kind, tiles]) => {
    const look = looks[kind];
    if (!look || tiles.length === 0) return [];
    for (const tile of tiles) if (kind === 'blocked' || !glyphs.has(tile)) glyphs.set(tile, GLYPHS[look]);
    return `${GLYPHS[look]} ${kind}`;
  });
  const { columns, rows, size } = board.grid;
  for (let y = size / 2; y < rows * size; y += sheet.step) {
    for (let x = size / 2; x < columns * size; x += sheet.step) {
      sheet.write([x, y], glyphs.get(tileAt(board.grid, [x, y]))?.repeat(sheet.room) ?? '·');
    }
  }
  return key;
}

function drawWalls(sheet: TextCanvas, { board, openDoors }: Scene): string[] {
  for (const wall of board.walls) sheet.trace(wall, '│', '─');
  return board.doors.map(({ id, from, to }) => {
    const open = openDoors.includes(id);
    sheet.trace([from, to], open ? '┊' : '║', open ? '┈' : '═');
    return `${open ? '┊ open' : '║ shut'} door ${id} at ${placeName(board.grid, between(from, to, 0.5))}`;
  });
}

const placeName = (grid: Grid, at: Point) => (grid.shape === 'none' ? at.join(',') : labelAt(grid, at));

function drawFixtures(sheet: TextCanvas, { board, fixtures, sides }: Scene): string[] {
  for (const { at } of fixtures) sheet.write(at, '*');
  return fixtures.map(
    ({ id, label, side, at }) =>
      `* ${label ?? id} at ${placeName(board.grid, at)}${side === undefined ? '' : ` (${sideName({ sides }, side)})`}`,
  );
}

/** Tokens show as much of their ids as fits a cell if that tells them apart, and otherwise a letter each, with a key. */
function drawTokens(sheet: TextCanvas, { sides, tokens }: Scene): string[] {
  const standing = tokens.filter(({ status }) => status !== 'destroyed');
  const short = ({ id }: Token) => id.slice(0, sheet.room - 2);
  const idsFit = sheet.room >= 4 && new Set(standing.map(short)).size === standing.length;
  return sides.map(({ id, name }, index) => {
    const own = tokens.filter(({ side }) => side === id);
    const [before = '(', after = ')'] = BRACKETS[index] ?? [];
    const letter = (token: Token) => KEYS[index]?.[own.indexOf(token)] ?? '?';
    const shown = own.filter((token) => standing.includes(token));
    for (const token of shown) sheet.write(token.at, idsFit ? before + short(token) + after : letter(token));
    if (idsFit) return `${before}…${after} ${name}`;
    return `${name}: ${shown.map((token) => `${letter(token)}=${token.id}`).join(' ') || 'none in sight'}`;
  });
}

function withEdgeLabels(
  { rows, step, cellWidth, cellHeight, gap, room }: TextCanvas,
  { board: { grid } }: Scene,
): string[] {
  const open = grid.shape === 'none';
  let top = '';
  for (let cell = 0; cell * step < grid.columns * grid.size; cell += open ? 4 : 1) {
    const label = open ? String(cell * step) : columnLabel(grid, cell);
    top = top.padEnd(cell * cellWidth + gap + Math.max(0, Math.floor((room - label.length) / 2))) + label;
  }
  const side = (line: number) => {
    if (open) return String(line * step);
    return (line + 1) % cellHeight === 0 ? rowLabel(grid, Math.floor(line / cellHeight)) : '';
  };
  const lines = rows.map((row, line) => `${side(line).padStart(MARGIN - 1)} ${row.join('')}`.trimEnd());
  return [' '.repeat(MARGIN) + top, ...lines];
}
