import type { Point } from '../../geometry/index.ts';
import { tilesBetween, writeBlocks } from '../../kernel/blocks.ts';
import { writePlace } from '../../kernel/index.ts';
import { listOf, valueAt, withValue } from './model/data.ts';
import { addThing, moveThing, THINGS } from './model/things.ts';
import { SELECT, type Editor, type ToolOf } from './use-editor.ts';

/** What both a tap and a typed place do. */

export function stampAt({ grid, edit }: Editor, { list, template }: ToolOf<'stamp'>, at: Point): void {
  edit((file) => addThing(file, list, { ...template, [THINGS[list].place]: writePlace(grid, at) }));
}

/** Puts the unit whose turn it is at a point or, given none, leaves it where it is. */
export function deployAt({ grid, edit, setTool }: Editor, tool: ToolOf<'deploy'>, at: Point | null): void {
  const index = tool.units[tool.turn];
  if (at && index !== undefined) edit((file) => moveThing(file, grid, ['units', index], at));
  setTool(tool.turn + 1 < tool.units.length ? { ...tool, turn: tool.turn + 1 } : SELECT);
}

export function boxArea(
  { grid, edit, setTool }: Editor,
  { path, fresh }: ToolOf<'area'>,
  from: Point,
  to: Point,
): void {
  const block = writeBlocks(grid, tilesBetween(grid, from, to));
  edit((file) => withValue(file, path, [...(fresh ? [] : listOf(valueAt(file, path))), ...block]));
  setTool(SELECT);
}
