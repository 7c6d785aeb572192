import { Check, ClipboardPaste, Flag, ShieldOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { counted } from '../../kernel/index.ts';
import type { OrderNote } from '../../rulesets/meta-campaign/index.ts';
import { useGameApi } from '../api/game.ts';
import { useAction } from '../api/queries.ts';
import { Announcements } from '../campaign/announcements.tsx';
import { useCampaign } from '../campaign/context.ts';
import { useUnitSearch } from '../campaign/unit-list.tsx';
import type { BoardEntry } from '../orders/board-entries.ts';
import { scrollToTop } from '../ui/back-button.tsx';
import { Button } from '../ui/button.tsx';
import { CopyButton } from '../ui/copy-button.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { Notice } from '../ui/notice.tsx';
import { Empty } from '../ui/states.tsx';
import { localTime } from '../ui/time.ts';
import { isReady, type Command } from './command.ts';
import { EntryList } from './entry-list.tsx';
import { Problems } from './problems.tsx';

interface BoardProps {
  command: Command;
  picker: ReactNode;
  entries: BoardEntry[];
  strays: OrderNote[];
  selected: string[];
  onStrays: (strays: OrderNote[]) => void;
  onSelect: (units: string[]) => void;
  onOpen: (units: string[]) => void;
  onPaste: () => void;
}

export function Board({ command, picker, entries, strays, onStrays, onPaste, ...selection }: BoardProps) {
  const { status, ordersOpen } = useCampaign();
  const [searchBox, fits] = useUnitSearch();
  const { selected, onSelect, onOpen } = selection;
  const problems = entries.filter(({ problem }) => problem);
  const received = entries.filter(({ plan, problem }) => plan && !problem);
  const missing = entries.filter(({ plan, problem }) => !plan && !problem);
  const found = (some: BoardEntry[]) => some.filter(({ unit }) => fits(unit));
  const due = status.deadline ? ` Orders are due ${localTime(status.deadline)}.` : '';
  const names = missing.map(({ unit }) => (unit.player ? `${unit.id} (${unit.player})` : unit.id));
  const reminder = `${command.name}, round ${status.round}: still waiting for ${counted(missing.length, 'order')}.${due}\n${names.join('\n')}`;

  return (
    <>
      <div ref={scrollToTop} className="row spread">
        {picker || <h2>{command.name}</h2>}
        {!status.result && <ReadyButton command={command} unordered={entries.length - received.length} />}
      </div>
      <Tally received={received.length} problems={problems.length} missing={missing.length} />
      <Announcements />
      {status.locked && !status.result && (
        <Notice tone="warn">The deadline has passed, so only the GM can change orders.</Notice>
      )}
      <div className="button-pair">
        {ordersOpen && (
          <Button className="grow" icon={ClipboardPaste} onClick={onPaste}>
            Paste the channel
          </Button>
        )}
        {missing.length > 0 && (
          <CopyButton className="grow" text={reminder}>
            Copy who is missing
          </CopyButton>
        )}
      </div>
      {entries.length === 0 && <Empty icon={ShieldOff} title={`${command.name} has no unit left`} />}
      {entries.length > 12 && searchBox}
      <Problems entries={found(problems)} strays={strays} onStrays={onStrays} onOpen={onOpen} />
      <EntryList title="Missing" entries={found(missing)} {...selection} />
      <EntryList title="Received" entries={found(received)} {...selection} />
      {selected.length > 0 && (
        <div className="actions">
          <Button onClick={() => onSelect([])}>Clear</Button>
          <Button look="primary" className="grow" disabled={!ordersOpen} onClick={() => onOpen(selected)}>
            Give an order to {counted(selected.length, 'unit')}
          </Button>
        </div>
      )}
    </>
  );
}

function Tally({ received, problems, missing }: Record<'received' | 'problems' | 'missing', number>) {
  const parts = [
    { tone: 'good', count: received, label: 'received' },
    { tone: 'bad', count: problems, label: problems === 1 ? 'problem' : 'problems' },
    { tone: 'plain', count: missing, label: 'missing' },
  ];
  return (
    <div className="tally" role="status">
      <p className="row spread">
        {parts.map(({ tone, count, label }) => (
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

function ReadyButton({ command, unordered }: { command: Command; unordered: number }) {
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
