import type { CSSProperties } from 'react';
import { isRefusal } from '../../kernel/index.ts';
import { sum } from '../../kernel/lists.ts';
import { outlookOf, speedOf, unitNamed } from '../../rulesets/meta-campaign/index.ts';
import { Badge } from '../ui/badge.tsx';
import { classes } from '../ui/classes.ts';
import type { Composer } from './use-composer.ts';

const rounded = (speed: number) => Math.round(speed * 100) / 100;

/** What an order spends of its unit's Speed, a segment to a step (FC-1). Of many units, the slowest. */
export function SpeedMeter({ composer: { view, units, review, taken, draft } }: { composer: Composer }) {
  const [unit] = units
    .flatMap((id) => unitNamed(view, id) ?? [])
    .sort((a, b) => speedOf(view, a, []) - speedOf(view, b, []));
  if (!unit) return null;
  const plan = review.plans.find((each) => each.unit === unit.id);
  // An order that is not legal has no plan, and what its actions cost may be the reason.
  const costs =
    plan?.steps?.map(({ action, cost }) => ({ moving: action === 'move', cost })) ??
    taken.map((offer) => ({ moving: false, cost: offer?.cost ?? 0 }));
  const spent = rounded(sum(costs.map(({ cost }) => cost)));
  const speed = plan?.speed?.has ?? speedOf(view, unit, []);
  // Infantry charge further than their Speed (FC-6).
  const has = plan ? Math.max(speed, spent) : speed;
  const short =
    plan?.beyond.length !== 0 &&
    review.warnings.some((note) => note.unit === unit.id && note.rule === 'FC-2') &&
    spent >= has;
  const over = spent > has || short;
  const text = `${spent} of ${has}`;
  const attacks = plan && draft.type && !isRefusal(outlookOf(view, unit, plan));
  return (
    <div className={classes('speed row tight', over && 'over')}>
      <span className="eyebrow">{units.length > 1 && `${unit.id}’s `}Speed</span>
      <div
        className="speed-bar grow"
        role="meter"
        aria-label="Speed spent"
        aria-valuemin={0}
        aria-valuemax={Math.max(has, spent)}
        aria-valuenow={spent}
        aria-valuetext={text}
        style={{ '--whole': Math.max(has, spent, 0.5) } as CSSProperties}
      >
        {costs.map(
          ({ moving, cost }, index) =>
            cost > 0 && (
              <span key={index} className={moving ? 'moving' : 'acting'} style={{ '--cost': cost } as CSSProperties} />
            ),
        )}
      </div>
      <strong aria-hidden>{text}</strong>
      {attacks !== undefined && <Badge tone={attacks ? 'good' : 'plain'}>{attacks ? 'Attacks' : 'No attack'}</Badge>}
    </div>
  );
}
