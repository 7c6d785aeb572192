import { useRef, useState } from 'react';
import { boxAround, distance, samePoint, type Point } from '../../geometry/index.ts';
import { writePlace } from '../../kernel/index.ts';
import type { DragPhase } from '../map/gestures.ts';
import { MapView, type MapHit } from '../map/map-view.tsx';
import { idsIn, withValue } from './model/data.ts';
import { brushed, paint } from './model/terrain.ts';
import { fixtureNear, moveThing, pointOfThing, snapped, thingAt, THINGS } from './model/things.ts';
import type { ThingPath } from './model/things.ts';
import { addDoor, addWall, cornerNear, removeBarrier } from './model/walls.ts';
import { endOf, landing, lineUpScene, pixelsPerInch, withMistakes, workingMarks, type Drag } from './overlay.ts';
import { pictureUrlOf } from './picture-url.ts';
import { boxArea, deployAt, stampAt } from './placing.ts';
import { SELECT, useEditor, type Editor } from './use-editor.ts';

export function EditorMap() {
  const editor = useEditor();
  const { work, file, grid, tool, picked } = editor;
  const { picture } = work;
  const [shown, show] = useState<Drag | null>(null);
  // A piece that was picked or moved on the map is in view already, and a map must not shift under a finger.
  const [touched, setTouched] = useState<string>();
  const held = useRef<{ drag: Drag | null; under: ThingPath | null }>({ drag: null, under: null });

  const grabs = (hit: MapHit) => {
    const under = tool.kind === 'select' ? thingUnder(editor, hit) : null;
    setTouched((under ?? picked)?.join());
    held.current.under = editor.tab === 'forces' ? under : null;
    return held.current.under !== null;
  };
  const follow = (point: Point, phase: DragPhase) => {
    const { drag: before, under } = held.current;
    const carried = tool.kind === 'select' ? under : null;
    const drag: Drag =
      phase === 'start' || !before ? { points: [point], carried } : { carried, points: [...before.points, point] };
    held.current.drag = phase === 'end' || phase === 'cancel' ? null : drag;
    show(phase === 'move' || (phase === 'start' && !carried) ? drag : null);
    if (phase === 'end') finishDrag(editor, drag);
  };

  const base = withMistakes(editor);
  const marked = { ...base, marks: [...base.marks, ...workingMarks(editor, shown)] };
  const at = picked && picked.join() !== touched ? pointOfThing(grid, thingAt(file, picked)) : null;
  return (
    <MapView
      scene={tool.kind === 'line-up' && picture ? lineUpScene(base, picture, tool) : marked}
      pictureUrl={pictureUrlOf(work)}
      tool={['paint', 'erase', 'wall', 'door'].includes(tool.kind) ? 'paint' : tool.kind === 'area' ? 'box' : 'pan'}
      reveal={at && boxAround([at], Math.max(grid.columns, grid.rows) * grid.size * 0.3)}
      hint={hintOf(editor)}
      grabs={grabs}
      onPaint={follow}
      onBox={tool.kind === 'area' ? (_tokens, from, to) => boxArea(editor, tool, from, to) : undefined}
      onTap={(hit) => tap(editor, hit)}
    />
  );
}

function thingUnder({ file, grid }: Editor, { token, point }: MapHit): ThingPath | null {
  const index = token ? idsIn(file, ['units']).indexOf(token.unit ?? token.id) : -1;
  return index >= 0 ? ['units', index] : fixtureNear(file, grid, point);
}

function finishDrag(editor: Editor, drag: Drag): void {
  const { grid, tool, edit } = editor;
  const { carried, points } = drag;
  if (carried) {
    // A hand that shakes while it taps has moved nothing.
    if (distance(points[0], endOf(drag)) < Math.max(0.5, grid.size / 3)) return;
    edit((file) => moveThing(file, grid, carried, landing(editor, drag, carried)));
  } else if (tool.kind === 'paint' || tool.kind === 'erase') {
    edit((file) => paint(file, grid, tool.terrain, brushed(grid, points, tool.spread), tool.kind === 'erase'));
  } else {
    const [from, to] = [cornerNear(grid, points[0]), cornerNear(grid, endOf(drag))];
    if (!samePoint(from, to)) edit((file) => (tool.kind === 'door' ? addDoor : addWall)(file, from, to));
  }
}

function tap(editor: Editor, hit: MapHit): void {
  const { work, grid, tool, edit, setTool } = editor;
  const at = hit.adding ? hit.point : snapped(grid, hit.point);
  switch (tool.kind) {
    case 'select': {
      const thing = thingUnder(editor, hit);
      if (thing ?? editor.picked) editor.pick(thing);
      return;
    }
    case 'stamp':
      return stampAt(editor, tool, at);
    case 'point':
      edit((before) => withValue(before, tool.path, writePlace(grid, at)));
      return setTool(SELECT);
    case 'area':
      return boxArea(editor, tool, hit.point, hit.point);
    case 'deploy':
      return deployAt(editor, tool, at);
    case 'demolish':
      return edit((before) => removeBarrier(before, grid, hit.point));
    case 'line-up': {
      if (tool.fit) return;
      const scale = work.picture ? pixelsPerInch(work.picture) : 1;
      const pixel: Point = [Math.round(hit.point[0] * scale), Math.round(hit.point[1] * scale)];
      const pixels = tool.next === 0 ? ([pixel, tool.pixels[1]] as const) : ([tool.pixels[0], pixel] as const);
      return setTool({ ...tool, pixels, next: 1 });
    }
    default:
      // The Enter key taps without dragging.
      return finishDrag(editor, { points: [hit.point], carried: null });
  }
}

function hintOf({ file, tool, tab }: Editor): string | undefined {
  switch (tool.kind) {
    case 'select':
      return tab === 'forces' ? 'Tap a piece to edit it, or drag it' : undefined;
    case 'paint':
    case 'erase':
      return `Drag to ${tool.kind} ${tool.terrain}`;
    case 'wall':
    case 'door':
      return `Drag from one end of the ${tool.kind} to the other`;
    case 'demolish':
      return 'Tap a wall or a door to remove it';
    case 'stamp':
      return `Each tap adds ${tool.list === 'objectives' ? 'an' : 'a'} ${THINGS[tool.list].one}`;
    case 'point':
      return 'Tap the place';
    case 'area':
      return 'Drag a box over the area';
    case 'deploy':
      return `Tap where ${idsIn(file, ['units'])[tool.units[tool.turn] ?? 0] ?? 'it'} stands`;
    case 'line-up':
      return tool.fit ? undefined : `Tap mark ${tool.next + 1}`;
  }
}
