import { CircleCheck, OctagonAlert, X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { IconButton } from './button.tsx';
import { Store, useStore } from './store.ts';

interface Toast {
  text: string;
  tone: 'good' | 'bad';
}

const SHOWN_FOR = { good: 4000, bad: 12_000 };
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
    // Opening it anew lifts it over any dialog.
    tray.current?.togglePopover(false);
    tray.current?.togglePopover(true);
    const timer = setTimeout(() => shown.set(null), SHOWN_FOR[current.tone]);
    return () => clearTimeout(timer);
  }, [current]);
  return (
    <div ref={tray} className="toasts" popover="manual" role="status">
      {current && (
        <div className={`toast night row ${current.tone}`}>
          {current.tone === 'good' ? <CircleCheck /> : <OctagonAlert />}
          <span className="grow">{current.text}</span>
          <IconButton icon={X} label="Dismiss" onClick={() => shown.set(null)} />
        </div>
      )}
    </div>
  );
}
