import { CircleCheck, Info, OctagonAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from './classes.ts';
import { RuleChip } from './rule-chip.tsx';

const ICONS = { plain: Info, info: Info, good: CircleCheck, warn: TriangleAlert, bad: OctagonAlert };
const SPOKEN: Partial<Record<Tone, string>> = { warn: 'Warning: ', bad: 'Problem: ' };

interface NoticeProps {
  tone?: Tone;
  /** The id of the rule behind it. */
  rule?: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = 'info', rule, actions, children }: NoticeProps) {
  const Icon = ICONS[tone];
  return (
    <div className={`notice ${tone}`}>
      <Icon />
      <div className="stack tight grow">
        <div>
          <span className="unseen">{SPOKEN[tone]}</span>
          {children} {rule && <RuleChip id={rule} />}
        </div>
        {actions && <div className="row wrap">{actions}</div>}
      </div>
    </div>
  );
}
