import type { CSSProperties } from 'react';
import { isRefusal } from '../../kernel/index.ts';
import { sum } from '../../kernel/lists.ts';
import { outlookOf, speedOf, unitNamed } from '../../rulesets/meta-campaign/index.ts';
import { Badge } from '../ui/badge.tsx';
import { classes } from '../ui/classes.ts';
import type { Composer } from './use-composer.ts';

const rounded = (speed: number) => Math.round(speed * 100) / 100;

/** What an order spends of its unit's Speed, a segment to a step (FC-1). Of many units, the slowest. */
export function SpeedMeter({ composer: { view, units, review, taken, text } }: { composer: Composer }) {
  const [unit] = units
    .flatMap((id) => unitNamed(view, id) ?? [])
    .sort((a, b) => speedOf(view, a, []) - speedOf(view, b, []));
  if (!unit) return null;
  const plan = review.plans.find((each) => each.unit === unit.id);
  // An order that is not legal has no plan, and what its actions cost may be the reason.
  const costs =
    plan?.steps?.map(({ action, cost }) => ({ moving: action === 'move', cost })) ??
    (text === null ? taken : []).map((offer) => ({ moving: false, cost: offer?.cost ?? 0 }));
  const spent = rounded(sum(costs.map(({ cost }) => cost)));
  // Infantry charge further than their Speed (FC-6).
  const acting = sum(costs.map(({ moving, cost }) => (moving ? 0 : cost)));
  const charge = plan?.type === 'charge' ? rounded(acting + plan.budget / view.data.rules.inchesPerSpeed) : 0;
  const has = Math.max(charge, plan?.speed?.has ?? speedOf(view, unit, []));
  // A plan's moves are cut to what is left, so it is the warning that tells of one that is too long.
  const cut = !!plan?.beyond.length && review.warnings.some((note) => note.unit === unit.id && note.rule === 'FC-2');
  const over = spent > has || cut;
  const tally = `${spent} of ${has}`;
  const attacks = plan && !isRefusal(outlookOf(view, unit, plan));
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
        aria-valuetext={tally}
        style={{ '--whole': Math.max(has, spent, 0.5) } as CSSProperties}
      >
        {costs.map(
          ({ moving, cost }, index) =>
            cost > 0 && (
              <span key={index} className={moving ? 'moving' : 'acting'} style={{ '--cost': cost } as CSSProperties} />
            ),
        )}
      </div>
      <strong aria-hidden>{tally}</strong>
      {attacks !== undefined && <Badge tone={attacks ? 'good' : 'plain'}>{attacks ? 'Attacks' : 'No attack'}</Badge>}
    </div>
  );
}
