import { useMemo, useRef, useState } from 'react';
import {
  crossings,
  distance,
  labelAt,
  labelOf,
  onMap,
  tileAt,
  tileNamed,
  type Point,
} from '../../../geometry/index.ts';
import { isRefusal, type Mark, type Refusal, type Scene } from '../../../kernel/index.ts';
import { metaCampaign, type Campaign, type Edit, type Structure } from '../../../rulesets/meta-campaign/index.ts';
import type { MapHit, MapViewProps } from '../../map/map-view.tsx';
import { toggled } from '../fields.tsx';
import { lacking, tryOut } from './trial.ts';

export type EditOf<Type extends Edit['type']> = Extract<Edit, { type: Type }>;

/** An edit in the making, shared by the map that previews it and the form that spells it out. */
export interface Workbench {
  view: Campaign;
  edit: Edit | null;
  setEdit: (edit: Edit | null) => void;
  refusal: Refusal | null;
  map: Pick<MapViewProps, 'scene' | 'tool' | 'hint' | 'onTap' | 'onPaint'>;
}

export const moving = (unit: string): Edit => ({ type: 'move-unit', unit, to: '' });
export const rebuilding = ({ at: [x, y], ...structure }: Structure): Edit => ({
  type: 'place-structure',
  structure: { hidden: false, ...structure, at: [x, y] },
});

export function useWorkbench(view: Campaign): Workbench {
  const [edit, setEdit] = useState<Edit | null>(null);
  const stroke = useRef<{ at: Point; rubs: boolean }>(null);
  const tried = useMemo(() => edit && tryOut(view, standIn(edit)), [view, edit]);
  const scene = useMemo(() => {
    const previewed = tried && !isRefusal(tried) && edit?.type !== 'add-effect' && edit?.type !== 'remove-unit';
    const drawn = metaCampaign.scene(previewed ? tried : view);
    return edit ? { ...drawn, marks: [...drawn.marks, ...marksOf(drawn, edit)] } : drawn;
  }, [view, edit, tried]);

  const { grid } = view.board;
  const painted = edit?.type === 'add-effect' ? edit.effect.area : undefined;
  const paint: MapViewProps['onPaint'] = (point, phase) => {
    if (phase !== 'move') stroke.current = null;
    if (!onMap(grid, point) || phase === 'end' || phase === 'cancel') return;
    const here = labelAt(grid, point);
    // A stroke that starts on a painted tile rubs out.
    const { at, rubs } = stroke.current ?? { at: point, rubs: !!painted?.includes(here) };
    stroke.current = { at: point, rubs };
    const tiles = [...crossings(grid, at, point).map(({ tile }) => labelOf(grid, tile)), here];
    setEdit((last) => {
      if (last?.type !== 'add-effect' || !last.effect.area) return last;
      const area = tiles.reduce((kept, tile) => toggled(kept, tile, !rubs), last.effect.area);
      return area.length === last.effect.area.length ? last : { ...last, effect: { ...last.effect, area } };
    });
  };
  return {
    ...{ view, edit, setEdit },
    refusal: tried && isRefusal(tried) ? tried : null,
    map: {
      scene,
      tool: painted ? 'paint' : 'pan',
      hint: edit ? lacking(edit) : 'Tap a unit or a structure to change it',
      onTap: (hit) => setEdit(edit ? tapped(view, edit, hit) : picked(view, hit)),
      onPaint: paint,
    },
  };
}

/** A new unit is drawn as soon as it has a place, before it has a callsign. */
function standIn(edit: Edit): Edit {
  return edit.type === 'add-unit' && !edit.unit.id.trim() ? { ...edit, unit: { ...edit.unit, id: 'NEW UNIT' } } : edit;
}

function picked(view: Campaign, { token, point }: MapHit): Edit | null {
  if (token) return moving(token.id);
  const { grid } = view.board;
  const near = Object.values(view.structures).filter(({ at }) => tileAt(grid, at) === tileAt(grid, point));
  const [nearest] = near.sort((a, b) => distance(a.at, point) - distance(b.at, point));
  return nearest ? rebuilding(nearest) : null;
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
  if (edit.type !== 'add-effect') {
    const id = edit.type === 'add-unit' ? edit.unit.id : 'unit' in edit ? edit.unit : null;
    return tokens.filter((token) => token.id === id).map(ring);
  }
  const { area = [], units = [], label } = edit.effect;
  const tiles = area.flatMap((tile) => (typeof tile === 'string' ? (tileNamed(board.grid, tile) ?? []) : []));
  const rings = tokens.filter(({ id }) => units.includes(id)).map(ring);
  return tiles.length > 0 ? [{ kind: 'tiles', style: 'effect', tiles, label }, ...rings] : rings;
}
