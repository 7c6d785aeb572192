import { Keyboard, MousePointerClick, Send } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { LIMITS } from '../../kernel/index.ts';
import { hasSteps, mechanismsOf, type Order } from '../../rulesets/meta-campaign/index.ts';
import { UPLOADING } from '../api/upload.ts';
import { Button } from '../ui/button.tsx';
import { Choices, Field } from '../ui/fields.tsx';

import { RuleChip } from '../ui/rule-chip.tsx';
import { CopyForm } from './copy-form.tsx';
import { FacingField } from './facing-field.tsx';
import { ICONS } from './icons.ts';
import { hasUnread, MarkedPost, PostKey } from './marked-post.tsx';
import { takesPath, type TapField, type Values } from './options.ts';
import { findingsOf, OrderCheck } from './order-check.tsx';
import { OrderExtras } from './order-extras.tsx';
import './orders.css';
import { PartFields } from './part-fields.tsx';
import { RouteField } from './place-fields.tsx';
import { SpeedMeter } from './speed-meter.tsx';
import { StepList } from './step-list.tsx';
import { isMove } from './steps.ts';
import type { Composer } from './use-composer.ts';

interface OrderComposerProps {
  composer: Composer;
  /** Given one order for each unit, all legal. Call `composer.reset()` once they are stored. */
  onSend: (orders: Order[]) => void;
  /** The words on the button. */
  action?: string;
  busy?: boolean;
  /** More fields, among those that are seldom needed. */
  extras?: ReactNode;
  /** A button for another way to give the order, until this one is begun. */
  otherWay?: ReactNode;
  /** Shown after the form. */
  children?: ReactNode;
}

const SHORT_PANEL = 480;

/** The form for an order to one unit or many. It ends with its own row of buttons, so put it last in a panel. */
export function OrderComposer({ composer, onSend, action, busy, extras, otherWay, children }: OrderComposerProps) {
  const { view, option, units, text, proposed, changed, uploading } = composer;
  const typing = text !== null;
  // Some orders are legal but in vain. What is greyed out is not sent, whichever the reason.
  const greyed = !typing && !!option?.refusal;
  const ready =
    changed &&
    !greyed &&
    (typing || !composer.misplaced) &&
    proposed.length > 0 &&
    findingsOf(composer).problems.length === 0;
  const form = useRef<HTMLDivElement>(null);
  const begun = changed || typing;
  // A phone's sheet is short, so once an order is begun the form takes all of it.
  useEffect(() => {
    const panel = form.current?.closest('.panel');
    if (!begun || !panel) return;
    if (panel.clientHeight < SHORT_PANEL) form.current?.scrollIntoView({ block: 'start' });
    return () => panel.scrollTo(0, 0);
  }, [begun]);
  return (
    <>
      <div ref={form} className="stack order-form">
        {typing ? <TypedOrder composer={composer} /> : <DrawnOrder composer={composer} extras={extras} />}
        {ready && <CopyForm view={view} orders={proposed} />}
      </div>
      {children}
      <div className="actions composer-actions">
        {hasSteps(view) && <SpeedMeter composer={composer} />}
        <OrderCheck composer={composer} />
        <Button
          look="quiet"
          icon={typing ? MousePointerClick : Keyboard}
          onClick={() =>
            typing && proposed[0] ? composer.adopt(proposed[0]) : composer.set({ text: typing ? null : '' })
          }
        >
          {typing ? 'Draw it' : 'Type it'}
        </Button>
        {changed ? (
          <Button look="quiet" onClick={composer.reset}>
            Discard
          </Button>
        ) : (
          otherWay
        )}
        <Button
          look="primary"
          className="grow"
          icon={Send}
          disabled={!ready}
          busy={uploading || busy}
          onClick={() => onSend(proposed)}
        >
          {uploading ? UPLOADING : (action ?? (units.length === 1 ? 'Send order' : `Order ${units.length} units`))}
        </Button>
      </div>
    </>
  );
}

const TAPS: Record<TapField, string> = {
  path: 'Tap the map to plot a route',
  at: 'Tap the tile',
  target: 'Tap the unit or structure',
  with: 'Tap the unit to go with',
  facing: 'Tap the place to face',
};

/** What a tap on the map will do, for `MapView`'s hint. */
export function tapHint({ view, units, text, aim, unsent, option, step }: Composer): string | null {
  if (units.length === 0 || text !== null) return null;
  if (aim === 'facing') return TAPS[aim];
  const values: Values = (step === null ? unsent : unsent.steps?.[step]) ?? {};
  const plotted =
    !!unsent.path?.length || (option?.kind === 'hold' ? !!unsent.steps?.length : !!unsent.steps?.some(isMove));
  const filled = aim === 'path' ? plotted || (option && !takesPath(option) && !hasSteps(view)) : values[aim];
  return filled ? null : TAPS[aim];
}

function TypedOrder({ composer }: { composer: Composer }) {
  const { text, words } = composer;
  return (
    <>
      <Field
        label="Type the order"
        hint="A plain sentence will do, or the template as you would post it. It is drawn as you type."
      >
        <textarea
          autoFocus
          rows={4}
          maxLength={LIMITS.textLength}
          placeholder="advance 1 north, facing east"
          value={text ?? ''}
          onChange={({ target }) => composer.set({ text: target.value })}
        />
      </Field>
      {hasUnread(words) && (
        <div className="stack tight">
          <MarkedPost text={text ?? ''} words={words} />
          <PostKey />
        </div>
      )}
    </>
  );
}

function DrawnOrder({ composer, extras }: { composer: Composer; extras: ReactNode }) {
  const { view, options, option } = composer;
  const choices = options.map(({ kind, label, refusal }) => ({
    value: kind,
    label,
    icon: ICONS[kind],
    unavailable: refusal !== null,
  }));
  const stepped = hasSteps(view);
  const picker = (
    <div className={stepped ? 'order-types' : undefined}>
      <Choices
        label={stepped ? 'Order type' : 'What to do'}
        options={choices}
        value={option?.kind}
        onChange={composer.pick}
      />
    </div>
  );
  if (option?.refusal) return picker;
  return (
    <>
      {picker}
      {option && (
        <p className="muted">
          {option.gist} <RuleChip id={option.rule} />
        </p>
      )}
      {option && <PartFields composer={composer} offer={option} />}
      {stepped
        ? option?.kind !== 'join' && <StepList composer={composer} />
        : (!option || takesPath(option)) && <RouteField composer={composer} />}
      {mechanismsOf(view).flankArc > 0 && <FacingField composer={composer} />}
      {option && (
        <OrderExtras composer={composer} option={option}>
          {extras}
        </OrderExtras>
      )}
    </>
  );
}
