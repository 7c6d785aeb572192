import { clamp } from '../../geometry/clamp.ts';
import { distance, type Point } from '../../geometry/index.ts';
import type { Camera } from './camera.ts';

/** Pixels that a pointer may wander and still have tapped. */
const WOBBLE = 8;
const WHEEL_PIXELS_TO_DOUBLE = 320;
const WHEEL_LINE = 30;

export type DragPhase = 'start' | 'move' | 'end' | 'cancel';

/** What a pointer or key did, in pixels from the map's corner. */
export interface Gestures {
  /** Whether this press starts a drag of the screen's own, and so does not pan. */
  claims(event: PointerEvent): boolean;
  drag(phase: DragPhase, from: Point, to: Point): void;
  tap(pixel: Point, event: PointerEvent | KeyboardEvent): void;
  hover(pixel: Point | null): void;
}

interface Press {
  from: Point;
  claimed: boolean;
  wandered: boolean;
  /** It came while a menu or a note was open, and only closes that. */
  dismissing: boolean;
}

/** Listens until the signal is aborted. */
export function watchGestures(camera: Camera, gestures: Gestures, signal: AbortSignal): void {
  const element = camera.leaflet.getContainer();
  const options = { signal, capture: true, passive: false };
  let press: Press | null = null;

  const release = (phase: 'end' | 'cancel', event: PointerEvent) => {
    if (!press) return;
    const { from, claimed, wandered, dismissing } = press;
    press = null;
    if (claimed) {
      camera.leaflet.dragging.enable();
      gestures.drag(phase, from, camera.pixelOf(event));
    }
    if (phase === 'end' && !wandered && !dismissing) gestures.tap(from, event);
  };

  const begin = (event: PointerEvent) => {
    // Leaflet moves the focus here by script, which a browser takes for a sign that the keyboard is in use.
    element.toggleAttribute('data-pointed', true);
    // A second finger makes it a pinch.
    release('cancel', event);
    if (!event.isPrimary || event.button !== 0) return;
    const dismissing = document.querySelector('.floating') !== null;
    press = {
      from: camera.pixelOf(event),
      claimed: !dismissing && gestures.claims(event),
      wandered: false,
      dismissing,
    };
    if (!press.claimed) return;
    camera.leaflet.dragging.disable();
    element.setPointerCapture(event.pointerId);
    gestures.drag('start', press.from, press.from);
  };

  const move = (event: PointerEvent) => {
    const pixel = camera.pixelOf(event);
    if (press && distance(press.from, pixel) > WOBBLE) press.wandered = true;
    if (press?.claimed) gestures.drag('move', press.from, pixel);
    if (event.pointerType === 'mouse') gestures.hover(pixel);
  };

  const wheel = (event: WheelEvent) => {
    event.preventDefault();
    // A pinch on a touchpad arrives as small turns of the wheel with Ctrl held.
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : WHEEL_LINE) * (event.ctrlKey ? 4 : 1);
    camera.zoomBy(clamp(-pixels / WHEEL_PIXELS_TO_DOUBLE, -1, 1), camera.pixelOf(event));
  };

  const key = (event: KeyboardEvent) => {
    if (event.key !== 'Shift') element.removeAttribute('data-pointed');
    if (event.key === 'Enter') gestures.tap(camera.middle, event);
    else if (event.key === 'Home') camera.fit(camera.whole, true);
  };

  element.addEventListener('pointerdown', begin, options);
  element.addEventListener('pointermove', move, options);
  element.addEventListener('pointerleave', () => gestures.hover(null), { signal });
  element.addEventListener('blur', () => element.removeAttribute('data-pointed'), { signal });
  element.addEventListener('wheel', wheel, options);
  element.addEventListener('keydown', key, options);
  window.addEventListener('pointerup', (event) => release('end', event), options);
  window.addEventListener('pointercancel', (event) => release('cancel', event), options);
}
