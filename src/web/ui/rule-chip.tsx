import { createContext, use } from 'react';
import { BASES, type Basis, type Rule } from '../../kernel/index.ts';
import { Badge } from './badge.tsx';
import type { Tone } from './classes.ts';
import { Popover } from './popover.tsx';

/** The catalogue of the game on screen. */
export const RulesContext = createContext<readonly Rule[]>([]);

const BASIS_TONES: Record<Basis, Tone> = { source: 'good', published: 'info', ruling: 'plain', house: 'warn' };

export function RuleText({ rule }: { rule: Rule }) {
  return (
    <>
      <p>{rule.text}</p>
      <p className="small muted">
        <Badge tone={BASIS_TONES[rule.basis]}>{rule.basis}</Badge> {BASES[rule.basis]}
      </p>
    </>
  );
}

/** A rule's id, which opens to its text and its basis. */
export function RuleChip({ id }: { id: string }) {
  const rule = use(RulesContext).find((known) => known.id === id);
  if (!rule) return null;
  const chip = (
    <button type="button" className="rule-chip" aria-label={`Rule ${id}: ${rule.title}`}>
      {id}
    </button>
  );
  return (
    <Popover trigger={chip} label={rule.title}>
      <div className="row spread">
        {' '}
        <h2>{rule.title}</h2> <span className="eyebrow">{rule.id}</span>{' '}
      </div>
      <RuleText rule={rule} />
    </Popover>
  );
}
