import { createContext, use, useMemo, useState } from 'react';
import { useNavigate, useParams } from 'react-router';
import type { Point } from '../../geometry/index.ts';
import { must, sameJson, type DataPath } from '../../kernel/index.ts';
import { useParam } from '../ui/use-param.ts';
import type { Surroundings } from './forms/context.ts';
import { check, type Mistake } from './model/check.ts';
import { tidy, valueAt, withValue, type Fields, type ScenarioData } from './model/data.ts';
import { gameOf } from './model/games.ts';
import { begin, record, redo, undo } from './model/history.ts';
import type { Fit } from './model/line-up.ts';
import { followRename } from './model/references.ts';
import { overlaid } from './model/tables.ts';
import { THING_LISTS, type ThingList, type ThingPath } from './model/things.ts';
import type { Work } from './model/work.ts';
import { useShelving } from './use-shelving.ts';

/** What a tap or a drag on the map does. */
export type Tool =
  | { kind: 'select' | 'wall' | 'door' | 'demolish' }
  | { kind: 'paint' | 'erase'; terrain: string; spread: number }
  /** Each tap adds one more like `template`. */
  | { kind: 'stamp'; list: ThingList; template: Fields }
  /** The next tap fills in the place at a path. */
  | { kind: 'point'; path: DataPath }
  /** The next drag adds a block to the area at a path, or takes the place of a `fresh` one's first tile. */
  | { kind: 'area'; path: DataPath; fresh: boolean }
  /** Each tap places the next of some units, by their places in the file's list. */
  | { kind: 'deploy'; units: readonly number[]; turn: number }
  /** Taps mark two pixels of the picture, in turn. Then the map shows the `fit` that they gave. */
  | { kind: 'line-up'; pixels: readonly [Point | null, Point | null]; next: 0 | 1; fit?: Fit };

export type ToolOf<Kind extends Tool['kind']> = Extract<Tool, { kind: Kind }>;

export const SELECT: Tool = { kind: 'select' };

export type Editor = ReturnType<typeof useEditing>;
export const EditorContext = createContext<Editor | null>(null);

export function useEditor(): Editor {
  return must(use(EditorContext), 'an editor around this panel');
}

export function useEditing(id: string, opened: Work) {
  const [history, setHistory] = useState(() => begin(opened));
  const work = history.present;
  const { file } = work;
  const game = gameOf(file);
  const { scene, mistakes, warnings } = useChecked(work);
  const tables = useMemo(() => overlaid(game.bundled, file), [game, file]);
  const whereabouts = useWhereabouts(id, file);
  const { grid } = scene.board;

  const edit = (change: (file: ScenarioData) => ScenarioData, hand?: object) =>
    setHistory((before) => {
      const next = tidy(change(before.present.file));
      return sameJson(next, before.present.file) ? before : record(before, { ...before.present, file: next }, hand);
    });
  const point = (path: DataPath) => whereabouts.setTool({ kind: 'point', path });
  const box = (path: DataPath, fresh = false) => whereabouts.setTool({ kind: 'area', path, fresh });
  const surroundings: Surroundings = { grid, lists: file, tables, mistakes, sides: scene.sides, point, box };
  return {
    ...whereabouts,
    work,
    file,
    game,
    scene,
    grid,
    surroundings,
    warnings,
    kept: useShelving(id, work, (adopted) => setHistory((before) => record(before, adopted))),
    edit,
    /** A change made in a form. What is typed into one box is one step to undo. */
    set: (path: DataPath, value: unknown) => {
      const hand = document.activeElement?.closest('textarea, input:not([type=checkbox], [type=radio])') ?? undefined;
      edit((before) => followRename(before, withValue(before, path, value)), hand);
    },
    replace: (next: Work) => setHistory((before) => record(before, { ...next, file: tidy(next.file) })),
    undo: history.past.length > 0 ? () => setHistory(undo) : undefined,
    redo: history.future.length > 0 ? () => setHistory(redo) : undefined,
  };
}

function useChecked({ file, picture }: Work) {
  return useMemo(() => {
    const { mistakes, ...rest } = check(file);
    const lacking: Mistake = {
      path: ['map', 'image'],
      message: `Choose the picture “${file.map.image ?? ''}”, or remove it.`,
    };
    return { ...rest, mistakes: file.map.image !== undefined && !picture ? [lacking, ...mistakes] : mistakes };
  }, [file, picture]);
}

/** The tab and the thing being edited are in the URL. A tool lasts until either changes. */
function useWhereabouts(id: string, file: ScenarioData) {
  const navigate = useNavigate();
  const { tab = 'scenario' } = useParams();
  const [thing] = useParam('thing');
  const here = `${tab} ${thing ?? ''}`;
  const [held, hold] = useState({ tool: SELECT, where: here });
  if (held.where !== here) hold({ tool: SELECT, where: here });

  const [name, index] = thing?.split('.') ?? [];
  const list = THING_LISTS.find((each) => each === name);
  const path: ThingPath | undefined = list && [list, Number(index)];
  const href = (to: string, query: Record<string, string> = {}) =>
    `/editor/${id}/${to}?${new URLSearchParams(query).toString()}`.replace(/\?$/, '');
  return {
    tab,
    href,
    tool: held.tool,
    setTool: (tool: Tool) => hold({ tool, where: here }),
    picked: path && valueAt(file, path) !== undefined ? path : null,
    pick: (to: ThingPath | null) => void navigate(href('forces', to ? { thing: to.join('.') } : {}), { replace: true }),
  };
}
