import { CircleCheck, OctagonAlert, X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { IconButton } from './button.tsx';
import { topLayer } from './layer.ts';
import { Store, useStore } from './store.ts';

interface Toast {
  text: string;
  tone: 'good' | 'bad';
}

const SHOWN_FOR = { good: 4000, bad: 12_000 };
const HAS_POPOVERS = 'togglePopover' in HTMLElement.prototype;
const shown = new Store<Toast | null>(null);

/** Says briefly that something was done, or that it failed. */
export function toast(text: string, tone: Toast['tone'] = 'good'): void {
  shown.set({ text, tone });
}

export function Toasts() {
  const current = useStore(shown);
  const tray = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!current) return;
    if (HAS_POPOVERS) {
      // Opening it anew lifts it over any dialog.
      tray.current?.togglePopover(false);
      tray.current?.togglePopover(true);
    }
    const timer = setTimeout(() => shown.set(null), SHOWN_FOR[current.tone]);
    return () => clearTimeout(timer);
  }, [current]);
  const toasts = (
    <div ref={tray} className="toasts" popover={HAS_POPOVERS ? 'manual' : undefined} role="status">
      {current && (
        <div className={`toast night row ${current.tone}`}>
          {current.tone === 'good' ? <CircleCheck /> : <OctagonAlert />}
          <span className="grow">{current.text}</span>
          <IconButton icon={X} label="Dismiss" onClick={() => shown.set(null)} />
        </div>
      )}
    </div>
  );
  // A failure leaves its dialog open, and without popovers nothing outside that can be seen.
  return !HAS_POPOVERS && current?.tone === 'bad' ? createPortal(toasts, topLayer()) : toasts;
}
