import { Disclosure } from '../ui/disclosure.tsx';
import { Choices } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { OddsBars, percent } from '../ui/odds-bars.tsx';
import { RuleChip } from '../ui/rule-chip.tsx';
import { BlankField } from './blank-field.tsx';
import { chanceOf, describeChances } from './chances.ts';
import type { Attack, PlannedAction } from './plans.ts';
import type { Hand } from './use-hand.ts';

function scrollIntoView(card: HTMLElement | null): void {
  card?.scrollIntoView({ block: 'nearest' });
}

/** The command being put together: the other things that the same taps could mean, its odds, and its blanks. */
export function PlanCard({ hand, plan }: { hand: Hand; plan: PlannedAction }) {
  const { ways, choose } = hand;
  const options = ways.map(({ action, attacks, next }) => ({
    value: action.line,
    label: action.label,
    detail: describeChances(attacks) ?? (next ? `Then choose: ${next.label.toLowerCase()}` : undefined),
  }));
  const choices = plan.blanks.filter((blank) => blank.kind === 'path' || blank.options.length > 1);
  const fields = choices.map((blank) => <BlankField key={blank.name} hand={hand} plan={plan} blank={blank} />);
  const odds = <Attacks attacks={plan.attacks} />;
  return (
    <section ref={scrollIntoView} className="stack tight" aria-label="Your order">
      {ways.length > 1 ? (
        <Choices
          label={`${plan.action.unit ?? ''} can`}
          width="9.5rem"
          options={options}
          value={plan.action.line}
          onChange={(line) => ways.filter(({ action }) => action.line === line).forEach(({ action }) => choose(action))}
        />
      ) : (
        <div className="row spread">
          <h3>{plan.action.label}</h3>
          <RuleChip id={plan.action.rule} />
        </div>
      )}
      {plan.shortened && <Notice tone="plain">It cannot get all the way, so it stops where the map shows.</Notice>}
      {plan.caution && <Notice tone="warn">{plan.caution}</Notice>}
      {ways.length > 0 && odds}
      {fields}
      {ways.length === 0 && odds}
      {plan.refusal && (
        <Notice tone="warn" rule={plan.refusal.rule}>
          {plan.refusal.reason}
        </Notice>
      )}
    </section>
  );
}

export function Attacks({ attacks }: { attacks: readonly Attack[] }) {
  return attacks.map((attack, index) => (
    <Disclosure
      key={`${attack.target} ${index}`}
      className="attack"
      open={attacks.length === 1}
      summary={
        <span>
          <span className="chance">{percent(chanceOf(attack))}</span> to harm {attack.own && 'your own '}
          <span className="callsign">{attack.target}</span>
          {attacks.length > 1 && <span className="small muted unit-notes">{attack.odds.notes[0]}</span>}
        </span>
      }
    >
      <OddsBars odds={attack.odds} />
    </Disclosure>
  ));
}
