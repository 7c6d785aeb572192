import type { ReactNode } from 'react';
import { describeOrder, type Campaign, type Order, type OrderNote } from '../../rulesets/meta-campaign/index.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { stillNeeds } from './draft.ts';
import type { Composer } from './use-composer.ts';

const MOST_NOTES = 3;

export function problemsOf({ review, units, text }: Composer): OrderNote[] {
  return review.problems.filter(({ unit }) => (unit === null ? text !== null : units.includes(unit)));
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
  const readings = (onReading && note.readings) ?? [];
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
  const { view, units, review, proposed, draft, text } = composer;
  const problems = problemsOf(composer);
  const warnings = review.warnings.filter(({ unit }) => unit !== null && units.includes(unit));
  const notes = problems.length > 0 ? problems : warnings;
  const [first] = proposed;
  if (!first && problems.length === 0) {
    return <p className="muted">{text === null ? stillNeeds(draft) : 'No order can be read from that yet.'}</p>;
  }
  return (
    <>
      {first && problems.length === 0 && <p className="order-summary">{describeOrder(view, first)}</p>}
      {notes.slice(0, MOST_NOTES).map((note, index) => (
        <OrderNotice
          key={index}
          view={view}
          note={note}
          tone={problems.length > 0 ? 'bad' : 'warn'}
          onReading={composer.adopt}
        />
      ))}
      {notes.length > MOST_NOTES && <p className="small muted">And {notes.length - MOST_NOTES} more like these.</p>}
    </>
  );
}
