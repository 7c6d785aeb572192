import { X } from 'lucide-react';
import { distance, labelAt } from '../../geometry/index.ts';
import { compareIds, LIMITS, lookUp } from '../../kernel/index.ts';
import { groupBy } from '../../kernel/lists.ts';
import { companionsOf, unitNamed, type Candidate, type Offer, type Part } from '../../rulesets/meta-campaign/index.ts';
import { Button } from '../ui/button.tsx';
import { Choices, Field } from '../ui/fields.tsx';
import { whereIs } from './unsent.ts';
import type { Values } from './options.ts';
import { AimButton, PlaceField, type BlankProps } from './place-fields.tsx';
import type { Composer } from './use-composer.ts';

/** A field for each part that an order type or an action asks for. The route has a field of its own. */
export function PartFields({ composer, offer, step = null }: Omit<BlankProps, 'label'> & { offer: Offer }) {
  return offer.parts.map((part) => <PartField key={part.field} composer={composer} part={part} step={step} />);
}

function PartField({ composer, part, step }: { composer: Composer; part: Part; step: number | null }) {
  const { unsent } = composer;
  const values: Values = (step === null ? unsent : unsent.steps?.[step]) ?? {};
  const blank = { composer, step, label: part.label };
  const put = (value: string) => composer.fill(step, { [part.field]: value || undefined });
  switch (part.field) {
    case 'path':
      return null;
    case 'at':
      return <PlaceField {...blank} at={values.at} />;
    case 'with':
      return <NamedField {...blank} aim="with" value={values.with} candidates={leaders(composer)} onChange={put} />;
    case 'target':
      return <NamedField {...blank} aim="target" value={values.target} candidates={part.options()} onChange={put} />;
    case 'others':
      return <OthersField {...blank} value={values.others} candidates={part.options()} />;
    case 'text':
      return (
        <Field label={part.label}>
          <textarea
            rows={3}
            maxLength={LIMITS.textLength}
            value={values.text ?? ''}
            onChange={({ target }) => put(target.value)}
          />
        </Field>
      );
    default: {
      const width = part.field === 'direction' ? '3.5rem' : undefined;
      return (
        <Choices
          label={part.label}
          width={width}
          options={part.options()}
          value={values[part.field] ?? ''}
          onChange={put}
        />
      );
    }
  }
}

/** The groups and the units that can be joined. */
function leaders({ view, units, review }: Composer): Candidate[] {
  const unit = unitNamed(view, units[0]);
  const others = review.plans.filter(
    (plan) => !units.includes(plan.unit) && unitNamed(view, plan.unit)?.side === unit?.side,
  );
  // A plan has a `group` only once it has company, but a name can be joined from the moment that it is given.
  const names = others.flatMap(({ group, order }) => group ?? order.group ?? []);
  const groups = [...new Set(names.filter((name) => !lookUp(view.units, name)))];
  return [...groups.map((value) => ({ value, label: value })), ...(unit ? companionsOf(view, unit) : [])];
}

/** Options for a `select`, nearest first. */
function Candidates({ composer: { view, units }, candidates }: { composer: Composer; candidates: Candidate[] }) {
  const from = whereIs(view, units[0] ?? '');
  const gap = ({ at }: Candidate) => (from && at ? distance(from, at) : Number.MAX_VALUE);
  const sortOf = ({ value, token }: Candidate) =>
    !token ? 'Groups' : lookUp(view.units, value) ? 'Units' : 'Structures';
  const sorts = groupBy(
    candidates.filter(({ value }) => !units.includes(value)),
    sortOf,
  );
  return [...sorts].map(([label, some]) => (
    <optgroup key={label} label={label}>
      {some
        .toSorted((a, b) => gap(a) - gap(b) || compareIds(a.value, b.value))
        .map(({ value, what, at }) => (
          <option key={value} value={value}>
            {[value, what, at && labelAt(view.board.grid, at)].filter(Boolean).join(' · ')}
          </option>
        ))}
    </optgroup>
  ));
}

interface NamedFieldProps extends BlankProps {
  aim: 'target' | 'with';
  value: string | undefined;
  candidates: Candidate[];
  onChange: (value: string) => void;
}

function NamedField({ value = '', candidates, onChange, ...blank }: NamedFieldProps) {
  // A tap or a post may name one that is not on offer. The review says what is wrong with that.
  const stranger = value !== '' && !candidates.some((candidate) => candidate.value === value);
  return (
    <div className="row tight bottom">
      <Field label={blank.label} className="grow">
        <select value={value} onChange={({ target }) => onChange(target.value)}>
          <option value="">Choose…</option>
          {stranger && <option>{value}</option>}
          <Candidates composer={blank.composer} candidates={candidates} />
        </select>
      </Field>
      <AimButton {...blank} />
    </div>
  );
}

function OthersField(props: BlankProps & { value: string[] | undefined; candidates: Candidate[] }) {
  const { composer, label, step = null, value: others = [], candidates } = props;
  const put = (ids: string[]) => composer.fill(step, { others: ids });
  return (
    <div className="stack tight">
      <Field label={label}>
        <select value="" onChange={({ target }) => put([...others, target.value])}>
          <option value="">Add a unit…</option>
          <Candidates composer={composer} candidates={candidates.filter(({ value }) => !others.includes(value))} />
        </select>
      </Field>
      {others.length > 0 && (
        <div className="row wrap tight">
          {others.map((id) => (
            <Button key={id} aria-label={`Remove ${id}`} onClick={() => put(others.filter((other) => other !== id))}>
              {id} <X className="muted" />
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
