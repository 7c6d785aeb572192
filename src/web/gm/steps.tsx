import { Check } from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { Desk, DeskStep } from './desk.ts';

const STEPS: [DeskStep, string][] = [
  ['orders', 'Orders'],
  ['draft', 'Draft'],
  ['publish', 'Publish'],
];

/** The three steps of a week. The later two need a draft. */
export function Steps({ desk: { draft, go }, step }: { desk: Desk; step: DeskStep }) {
  const nav = useRef<HTMLElement>(null);
  useEffect(() => {
    nav.current?.closest('.panel')?.scrollTo(0, 0);
  }, [step]);
  const reached = STEPS.findIndex(([one]) => one === step);
  return (
    <nav ref={nav} className="week" aria-label="Steps of the round">
      {STEPS.map(([one, name], index) => (
        <button
          key={one}
          type="button"
          aria-current={one === step ? 'step' : undefined}
          disabled={index > 0 && !draft.result}
          onClick={() => go(one)}
        >
          <span aria-hidden>{index < reached ? <Check /> : index + 1}</span> {name}
        </button>
      ))}
    </nav>
  );
}
