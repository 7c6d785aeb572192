import { useIsMutating } from '@tanstack/react-query';
import { ArrowRight, Gavel, RotateCw, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../kernel/index.ts';
import type { RoundReplay } from '../../server/api/index.ts';
import { UnitList } from '../campaign/unit-list.tsx';
import { Downloads } from '../history/downloads.tsx';
import { InPosition } from '../history/looking.tsx';
import { ReportView } from '../history/report-view.tsx';
import { RoundLog } from '../history/round-log.tsx';
import { knownUnits } from '../history/unit-record.tsx';
import type { ReelLine } from '../playback/reel.ts';
import type { Playback } from '../playback/use-playback.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { useParam } from '../ui/use-param.ts';
import { changeCount, Changes } from './changes.tsx';
import type { Aspect, Desk } from './desk.ts';
import { QueueView } from './queue/queue-view.tsx';
import { Specials, specialsIn } from './specials.tsx';

interface DraftStepProps {
  desk: Desk;
  replay: RoundReplay;
  playback: Playback;
  looking: [query: { as?: string }, picker: ReactNode];
}

export function DraftStep({ desk, replay, playback, looking: [query, picker] }: DraftStepProps) {
  const { draft } = desk;
  const [picked, setTab] = useParam('tab');
  const changes = changeCount(draft);
  const waiting = desk.queue.waiting.length;
  const tabs = [
    { value: 'queue', label: waiting > 0 ? `Queue (${waiting})` : 'Queue' },
    { value: 'log', label: 'Log' },
    { value: 'report', label: 'Report' },
    { value: 'units', label: 'Units' },
    { value: 'changes', label: changes > 0 ? `Changes (${changes})` : 'Changes' },
  ];
  const tab = tabs.find(({ value }) => value === picked)?.value ?? 'queue';
  const gavel = ({ unit, ...line }: ReelLine) =>
    unit && <IconButton icon={Gavel} label={`Overrule ${unit}`} onClick={() => desk.overrule(unit, aspectOf(line))} />;
  return (
    <>
      <div className="row tight">
        {picker}
        <Downloads draft round={draft.round} looking={query} />
      </div>
      <OutOfDate desk={desk} />
      <Stale desk={desk} linked={tab !== 'changes'} />
      <Tabs label="The draft" tabs={tabs} value={tab} onChange={setTab}>
        {tab === 'queue' && <QueueView desk={desk} />}
        {tab === 'log' && <RoundLog playback={playback} view={replay.after} action={gavel} />}
        {tab === 'report' && <ReportView replay={replay} onUnit={desk.overrule} />}
        {tab === 'units' && (
          <InPosition view={replay.after}>
            <UnitList units={knownUnits(replay.after)} onPick={({ id }) => desk.overrule(id)} />
          </InPosition>
        )}
        {tab === 'changes' && (
          <>
            <Specials specials={specialsIn(desk.review, draft)} onRule={(unit) => desk.overrule(unit, 'ruling')} />
            <Changes desk={desk} />
          </>
        )}
      </Tabs>
      <div className="actions">
        <Button icon={Zap} onClick={() => desk.openEvent(null)}>
          Add an event
        </Button>
        <Button look="primary" className="grow" onClick={() => desk.go('publish')}>
          On to publish <ArrowRight />
        </Button>
      </div>
    </>
  );
}

/** What a GM who objects to a line most likely wants to change. */
function aspectOf({ motion, working, rules = [] }: ReelLine): Aspect {
  if (rules.includes('MC-51')) return 'ruling';
  if (working && motion) return 'attack';
  return ['MC-21', 'MC-24', 'MC-26', 'MC-63'].some((rule) => rules.includes(rule)) ? 'outcome' : 'order';
}

export function OutOfDate({ desk }: { desk: Desk }) {
  // A draft is out of date for a moment whenever the GM amends it.
  const amending = useIsMutating() > useIsMutating({ mutationKey: ['ticks'] }) && !desk.resolving;
  if (!desk.draft.result?.outOfDate || amending) return null;
  const again = (
    <Button icon={RotateCw} busy={desk.resolving} onClick={desk.resolve}>
      Resolve again
    </Button>
  );
  return (
    <Notice tone="warn" actions={again}>
      <strong>This draft is out of date:</strong> an order or the position has changed since. Resolving again keeps your
      changes, and every unit keeps its dice.
    </Notice>
  );
}

/** Those of the GM's changes that no longer fit the round. */
export function Stale({ desk, linked = true }: { desk: Desk; linked?: boolean }) {
  const [, setTab] = useParam('tab');
  const { size } = new Set(desk.draft.stale.map(({ unit }) => unit));
  const look = () => {
    setTab('changes');
    desk.go('draft');
  };
  const faults = [...(size > 0 ? [`${counted(size, 'overrule is', 'overrules are')} stale.`] : []), ...desk.leftOut];
  if (faults.length === 0) return null;
  return (
    <Notice tone="warn" actions={linked && <Button onClick={look}>See my changes</Button>}>
      {faults.join(' ')}
    </Notice>
  );
}

/** What is left in the queue. It never bars publishing. */
export function Unchecked({ desk }: { desk: Desk }) {
  const [, setTab] = useParam('tab');
  const { length } = desk.queue.waiting;
  const look = () => {
    setTab('queue');
    desk.go('draft');
  };
  if (length === 0) return null;
  return (
    <Notice actions={<Button onClick={look}>See the queue</Button>}>
      {counted(length, 'thing in the queue is', 'things in the queue are')} not ticked off, and will stand as resolved.
    </Notice>
  );
}
