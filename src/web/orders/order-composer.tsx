import { Keyboard, MousePointerClick, Send } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { LIMITS } from '../../kernel/index.ts';
import type { Order } from '../../rulesets/meta-campaign/index.ts';
import { Button } from '../ui/button.tsx';
import { Choices, Field } from '../ui/fields.tsx';

import { RuleChip } from '../ui/rule-chip.tsx';
import { FORMS, orderKind, type Aim } from './blanks.ts';
import { takesPath } from './draft.ts';
import { hasUnread, MarkedPost, PostKey } from './marked-post.tsx';
import { OrderBlanks } from './order-blanks.tsx';
import { findingsOf, OrderCheck } from './order-check.tsx';
import { OrderExtras } from './order-extras.tsx';
import './orders.css';
import { RouteField } from './place-fields.tsx';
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
  /** Shown after the form. */
  children?: ReactNode;
}

const SHORT_PANEL = 480;

/** The form for an order to one unit or many. It ends with its own row of buttons, so put it last in a panel. */
export function OrderComposer({ composer, onSend, action, busy, extras, children }: OrderComposerProps) {
  const { options, units, draft, text, proposed, changed } = composer;
  const typing = text !== null;
  // Some orders are legal but in vain. What is greyed out is not sent, whichever the reason.
  const greyed = !typing && options.some(({ type, refusal }) => type === draft.type && refusal);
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
      </div>
      {children}
      <div className="actions composer-actions">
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
        {changed && (
          <Button look="quiet" onClick={composer.reset}>
            Discard
          </Button>
        )}
        <Button
          look="primary"
          className="grow"
          icon={Send}
          disabled={!ready}
          busy={busy}
          onClick={() => onSend(proposed)}
        >
          {action ?? (units.length === 1 ? 'Send order' : `Order ${units.length} units`)}
        </Button>
      </div>
    </>
  );
}

const TAPS: Record<Aim, string> = {
  path: 'Tap the map to plot a route',
  at: 'Tap the tile',
  target: 'Tap the unit or structure',
  with: 'Tap the unit to go with',
};

/** What a tap on the map will do, for `MapView`'s hint. */
export function tapHint({ units, text, aim, draft }: Composer): string | null {
  if (units.length === 0 || text !== null) return null;
  const filled = aim === 'path' ? !!draft.path?.length || (draft.type && !takesPath(draft.type)) : draft[aim];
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
  const { options, draft } = composer;
  const { type } = draft;
  const refusal = options.find((option) => option.type === type)?.refusal;
  const choices = options.map((option) => ({
    value: option.type,
    label: orderKind(option.type).name,
    icon: FORMS[option.type].icon,
    unavailable: option.refusal !== null,
  }));
  return (
    <>
      <Choices label="What to do" options={choices} value={type} onChange={composer.pick} />

      {type && !refusal && (
        <p className="muted">
          {FORMS[type].gist} <RuleChip id={orderKind(type).rule} />
        </p>
      )}
      {type && !refusal && <OrderBlanks composer={composer} form={FORMS[type]} />}
      {(!type || takesPath(type)) && !refusal && <RouteField composer={composer} />}
      {type && !refusal && (
        <OrderExtras composer={composer} type={type}>
          {extras}
        </OrderExtras>
      )}
    </>
  );
}
