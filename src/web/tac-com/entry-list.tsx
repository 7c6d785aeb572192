import { TriangleAlert } from 'lucide-react';
import { describeOrder } from '../../rulesets/meta-campaign/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { UnitLine } from '../campaign/unit-card.tsx';
import { LongList } from '../campaign/unit-list.tsx';
import type { BoardEntry } from '../orders/board-entries.ts';
import { hasUnread, MarkedPost } from '../orders/marked-post.tsx';
import { Button } from '../ui/button.tsx';
import { Checkbox } from '../ui/fields.tsx';
import { Section } from '../ui/shell.tsx';

interface EntryListProps {
  title: string;
  entries: BoardEntry[];
  selected: string[];
  onSelect: (units: string[]) => void;
  /** Each order's post is shown under it. Without this, only those with words that were not understood. */
  withPosts: boolean;
  onOpen: (unit: string) => void;
}

export function EntryList({ title, entries, selected, withPosts, onSelect, onOpen }: EntryListProps) {
  if (entries.length === 0) return null;
  const ids = entries.map(({ unit }) => unit.id);
  const ticked = new Set(selected);
  const tick = (some: string[], on: boolean) => {
    const changed = new Set(some);
    onSelect([...selected.filter((id) => !changed.has(id)), ...(on ? some : [])]);
  };
  const all = ids.every((id) => ticked.has(id));
  const tickAll = (
    <Button look="quiet" className="small" onClick={() => tick(ids, !all)}>
      {all ? 'Clear' : 'Select'} all<span className="unseen"> {title.toLowerCase()}</span>
    </Button>
  );
  return (
    <Section title={`${title} · ${entries.length}`} actions={tickAll}>
      <LongList items={entries}>
        {(entry) => (
          <li key={entry.unit.id} className="board-entry">
            <Checkbox checked={ticked.has(entry.unit.id)} onChange={(on) => tick([entry.unit.id], on)}>
              <span className="unseen">Select {entry.unit.id}</span>
            </Checkbox>
            <button type="button" className="list-button" onClick={() => onOpen(entry.unit.id)}>
              <UnitLine unit={entry.unit}>
                <EntryText entry={entry} />
              </UnitLine>
            </button>
            {entry.plan && entry.row?.order && entry.row.text && (withPosts || hasUnread(entry.row.words)) && (
              <MarkedPost compact text={entry.row.text} words={entry.row.words} />
            )}
          </li>
        )}
      </LongList>
    </Section>
  );
}

/** An entry's order and its warnings, in a line or two. */
export function EntryText({ entry: { unit, plan, problem, warnings } }: { entry: BoardEntry }) {
  const { view } = useCampaign();
  if (problem) return <span className="entry-note bad">{problem.reason}</span>;
  if (!plan) return <span className="muted">{unit.player ? `Nothing from ${unit.player}` : 'No order'}</span>;
  return (
    <>
      {describeOrder(view, plan.order)}
      {plan.carried && <span className="muted"> · standing order</span>}
      {warnings.map(({ reason }) => (
        <span key={reason} className="entry-note warn">
          <TriangleAlert /> {reason}
        </span>
      ))}
    </>
  );
}
