import { useRef, useState, type CSSProperties, type PointerEvent, type ReactNode } from 'react';
import { clamp } from '../../geometry/clamp.ts';
import './map-screen.css';

/** The shares of a phone's screen at which the sheet rests. */
const RESTS = { low: 0.16, half: 0.54, high: 0.88 };
const DRAG_STARTS = 6;

const nearestRest = (share: number) =>
  Object.values(RESTS).reduce((best, rest) => (Math.abs(rest - share) < Math.abs(best - share) ? rest : best));

interface MapScreenProps {
  /** The screen's name, for the browser's tab and for screen readers. */
  title: string;
  map: ReactNode;
  /** A broader panel on a desktop. */
  wide?: boolean;
  /** The panel. End it with a `<div className="actions">` to keep buttons in view. */
  children: ReactNode;
}

/** A map that fills the screen, with a panel beside it on a desktop and a sheet below it on a phone. */
export function MapScreen({ title, map, wide, children }: MapScreenProps) {
  const screen = useRef<HTMLDivElement>(null);
  const grip = useRef({ from: 0, dragged: false });
  const [share, setShare] = useState(RESTS.half);

  const press = (event: PointerEvent) => {
    event.currentTarget.setPointerCapture(event.pointerId);
    grip.current = { from: event.clientY, dragged: false };
  };
  const drag = (event: PointerEvent) => {
    if (!screen.current || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    grip.current.dragged ||= Math.abs(event.clientY - grip.current.from) > DRAG_STARTS;
    const { bottom, height } = screen.current.getBoundingClientRect();
    if (grip.current.dragged) setShare(clamp((bottom - event.clientY) / height, RESTS.low, RESTS.high));
  };
  const toggle = () => {
    if (!grip.current.dragged) setShare(share === RESTS.half ? RESTS.high : RESTS.half);
    grip.current.dragged = false;
  };

  return (
    <div ref={screen} className={wide ? 'map-screen wide' : 'map-screen'} style={{ '--sheet': share } as CSSProperties}>
      <title>{`${title} · Sandtable`}</title>
      <h1 className="unseen">{title}</h1>
      <div className="sheet">
        <button
          type="button"
          className="sheet-grip phone-only"
          aria-label={share === RESTS.high ? 'Show more of the map' : 'Show more of the panel'}
          onPointerDown={press}
          onPointerMove={drag}
          onLostPointerCapture={() => setShare(nearestRest)}
          onClick={toggle}
        />
        <section ref={keepFocus} className="panel stack" aria-label={title} tabIndex={0}>
          {children}
        </section>
      </div>
      {map}
    </div>
  );
}

/** A button often goes away once it is pressed. The focus then stays in the panel, and not at the top of the page. */
function keepFocus(panel: HTMLElement): () => void {
  let focused: Element | null = null;
  const note = () => (focused = document.activeElement);
  const changes = new MutationObserver(() => {
    if (focused?.isConnected === false && document.activeElement === document.body)
      panel.focus({ preventScroll: true });
  });
  panel.addEventListener('focusin', note);
  changes.observe(panel, { childList: true, subtree: true });
  return () => {
    panel.removeEventListener('focusin', note);
    changes.disconnect();
  };
}
