import { Check, Flag, Undo2 } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { narrateReplay, type LogLine } from '../../kernel/index.ts';
import { furnitureOf } from '../games/index.ts';
import { MapScreen } from '../map/map-screen.tsx';
import { Button } from '../ui/button.tsx';
import { LogEntry } from '../ui/log-entry.tsx';
import { Section } from '../ui/shell.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { useTable } from './context.ts';
import { Ending } from './ending.tsx';
import { Forces, OwnUnits } from './forces.tsx';
import { Hint } from './hint.tsx';
import type { Place } from './news.ts';
import { PlanCard } from './plan-card.tsx';
import { unitOf } from './selection.ts';
import { TableMap } from './table-map.tsx';
import { Questions, Turn } from './turn.tsx';
import { AboutType, UnitCard } from './unit-card.tsx';
import { useHand, type Hand } from './use-hand.ts';
import { useNews } from './use-news.ts';

const TABS = [
  { value: 'play', label: 'Play' },
  { value: 'units', label: 'Units' },
  { value: 'log', label: 'Log' },
] as const;
/** How many lines of the log are shown beside the unit in hand. */
const LATEST = 5;

export function PlayScreen({ watched }: { watched: Map<string, Place> }) {
  const { position, ruleset, view } = useTable();
  const hand = useHand();
  const news = useNews(watched);
  const [tab, setTab] = useState<(typeof TABS)[number]['value']>('play');
  const log = useMemo(() => {
    const { before, rounds } = position.recent;
    return narrateReplay(ruleset, { before, seen: rounds.flatMap(({ seen }) => seen) });
  }, [ruleset, position.recent]);
  const top = useRef<HTMLDivElement>(null);
  const planning = hand.plan !== null;
  const over = view.result !== null;
  useEffect(() => {
    if (!planning) top.current?.parentElement?.scrollTo(0, 0);
  }, [planning, hand.held, over]);
  const pick = (unit: string) => {
    hand.hold(unit);
    setTab('play');
  };

  return (
    <MapScreen title={position.title} map={<TableMap hand={hand} news={news} />}>
      <div ref={top}>{view.result ? <Ending result={view.result} /> : <Turn />}</div>
      <Questions hand={hand} />
      {hand.plan ? (
        <div className="stack grow">
          <PlanCard hand={hand} plan={hand.plan} />
          <Hint rules={[hand.plan.action.rule]} />
        </div>
      ) : (
        <Tabs label="The table" tabs={TABS} value={tab} onChange={setTab}>
          {tab === 'play' && <InHand hand={hand} log={log} />}
          {tab === 'units' && <Forces onPick={pick} />}
          {tab === 'log' && <Log lines={log} />}
        </Tabs>
      )}
      <Commit hand={hand} />
    </MapScreen>
  );
}

function InHand({ hand, log }: { hand: Hand; log: LogLine[] }) {
  const table = useTable();
  const { held, actions, refusal } = hand;
  const unit = table.units.find(({ id }) => held !== null && id === unitOf(table, held));
  const rules = [
    ...furnitureOf(table.ruleset.id).firstRules,
    ...(refusal ? [refusal.rule] : []),
    ...log
      .slice(-LATEST)
      .flatMap((line) => line.rules ?? [])
      .reverse(),
    ...actions.flatMap(({ unavailable, rule }) => (unavailable ? [] : rule)),
  ];
  return (
    <>
      {!table.view.result && table.position.side !== null && <OwnUnits hand={hand} />}
      {unit && <UnitCard hand={hand} unit={unit} />}
      {!table.view.result && <Hint rules={rules} />}
      {log.length > 0 && (
        <Section title="Latest">
          <Log lines={log} most={LATEST} />
        </Section>
      )}
      {unit && <AboutType unit={unit} />}
    </>
  );
}

/** The newest first. */
function Log({ lines, most = Infinity }: { lines: LogLine[]; most?: number }) {
  if (lines.length === 0) return <p className="muted">Nothing has happened yet.</p>;
  const items = lines.map((line, index) => (
    <li key={index}>
      <LogEntry line={line} />
    </li>
  ));
  return <ol className="list">{items.reverse().slice(0, most)}</ol>;
}

function Commit({ hand: { plan, actions, cancel } }: { hand: Hand }) {
  const { position, play, undo, busy } = useTable();
  const done = actions.find(({ kind, unavailable }) => kind === 'done' && !unavailable);
  const line = plan?.line;
  if (plan) {
    return (
      <div className="actions">
        <Button onClick={cancel}>Cancel</Button>
        <Button
          look="primary"
          className="grow"
          icon={Check}
          busy={busy}
          disabled={!line}
          onClick={() => line && play(line)}
        >
          Confirm
        </Button>
      </div>
    );
  }
  if (!done && !position.canUndo) return null;
  return (
    <div className="actions">
      <Button icon={Undo2} disabled={!position.canUndo} title="Undo ends at a die, a card or a reveal." onClick={undo}>
        Undo
      </Button>
      {done && (
        <Button className="grow" icon={Flag} busy={busy} onClick={() => play(done.line)}>
          {done.label}
        </Button>
      )}
    </div>
  );
}
