import { useRef, useState } from 'react';
import type { Placement } from '../../campaign/pictures/index.ts';
import { centreOf, distance, samePoint, shift, tileAt, type Grid, type Point } from '../../geometry/index.ts';
import type { DragPhase } from '../map/gestures.ts';
import type { MapHit, MapViewProps } from '../map/map-view.tsx';
import { endingAt, endOf } from './entries.ts';
import { slid } from './placing.ts';
import type { Traced, Tracing } from './use-tracing.ts';

/** Lets the end of a line be dragged to another tile. */
export function useEndDragging(grid: Grid, { traced, put }: Tracing): Pick<MapViewProps, 'grabs' | 'onPaint'> {
  const held = useRef<{ index: number; was: Traced; at: Point }>(null);
  const nearest = (point: Point) =>
    traced
      .flatMap((was, index) => {
        const at = was.entry.isLeftOut ? undefined : endOf(was.entry, was);
        return at && distance(at, point) <= grid.size / 2 ? { index, was, at } : [];
      })
      .sort((a, b) => distance(a.at, point) - distance(b.at, point))[0];
  const onPaint = (point: Point, phase: DragPhase) => {
    if (phase === 'start') held.current = nearest(point) ?? null;
    if (!held.current) return;
    const { index, was, at } = held.current;
    const tile = tileAt(grid, point);
    if (phase === 'cancel') put(index, was.entry);
    else if (tile !== tileAt(grid, at)) {
      held.current = { index, was, at: centreOf(grid, tile) };
      put(index, endingAt(was.entry, was, held.current.at));
    }
  };
  return { grabs: ({ point }: MapHit) => nearest(point) !== undefined, onPaint };
}

/** Lets a picture be dragged about. It stays where it was let go until it has been read there. */
export function usePictureDragging(placement: Placement | undefined, onDropped: (placement: Placement) => void) {
  const [moved, setMoved] = useState<{ of: Placement; to: Placement }>();
  const shown = moved && moved.of === placement ? moved.to : placement;
  const held = useRef<{ from: Point; was: Placement }>(null);
  const onPaint = (point: Point, phase: DragPhase) => {
    if (phase === 'start' && shown) held.current = { from: point, was: shown };
    if (!held.current || !placement) return;
    const { from, was } = held.current;
    const to = phase === 'cancel' ? was : slid(was, shift(point, from, -1));
    setMoved({ of: placement, to });
    if (phase === 'end' && !samePoint(from, point)) onDropped(to);
  };
  return { shown, onPaint };
}
