import { Undo2 } from 'lucide-react';
import { useState } from 'react';
import { useGameApi, useGameQuery } from '../api/game.ts';
import { useAction } from '../api/queries.ts';
import { useCampaign } from '../campaign/context.ts';
import { LongList } from '../campaign/unit-list.tsx';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { Notice } from '../ui/notice.tsx';
import { settingsUndone } from './undone.ts';

/** The GM's way to withdraw the last published round. */
export function RollBack() {
  const { status, seat } = useCampaign();
  const api = useGameApi();
  const [asking, setAsking] = useState(false);
  const round = status.round - 1;
  const rollBack = useAction(() => api.call('POST /api/campaigns/:game/rollback', { body: { round } }), {
    done: 'The round is open again.',
    onDone: () => setAsking(false),
  });
  if (seat.role !== 'gm' || status.result || round < status.firstRound) return null;
  return (
    <>
      <Button icon={Undo2} onClick={() => setAsking(true)}>
        Roll back round {round}
      </Button>
      {asking && (
        <Confirm
          danger
          title={`Roll back round ${round}?`}
          action="Roll it back"
          busy={rollBack.isPending}
          onConfirm={() => rollBack.mutate()}
          onClose={() => setAsking(false)}
        >
          <p>
            Round {round} opens again with its orders, overrules and events, and with <strong>new dice</strong>.
            Whatever you have changed since publishing it is undone, at the table or in the rules.
          </p>
          <Undone round={round} />
          <p className="muted">Everyone is told that it was rolled back, and it stays in the history.</p>
        </Confirm>
      )}
    </>
  );
}

/** Each of the GM's changes since a round was published. */
function Undone({ round }: { round: number }) {
  const { view, notices } = useCampaign();
  const replay = useGameQuery('GET /api/campaigns/:game/rounds/:round/replay', { params: { round } }).data;
  const lines = [...(replay ? settingsUndone(replay.after, view) : []), ...notices.map(({ text }) => text)];
  if (lines.length === 0) return null;
  return (
    <>
      <Notice tone="warn">These changes are undone, and you would have to make them again.</Notice>
      <LongList items={[...lines.entries()]}>
        {([index, line]) => (
          <li key={index}>
            <p className="small">{line}</p>
          </li>
        )}
      </LongList>
    </>
  );
}
