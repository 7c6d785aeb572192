import { ArrowDown, ArrowUp, X } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { capitalised } from '../../kernel/phrases.ts';
import { describeStep, MOST_STEPS, type Step, type StepOffer } from '../../rulesets/meta-campaign/index.ts';
import { IconButton } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { Notice } from '../ui/notice.tsx';
import { RuleChip } from '../ui/rule-chip.tsx';
import { ICONS } from './icons.ts';
import { missingPart, stepOptionsFor } from './options.ts';
import { PartFields } from './part-fields.tsx';
import { NextTile, Waypoints } from './place-fields.tsx';
import { plannedAs, stepFrom } from './steps.ts';
import type { Composer } from './use-composer.ts';

const NO_STEPS: Step[] = [];

const priceText = ({ cost, primary }: { cost: number; primary?: boolean }) =>
  primary ? 'Primary' : cost > 0 ? `${cost} Speed` : 'Free';

/** An order's moves and actions as they will be done, and the keys that add more (FC-2). */
export function StepList({ composer }: { composer: Composer }) {
  const { unsent, taken, review, units } = composer;
  const { steps = NO_STEPS } = unsent;
  const plan = review.plans.find(({ unit }) => unit === units[0]);
  // A charge goes straight at its target, and has no other move.
  const charging = unsent.type === 'charge';
  const planned = plannedAs(steps, plan);
  return (
    <>
      {(!charging || steps.length > 0) && (
        <fieldset className="stack tight">
          <legend className="eyebrow">Steps</legend>
          {steps.length > 0 && (
            <ol className="steps">
              {steps.map((step, index) => (
                <StepCard key={index} {...{ composer, steps, step, index }} price={planned[index] ?? taken[index]} />
              ))}
            </ol>
          )}
          {!charging && <NextTile composer={composer} />}
        </fieldset>
      )}
      {steps.length < MOST_STEPS && <StepKeys composer={composer} steps={steps} />}
    </>
  );
}

interface StepCardProps {
  composer: Composer;
  steps: Step[];
  step: Step;
  index: number;
  /** Unknown for a move until the order is legal. */
  price: { cost: number; primary?: boolean } | undefined;
}

function StepCard({ composer, steps, step, index, price }: StepCardProps) {
  const { view, taken, arrange } = composer;
  const offer = taken[index];
  const open = composer.step === index;
  const unfinished = missingPart(offer, step);
  const words = unfinished ? `${offer?.label ?? ''}…` : capitalised(describeStep(view, step, composer.units[0]));
  const Icon = ICONS[step.action];
  const card = useRef<HTMLLIElement>(null);
  const head = useRef<HTMLButtonElement>(null);
  // The keys that add a step lie below it, and what it asks is what comes next.
  useEffect(() => {
    if (!open) return;
    card.current?.scrollIntoView({ block: 'nearest' });
    if (document.activeElement?.closest('.step-keys, .step-tools') ?? document.activeElement === document.body)
      head.current?.focus({ preventScroll: true });
  }, [open]);
  const moveTo = (to: number) => arrange(steps.toSpliced(index, 1).toSpliced(to, 0, step), to);
  const remove = () => arrange(steps.toSpliced(index, 1), null);
  return (
    <li ref={card} className={classes('step', open && 'open', unfinished && 'unfinished')}>
      <div className="step-head">
        <button
          ref={head}
          type="button"
          className="list-button"
          aria-expanded={open}
          onClick={() => composer.open(open ? null : index)}
        >
          <span className="step-number">{index + 1}</span> <Icon />
          <span className="grow">{words}</span>{' '}
          {price && <span className="small muted step-price">{priceText(price)}</span>}
        </button>
        <IconButton icon={X} label={`Remove step ${index + 1}`} onClick={remove} />
      </div>
      {open && (
        <div className="step-body stack tight">
          {offer && <PartFields composer={composer} offer={offer} step={index} />}
          {step.path && (
            <Waypoints
              composer={composer}
              path={step.path}
              onChange={(path) => (path.length > 0 ? arrange(steps.with(index, { ...step, path }), index) : remove())}
            />
          )}
          <div className="row tight step-tools">
            <p className="small muted grow">
              {offer ? offer.gist : step.path && 'Taps on the map lengthen this move.'}{' '}
              <RuleChip id={offer?.rule ?? 'FC-2'} />
            </p>
            {index > 0 && <IconButton icon={ArrowUp} label="Do it earlier" onClick={() => moveTo(index - 1)} />}
            {index < steps.length - 1 && (
              <IconButton icon={ArrowDown} label="Do it later" onClick={() => moveTo(index + 1)} />
            )}
          </div>
        </div>
      )}
    </li>
  );
}

function StepKeys({ composer, steps }: { composer: Composer; steps: Step[] }) {
  const { view, units } = composer;
  const offers = useMemo(() => stepOptionsFor(view, units, steps), [view, units, steps]);
  const [tried, setTried] = useState<string>();
  const refusal = offers.find(({ label }) => label === tried)?.refusal;
  const press = (offer: StepOffer) => {
    setTried(offer.refusal ? offer.label : undefined);
    if (!offer.refusal) composer.add(stepFrom(offer));
  };
  const key = (offer: StepOffer) => {
    const Icon = ICONS[offer.kind];
    return (
      <button
        key={offer.label}
        type="button"
        className={classes('choice', offer.refusal && 'unavailable')}
        onClick={() => press(offer)}
      >
        <Icon />
        <span>
          {offer.label} <span className="small muted">{offer.refusal ? 'Not now' : priceText(offer)}</span>
        </span>
      </button>
    );
  };
  return (
    <fieldset className="stack tight">
      <legend className="eyebrow">Add an action</legend>
      <div className="choices step-keys">{offers.map(key)}</div>
      <div role="status" className="step-refusal">
        {refusal && <Notice rule={refusal.rule}>{refusal.reason}</Notice>}
      </div>
    </fieldset>
  );
}
