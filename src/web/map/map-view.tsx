import { Maximize, Minus, Plus } from 'lucide-react';
import { use, useEffect, useEffectEvent, useId, useRef, useState, type ReactNode } from 'react';
import { boxAround, onMap, roundPoint, type Box, type Grid, type Point } from '../../geometry/index.ts';
import type { Scene, Token } from '../../kernel/index.ts';
import { placeInWords } from '../../kernel/phrases.ts';
import { layoutTokens, tokenAt } from '../../render/index.ts';
import { IconButton } from '../ui/button.tsx';
import { Camera } from './camera.ts';
import { watchGestures, type DragPhase } from './gestures.ts';
import { MapKey } from './map-key.tsx';
import './map.css';
import { mapFont, SceneLayer } from './scene-layer.ts';

/** A place on the map that was tapped or is under the pointer. */
export interface MapHit {
  point: Point;
  token: Token | null;
  /** Shift, Ctrl or Command was held. */
  adding: boolean;
}

export interface MapViewProps {
  scene: Scene;
  /** Names the map for a screen reader. */
  label?: string;
  /** The address of the board's picture, or of a token's art. */
  pictureUrl?: (hash: string) => string;
  /** The inches to show at first, and to bring into view whenever they change. By default, the whole map. */
  focus?: Box | null;
  /** Inches to bring into view for now, such as a picked unit's. The map stays where it is once this is null again. */
  reveal?: Box | null;
  /** What a drag does. Shift makes it a box whenever there is an `onBox`, and two fingers always pan. */
  tool?: 'pan' | 'box' | 'paint';
  /** Whether a press here picks something up. The drag then goes to `onPaint`, and does not pan. */
  grabs?: (hit: MapHit) => boolean;
  onTap?: (hit: MapHit) => void;
  onHover?: (hit: MapHit | null) => void;
  /** With where the drag began and ended. */
  onBox?: (tokens: Token[], from: Point, to: Point) => void;
  onPaint?: (point: Point, phase: DragPhase) => void;
  /** Laid on the map and moved with it, an inch to the CSS pixel. `--pixel` is then one of the screen's. */
  overlay?: ReactNode;
  /** A line over the map that says what a tap will do. */
  hint?: ReactNode;
  /** More `IconButton`s, above those that zoom. */
  tools?: ReactNode;
  /** Laid along the foot of the map, as a timeline is. */
  children?: ReactNode;
}

/** Pixels by which a tap may miss a token. */
const FINGER = 8;

export function MapView(props: MapViewProps) {
  const { scene, label = 'Map', pictureUrl, focus, reveal, tool = 'pan', overlay, hint, tools, children } = props;
  use(mapFont);
  const help = useId();
  const canvas = useRef<HTMLCanvasElement>(null);
  const laid = useRef<HTMLDivElement>(null);
  const foot = useRef<HTMLDivElement>(null);
  const live = useRef<{ camera: Camera; layer: SceneLayer }>(null);
  const [band, setBand] = useState<Box | null>(null);
  const [readout, setReadout] = useState('');

  const hitAt = (camera: Camera, pixel: Point, adding = false): MapHit | null => {
    const point = roundPoint(camera.pointAt(pixel));
    const token = tokenAt(scene, point, FINGER / camera.viewport.scale);
    return onMap(scene.board.grid, point) ? { point, token, adding } : null;
  };
  const claims = useEffectEvent((camera: Camera, event: PointerEvent) => {
    const hit = props.grabs && hitAt(camera, camera.pixelOf(event));
    return tool !== 'pan' || (event.shiftKey && !!props.onBox) || (!!hit && !!props.grabs?.(hit));
  });
  const tap = useEffectEvent((camera: Camera, pixel: Point, keys: PointerEvent | KeyboardEvent) => {
    const hit = hitAt(camera, pixel, keys.shiftKey || keys.ctrlKey || keys.metaKey);
    if (hit) props.onTap?.(hit);
  });
  const hover = useEffectEvent((camera: Camera, pixel: Point | null) => {
    const hit = pixel && hitAt(camera, pixel);
    setReadout(hit ? [placeInWords(scene.board.grid, hit.point), hit.token?.id].filter(Boolean).join(' · ') : '');
    props.onHover?.(hit);
  });
  const drag = useEffectEvent((camera: Camera, phase: DragPhase, from: Point, to: Point) => {
    const paints = tool === 'paint' || (tool === 'pan' && !!props.grabs);
    if (paints) props.onPaint?.(roundPoint(camera.pointAt(to)), phase);
    else setBand(phase === 'move' ? boxAround([from, to]) : null);
    if (paints || phase !== 'end' || Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]) <= FINGER) return;
    const ends = [camera.pointAt(from), camera.pointAt(to)] as const;
    props.onBox?.(tokensIn(scene, boxAround(ends)), ...ends);
  });
  const fit = useEffectEvent((camera: Camera) => camera.fit(reveal ?? focus ?? camera.whole));

  // Compared by value, so that a fresh copy of the same position leaves the map where its reader put it.
  const gridKey = JSON.stringify(scene.board.grid);

  useEffect(() => {
    const element = canvas.current?.parentElement;
    const buttons = foot.current;
    if (!canvas.current || !element || !buttons) return;
    const camera = new Camera(element, JSON.parse(gridKey) as Grid, coveredBy(buttons, element));
    const layer = new SceneLayer(canvas.current, camera, ({ scale, origin: [x, y] }) => {
      laid.current?.style.setProperty('transform', `scale(${scale}) translate(${-x}px, ${-y}px)`);
      laid.current?.style.setProperty('--pixel', `${1 / scale}px`);
    });
    const watching = new AbortController();
    const resizes = new ResizeObserver(() => {
      camera.resize(coveredBy(buttons, element));
      layer.paint();
    });
    watchGestures(
      camera,
      {
        claims: (event) => claims(camera, event),
        tap: (pixel, event) => tap(camera, pixel, event),
        hover: (pixel) => hover(camera, pixel),
        drag: (phase, from, to) => drag(camera, phase, from, to),
      },
      watching.signal,
    );
    resizes.observe(element);
    resizes.observe(buttons);
    fit(camera);
    live.current = { camera, layer };
    return () => {
      watching.abort();
      resizes.disconnect();
      layer.remove();
      camera.remove();
    };
  }, [gridKey]);

  // Some callers make `pictureUrl` afresh at each render, which is no reason to paint again.
  const ground = scene.board.picture && pictureUrl?.(scene.board.picture.hash);
  const show = useEffectEvent(() => live.current?.layer.show(scene, pictureUrl));
  useEffect(() => show(), [scene, ground]);
  useWhenMoved(focus, (box) => live.current?.camera.reveal(box));
  useWhenMoved(reveal, (box) => live.current?.camera.reveal(box));

  return (
    <div className="map-view" data-tool={tool}>
      <div className="map-surface" role="application" aria-label={label} aria-describedby={help} tabIndex={0}>
        <canvas ref={canvas} />
      </div>
      <div className="map-overlay" aria-hidden>
        <div ref={laid}>{overlay}</div>
      </div>
      <p id={help} hidden>
        Arrow keys move the map, plus and minus zoom, Home shows all of it, and Enter taps its middle. The panel beside
        it offers everything that the map does.
      </p>
      {band && (
        <div
          className="map-band"
          style={{ left: band[0], top: band[1], width: band[2] - band[0], height: band[3] - band[1] }}
        />
      )}
      {hint && <p className="map-hint night">{hint}</p>}
      <div ref={foot} className="map-foot">
        <div className="row spread bottom">
          <p className="map-readout night" aria-hidden>
            {readout}
          </p>
          <div className="map-tools night">
            {tools}
            <MapKey scene={scene} />
            <IconButton
              icon={Plus}
              label="Zoom in"
              className="desktop-only"
              onClick={() => live.current?.camera.zoomBy(0.7)}
            />
            <IconButton
              icon={Minus}
              label="Zoom out"
              className="desktop-only"
              onClick={() => live.current?.camera.zoomBy(-0.7)}
            />
            <IconButton
              icon={Maximize}
              label="Show the whole map"
              onClick={() => live.current?.camera.fit(live.current.camera.whole, true)}
            />
          </div>
        </div>
        {children}
      </div>
    </div>
  );
}

/** How far in from the map's right and bottom edges its buttons and timeline reach. A column of buttons counts against the right. */
function coveredBy(foot: HTMLElement, map: HTMLElement): Point {
  const { right, bottom } = map.getBoundingClientRect();
  const boxes = [...foot.querySelectorAll(':scope > :not(:first-child), .map-tools')].map((part) =>
    part.getBoundingClientRect(),
  );
  const reach = (lengths: number[]) => Math.round(Math.max(0, ...lengths));
  return [
    reach(boxes.flatMap((box) => (box.height > box.width ? right - box.left : []))),
    reach(boxes.flatMap((box) => (box.height > box.width || box.height === 0 ? [] : bottom - box.top))),
  ];
}

function useWhenMoved(box: Box | null | undefined, act: (box: Box) => void): void {
  const moved = useEffectEvent(() => {
    if (box) act(box);
  });
  const key = box?.join();
  useEffect(() => moved(), [key]);
}

function tokensIn(scene: Scene, [left, top, right, bottom]: Box): Token[] {
  const inside = layoutTokens(scene).filter(({ at: [x, y] }) => x >= left && x <= right && y >= top && y <= bottom);
  return inside.map(({ token }) => token);
}
