import { Check, MapPin, Move, PenLine } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { counted } from '../../kernel/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { LongList } from '../campaign/unit-list.tsx';
import { Button } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { TracedCard } from './traced-card.tsx';
import type { Tracing } from './use-tracing.ts';

interface TracedListProps {
  tracing: Tracing;
  charge: readonly string[];
  busy: boolean;
  isMoving: boolean;
  onMove: (isMoving: boolean) => void;
  onPin: () => void;
  onAccept: () => void;
  /** What else is to be settled before it is accepted. */
  choices: ReactNode;
  /** The way out. */
  children: ReactNode;
}

/** What a placed picture was read as, to be accepted or put right. */
export function TracedList(props: TracedListProps) {
  const { tracing, charge, busy, isMoving, onMove, onPin, onAccept, choices, children } = props;
  const { ordersOpen } = useCampaign();
  const { traced, orders, put, edit } = tracing;
  const unsettled = traced.filter(({ entry, plan, isForeign }) => !plan && !isForeign && !entry.isLeftOut).length;
  // A paste and then Enter is the whole of it, and so is a choice and then Enter.
  const accept = useRef<HTMLButtonElement>(null);
  const isReady = orders.length > 0;
  useEffect(() => {
    if (isReady) accept.current?.focus({ preventScroll: true });
  }, [isReady]);
  return (
    <>
      {traced.length === 0 && (
        <Notice rule="MC-50">
          No order was found on it. Draw a red arrow from a unit to advance, a yellow zig-zag to assault, white dashes
          to maneuver, an orange arc to bombard or a circle to hold.
        </Notice>
      )}
      <LongList items={[...traced.entries()]}>
        {([index, one]) => (
          <TracedCard
            key={index}
            traced={one}
            isOneOfMany={traced.length > 1}
            onChange={(entry) => put(index, entry)}
            onEdit={edit}
          />
        )}
      </LongList>
      {choices}
      <AnotherOrder units={charge.filter((id) => traced.every(({ unit }) => unit !== id))} onPick={edit} />
      <div className="stack tight">
        <p className="small muted">Is the picture not where it belongs?</p>
        <div className="button-pair">
          <Button className="grow" icon={Move} aria-pressed={isMoving} onClick={() => onMove(!isMoving)}>
            Drag it
          </Button>
          <Button className="grow" icon={MapPin} onClick={onPin}>
            Place by two tiles
          </Button>
        </div>
      </div>
      <div className="actions">
        <p className="small muted traced-status" role="status">
          {!ordersOpen
            ? 'Orders are closed.'
            : unsettled > 0 &&
              orders.length > 0 &&
              `${counted(unsettled, 'mark is', 'marks are')} not settled, and will be left out.`}
        </p>
        {children}
        <Button
          ref={accept}
          look="primary"
          className="grow"
          icon={Check}
          disabled={orders.length === 0 || !ordersOpen}
          busy={busy}
          onClick={onAccept}
        >
          {orders.length > 1 ? `Accept ${orders.length} orders` : 'Accept the order'}
        </Button>
      </div>
    </>
  );
}

/** For a mark that was not found. */
function AnotherOrder({ units, onPick }: { units: readonly string[]; onPick: (unit: string) => void }) {
  const [picked, pick] = useState('');
  const unit = units.length === 1 ? units[0] : units.find((id) => id === picked);
  if (units.length === 0) return null;
  return (
    <div className="row">
      {units.length > 1 && (
        <Field label="A unit whose mark was missed" unlabelled className="grow">
          <select value={unit ?? ''} onChange={({ target }) => pick(target.value)}>
            <option value="">A mark was missed for…</option>
            {units.map((id) => (
              <option key={id}>{id}</option>
            ))}
          </select>
        </Field>
      )}
      <Button icon={PenLine} disabled={unit === undefined} onClick={() => onPick(unit ?? '')}>
        {units.length > 1 ? 'Trace it' : `Trace an order for ${unit ?? ''}`}
      </Button>
    </div>
  );
}
