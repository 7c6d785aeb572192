import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useCallback, useMemo, useRef, useState, type ReactNode } from 'react';
import { useParams, useSearchParams } from 'react-router';
import { SPECTATOR, type Prompt } from '../../kernel/index.ts';
import type { TablePosition } from '../../server/api/index.ts';
import { gameKey, SittingContext, useGameApi, useSitting } from '../api/game.ts';
import { LiveUpdates } from '../api/live.tsx';
import { queryClient } from '../api/queries.ts';
import { GameUnavailable, isShutOut } from '../entry/dead-ends.tsx';
import { RulesContext } from '../ui/rule-chip.tsx';
import { Shell } from '../ui/shell.tsx';
import { Loading } from '../ui/states.tsx';
import { hasStandIn, isOneScreen, sideName, TableContext, useTable } from './context.ts';
import { Curtain } from './curtain.tsx';
import type { WatchedTo } from './news.ts';
import { PlayScreen } from './play-screen.tsx';
import { ReplayScreen } from './replay-screen.tsx';
import { skirmishNamed } from './skirmish.ts';
import { TableMenu } from './table-menu.tsx';
import { TurnInTitle } from './turn-in-title.tsx';
import { Presence } from './turn-notices.tsx';
import './tables.css';

export function TableFrame() {
  const { game = '' } = useParams();
  const seat = useSearchParams()[0].get('seat');
  const sitting = useMemo(() => ({ game, seat }), [game, seat]);
  return (
    <SittingContext value={sitting}>
      <Gate key={`${game} ${seat ?? ''}`} />
    </SittingContext>
  );
}

/** On one screen with secrets: who holds it, and whose turn it was when they took it. */
interface Holder {
  side: string;
  during: string | null;
}

function Gate() {
  const sitting = useSitting();
  const { call } = useGameApi();
  const { screen } = useParams();
  const [holder, setHolder] = useState<Holder | null>(null);
  const [watched] = useState(() => new Map<string, WatchedTo>());
  const side = holder?.side;
  const {
    data: position,
    error,
    refetch,
    isPlaceholderData,
  } = useQuery({
    queryKey: [...gameKey(sitting), 'position', side],
    queryFn: () => call('GET /api/tables/:game', { query: { side } }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  if (error && (!position || isShutOut(error))) return <GameUnavailable error={error} onRetry={refetch} />;
  if (!position) {
    return (
      <Shell>
        <Loading>Setting the table…</Loading>
      </Shell>
    );
  }

  const { toAct } = position;
  const curtained = isOneScreen(position) && position.secrets && toAct !== null;
  if (curtained && holder && !isPlaceholderData && toAct !== holder.during) {
    setHolder(toAct === holder.side ? { ...holder, during: toAct } : null);
  }
  const covered = curtained && (!holder || isPlaceholderData);
  const refresh = () => void queryClient.invalidateQueries({ queryKey: gameKey(sitting) });

  function content(shown: TablePosition): ReactNode {
    if (covered)
      return holder ? (
        <Loading />
      ) : (
        <Curtain position={shown} onTake={(taken) => setHolder({ side: taken, during: toAct })} />
      );
    return screen === 'replay' ? <ReplayScreen /> : <PlayScreen watched={watched} />;
  }

  return (
    <Seated position={position} side={side}>
      <Shell
        heading={<Heading />}
        tools={!covered && <TableMenu onHandOver={curtained ? () => setHolder(null) : undefined} />}
        banner={<LiveUpdates cursor={position.cursor} onChanges={refresh} onDrop={refresh} />}
      >
        {content(position)}
      </Shell>
      <TurnInTitle onLook={refetch} />
      <Presence />
    </Seated>
  );
}

const onlyResigning = (prompt: Prompt): Prompt => ({
  ...prompt,
  actions: prompt.actions.filter(({ kind }) => kind === 'resign'),
});

function Seated({ position, side, children }: { position: TablePosition; side?: string; children: ReactNode }) {
  const sitting = useSitting();
  const { call } = useGameApi();
  const { view, revision } = position;
  const ruleset = skirmishNamed(position.ruleset);
  const viewer = position.side ?? SPECTATOR;
  const watching = hasStandIn(position);
  // `busy` changes only with the next render, which a quick second press can beat.
  const sending = useRef(false);
  const { mutate, isPending: busy } = useMutation({
    mutationFn: (line: string | null) =>
      line === null
        ? call('POST /api/tables/:game/undo', { query: { side }, body: { revision } })
        : call('POST /api/tables/:game/commands', { query: { side }, body: { revision, line } }),
    // A live update may have brought a later position before this reply came.
    onSuccess: (reply) =>
      queryClient.setQueryData<TablePosition>([...gameKey(sitting), 'position', side], (known) =>
        known && known.revision > reply.revision ? known : reply,
      ),
    onError: () => queryClient.invalidateQueries({ queryKey: gameKey(sitting) }),
    onSettled: () => {
      sending.current = false;
    },
  });
  const send = useCallback(
    (line: string | null) => {
      if (sending.current) return;
      sending.current = true;
      mutate(line);
    },
    [mutate],
  );
  const reading = useMemo(
    () => ({
      ruleset,
      view,
      prompt: watching ? onlyResigning(ruleset.prompt(view, viewer)) : ruleset.prompt(view, viewer),
      scene: ruleset.scene(view),
      units: ruleset.units(view),
      types: ruleset.typesInPlay(view),
    }),
    [ruleset, view, viewer, watching],
  );
  const table = useMemo(
    () => ({ ...reading, position, busy, play: send, undo: () => send(null) }),
    [reading, position, busy, send],
  );
  return (
    <TableContext value={table}>
      <RulesContext value={ruleset.rules}>{children}</RulesContext>
    </TableContext>
  );
}

function Heading() {
  const { position, ruleset, scene } = useTable();
  const { seat } = position;
  const role = isOneScreen(position)
    ? 'One screen'
    : seat.side === null
      ? 'Watching'
      : `You are ${sideName(position, seat.side)}`;
  return (
    <>
      <p className="clip">{position.title}</p>
      <p className="clip eyebrow">
        <span className="desktop-only">{ruleset.title} · </span>
        {scene.subtitle.replace(/[,·].*/, '')} · {role}
      </p>
    </>
  );
}
