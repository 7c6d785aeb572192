import { Pencil, Plus, RefreshCw, Send, Undo2 } from 'lucide-react';
import { describeStance, type Advice } from '../../campaign/staff/index.ts';
import { counted, must } from '../../kernel/index.ts';
import { describeOrder, unitNamed, type Campaign } from '../../rulesets/meta-campaign/index.ts';
import type { OrderRow } from '../../server/api/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { UnitLine } from '../campaign/unit-card.tsx';
import { LongList } from '../campaign/unit-list.tsx';
import { useSendOrders } from '../orders/use-send-orders.ts';
import { scrollToTop } from '../ui/back-button.tsx';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import { Section } from '../ui/shell.tsx';
import { toast } from '../ui/toasts.tsx';
import type { Posting } from './posting.ts';
import type { Staff } from './use-staff.ts';

interface PlanPanelProps {
  staff: Staff;
  onPost: (posting: Posting) => void;
  onEdit: (unit: string) => void;
}

/** An order is filed with its reason as its text, which starts with the order so that an edit is seen to outdate it. */
const textOf = (view: Campaign, { order, why }: Advice) => `${describeOrder(view, order)}. ${why}`;

function reasonIn(view: Campaign, { order, text }: OrderRow): string | undefined {
  const start = order ? textOf(view, { order, why: '' }) : '';
  return order && text?.startsWith(start) ? text.slice(start.length) : undefined;
}

/** A side's units under their stances, each with the order that it has or that the staff proposes. */
export function PlanPanel({ staff, onPost, onEdit }: PlanPanelProps) {
  const { view, sides, rows } = useCampaign();
  const { send, busy } = useSendOrders();
  const { advice, units, afresh, planning } = staff;
  const proposals = new Map(advice.map((one) => [one.order.unit, one]));
  const following = new Map(staff.staffed.map((one) => [one.order.unit, one]));
  const filed = units.filter(({ id }) => rows.get(id)?.order).length;
  const file = () =>
    send(
      advice.map((one) => ({ unit: one.order.unit, order: one.order, text: textOf(view, one) })),
      () => toast(`Filed ${counted(advice.length, 'order')}.`),
    );

  const line = (id: string) => {
    const proposal = proposals.get(id) ?? following.get(id);
    const row = rows.get(id);
    const order = proposal?.order ?? row?.order;
    const why = proposal?.why ?? (row && reasonIn(view, row));
    return (
      <li key={id}>
        <button type="button" className="list-button" onClick={() => onEdit(id)}>
          <UnitLine unit={must(unitNamed(view, id))}>
            {order && describeOrder(view, order)} {!proposal && row?.order && <Badge tone="good">Filed</Badge>}
            {proposals.has(id) && <Badge tone="warn">Not filed</Badge>}
            {why && <span className="muted staff-reason">{why}</span>}
          </UnitLine>
        </button>
      </li>
    );
  };
  return (
    <>
      <div ref={scrollToTop} className="row">
        <Field label="Side" unlabelled className="grow">
          <select value={staff.side} onChange={({ target }) => staff.pickSide(target.value)}>
            {sides.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </Field>
        <Button
          icon={Plus}
          disabled={units.length === 0}
          onClick={() => onPost({ units: [], stance: { type: 'take', places: [] } })}
        >
          Give a stance
        </Button>
      </div>
      <p className="small muted">
        {units.length === 0
          ? 'This side has no units left.'
          : 'The staff knows only what this side can see. A unit with a stance follows it every round, with nothing to file. Press a unit to change its order.'}
      </p>
      {staff.postings.map((posting) => {
        const title = posting.members ? describeStance(view.board, posting.stance) : 'No stance';
        const change = (
          <Button look="quiet" icon={Pencil} aria-label={`Change: ${title}`} onClick={() => onPost(posting)}>
            Change
          </Button>
        );
        return (
          <Section key={posting.units[0]} title={`${title} · ${posting.units.length}`} actions={change}>
            <LongList items={posting.units}>{line}</LongList>
          </Section>
        );
      })}
      <div className="actions">
        {afresh.length < filed && (
          <Button icon={RefreshCw} onClick={() => staff.setAfresh(units.map(({ id }) => id))}>
            Plan all afresh
          </Button>
        )}
        {afresh.length > 0 && (
          <Button icon={Undo2} onClick={() => staff.setAfresh([])}>
            Keep the filed
          </Button>
        )}
        <Button look="primary" icon={Send} busy={busy || planning} disabled={advice.length === 0} onClick={file}>
          {planning ? 'Planning…' : advice.length > 0 ? `File ${counted(advice.length, 'order')}` : 'Nothing to file'}
        </Button>
      </div>
    </>
  );
}
