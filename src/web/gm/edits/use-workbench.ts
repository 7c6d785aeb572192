import { useMemo, useRef, useState } from 'react';
import { crossings, distance, labelAt, onMap, tileAt, type Point, type Tile } from '../../../geometry/index.ts';
import { tilesBetween } from '../../../kernel/blocks.ts';
import { isRefusal, type Mark, type Refusal, type Scene } from '../../../kernel/index.ts';
import { metaCampaign, type Campaign, type Edit, type Structure } from '../../../rulesets/meta-campaign/index.ts';
import { toggled } from '../../campaign/fields.tsx';
import type { MapHit, MapViewProps } from '../../map/map-view.tsx';
import { areaIn, tilesIn, withTiles } from './areas.ts';
import { placeIn, revising } from './blanks.ts';
import { lacking, tryOut } from './trial.ts';

export type EditOf<Type extends Edit['type']> = Extract<Edit, { type: Type }>;

/** An edit in the making, shared by the map that previews it and the form that spells it out. */
export interface Workbench {
  view: Campaign;
  edit: Edit | null;
  setEdit: (edit: Edit | null) => void;
  refusal: Refusal | null;
  map: Pick<MapViewProps, 'scene' | 'tool' | 'hint' | 'onTap' | 'onPaint' | 'onBox'>;
}

export const moving = (unit: string): Edit => ({ type: 'move-unit', unit, to: '' });
export const rebuilding = ({ at: [x, y], ...structure }: Structure): Edit => ({
  type: 'place-structure',
  structure: { hidden: false, ...structure, at: [x, y] },
});

export function useWorkbench(view: Campaign, opened: Edit | null = null): Workbench {
  const [edit, setEdit] = useState(opened);
  const stroke = useRef<{ at: Point; rubs: boolean }>(null);
  const tried = useMemo(() => edit && tryOut(view, standIn(edit)), [view, edit]);
  const scene = useMemo(() => {
    const previewed = tried && !isRefusal(tried) && edit?.type !== 'add-effect' && edit?.type !== 'remove-unit';
    // Drawing the ground again at each tile of a stroke would hold the brush up.
    const painting = edit?.type === 'change-map' && areaIn(edit) !== undefined;
    const drawn = metaCampaign.scene(previewed && !painting ? tried : view);
    return edit ? { ...drawn, marks: [...drawn.marks, ...marksOf(drawn, edit)] } : drawn;
  }, [view, edit, tried]);

  const { grid } = view.board;
  const area = areaIn(edit);
  const cover = (tiles: Tile[], on: boolean) => setEdit((last) => last && withTiles(grid, last, tiles, on));
  const covers = (point: Point) => tilesIn(grid, area).includes(tileAt(grid, point));
  const paint: MapViewProps['onPaint'] = (point, phase) => {
    if (phase !== 'move') stroke.current = null;
    if (!onMap(grid, point) || phase === 'end' || phase === 'cancel') return;
    // A stroke that starts on a painted tile rubs out.
    const { at, rubs } = stroke.current ?? { at: point, rubs: covers(point) };
    stroke.current = { at: point, rubs };
    cover([...crossings(grid, at, point).map(({ tile }) => tile), tileAt(grid, point)], !rubs);
  };
  // Zones and waves are large and square, and terrain and effects any shape.
  const boxed = area !== undefined && (edit?.type === 'add-wave' || edit?.type === 'set-zone');
  const tap = (hit: MapHit) => {
    if (boxed) cover([tileAt(grid, hit.point)], !covers(hit.point));
    else setEdit(edit ? tapped(view, edit, hit) : picked(view, hit));
  };
  return {
    ...{ view, edit, setEdit },
    refusal: tried && isRefusal(tried) ? tried : null,
    map: {
      scene,
      tool: boxed ? 'box' : area ? 'paint' : 'pan',
      hint: edit ? lacking(edit) : 'Tap a unit or a structure to change it',
      onTap: tap,
      onBox: boxed ? (_tokens, from, to) => cover(tilesBetween(grid, from, to), true) : undefined,
      onPaint: paint,
    },
  };
}

/** A new unit or objective is drawn as soon as it has a place, before it has a name. */
function standIn(edit: Edit): Edit {
  if (edit.type === 'set-objective' && !edit.objective.name)
    return {
      ...edit,
      objective: { ...edit.objective, id: edit.objective.id || 'new objective', name: 'New objective' },
    };
  return edit.type === 'add-unit' && !edit.unit.id.trim() ? { ...edit, unit: { ...edit.unit, id: 'NEW UNIT' } } : edit;
}

function picked(view: Campaign, { token, point }: MapHit): Edit | null {
  if (token) return moving(token.id);
  const { grid } = view.board;
  const near = Object.values(view.structures).filter(({ at }) => tileAt(grid, at) === tileAt(grid, point));
  const [nearest] = near.sort((a, b) => distance(a.at, point) - distance(b.at, point));
  if (nearest) return rebuilding(nearest);
  const objective = view.objectives?.find(({ at }) => tileAt(grid, at) === tileAt(grid, point));
  return objective ? revising(view, objective) : null;
}

function tapped(view: Campaign, edit: Edit, { point, token }: MapHit): Edit {
  const at = labelAt(view.board.grid, point);
  switch (edit.type) {
    case 'add-unit':
      return { ...edit, unit: { ...edit.unit, at } };
    case 'move-unit':
      return { ...edit, to: at };
    case 'place-structure':
      return { ...edit, structure: { ...edit.structure, at } };
    case 'set-objective':
      return { ...edit, objective: { ...edit.objective, at } };
    case 'change-map': {
      const [name] = placeIn(edit) ?? [];
      return name === undefined ? edit : { ...edit, places: { ...edit.places, [name]: at } };
    }
    case 'set-bombardment':
      return { ...edit, tile: at };
    case 'add-effect': {
      const { units } = edit.effect;
      if (!units || !token) return edit;
      return { ...edit, effect: { ...edit.effect, units: toggled(units, token.id, !units.includes(token.id)) } };
    }
    default:
      return edit;
  }
}

function marksOf({ tokens, board }: Scene, edit: Edit): Mark[] {
  const ring = ({ id: unit, at }: { id: string; at: Point }): Mark => ({ kind: 'spot', style: 'selected', unit, at });
  const tiles = tilesIn(board.grid, areaIn(edit));
  const style = edit.type === 'add-effect' ? 'effect' : 'reach';
  const label = edit.type === 'add-effect' ? edit.effect.label : undefined;
  const id = edit.type === 'add-unit' ? edit.unit.id : 'unit' in edit ? edit.unit : null;
  const units = edit.type === 'add-effect' ? (edit.effect.units ?? []) : [id];
  const rings = tokens.filter((token) => units.includes(token.id)).map(ring);
  return tiles.length > 0 ? [{ kind: 'tiles', style, tiles, label }, ...rings] : rings;
}
