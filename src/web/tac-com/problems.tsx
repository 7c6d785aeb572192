import { PenLine } from 'lucide-react';
import { describeOrder, type Order } from '../../rulesets/meta-campaign/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { UnitLine } from '../campaign/unit-card.tsx';
import { LongList } from '../campaign/unit-list.tsx';
import { amended, rolePlayOf } from '../orders/amending.ts';
import type { BoardEntry } from '../orders/board-entries.ts';
import { OrderNotice } from '../orders/order-check.tsx';
import { Provenance } from '../orders/provenance.tsx';
import { useSendOrders } from '../orders/use-send-orders.ts';
import { Button } from '../ui/button.tsx';
import { Section } from '../ui/shell.tsx';
import { toast } from '../ui/toasts.tsx';

interface ProblemsProps {
  entries: BoardEntry[];
  onDraw: (unit: string) => void;
  onLayOver: (hash: string) => void;
}

/** The orders that need a person, each with what it may have meant. */
export function Problems({ entries, ...settling }: ProblemsProps) {
  if (entries.length === 0) return null;
  return (
    <Section title={`Problems · ${entries.length}`}>
      <LongList items={entries}>{(entry) => <Problem key={entry.unit.id} entry={entry} {...settling} />}</LongList>
    </Section>
  );
}

function Problem({
  entry: { unit, row, problem },
  onDraw,
  onLayOver,
}: Omit<ProblemsProps, 'entries'> & { entry: BoardEntry }) {
  const { view, status, ordersOpen } = useCampaign();
  const { send, busy } = useSendOrders();
  const settle = (reading: Order) => {
    if (busy) return;
    const posted = row?.unit === reading.unit && { ...row.order, rp: rolePlayOf(view, row, status.settings) };
    const order = amended(reading, posted || {});
    send([{ unit: order.unit, order }], () => toast(`${order.unit}: ${describeOrder(view, order)}.`));
  };
  return (
    <li className="problem-card card stack tight">
      <div className="row">
        <UnitLine unit={unit} />
      </div>
      {row && <Provenance row={row} onLayOver={ordersOpen ? onLayOver : undefined} />}
      {problem && (
        <OrderNotice view={view} note={problem} tone="bad" onReading={ordersOpen ? settle : undefined}>
          {ordersOpen && (
            <Button icon={PenLine} onClick={() => onDraw(unit.id)}>
              Draw it<span className="unseen"> for {unit.id}</span>
            </Button>
          )}
        </OrderNotice>
      )}
    </li>
  );
}
