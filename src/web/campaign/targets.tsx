import { useMemo } from 'react';
import { isRefusal } from '../../kernel/index.ts';
import { mechanismsOf, outlookOf, type Plan, type Prospect, type Unit } from '../../rulesets/meta-campaign/index.ts';
import { Badge } from '../ui/badge.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { OddsBars, percent } from '../ui/odds-bars.tsx';
import { RuleChip } from '../ui/rule-chip.tsx';
import { Section } from '../ui/shell.tsx';
import { useCampaign } from './context.ts';
import { UnitLine } from './unit-card.tsx';

/** The enemies that a unit could attack under its order, with the odds. */
export function Targets({ unit, plan }: { unit: Unit; plan: Plan | undefined }) {
  const { view } = useCampaign();
  const outlook = useMemo(() => outlookOf(view, unit, plan), [view, unit, plan]);
  const title = plan && plan.route.length > 1 ? 'What it could hit on the way' : 'What it could hit';
  if (isRefusal(outlook)) {
    return (
      <Section title={title}>
        <p className="muted">
          {outlook.reason} <RuleChip id={outlook.rule} />
        </p>
      </Section>
    );
  }
  return (
    <Section title={title}>
      <ul className="list">
        {outlook.map((prospect) => (
          <li key={prospect.target.id}>
            <Target prospect={prospect} />
          </li>
        ))}
      </ul>
      <p className="small muted">
        {outlook.some(({ inRange }) => inRange)
          ? 'That is if they stay where they are.'
          : 'No enemy in sight is in range, unless one comes closer.'}{' '}
        {!plan?.order.target && (
          <>
            Units pick their own targets. <RuleChip id={mechanismsOf(view).targetsByClass ? 'FC-12' : 'MC-18'} />
          </>
        )}
      </p>
    </Section>
  );
}

function Target({ prospect: { target, inRange, odds } }: { prospect: Prospect }) {
  if (isRefusal(odds)) {
    return (
      <div className="log-entry row">
        <UnitLine unit={target}>
          <span className="muted">{odds.reason}</span> <RuleChip id={odds.rule} />
        </UnitLine>
      </div>
    );
  }
  const hurts = odds.outcomes.reduce(
    (sum, outcome) => sum + ('damage' in outcome && outcome.damage > 0 ? outcome.p : 0),
    0,
  );
  const summary = (
    <UnitLine unit={target}>
      <Badge tone={inRange ? 'good' : 'plain'}>{inRange ? 'In range' : 'Too far'}</Badge>{' '}
      {hurts > 0 ? `${percent(hurts)} to hurt it` : 'Cannot hurt it'}
    </UnitLine>
  );
  return (
    <Disclosure className="log-entry" summary={summary}>
      <OddsBars odds={odds} />
    </Disclosure>
  );
}
