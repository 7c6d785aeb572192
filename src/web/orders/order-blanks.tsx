import { X } from 'lucide-react';
import { distance, labelAt, type Point } from '../../geometry/index.ts';
import { compareIds, LIMITS, lookUp } from '../../kernel/index.ts';
import {
  areFriends,
  buildableKinds,
  kindName,
  placeOf,
  profileOf,
  unitNamed,
  unitsOf,
  type Order,
} from '../../rulesets/meta-campaign/index.ts';
import { Button } from '../ui/button.tsx';
import { Choices, Field, type Choice } from '../ui/fields.tsx';
import type { OrderForm } from './blanks.ts';
import { whereIs } from './draft.ts';
import { AimButton, PlaceField } from './place-fields.tsx';
import type { Composer } from './use-composer.ts';

const MENDS: Choice<NonNullable<Order['mend']>>[] = [
  { value: 'hits', label: 'A Hit' },
  { value: 'mobility', label: 'Mobility' },
  { value: 'weapon', label: 'Weapon' },
];

const TREATMENTS: Choice<NonNullable<Order['treat']> | 'wounds'>[] = [
  { value: 'wounds', label: 'Wounds' },
  { value: 'illness', label: 'Illness' },
  { value: 'civilians', label: 'Civilians' },
];

/** The blanks that belong to one type of order. */
export function OrderBlanks({ composer, form: { blanks = {} } }: { composer: Composer; form: OrderForm }) {
  const { view, draft, change } = composer;
  const structures = buildableKinds(view).map((kind) => ({ value: kind, label: kindName(view, { kind }) }));
  const mends = MENDS.filter(({ value }) => value !== 'hits' || blanks.target);
  return (
    <>
      {blanks.structure && (
        <Choices
          label={blanks.structure}
          options={structures}
          value={draft.structure}
          onChange={(structure) => change({ structure })}
        />
      )}
      {blanks.with && <NamedField composer={composer} aim="with" label={blanks.with} />}
      {blanks.target && <NamedField composer={composer} aim="target" label={blanks.target} />}
      {blanks.mend && (
        <Choices label={blanks.mend} options={mends} value={draft.mend} onChange={(mend) => change({ mend })} />
      )}
      {blanks.treat && (
        <Choices
          label={blanks.treat}
          options={TREATMENTS}
          value={draft.treat ?? 'wounds'}
          onChange={(treat) => change({ treat: treat === 'wounds' ? undefined : treat })}
        />
      )}
      {blanks.others && <OthersField composer={composer} label={blanks.others} />}
      {blanks.at && <PlaceField composer={composer} label={blanks.at} />}
      {blanks.text && (
        <Field label={blanks.text}>
          <textarea
            rows={3}
            maxLength={LIMITS.textLength}
            value={draft.text ?? ''}
            onChange={({ target }) => change({ text: target.value })}
          />
        </Field>
      )}
    </>
  );
}

interface Candidate {
  id: string;
  what: string;
  at: Point | null;
}

/** Options for a `select`, nearest first. */
function Candidates({
  composer: { view, units },
  label,
  candidates,
}: {
  composer: Composer;
  label: string;
  candidates: Candidate[];
}) {
  const from = whereIs(view, units[0] ?? '');
  const gap = ({ at }: Candidate) => (from && at ? distance(from, at) : Number.MAX_VALUE);
  if (candidates.length === 0) return null;
  return (
    <optgroup label={label}>
      {candidates
        .toSorted((a, b) => gap(a) - gap(b) || compareIds(a.id, b.id))
        .map(({ id, what, at }) => (
          <option key={id} value={id}>
            {[id, what, at && labelAt(view.board.grid, at)].filter(Boolean).join(' · ')}
          </option>
        ))}
    </optgroup>
  );
}

function otherUnits({ view, units }: Composer, friendly: boolean): Candidate[] {
  const side = unitNamed(view, units[0])?.side ?? '';
  return unitsOf(view)
    .filter((unit) => unit.health > 0 && !units.includes(unit.id) && areFriends(view, side, unit.side) === friendly)
    .map((unit) => ({ id: unit.id, what: profileOf(view, unit).name, at: placeOf(view, unit) }));
}

function NamedField({ composer, aim, label }: { composer: Composer; aim: 'target' | 'with'; label: string }) {
  const { view, units, draft, review } = composer;
  const striking = draft.type === 'air-strike';
  const side = unitNamed(view, units[0])?.side;
  const others = review.plans.filter(({ unit }) => !units.includes(unit) && unitNamed(view, unit)?.side === side);
  // A plan has a `group` only once it has company, but a name can be joined from the moment that it is given.
  const names = others.flatMap(({ group, order }) => group ?? order.group ?? []);
  const groups = new Set(names.filter((name) => !lookUp(view.units, name)));
  const structures = Object.values(view.structures)
    .filter(({ hits }) => hits > 0)
    .map(({ id, kind, at }) => ({ id, what: kindName(view, { kind }), at }));
  return (
    <div className="row tight bottom">
      <Field label={label} className="grow">
        <select
          value={draft[aim] ?? ''}
          onChange={({ target }) => composer.change({ [aim]: target.value || undefined })}
        >
          <option value="">Choose…</option>
          {aim === 'with' && (
            <Candidates
              composer={composer}
              label="Groups"
              candidates={[...groups].map((id) => ({ id, what: '', at: null }))}
            />
          )}
          <Candidates composer={composer} label="Units" candidates={otherUnits(composer, !striking)} />
          {aim === 'target' && draft.type !== 'load' && (
            <Candidates composer={composer} label="Structures" candidates={structures} />
          )}
        </select>
      </Field>
      <AimButton composer={composer} aim={aim} label={label} />
    </div>
  );
}

function OthersField({ composer, label }: { composer: Composer; label: string }) {
  const { others = [] } = composer.draft;
  return (
    <div className="stack tight">
      <Field label={label}>
        <select value="" onChange={({ target }) => composer.change({ others: [...others, target.value] })}>
          <option value="">Add a unit…</option>
          <Candidates
            composer={composer}
            label="Units"
            candidates={otherUnits(composer, true).filter(({ id }) => !others.includes(id))}
          />
        </select>
      </Field>
      {others.length > 0 && (
        <div className="row wrap tight">
          {others.map((id) => (
            <Button
              key={id}
              aria-label={`Remove ${id}`}
              onClick={() => composer.change({ others: others.filter((other) => other !== id) })}
            >
              {id} <X className="muted" />
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
