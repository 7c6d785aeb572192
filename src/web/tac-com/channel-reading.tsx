import { Inbox } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { counted, lookUp } from '../../kernel/index.ts';
import { describeOrder, type Review } from '../../rulesets/meta-campaign/index.ts';
import type { PostsRead } from '../../server/api/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { UnitLine } from '../campaign/unit-card.tsx';
import { LongList } from '../campaign/unit-list.tsx';
import { boardOf, type BoardEntry } from '../orders/board-entries.ts';
import { someOf } from '../orders/options.ts';
import { hasUnread, MarkedPost, PostKey } from '../orders/marked-post.tsx';
import { OrderNotice } from '../orders/order-check.tsx';
import { OrderPictures } from '../orders/pictures.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { Checkbox } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { Section } from '../ui/shell.tsx';
import { Empty } from '../ui/states.tsx';
import { EntryText } from './entry-list.tsx';
import { QueryPost } from './queries.tsx';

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
  const offered = [...preview.rows, ...preview.declined];
  const declined = new Set(preview.declined.map(({ unit }) => unit));
  const unchanged = preview.unchanged.filter(
    (unit) => !declined.has(unit) && !preview.queries.some((query) => query.unit === unit),
  );
  // A problem that is tied to no unit is among the queries, or was listed before.
  const refused = preview.problems.filter(({ unit }) => unit !== null);
  const units = offered.flatMap(({ unit }) => lookUp(view.units, unit) ?? []);
  const entries = boardOf(units, review, new Map(offered.map((row) => [row.unit, row])));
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
        <PostBehind row={row}>{summary}</PostBehind>
      </li>
    );
  };
  const fresh = entries.filter(({ unit }) => !declined.has(unit.id));
  const groups = [
    { title: 'Problems, to settle next', members: fresh.filter(({ problem }) => problem) },
    { title: 'Understood', members: fresh.filter(({ problem }) => !problem) },
    { title: 'Offered before', members: entries.filter(({ unit }) => declined.has(unit.id)) },
  ];
  return (
    <>
      {entries.length + preview.queries.length + refused.length === 0 && (
        <Empty icon={Inbox} title="No new order is in that">
          An order needs a callsign, in the template or at the start of a line.
        </Empty>
      )}
      {entries.length + preview.queries.length > 0 && <PostKey />}
      {groups.map(
        ({ title, members }) =>
          members.length > 0 && (
            <Section key={title} title={`${title} · ${members.length}`}>
              <LongList items={members}>{line}</LongList>
            </Section>
          ),
      )}
      {preview.queries.length > 0 && (
        <Section title={`Queries, to look at next · ${preview.queries.length}`}>
          <LongList items={preview.queries}>
            {(query) => (
              <li key={query.id} className="query stack tight">
                {query.author && <strong className="clip">{query.author}</strong>}
                <QueryPost query={query} />
              </li>
            )}
          </LongList>
        </Section>
      )}
      {preview.unlisted > 0 && (
        <Notice tone="warn">
          The list of queries is full, so {counted(preview.unlisted, 'more post')} will not be added. Clear it, and
          paste again.
        </Notice>
      )}
      {refused.length > 0 && (
        <Section title={`Posts that change nothing · ${refused.length}`}>
          {refused.map((note, index) => (
            <OrderNotice key={index} view={view} note={note} tone="warn" />
          ))}
        </Section>
      )}
      {unchanged.length > 0 && <p className="small muted">Read before: {someOf(unchanged, 12)}.</p>}
    </>
  );
}

/** A line that opens to its post. One with words that were not understood is open from the start. */
function PostBehind({ row, children }: { row: BoardEntry['row']; children: ReactNode }) {
  const [open, setOpen] = useState(hasUnread(row?.words));
  return (
    <Disclosure
      className="grow"
      summary={children}
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      {open && row?.text && <MarkedPost text={row.text} words={row.words} />}
      {open && row && <OrderPictures unit={row.unit} hashes={row.pictures} />}
    </Disclosure>
  );
}
