import { clamp } from '../../geometry/clamp.ts';
import { extent, labelAt, labelOf, shift, tileIn, type Grid, type Point } from '../../geometry/index.ts';
import type { Mark, Scene, SpotStyle, Token } from '../../kernel/index.ts';
import { fieldsOf, listOf, textOf, type ScenarioData } from './model/data.ts';
import type { Fit } from './model/line-up.ts';
import { symbolOf, typeOf } from './model/tables.ts';
import { brushed } from './model/terrain.ts';
import { pointOfThing, snapped, THING_LISTS, thingAt, type ThingPath } from './model/things.ts';
import { cornerNear } from './model/walls.ts';
import type { MapPicture } from './model/work.ts';
import type { Editor, ToolOf } from './use-editor.ts';

/** A drag under way: where it has been, and what it carries. */
export interface Drag {
  points: readonly [Point, ...Point[]];
  carried: ThingPath | null;
}

export const endOf = ({ points }: Drag): Point => points.at(-1) ?? points[0];

/** Where a carried thing would come to rest. It keeps its distance from the pointer, so a squad does not jump. */
export function landing({ file, grid }: Editor, drag: Drag, carried: ThingPath): Point {
  const [[fromX, fromY], [toX, toY]] = [drag.points[0], endOf(drag)];
  const at = pointOfThing(grid, thingAt(file, carried));
  const [x, y] = grid.shape === 'none' && at ? shift(at, [toX - fromX, toY - fromY]) : [toX, toY];
  const [width, height] = extent(grid);
  return snapped(grid, [clamp(x, 0, width), clamp(y, 0, height)]);
}

/** The checked scene, with the units that had to be left out of it, and a mark on whatever has a mistake. */
export function withMistakes(editor: Editor): Scene {
  const { file, scene, grid, surroundings } = editor;
  if (surroundings.mistakes.length === 0) return scene;
  const marks = surroundings.mistakes.flatMap(({ path: [name, index] }) => {
    const list = THING_LISTS.find((each) => each === name);
    return list && typeof index === 'number' ? spotOn(file, grid, [list, index], 'problem') : [];
  });
  return { ...scene, tokens: [...scene.tokens, ...standIns(editor)], marks: [...scene.marks, ...marks] };
}

function standIns({ file, scene, grid, surroundings: { tables } }: Editor): Token[] {
  const drawn = new Set(scene.tokens.map(({ id, unit }) => unit ?? id));
  const size = scene.tokens[0]?.size ?? grid.size * 0.6;
  return listOf(file.units)
    .map(fieldsOf)
    .flatMap((unit) => {
      const id = textOf(unit.id);
      const absent =
        (unit.aboard ?? unit.away ?? unit.joins ?? unit.enters) !== undefined ||
        unit.layer === 'orbit' ||
        unit.health === 0;
      const at = absent || drawn.has(id) ? null : pointOfThing(grid, unit);
      return at ? { id, side: textOf(unit.side), symbol: symbolOf(typeOf(tables, unit)), at, size } : [];
    });
}

function spotOn(file: ScenarioData, grid: Grid, path: ThingPath, style: SpotStyle): Mark[] {
  const thing = thingAt(file, path);
  const at = pointOfThing(grid, thing);
  return at ? [{ kind: 'spot', style, at, ...(path[0] === 'units' && { unit: textOf(thing.id) }) }] : [];
}

/** The picked thing, and what the drag under way would do. */
export function workingMarks(editor: Editor, drag: Drag | null): Mark[] {
  const { file, grid, tool, picked } = editor;
  if (!drag) return picked ? spotOn(file, grid, picked, 'selected') : [];
  if (drag.carried) {
    const to = landing(editor, drag, drag.carried);
    const from = pointOfThing(grid, thingAt(file, drag.carried)) ?? to;
    const label = grid.shape === 'none' ? to.join(', ') : labelAt(grid, to);
    return [
      ...spotOn(file, grid, drag.carried, 'selected'),
      { kind: 'path', style: 'advance', points: [from, to] },
      { kind: 'spot', style: 'selected', at: to, label },
    ];
  }
  if (tool.kind === 'paint' || tool.kind === 'erase') {
    return [
      {
        kind: 'tiles',
        style: tool.kind === 'paint' ? 'reach' : 'effect',
        tiles: brushed(grid, drag.points, tool.spread),
      },
    ];
  }
  return [
    { kind: 'path', style: 'advance', points: [cornerNear(grid, drag.points[0]), cornerNear(grid, endOf(drag))] },
  ];
}

/** While it is being lined up, the picture is shown whole on a table this many inches along its longer side. */
const EASEL = 50;

export const pixelsPerInch = ({ width, height }: MapPicture): number => Math.max(width, height) / EASEL;

export function lineUpScene(scene: Scene, picture: MapPicture, { pixels, fit }: ToolOf<'line-up'>): Scene {
  if (fit) return bare(scene, fit.grid, fit.frame, proofsOf(fit.grid));
  const inches = (pixel: Point) => shift([0, 0], pixel, 1 / pixelsPerInch(picture));
  const [width, height] = inches([picture.width, picture.height]);
  const grid: Grid = { shape: 'none', columns: Math.ceil(width), rows: Math.ceil(height), size: 1, labels: 'numbers' };
  const marks = pixels.flatMap((pixel): Mark[] =>
    pixel?.every(Number.isFinite)
      ? [
          { kind: 'spot', style: 'target', at: inches(pixel) },
          { kind: 'spot', style: 'selected', at: inches(pixel) },
        ]
      : [],
  );
  return bare(scene, grid, [0, 0, width, height], marks);
}

/** The picture under a grid, with nothing on it but marks. */
function bare(scene: Scene, grid: Grid, box: Fit['frame'], marks: Mark[]): Scene {
  const board: Scene['board'] = {
    grid,
    theme: 'interior',
    terrain: {},
    walls: [],
    doors: [],
    places: [],
    picture: { hash: '', box },
  };
  return { ...scene, board, tokens: [], fixtures: [], marks, openDoors: [] };
}

/** Tiles all over a grid, outlined and named, to be held against what is printed under them. */
function proofsOf(grid: Grid): Mark[] {
  if (grid.shape === 'none') return [];
  // The middle one is odd, so that both staggers of hexes are shown.
  const spread = (count: number) => [0, Math.min(count - 1, (count >> 1) | 1), count - 1];
  const tiles = spread(grid.rows).flatMap((row) =>
    spread(grid.columns).flatMap((column) => tileIn(grid, column, row) ?? []),
  );
  return [...new Set(tiles)].map((tile) => ({
    kind: 'tiles',
    style: 'reach',
    tiles: [tile],
    label: labelOf(grid, tile),
  }));
}
