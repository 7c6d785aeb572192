import { EyeOff } from 'lucide-react';
import type { TablePosition } from '../../server/api/index.ts';
import { Button } from '../ui/button.tsx';
import { Empty } from '../ui/states.tsx';
import { sideName } from './context.ts';

/** Covers the table while one screen goes from hand to hand. */
export function Curtain({ position, onTake }: { position: TablePosition; onTake: (side: string) => void }) {
  const sides = position.sides.toSorted((a, b) => Number(b.id === position.toAct) - Number(a.id === position.toAct));
  const buttons = sides.map(({ id, name }) => (
    <Button key={id} look={id === position.toAct ? 'primary' : 'quiet'} onClick={() => onTake(id)}>
      {id === position.toAct ? `I am ${name}` : `${name}: look, or interrupt`}
    </Button>
  ));
  return (
    <div className="curtain night">
      <title>{`${position.title} · Sandtable`}</title>
      <h1 className="unseen">{position.title}</h1>
      <Empty
        icon={EyeOff}
        tone="warn"
        title={`Pass the screen to ${sideName(position, position.toAct)}`}
        actions={buttons}
      >
        Each side has secrets, so the other player should look away.
      </Empty>
    </div>
  );
}
