import { Inbox } from 'lucide-react';
import { lookUp } from '../../kernel/index.ts';
import { describeOrder, type Review } from '../../rulesets/meta-campaign/index.ts';
import type { PostsRead } from '../../server/api/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { UnitLine } from '../campaign/unit-card.tsx';
import { LongList } from '../campaign/unit-list.tsx';
import { boardOf, type BoardEntry } from '../orders/board-entries.ts';
import { someOf } from '../orders/draft.ts';
import { OrderNotice } from '../orders/order-check.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { Checkbox } from '../ui/fields.tsx';
import { Section } from '../ui/shell.tsx';
import { Empty } from '../ui/states.tsx';
import { EntryText } from './entry-list.tsx';

interface ChannelReadingProps {
  preview: PostsRead;
  review: Review;
  /** The units whose posts are turned down. */
  skip: string[];
  onSkip: (units: string[]) => void;
}

/** What a pasted channel was understood to say, with a tick beside each post. */
export function ChannelReading({ preview, review, skip, onSkip }: ChannelReadingProps) {
  const { view, rows } = useCampaign();
  const units = preview.rows.flatMap(({ unit }) => lookUp(view.units, unit) ?? []);
  const entries = boardOf(units, review, new Map(preview.rows.map((row) => [row.unit, row])));
  const line = (entry: BoardEntry) => {
    const { unit, row } = entry;
    const replaced = rows.get(unit.id)?.order;
    const summary = (
      <UnitLine unit={unit}>
        <EntryText entry={entry} />
        {replaced && <span className="entry-note plain">In place of: {describeOrder(view, replaced)}</span>}
      </UnitLine>
    );
    return (
      <li key={unit.id} className="board-entry">
        <Checkbox
          checked={!skip.includes(unit.id)}
          onChange={(on) => onSkip(on ? skip.filter((id) => id !== unit.id) : [...skip, unit.id])}
        >
          <span className="unseen">Accept the post for {unit.id}</span>
        </Checkbox>
        <Disclosure className="grow" summary={summary}>
          <blockquote className="quote written" tabIndex={0}>
            {row?.text}
          </blockquote>
        </Disclosure>
      </li>
    );
  };
  const groups = [
    { title: 'Problems, to settle next', members: entries.filter(({ problem }) => problem) },
    { title: 'Understood', members: entries.filter(({ problem }) => !problem) },
  ];
  return (
    <>
      {entries.length + preview.problems.length === 0 && (
        <Empty icon={Inbox} title="No new order is in that">
          An order needs a callsign, in the template or at the start of a line.
        </Empty>
      )}
      {groups.map(
        ({ title, members }) =>
          members.length > 0 && (
            <Section key={title} title={`${title} · ${members.length}`}>
              <LongList items={members}>{line}</LongList>
            </Section>
          ),
      )}
      {preview.problems.length > 0 && (
        <Section title={`Posts that change nothing · ${preview.problems.length}`}>
          {preview.problems.map((note, index) => (
            <OrderNotice key={index} view={view} note={note} tone="warn" />
          ))}
        </Section>
      )}
      {preview.unchanged.length > 0 && <p className="small muted">Read before: {someOf(preview.unchanged, 12)}.</p>}
    </>
  );
}
