import { Pencil } from 'lucide-react';
import { listWords } from '../../kernel/index.ts';
import { describeOrder, type Order } from '../../rulesets/meta-campaign/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { OrderNotice } from '../orders/order-check.tsx';
import { IconButton } from '../ui/button.tsx';
import { Checkbox } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import type { DrawnEntry } from './entries.ts';
import type { Traced } from './use-tracing.ts';

interface TracedCardProps {
  traced: Traced;
  /** There are others, so that leaving one out is not the same as discarding the picture. */
  isOneOfMany: boolean;
  onChange: (entry: DrawnEntry) => void;
  onEdit: (unit: string) => void;
}

/** What one mark was read as, or the orders that it may mean. */
export function TracedCard({ traced, isOneOfMany, onChange, onEdit }: TracedCardProps) {
  const { view, rows } = useCampaign();
  const { entry, unit, order, doubt, problem, warnings, isForeign } = traced;
  const name = unit ?? listWords(entry.marks[0]?.candidates.slice(0, 4) ?? [], 'or');
  if (isForeign) {
    return (
      <li>
        <Notice tone="plain" rule="MC-49">
          A mark for {name} is left out, as that is not in your charge.
        </Notice>
      </li>
    );
  }
  const choose = (chosen: Order) => onChange({ marks: entry.marks, chosen });
  const replaced = rows.get(unit ?? '')?.order;
  const [now, was] = [order, replaced].map((given) => given && describeOrder(view, given));
  return (
    <li className="card stack tight traced">
      <div className="row">
        {isOneOfMany && order && (
          <Checkbox checked={!entry.isLeftOut} onChange={(on) => onChange({ ...entry, isLeftOut: !on })}>
            <span className="unseen">Accept the order for {name}</span>
          </Checkbox>
        )}
        <div className="grow">
          <p className="callsign">{name}</p>
          <p className="order-summary">{now ?? 'Which was meant?'}</p>
          {was && now !== was && <p className="small muted">In place of: {was}</p>}
        </div>
        {unit !== null && (
          <IconButton icon={Pencil} label={`Change the order for ${unit}`} onClick={() => onEdit(unit)} />
        )}
      </div>
      {doubt && <OrderNotice view={view} note={doubt} tone="warn" onReading={choose} />}
      {problem && <OrderNotice view={view} note={problem} tone="bad" onReading={choose} />}
      {warnings.map((note) => (
        <OrderNotice key={note.reason} view={view} note={note} tone="warn" onReading={choose} />
      ))}
    </li>
  );
}
