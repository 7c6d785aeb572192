import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { labelAt } from '../../geometry/index.ts';
import { capitalised, sideName } from '../../kernel/phrases.ts';
import { sideColour } from '../../render/sides.ts';
import { useCampaign } from '../campaign/context.ts';
import { Badge } from '../ui/badge.tsx';
import { Section } from '../ui/shell.tsx';
import './mission.css';

const TONES = { contested: 'warn', achieved: 'good', failed: 'bad' } as const;

/** The objectives as the seat knows them, if there are any. A `brief` list leaves out what is to be done at each. */
export function Objectives({ brief, actions }: { brief?: boolean; actions?: ReactNode }) {
  const { view, sides } = useCampaign();
  if (!view.objectives) return null;
  return (
    <Section title="Objectives" actions={actions}>
      <ul className="list">
        {view.objectives.map(({ id, name, at, holder, state, text }) => (
          <li key={id} className="row objective">
            <Flag aria-hidden fill={holder === null ? 'none' : sideColour(sides, holder)} />
            <div className="grow">
              <strong>{name}</strong>{' '}
              <span className="small muted">
                {labelAt(view.board.grid, at)} · {holder === null ? 'Not held' : `Held by ${sideName(view, holder)}`}
              </span>
              {!brief && text && <p className="written">{text}</p>}
            </div>
            {state !== 'open' && <Badge tone={TONES[state]}>{capitalised(state)}</Badge>}
          </li>
        ))}
      </ul>
    </Section>
  );
}
