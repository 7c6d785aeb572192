import { extent, labelAt, shift, type Point } from '../../geometry/index.ts';
import { lookUp, SYMBOLS, type Mark, type Scene, type Token } from '../../kernel/index.ts';
import { fieldsOf, idsIn, textOf } from './model/data.ts';
import { brushed } from './model/terrain.ts';
import { pointOfThing, snapped, THING_LISTS, thingAt, type ThingPath } from './model/things.ts';
import { cornerNear } from './model/walls.ts';
import type { MapPicture } from './model/work.ts';
import type { Editor, Tool } from './use-editor.ts';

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
  return snapped(grid, [Math.max(0, Math.min(width, x)), Math.max(0, Math.min(height, y))]);
}

/** The checked scene, with the units that had to be left out of it, and a mark on whatever has a mistake. */
export function withMistakes({ file, scene, surroundings: { mistakes, tables } }: Editor): Scene {
  const { grid } = scene.board;
  const drawn = new Set(scene.tokens.map(({ id, unit }) => unit ?? id));
  const tokens: Token[] = [];
  const marks = mistakes.flatMap(({ path: [name, index] }): Mark[] => {
    const list = THING_LISTS.find((each) => each === name);
    const thing = list && typeof index === 'number' ? thingAt(file, [list, index]) : {};
    const [at, id] = [pointOfThing(grid, thing), textOf(thing.id)];
    if (!at) return [];
    if (list === 'units' && !drawn.has(id)) {
      const type = fieldsOf(lookUp(tables.types ?? {}, textOf(thing.type)));
      const symbol = SYMBOLS.find((each) => each === type.symbol) ?? 'infantry';
      tokens.push({ id, side: textOf(thing.side), symbol, at, size: scene.tokens[0]?.size ?? grid.size * 0.6 });
      drawn.add(id);
    }
    return [{ kind: 'spot', style: 'problem', at, ...(list === 'units' && { unit: id }) }];
  });
  return marks.length === 0
    ? scene
    : { ...scene, tokens: [...scene.tokens, ...tokens], marks: [...scene.marks, ...marks] };
}

/** The picked thing, and what the drag under way would do. */
export function workingMarks(editor: Editor, drag: Drag | null): Mark[] {
  const { file, grid, tool, picked } = editor;
  const spotOn = (path: ThingPath): Mark[] => {
    const at = pointOfThing(grid, thingAt(file, path));
    const unit = path[0] === 'units' ? idsIn(file, ['units'])[path[1]] : undefined;
    return at ? [{ kind: 'spot', style: 'selected', at, unit }] : [];
  };
  if (!drag) return picked ? spotOn(picked) : [];
  if (drag.carried) {
    const to = landing(editor, drag, drag.carried);
    const from = pointOfThing(grid, thingAt(file, drag.carried)) ?? to;
    const label = grid.shape === 'none' ? to.join(', ') : labelAt(grid, to);
    return [
      ...spotOn(drag.carried),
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
  return [{ kind: 'path', style: 'sight', points: [cornerNear(grid, drag.points[0]), cornerNear(grid, endOf(drag))] }];
}

/** While it is being lined up, the picture is shown whole on a table this many inches along its longer side. */
const EASEL = 50;

export const pixelsPerInch = ({ width, height }: MapPicture): number => Math.max(width, height) / EASEL;

export function lineUpScene(scene: Scene, picture: MapPicture, { pixels }: Extract<Tool, { kind: 'line-up' }>): Scene {
  const inches = (pixel: Point) => shift([0, 0], pixel, 1 / pixelsPerInch(picture));
  const [width, height] = inches([picture.width, picture.height]);
  const board: Scene['board'] = {
    grid: { shape: 'none', columns: Math.ceil(width), rows: Math.ceil(height), size: 1, labels: 'numbers' },
    theme: 'interior',
    terrain: {},
    walls: [],
    doors: [],
    places: [],
    picture: { hash: '', box: [0, 0, width, height] },
  };
  const marks = pixels.flatMap((pixel, index): Mark[] =>
    pixel?.every(Number.isFinite)
      ? [{ kind: 'spot', style: 'target', at: inches(pixel), label: `Mark ${index + 1}` }]
      : [],
  );
  return { ...scene, board, tokens: [], fixtures: [], marks, openDoors: [] };
}
