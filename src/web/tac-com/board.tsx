import { Check, ClipboardPaste, Flag, ShieldOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { counted } from '../../kernel/index.ts';
import type { QueryRow } from '../../server/api/index.ts';
import { useGameApi } from '../api/game.ts';
import { useAction } from '../api/queries.ts';
import { isReady, type BoardScope } from '../campaign/command.ts';
import { useCampaign } from '../campaign/context.ts';
import { useUnitSearch } from '../campaign/unit-list.tsx';
import type { Dropped } from '../drawings/dropped.ts';
import { PictureButton } from '../drawings/file-catcher.tsx';
import { Announcements } from '../mission/announcements.tsx';
import { isRiding, type BoardEntry } from '../orders/board-entries.ts';
import { PostKey } from '../orders/marked-post.tsx';
import { scrollToTop } from '../ui/back-button.tsx';
import { Button } from '../ui/button.tsx';
import { CopyButton } from '../ui/copy-button.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { Checkbox } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { Empty } from '../ui/states.tsx';
import { localTime } from '../ui/time.ts';
import { EntryList } from './entry-list.tsx';
import { Problems } from './problems.tsx';
import { DismissedQueries, Queries } from './queries.tsx';
import { isOnBoard, useQueries } from './use-queries.ts';

interface BoardProps {
  command: BoardScope;
  picker: ReactNode;
  entries: BoardEntry[];
  selected: string[];
  onSelect: (units: string[]) => void;
  onOpen: (unit: string) => void;
  /** Begins an order for some units, which may settle a query. */
  onDraw: (units: string[], query?: QueryRow) => void;
  onPaste: () => void;
  onFiles: (files: Dropped[]) => void;
  /** Reads a picture that came with a post. */
  onLayOver: (hash: string, query?: QueryRow) => void;
}

export function Board({ command, picker, entries, onDraw, onPaste, onFiles, onLayOver, ...selection }: BoardProps) {
  const { view, status, ordersOpen } = useCampaign();
  const queries = useQueries().filter((query) => isOnBoard(view, command, query));
  const [withPosts, showPosts] = useState(true);
  const [searchBox, fits, has] = useUnitSearch();
  const { selected, onSelect } = selection;
  const problems = entries.filter(({ problem }) => problem);
  const received = entries.filter(({ plan, problem }) => plan && !problem);
  const riding = entries.filter(isRiding);
  const missing = entries.filter((entry) => !entry.plan && !entry.problem && !isRiding(entry));
  const found = (some: BoardEntry[]) => some.filter(({ unit }) => fits(unit));
  const due = status.deadline ? ` Orders are due ${localTime(status.deadline)}.` : '';
  const names = missing.map(({ unit }) => (unit.player ? `${unit.id} (${unit.player})` : unit.id));
  const reminder = `${command.name}, round ${status.round}: still waiting for ${counted(missing.length, 'order')}.${due}\n${names.join('\n')}`;

  return (
    <>
      <div ref={scrollToTop} className="row spread">
        {picker || <h2>{command.name}</h2>}
        {!status.result && <ReadyButton command={command} unordered={problems.length + missing.length} />}
      </div>
      <Tally
        received={received.length}
        problems={problems.length}
        queries={queries.filter(({ state }) => state === 'open').length}
        missing={missing.length}
      />
      <Announcements />
      {status.locked && !status.result && (
        <Notice tone="warn">The deadline has passed, so only the GM can change orders.</Notice>
      )}
      <div className="button-pair wrap">
        {ordersOpen && (
          <Button className="grow" icon={ClipboardPaste} onClick={onPaste}>
            Paste the channel
          </Button>
        )}
        {ordersOpen && (
          <PictureButton className="grow" onFiles={onFiles}>
            Read a picture
          </PictureButton>
        )}
        {missing.length > 0 && (
          <CopyButton className="grow" text={reminder}>
            Copy who is missing
          </CopyButton>
        )}
      </div>
      {entries.length === 0 && <Empty icon={ShieldOff} title={`${command.name} has no unit left`} />}
      {entries.length > 12 && searchBox}
      {(queries.length > 0 || entries.some(({ row }) => row?.text)) && (
        <div className="row spread">
          <PostKey />
          <Checkbox checked={withPosts} onChange={showPosts}>
            <span className="small">Every post</span>
          </Checkbox>
        </div>
      )}
      <Problems entries={found(problems)} onDraw={(unit) => onDraw([unit])} onLayOver={onLayOver} />
      <Queries
        queries={queries.filter(({ author, unit, text }) => has([author, unit, text].join(' ')))}
        units={entries.map(({ unit }) => unit)}
        onDraw={(unit, query) => onDraw([unit], query)}
        onLayOver={onLayOver}
      />
      <EntryList title="Missing" entries={found(missing)} withPosts={withPosts} {...selection} />
      <EntryList title="Received" entries={found(received)} withPosts={withPosts} {...selection} />
      <EntryList title="Passengers, who need no order" entries={found(riding)} withPosts={withPosts} {...selection} />
      <DismissedQueries queries={queries} />
      {selected.length > 0 && (
        <div className="actions">
          <Button onClick={() => onSelect([])}>Clear</Button>
          <Button look="primary" className="grow" disabled={!ordersOpen} onClick={() => onDraw(selected)}>
            Give an order to {counted(selected.length, 'unit')}
          </Button>
        </div>
      )}
    </>
  );
}

function Tally({
  received,
  problems,
  queries,
  missing,
}: Record<'received' | 'problems' | 'queries' | 'missing', number>) {
  const parts = [
    { tone: 'good', count: received, label: 'received' },
    { tone: 'bad', count: problems, label: problems === 1 ? 'problem' : 'problems' },
    { tone: 'plain', count: missing, label: 'missing' },
  ];
  // Queries are posts and not units, so they take no share of the bar.
  const asked = { tone: 'info', count: queries, label: queries === 1 ? 'query' : 'queries' };
  return (
    <div className="tally" role="status">
      <p className="row wrap spread tight">
        {(queries > 0 ? parts.toSpliced(2, 0, asked) : parts).map(({ tone, count, label }) => (
          <span key={tone} className={count > 0 ? tone : 'plain'}>
            <strong>{count}</strong> <span className="eyebrow">{label}</span>{' '}
          </span>
        ))}
      </p>
      <div className="tally-bar">
        {parts.map(({ tone, count }) => count > 0 && <span key={tone} className={tone} style={{ flex: count }} />)}
      </div>
    </div>
  );
}

function ReadyButton({ command, unordered }: { command: BoardScope; unordered: number }) {
  const api = useGameApi();
  const { status } = useCampaign();
  const [asking, setAsking] = useState(false);
  const ready = isReady(status, command);
  const body = { round: status.round, side: command.side, battlegroup: command.battlegroup, ready: !ready };
  const mark = useAction(() => api.call('PUT /api/campaigns/:game/ready', { body }), {
    onDone: () => setAsking(false),
  });
  return (
    <>
      <Button
        icon={ready ? Check : Flag}
        aria-pressed={ready}
        busy={mark.isPending}
        onClick={() => (ready || unordered === 0 ? mark.mutate() : setAsking(true))}
      >
        {ready ? 'Ready' : 'Mark ready'}
      </Button>
      {asking && (
        <Confirm
          title={`Is ${command.name} ready?`}
          action="Mark ready"
          busy={mark.isPending}
          onConfirm={() => mark.mutate()}
          onClose={() => setAsking(false)}
        >
          <p>
            {counted(unordered, 'unit has', 'units have')} no order, and will hold. Orders can still be changed
            afterwards.
          </p>
        </Confirm>
      )}
    </>
  );
}
