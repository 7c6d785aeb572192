import { Lightbulb, LightbulbOff } from 'lucide-react';
import { useState } from 'react';
import { Badge } from '../ui/badge.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { recall, remember } from '../ui/remembered.ts';
import { Store, useStore } from '../ui/store.ts';
import { useTable } from './context.ts';

/** The ids of the rules that this browser has been taught, or null if it wants no hints. */
export const taught = new Store<string[] | null>(recall('hints') === 'off' ? null : (recall('hints') ?? '').split(' '));

export function setTaught(ids: string[] | null): void {
  taught.set(ids);
  remember('hints', ids?.join(' ') ?? 'off');
}

/** Teaches the first of some rules that has not been taught yet. One lesson is enough for each move. */
export function Hint({ rules }: { rules: readonly string[] }) {
  const { ruleset, position } = useTable();
  const [dismissedAt, setDismissedAt] = useState<number | null>(null);
  const known = useStore(taught);
  const id = known && rules.find((other) => !known.includes(other));
  const rule = ruleset.rules.find((other) => other.id === id);
  if (!known || !rule || dismissedAt === position.revision) return null;
  const dismiss = () => {
    setTaught([...known, rule.id]);
    setDismissedAt(position.revision);
  };
  return (
    <aside className="hint stack tight" aria-label="Hint">
      <div className="row tight">
        <h3 className="row tight grow">
          <Lightbulb /> {rule.title}
        </h3>
        <IconButton icon={LightbulbOff} label="No more hints" onClick={() => setTaught(null)} />
        <Button onClick={dismiss}>Got it</Button>
      </div>
      <p className="small">
        {rule.text} {rule.basis === 'house' && <Badge tone="warn">house rule</Badge>}
      </p>
    </aside>
  );
}
