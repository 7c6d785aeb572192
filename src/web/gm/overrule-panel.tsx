import { Gavel, Undo2 } from 'lucide-react';
import { useMemo } from 'react';
import { idOf, revisionOf, type Revisions } from '../../campaign/revisions.ts';
import { isRefusal, lookUp, sameJson } from '../../kernel/index.ts';
import {
  asksTheGm,
  describeOrder,
  outcomeEdit,
  withArrivals,
  type Overrule,
} from '../../rulesets/meta-campaign/index.ts';
import type { RoundReplay } from '../../server/api/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { Form, TextField } from '../campaign/fields.tsx';
import { UnitHeading } from '../campaign/unit-card.tsx';
import { ClashNotice } from '../clashes/clash-notice.tsx';
import { InPosition } from '../history/looking.tsx';
import { OrderComposer } from '../orders/order-composer.tsx';
import type { Composer } from '../orders/use-composer.ts';
import { PlaybackLog } from '../playback/playback-log.tsx';
import type { Playback } from '../playback/use-playback.ts';
import { BackButton } from '../ui/back-button.tsx';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { Section } from '../ui/shell.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { useAmend } from './actions.ts';
import type { Aspect, Desk } from './desk.ts';
import { positionAt, tryOut } from './edits/trial.ts';
import { AttackFields, OutcomeFields } from './overrule-fields.tsx';
import { attackBy, overruleFrom, renewalOf } from './overrule.ts';

/** A unit that the GM is overruling, and the form so far. */
export interface Judging {
  unit: string;
  aspect: Aspect;
  form: Overrule;
  /** The revision that the form was filled from. */
  revision: string | null;
  /** The revision that it last sent. The form stays open after a save, and goes on from there once that is stored. */
  sent?: string | null;
}

const ASPECTS = [
  { value: 'attack', label: 'Attack' },
  { value: 'order', label: 'Order' },
  { value: 'outcome', label: 'Outcome' },
  { value: 'ruling', label: 'Ruling' },
] as const;

interface OverrulePanelProps {
  desk: Desk;
  judging: Judging;
  /** The GM's own copy of the draft, once there is one. */
  truth: RoundReplay | undefined;
  playback: Playback;
  composer: Composer;
  onChange: (judging: Judging) => void;
  onClose: () => void;
}

export function OverrulePanel({
  desk: { draft },
  judging,
  truth,
  playback,
  composer,
  onChange,
  onClose,
}: OverrulePanelProps) {
  const { view, rows } = useCampaign();
  const { unit: id, form } = judging;
  // One that an event brings on was not there to be given an order.
  const aspects = ASPECTS.filter(({ value }) => value !== 'order' || lookUp(view.units, id)?.health);
  const aspect = aspects.find(({ value }) => value === judging.aspect)?.value ?? 'outcome';
  const amend = useAmend(composer.reset);
  const fighting = useMemo(
    () => positionAt(view, truth?.seen ?? [], 'after-movement', draft.interludes),
    [view, truth, draft.interludes],
  );
  const cast = useMemo(() => withArrivals(view, draft.interludes), [view, draft.interludes]);
  const ending = truth && lookUp(truth.after.units, id) ? truth.after : cast;
  const [unit, fighter] = [lookUp(ending.units, id), lookUp(fighting.units, id)];
  const stored = lookUp(draft.overrules, id);
  const attack = attackBy(truth?.seen ?? [], id, form.weapon);
  const stale = [...new Set(draft.stale.flatMap((flag) => (flag.unit === id ? flag.reason : [])))];

  const set = (changes: Overrule) => onChange({ ...judging, form: { ...form, ...changes } });
  const save = (said: Overrule, theirs?: Revisions) => {
    const overrule = overruleFrom(said, stored ?? {}, attack);
    const revision = judging.sent === revisionOf(stored) ? judging.sent : judging.revision;
    onChange({ ...judging, form: overrule ?? {}, revision, sent: revisionOf(overrule) });
    amend.mutate({ overrules: { [id]: overrule }, seen: { [idOf('overrule', id)]: revision } }, theirs);
  };
  const back = <BackButton onClick={onClose}>The round</BackButton>;
  if (!unit || !lookUp(cast.units, id)?.health) {
    return (
      <>
        {back}
        <ClashNotice of={amend} action="Remove it anyway" />
        <Notice actions={stored && <Button onClick={() => save({})}>Remove its overrule</Button>}>
          {id} takes no part in this round. Change it at the table.
        </Notice>
      </>
    );
  }

  const tried = form.outcome && tryOut(ending, outcomeEdit(ending, id, form.outcome));
  const refusal = tried && isRefusal(tried) ? tried : null;
  const unchanged = sameJson(overruleFrom(form, stored ?? {}, attack), stored ?? null);
  const renewal = stored && renewalOf(stored, stale, truth?.seen ?? [], attack);
  const given = rows.get(id)?.order;
  const followed = form.order ?? given;
  const why = <TextField label="Why, for the report" value={form.note ?? ''} onChange={(note) => set({ note })} />;
  const story = truth && (
    <Section title="In the draft">
      <PlaybackLog playback={playback} unit={id} />
    </Section>
  );
  return (
    <>
      {back}
      <InPosition view={ending}>
        <UnitHeading unit={unit} />
      </InPosition>
      <ClashNotice of={amend} onInsist={!refusal && ((theirs) => save(form, theirs))} />
      {stale.length > 0 && (
        <Notice
          tone="warn"
          actions={renewal && <Button onClick={() => save({ ...form, against: undefined })}>{renewal}</Button>}
        >
          {stale.join(' ')}
        </Notice>
      )}
      <Tabs
        label={`Overrule ${id}`}
        tabs={aspects}
        value={aspect}
        onChange={(picked) => onChange({ ...judging, aspect: picked })}
      >
        {aspect === 'order' ? (
          <>
            <p className="muted">It was ordered: {given ? describeOrder(view, given) : 'nothing'}.</p>
            {form.order && (
              <Notice
                actions={<Button onClick={() => save({ ...form, order: undefined })}>Restore its own order</Button>}
              >
                You overruled that: {describeOrder(view, form.order)}.
              </Notice>
            )}
            <OrderComposer
              composer={composer}
              action="Overrule"
              busy={amend.isPending}
              onSend={([order]) => save({ ...form, order })}
            >
              {why}
            </OrderComposer>
          </>
        ) : (
          <Form onSubmit={() => save(form)}>
            {aspect === 'attack' &&
              (fighter ? (
                <AttackFields view={fighting} unit={fighter} form={form} set={set} attack={attack} />
              ) : (
                <Notice>{id} is not there for the fighting.</Notice>
              ))}
            {aspect === 'outcome' && <OutcomeFields view={ending} unit={unit} form={form} set={set} />}
            {aspect === 'ruling' && asksTheGm(followed) && <p className="quote written">{followed?.text}</p>}
            {aspect === 'ruling' ? (
              <TextField
                label="Your ruling"
                hint="Its side reads this in the report."
                rows={3}
                value={form.ruling ?? ''}
                onChange={(ruling) => set({ ruling })}
              />
            ) : (
              why
            )}
            {refusal && <Notice tone="bad">{refusal.reason}</Notice>}
            {story}
            <div className="actions">
              {stored && (
                <Button icon={Undo2} onClick={() => save({})}>
                  Take it back
                </Button>
              )}
              <Button
                look="primary"
                type="submit"
                className="grow"
                icon={Gavel}
                disabled={unchanged || !!refusal}
                busy={amend.isPending}
              >
                {aspect === 'ruling' ? 'Give the ruling' : 'Overrule'}
              </Button>
            </div>
          </Form>
        )}
      </Tabs>
    </>
  );
}
