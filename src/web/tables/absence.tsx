import { Bot, Hourglass, Trophy, Undo2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { Level } from '../../server/api/index.ts';
import { useGameApi } from '../api/game.ts';
import { useAction } from '../api/queries.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { Choices } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { localTime, timeFrom, useNow } from '../ui/time.ts';
import { hasStandIn, sideName, useTable } from './context.ts';
import { LEVELS } from './levels.ts';

/** A timer cannot be set much further off than this. */
const LONGEST_TIMER = 2 ** 30;

/** Whether the side to act is out of time. The server has the last word on that. */
function useOverdue(): boolean {
  const until = useTable().position.clock?.until;
  const [passed, setPassed] = useState<string | null>(null);
  useEffect(() => {
    const wait = until ? Date.parse(until) - Date.now() : Infinity;
    if (!until || wait > LONGEST_TIMER) return;
    const timer = setTimeout(() => setPassed(until), wait);
    return () => clearTimeout(timer);
  }, [until]);
  return passed !== null && passed === until;
}

export function Clock() {
  const until = useTable().position.clock?.until;
  const overdue = useOverdue();
  const now = useNow();
  if (!until) return null;
  return (
    <p className="row tight small muted" title={localTime(until)}>
      <Hourglass /> {overdue ? 'Out of time' : `Time runs out ${timeFrom(now, until)}`}
    </p>
  );
}

/** What can be done about a player who is, or was, away. */
export function Absence() {
  const { position } = useTable();
  const { call } = useGameApi();
  const overdue = useOverdue();
  const takeBack = useAction(() => call('DELETE /api/tables/:game/stand-in'));
  const { seat, toAct } = position;
  if (seat.role !== 'player' || toAct === null) return null;
  if (hasStandIn(position)) {
    const button = (
      <Button look="primary" icon={Undo2} busy={takeBack.isPending} onClick={() => takeBack.mutate()}>
        Take my side back
      </Button>
    );
    return <Notice actions={button}>A bot is playing your side.</Notice>;
  }
  const away = position.sides.find(({ standIn }) => standIn);
  if (!overdue) return away && <Notice tone="plain">A bot is playing for {away.name}.</Notice>;
  if (toAct !== seat.side) return <Overdue side={toAct} />;
  return <Notice tone="warn">Until you move, your opponent can claim the game or have a bot play your side.</Notice>;
}

function Overdue({ side }: { side: string }) {
  const name = sideName(useTable().position, side);
  const { call } = useGameApi();
  const [open, setOpen] = useState<'claim' | 'bot' | null>(null);
  const close = () => setOpen(null);
  const claim = useAction(() => call('POST /api/tables/:game/claim'), { onDone: close });
  const buttons = (
    <>
      <Button icon={Bot} onClick={() => setOpen('bot')}>
        Play on against a bot
      </Button>
      <Button icon={Trophy} onClick={() => setOpen('claim')}>
        Claim the game
      </Button>
    </>
  );
  return (
    <>
      <Notice tone="warn" actions={buttons}>
        {name} ran out of time. Wait on, or:
      </Notice>
      {open === 'bot' && <StandIn side={side} onClose={close} />}
      {open === 'claim' && (
        <Confirm
          title="Claim the game?"
          action="Claim"
          busy={claim.isPending}
          onConfirm={() => claim.mutate()}
          onClose={close}
        >
          <p>You win at once, and {name} cannot play on.</p>
        </Confirm>
      )}
    </>
  );
}

export function StandIn({ side, onClose }: { side: string; onClose: () => void }) {
  const { position } = useTable();
  const { call } = useGameApi();
  const [level, setLevel] = useState<Level>('normal');
  const hand = useAction(() => call('PUT /api/tables/:game/stand-in', { body: { side, level } }), { onDone: onClose });
  return (
    <Confirm
      title={`Hand ${sideName(position, side)} to a bot?`}
      action="Hand over"
      busy={hand.isPending}
      onConfirm={() => hand.mutate()}
      onClose={onClose}
    >
      <p>
        {side === position.seat.side ? 'You' : 'Your opponent'} can take the side back at any time. The bot's moves
        stand.
      </p>
      <Choices label="Strength" options={LEVELS} value={level} onChange={setLevel} />
    </Confirm>
  );
}
