import { lookUp } from '../../kernel/index.ts';
import { asksTheGm, type Review } from '../../rulesets/meta-campaign/index.ts';
import type { Draft } from '../../server/api/index.ts';
import { Button } from '../ui/button.tsx';
import { Section } from '../ui/shell.tsx';

export interface Special {
  unit: string;
  request: string;
  ruling: string | undefined;
}

/** The orders that ask for something outside the rules (MC-51), with the GM's answers so far. */
export function specialsIn({ plans }: Review, { overrules }: Draft): Special[] {
  return plans.flatMap(({ unit, order }) => {
    const overrule = lookUp(overrules, unit);
    const followed = overrule?.order ?? order;
    return asksTheGm(followed) ? { unit, request: followed.text ?? '', ruling: overrule?.ruling } : [];
  });
}

export function Specials({ specials, onRule }: { specials: Special[]; onRule: (unit: string) => void }) {
  if (specials.length === 0) return null;
  return (
    <Section title="Special orders">
      <ul className="list">
        {specials.map(({ unit, request, ruling }) => (
          <li key={unit} className="row gm-line">
            <div className="grow">
              <span className="callsign">{unit}</span> <span className="written">“{request}”</span>
              <p className={ruling ? 'small muted written' : 'small warn toned'}>
                {ruling ? `You ruled: ${ruling}` : 'Waiting for your ruling'}
              </p>
            </div>
            <Button aria-label={`Rule on ${unit}`} onClick={() => onRule(unit)}>
              {ruling ? 'Change' : 'Rule'}
            </Button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
