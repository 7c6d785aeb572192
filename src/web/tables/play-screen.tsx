import { Check, Flag, Undo2 } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { narrateReplay, type LogLine } from '../../kernel/index.ts';
import { furnitureOf } from '../games/index.ts';
import { MapScreen } from '../map/map-screen.tsx';
import { Button } from '../ui/button.tsx';
import { LogEntry } from '../ui/log-entry.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { useTable } from './context.ts';
import { Ending } from './ending.tsx';
import { Forces, OwnUnits } from './forces.tsx';
import { Hint } from './hint.tsx';
import { Latest, OnTheMove, PlayedSoFar, sideOnTheMove, useLatest } from './news-panel.tsx';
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

export function PlayScreen({ watched }: { watched: Map<string, Place> }) {
  const table = useTable();
  const { position, ruleset, view } = table;
  const hand = useHand();
  const news = useNews(watched);
  const latest = useLatest(watched);
  const moving = sideOnTheMove(table, news);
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
  }, [planning, hand.held, over, moving]);
  const pick = (unit: string) => {
    hand.hold(unit);
    setTab('play');
  };
  const standing = view.result ? <Ending result={view.result} /> : <Turn />;

  return (
    <MapScreen title={position.title} map={<TableMap hand={hand} news={news} />}>
      <div ref={top}>{moving ? <OnTheMove side={moving} onSkip={news.skip} /> : standing}</div>
      {/* A chance to interrupt does not wait for the map. */}
      {(!moving || position.toAct !== position.side) && <Questions hand={hand} />}
      {hand.plan ? (
        <div className="stack grow">
          <PlanCard hand={hand} plan={hand.plan} />
          <Hint rules={[hand.plan.action.rule]} />
        </div>
      ) : (
        <Tabs label="The table" tabs={TABS} value={tab} onChange={setTab}>
          {tab === 'play' && (moving ? <PlayedSoFar news={news} /> : <InHand hand={hand} latest={latest} />)}
          {tab === 'units' && <Forces onPick={pick} />}
          {tab === 'log' && <Log lines={log} />}
        </Tabs>
      )}
      {(!moving || planning) && <Commit hand={hand} />}
    </MapScreen>
  );
}

function InHand({ hand, latest }: { hand: Hand; latest: LogLine[] }) {
  const table = useTable();
  const { held, actions, refusal } = hand;
  const unit = table.units.find(({ id }) => held !== null && id === unitOf(table, held));
  const rules = [
    ...furnitureOf(table.ruleset.id).firstRules,
    ...(refusal ? [refusal.rule] : []),
    ...latest.flatMap((line) => line.rules ?? []).reverse(),
    ...actions.flatMap(({ unavailable, rule }) => (unavailable ? [] : rule)),
  ];
  return (
    <>
      <Latest lines={latest} />
      {!table.view.result && table.position.side !== null && <OwnUnits hand={hand} />}
      {unit && <UnitCard hand={hand} unit={unit} />}
      {!table.view.result && <Hint rules={rules} />}
      {unit && <AboutType unit={unit} />}
    </>
  );
}

/** The newest first. */
function Log({ lines }: { lines: LogLine[] }) {
  if (lines.length === 0) return <p className="muted">Nothing has happened yet.</p>;
  const items = lines.map((line, index) => (
    <li key={index}>
      <LogEntry line={line} />
    </li>
  ));
  return <ol className="list">{items.reverse()}</ol>;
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
