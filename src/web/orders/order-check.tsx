import type { ReactNode } from 'react';
import { describeOrder, type Campaign, type Order, type OrderNote } from '../../rulesets/meta-campaign/index.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { stillNeeds } from './unsent.ts';
import { waysToSettle } from './readings.ts';
import type { Composer } from './use-composer.ts';

const MOST_NOTES = 3;

/** What stops the proposed orders being sent, and what is only worth knowing. */
export function findingsOf({ review, units, text, proposed }: Composer): {
  problems: OrderNote[];
  warnings: OrderNote[];
} {
  const own = ({ unit }: OrderNote) => (unit === null ? text !== null : units.includes(unit));
  // A join may be sent before the order that it follows (MC-15).
  const joins = ({ unit }: OrderNote) => proposed.some((order) => order.unit === unit && order.type === 'join');
  const faults = review.problems.filter(own);
  return {
    problems: faults.filter((note) => !joins(note)),
    warnings: [...faults.filter(joins), ...review.warnings.filter(own)],
  };
}

interface OrderNoticeProps {
  view: Campaign;
  note: OrderNote;
  tone: 'warn' | 'bad';
  /** Takes one of the note's likely meanings. Without it they are not offered. */
  onReading?: (order: Order) => void;
  /** More buttons. */
  children?: ReactNode;
}

/** A problem or a warning, with a button for each thing that may have been meant. */
export function OrderNotice({ view, note, tone, onReading, children }: OrderNoticeProps) {
  const readings = !onReading ? [] : tone === 'bad' ? waysToSettle(view, note) : (note.readings ?? []);
  const buttons = readings.map((order, index) => (
    <Button key={index} onClick={() => onReading?.(order)}>
      {order.unit !== note.unit && `${order.unit}: `}
      {describeOrder(view, order)}
    </Button>
  ));
  return (
    <Notice
      tone={tone}
      rule={note.rule}
      actions={
        (readings.length > 0 || children) && (
          <>
            {buttons}
            {children}
          </>
        )
      }
    >
      {note.reason}
    </Notice>
  );
}

/** What the order in the making would do, or what is wrong with it. A screen reader hears it change. */
export function OrderCheck({ composer }: { composer: Composer }) {
  return (
    <div className="order-check stack tight" role="status">
      {composer.changed && <Findings composer={composer} />}
    </div>
  );
}

function Findings({ composer }: { composer: Composer }) {
  const { view, units, option, proposed, unsent, text, manner, misplaced } = composer;
  if (text === null && misplaced) return <p className="muted">“{misplaced}” is not a tile or a named place.</p>;
  const refusal = text === null && option?.refusal;
  if (refusal)
    return (
      <Notice tone="plain" rule={refusal.rule}>
        {refusal.reason}
      </Notice>
    );

  const { problems, warnings } = findingsOf(composer);
  const legal = problems.length === 0;
  const [first] = proposed;
  if (!first && legal) {
    return (
      <p className="muted">{text === null ? stillNeeds(view, units, unsent) : 'No order can be read from that yet.'}</p>
    );
  }
  const notes = legal ? warnings : problems;
  // In formation each unit has a route of its own, so no one unit's order stands for the rest.
  const shared = manner !== 'formation';
  return (
    <>
      {first && legal && (
        <p className="order-summary">
          {describeOrder(
            view,
            shared ? first : { ...first, path: first.path && unsent.path, steps: first.steps && unsent.steps },
          )}
        </p>
      )}
      {notes.slice(0, MOST_NOTES).map((note, index) => (
        <OrderNotice
          key={index}
          view={view}
          note={note}
          tone={legal ? 'warn' : 'bad'}
          onReading={shared ? composer.adopt : undefined}
        />
      ))}
      {notes.length > MOST_NOTES && <p className="small muted">And {notes.length - MOST_NOTES} more like these.</p>}
    </>
  );
}
