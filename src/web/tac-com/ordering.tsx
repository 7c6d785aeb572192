import { Undo2 } from 'lucide-react';
import { counted, must } from '../../kernel/index.ts';
import { describeOrder, unitNamed } from '../../rulesets/meta-campaign/index.ts';
import type { Filing, QueryRow } from '../../server/api/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { Targets } from '../campaign/targets.tsx';
import { UnitHeading, UnitNumbers } from '../campaign/unit-card.tsx';
import { withdrawalOf } from '../orders/amending.ts';
import { boardOf } from '../orders/board-entries.ts';
import { someOf } from '../orders/options.ts';
import { OrderNotice } from '../orders/order-check.tsx';
import { OrderComposer } from '../orders/order-composer.tsx';
import { SketchField } from '../orders/pictures.tsx';
import { Provenance } from '../orders/provenance.tsx';
import type { Composer } from '../orders/use-composer.ts';
import { useSendOrders } from '../orders/use-send-orders.ts';
import { BackButton } from '../ui/back-button.tsx';
import { Button } from '../ui/button.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { toast } from '../ui/toasts.tsx';
import { QueryPost } from './queries.tsx';

interface OrderingProps {
  composer: Composer;
  /** The query that the order will settle. */
  query?: QueryRow;
  onLayOver?: (hash: string, query?: QueryRow) => void;
  onClose: () => void;
}

/** Staff giving an order on behalf of one unit or many, with whatever the player posted in view. */
export function Ordering({ composer, query, onLayOver, onClose }: OrderingProps) {
  const { view, rows, ordersOpen } = useCampaign();
  const { send, busy } = useSendOrders();
  const { units, review, changed, picture } = composer;
  const only = units.length === 1 ? unitNamed(view, units[0]) : undefined;
  const [entry] = boardOf(only ? [only] : [], review, rows);
  const withdrawals = units.flatMap((id) => withdrawalOf(must(unitNamed(view, id)), rows.get(id)) ?? []);

  const file = (filings: Filing[], verb: string) =>
    send(filings, () => {
      toast(`${verb} ${someOf(filings.map(({ unit }) => unit))}.`);
      onClose();
    });
  const layOver = ordersOpen && onLayOver ? (hash: string) => onLayOver(hash, query) : undefined;
  const more = (
    <>
      {entry && (
        <Disclosure summary="Numbers and odds">
          <UnitNumbers unit={entry.unit} />
          <Targets unit={entry.unit} plan={entry.plan} />
        </Disclosure>
      )}
      {ordersOpen && withdrawals.length > 0 && (
        <Button icon={Undo2} busy={busy} onClick={() => file(withdrawals, 'Withdrew the order of')}>
          Withdraw {counted(withdrawals.length, withdrawals.every(({ order }) => order) ? 'standing order' : 'order')}
        </Button>
      )}
    </>
  );
  return (
    <>
      <BackButton onClick={onClose}>The board</BackButton>
      {only ? (
        <UnitHeading unit={only} />
      ) : (
        <div>
          <h2>{units.length} units</h2>
          <p className="muted">{someOf(units, 12)}</p>
        </div>
      )}
      {entry && !changed && entry.plan && <p className="order-summary">{describeOrder(view, entry.plan.order)}</p>}
      {query ? (
        <QueryPost query={query} onLayOver={layOver} />
      ) : (
        entry?.row && <Provenance row={entry.row} onLayOver={layOver} />
      )}
      {entry &&
        !changed &&
        [...(entry.problem ? [entry.problem] : []), ...entry.warnings].map((note) => (
          <OrderNotice
            key={note.reason}
            view={view}
            note={note}
            tone={note === entry.problem ? 'bad' : 'warn'}
            onReading={ordersOpen ? composer.adopt : undefined}
          />
        ))}
      {ordersOpen ? (
        <OrderComposer
          composer={composer}
          busy={busy}
          extras={only && <SketchField composer={composer} hint="A picture to keep with the order." />}
          onSend={(orders) =>
            file(
              orders.map((order) => ({
                unit: order.unit,
                order,
                pictures: picture ? [picture] : undefined,
                query: query?.id,
              })),
              'Ordered',
            )
          }
        >
          {more}
        </OrderComposer>
      ) : (
        more
      )}
    </>
  );
}
