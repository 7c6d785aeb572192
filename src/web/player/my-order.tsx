import { Lock, Pencil, LandPlot, Skull } from 'lucide-react';
import { must, sameJson } from '../../kernel/index.ts';
import { AWAY_WORDS, awayOf, describeOrder, type Order, type Unit } from '../../rulesets/meta-campaign/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { Targets } from '../campaign/targets.tsx';
import type { Dropped } from '../drawings/dropped.ts';
import { PictureButton } from '../drawings/file-catcher.tsx';
import { withdrawalOf } from '../orders/amending.ts';
import { boardOf } from '../orders/board-entries.ts';
import { CopyForm } from '../orders/copy-form.tsx';
import { OrderNotice } from '../orders/order-check.tsx';
import { OrderComposer } from '../orders/order-composer.tsx';
import { SketchField } from '../orders/pictures.tsx';
import { Provenance } from '../orders/provenance.tsx';
import type { Composer } from '../orders/use-composer.ts';
import { useSendOrders } from '../orders/use-send-orders.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Empty } from '../ui/states.tsx';
import { localTime } from '../ui/time.ts';
import { toast } from '../ui/toasts.tsx';

const courseOf = ({ path = [], at, target }: Order) => [path, at ?? null, target ?? null];

interface MyOrderProps {
  unit: Unit;
  composer: Composer;
  /** Reads an order from a picture that was chosen, or from one that came with a post. */
  onPictures: (files: Dropped[]) => void;
  onLayOver: (hash: string) => void;
}

/** The order that stands for a player's unit, or the form for a new one. */
export function MyOrder({ unit, composer, onPictures, onLayOver }: MyOrderProps) {
  const { view, status, rows, ordersOpen } = useCampaign();
  const { send, busy } = useSendOrders();
  const { row, plan, problem, warnings } = must(boardOf([unit], composer.review, rows)[0]);
  const given = row?.order ?? plan?.order;

  const withdrawal = withdrawalOf(unit, row);
  const withdrawn = !unit.standing
    ? 'Order withdrawn.'
    : withdrawal?.order
      ? `Standing order withdrawn. ${unit.id} will hold.`
      : 'Order withdrawn. The standing order applies again.';

  const file = (order: Order | null, done = 'Order sent.') => {
    // A sketch stays with its order until that goes somewhere else.
    const sketched = order && row?.order && sameJson(courseOf(order), courseOf(row.order)) ? row.pictures : [];
    const pictures = composer.picture ? [composer.picture] : sketched;
    const filing = { unit: unit.id, order, text: composer.text?.trim(), words: composer.words, pictures };
    send([filing], () => {
      composer.reset();
      toast(done);
    });
  };

  if (unit.health === 0) {
    return (
      <Empty icon={Skull} title={`${unit.id} was destroyed`}>
        Your Tac-Com or GM can give you another unit. Your link stays the same.
      </Empty>
    );
  }
  const away = awayOf(view, unit);
  if (away) {
    return (
      <Empty icon={LandPlot} title={`${unit.id} is ${AWAY_WORDS[away]}`}>
        {away === 'reserve' ? 'It takes orders once it is placed, under Deployment.' : 'It has left the battle alive.'}
      </Empty>
    );
  }
  const fromPicture = (
    <PictureButton look="quiet" onFiles={onPictures}>
      <span className="unseen">Read it from a</span> Picture
    </PictureButton>
  );
  if (ordersOpen && (composer.changed || composer.text !== null || (!plan && !problem))) {
    const extras = <SketchField composer={composer} hint="A sketch for your Tac-Com, if you like." />;
    return (
      <OrderComposer
        composer={composer}
        busy={busy}
        extras={extras}
        otherWay={fromPicture}
        onSend={([order]) => file(order ?? null)}
      >
        {row?.order && (
          <p className="small muted">Until you send this, your order is still: {describeOrder(view, row.order)}.</p>
        )}
        {composer.changed && plan && <Targets unit={unit} plan={plan} />}
      </OrderComposer>
    );
  }
  if (!plan && !problem) {
    return (
      <Empty icon={Lock} title="Orders are closed">
        {unit.id} has no order, so it holds where it is.
      </Empty>
    );
  }
  const until = status.deadline ? `until ${localTime(status.deadline)}` : 'until the GM publishes the round';
  return (
    <>
      <div className="card stack tight">
        <div className="row spread">
          <p className="order-summary">{given ? describeOrder(view, given) : 'Your post could not be followed'}</p>
          <Badge tone={problem ? 'bad' : 'good'}>{problem ? 'Problem' : plan?.carried ? 'Standing' : 'Received'}</Badge>
        </div>
        {problem && (
          <OrderNotice view={view} note={problem} tone="bad" onReading={ordersOpen ? composer.adopt : undefined} />
        )}
        {warnings.map((note) => (
          <OrderNotice
            key={note.reason}
            view={view}
            note={note}
            tone="warn"
            onReading={ordersOpen ? composer.adopt : undefined}
          />
        ))}
        {given?.rp && (
          <p className="written">
            <em>{given.rp}</em>
          </p>
        )}
        {row && !plan?.carried && <Provenance row={row} onLayOver={ordersOpen && problem ? onLayOver : undefined} />}
        <p className="small muted">{ordersOpen ? `You can change it ${until}.` : 'Orders are closed.'}</p>
      </div>
      {plan && <CopyForm view={view} orders={[given ?? plan.order]} />}
      {plan && <Targets unit={unit} plan={plan} />}
      {ordersOpen && (
        <div className="actions">
          {withdrawal && (
            <Button busy={busy} onClick={() => file(withdrawal.order, withdrawn)}>
              Withdraw
            </Button>
          )}
          {fromPicture}
          <Button className="grow" icon={Pencil} onClick={() => (given ? composer.adopt(given) : composer.change({}))}>
            Change the order
          </Button>
        </div>
      )}
    </>
  );
}
