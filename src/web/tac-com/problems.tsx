import { PenLine } from 'lucide-react';
import { describeOrder, type Order, type OrderNote } from '../../rulesets/meta-campaign/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { UnitLine } from '../campaign/unit-card.tsx';
import { LongList } from '../campaign/unit-list.tsx';
import type { BoardEntry } from '../orders/board-entries.ts';
import { OrderNotice } from '../orders/order-check.tsx';
import { Provenance } from '../orders/provenance.tsx';
import { useSendOrders } from '../orders/use-send-orders.ts';
import { Button } from '../ui/button.tsx';
import { Section } from '../ui/shell.tsx';
import { toast } from '../ui/toasts.tsx';

interface ProblemsProps {
  entries: BoardEntry[];
  /** Posts that fitted no unit. */
  strays: OrderNote[];
  onStrays: (strays: OrderNote[]) => void;
  onOpen: (units: string[]) => void;
}

/** The orders that need a person, each with what it may have meant. */
export function Problems({ entries, strays, onStrays, onOpen }: ProblemsProps) {
  const { view, ordersOpen } = useCampaign();
  const { send } = useSendOrders();
  const settle = (order: Order, then?: () => void) =>
    send([{ unit: order.unit, order }], () => {
      toast(`${order.unit}: ${describeOrder(view, order)}.`);
      then?.();
    });
  const drop = (stray: OrderNote) => onStrays(strays.filter((other) => other !== stray));
  return (
    <>
      {entries.length > 0 && (
        <Section title={`Problems · ${entries.length}`}>
          <LongList items={entries}>
            {({ unit, row, problem }) => (
              <li key={unit.id} className="problem-card card stack tight">
                <div className="row">
                  <UnitLine unit={unit} />
                </div>
                {row && <Provenance row={row} />}
                {problem && (
                  <OrderNotice view={view} note={problem} tone="bad" onReading={ordersOpen ? settle : undefined}>
                    {ordersOpen && (
                      <Button icon={PenLine} onClick={() => onOpen([unit.id])}>
                        Draw it<span className="unseen"> for {unit.id}</span>
                      </Button>
                    )}
                  </OrderNotice>
                )}
              </li>
            )}
          </LongList>
        </Section>
      )}
      {strays.length > 0 && (
        <Section title="Posts that changed nothing">
          {strays.map((stray, index) => (
            <OrderNotice
              key={index}
              view={view}
              note={stray}
              tone="warn"
              onReading={(order) => settle(order, () => drop(stray))}
            >
              <Button onClick={() => drop(stray)}>Dismiss</Button>
            </OrderNotice>
          ))}
        </Section>
      )}
    </>
  );
}
