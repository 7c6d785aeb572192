import { Check, Flag, Undo2 } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';
import { Button } from '../ui/button.tsx';
import { useTable } from './context.ts';
import { once } from './once.ts';
import { endingAmong, onlyEndingIsLeft } from './selection.ts';
import type { Hand } from './use-hand.ts';

/** The foot of the panel. Its two forms share no button, or the focus would pass from confirming to ending the turn. */
export function Commit({ hand }: { hand: Hand }) {
  return hand.plan ? <Confirming line={hand.plan.line} onCancel={hand.cancel} /> : <Finishing hand={hand} />;
}

function Confirming({ line, onCancel }: { line: string | null; onCancel: () => void }) {
  const { play, busy } = useTable();
  const press = useEffectEvent(({ key, defaultPrevented }: KeyboardEvent) => {
    // A menu or a dialog that is open has the first claim on the key.
    if (key === 'Escape' && !defaultPrevented && !document.querySelector('dialog[open]')) onCancel();
  });
  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('keydown', (event) => press(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <div className="actions">
      <Button onClick={onCancel}>Cancel</Button>
      <Button
        look="primary"
        className="grow"
        icon={Check}
        busy={busy}
        disabled={!line}
        onClick={once(() => {
          if (line) play(line);
        })}
      >
        Confirm
      </Button>
    </div>
  );
}

function Finishing({ hand: { held, actions } }: { hand: Hand }) {
  const table = useTable();
  const { position, play, undo, busy } = table;
  const done = endingAmong(actions);
  if (!done && !position.canUndo) return null;
  return (
    <div className="actions">
      <Button
        icon={Undo2}
        disabled={!position.canUndo}
        title="Undo ends at a die, a card or a reveal."
        onClick={once(undo)}
      >
        Undo
      </Button>
      {done && (
        <Button
          look={onlyEndingIsLeft(table, held) ? 'primary' : undefined}
          className="grow"
          icon={Flag}
          busy={busy}
          onClick={once(() => play(done.line))}
        >
          {done.label}
        </Button>
      )}
    </div>
  );
}
