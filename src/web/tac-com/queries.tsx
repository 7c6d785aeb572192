import { MessageCircleQuestionMark, PenLine, Undo2, X } from 'lucide-react';
import { useMemo, useState } from 'react';
import { compareIds, REFEREE } from '../../kernel/index.ts';
import { describeOrder, metaCampaign, type Order, type Unit } from '../../rulesets/meta-campaign/index.ts';
import type { QueryRow } from '../../server/api/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { LongList } from '../campaign/unit-list.tsx';
import { amended, rolePlayOf } from '../orders/amending.ts';
import { MarkedPost } from '../orders/marked-post.tsx';
import { OrderPictures } from '../orders/pictures.tsx';
import { useSendOrders } from '../orders/use-send-orders.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { Field } from '../ui/fields.tsx';
import { RuleChip } from '../ui/rule-chip.tsx';
import { Section } from '../ui/shell.tsx';
import { toast } from '../ui/toasts.tsx';
import { likelyUnits, readingsFor } from './query-readings.ts';
import { useMarkQuery } from './use-queries.ts';

interface QueriesProps {
  queries: QueryRow[];
  /** The units that they may be given to. */
  units: Unit[];
  onDraw: (unit: string, query: QueryRow) => void;
  onLayOver: (hash: string, query: QueryRow) => void;
}

const authorOf = ({ author }: QueryRow) => author ?? 'Unsigned';

/** The posts that may be orders, by author. None changes anything until it is given to a unit. */
export function Queries({ queries, ...giving }: QueriesProps) {
  const open = queries.filter(({ state }) => state === 'open');
  if (open.length === 0) return null;
  const authors = [...new Set(open.map(authorOf))].sort((a, b) => compareIds(a.toLowerCase(), b.toLowerCase()));
  return (
    <Section title={`Queries · ${open.length}`}>
      <LongList items={authors} page={20}>
        {(author) => (
          <li key={author} className="query-author card">
            <h3 className="row tight">
              <MessageCircleQuestionMark /> <span className="clip">{author}</span>
            </h3>
            <LongList items={open.filter((query) => authorOf(query) === author)} page={10}>
              {(query) => <OpenQuery key={query.id} query={query} {...giving} />}
            </LongList>
          </li>
        )}
      </LongList>
    </Section>
  );
}

/** A query's post, and why it needs a person. */
export function QueryPost({ query, onLayOver }: { query: QueryRow; onLayOver?: (hash: string) => void }) {
  return (
    <>
      {query.text !== '' && <MarkedPost text={query.text} words={query.words} />}
      <OrderPictures unit={authorOf(query)} hashes={query.pictures} onLayOver={onLayOver} />
      <p className="small muted">
        {query.reason} {query.rule && <RuleChip id={query.rule} />}
      </p>
    </>
  );
}

function OpenQuery({ query, units, onDraw, onLayOver }: Omit<QueriesProps, 'queries'> & { query: QueryRow }) {
  const { view, status, rows, ordersOpen } = useCampaign();
  const { send, busy } = useSendOrders();
  const mark = useMarkQuery();
  const likely = likelyUnits(query, units, rows);
  const [picked, pick] = useState<string>();
  const unit = picked === undefined ? likely[0] : units.find(({ id }) => id === picked);
  const { id, side } = unit ?? {};
  const readings = useMemo(() => {
    if (id === undefined || side === undefined) return [];
    return readingsFor(view.viewer === REFEREE ? metaCampaign.view(view, side) : view, query, id, status.settings);
  }, [view, query, id, side, status.settings]);

  const row = rows.get(id ?? '');
  const give = (reading: Order) => {
    const order = amended(reading, { ...row?.order, rp: row && rolePlayOf(view, row, status.settings) });
    send([{ unit: order.unit, order, query: query.id }], () => toast(`${order.unit}: ${describeOrder(view, order)}.`));
  };
  const option = ({ id }: Unit) => <option key={id}>{id}</option>;
  return (
    <li className="query stack tight">
      <QueryPost query={query} onLayOver={ordersOpen ? (hash) => onLayOver(hash, query) : undefined} />
      <div className="row wrap tight">
        {ordersOpen && (
          <Field label={`The unit that ${authorOf(query)} means`} unlabelled>
            <select value={id ?? ''} onChange={({ target }) => pick(target.value)}>
              <option value="">Give to…</option>
              {likely.length > 0 && <optgroup label="Likely">{likely.map(option)}</optgroup>}
              <optgroup label="Units">{units.filter((one) => !likely.includes(one)).map(option)}</optgroup>
            </select>
          </Field>
        )}
        {ordersOpen &&
          readings.map((order, index) => (
            <Button key={index} busy={busy} onClick={() => give(order)}>
              <span className="unseen">{order.unit}: </span>
              {describeOrder(view, order)}
            </Button>
          ))}
        {ordersOpen && id !== undefined && (
          <Button look={readings.length > 0 ? 'quiet' : undefined} icon={PenLine} onClick={() => onDraw(id, query)}>
            Draw it<span className="unseen"> for {id}</span>
          </Button>
        )}
      </div>
      {row?.order && <p className="small muted">In place of: {describeOrder(view, row.order)}</p>}
      <IconButton
        className="query-dismiss"
        icon={X}
        label={`Dismiss this query of ${authorOf(query)}’s`}
        busy={mark.isPending}
        onClick={() => mark.mutate({ ids: [query.id], state: 'dismissed' })}
      />
    </li>
  );
}

/** What was dismissed, in case that was a slip. */
export function DismissedQueries({ queries }: Pick<QueriesProps, 'queries'>) {
  const mark = useMarkQuery();
  const dismissed = queries.filter(({ state }) => state === 'dismissed');
  if (dismissed.length === 0) return null;
  return (
    <Disclosure summary={<span className="eyebrow">Dismissed queries · {dismissed.length}</span>}>
      <LongList items={dismissed}>
        {(query) => (
          <li key={query.id} className="dismissed-query row">
            <div className="stack tight grow">
              <strong className="clip">{authorOf(query)}</strong>
              <MarkedPost compact text={query.text} words={query.words} />
            </div>
            <Button icon={Undo2} onClick={() => mark.mutate({ ids: [query.id], state: 'open' })}>
              Reopen
            </Button>
          </li>
        )}
      </LongList>
    </Disclosure>
  );
}
