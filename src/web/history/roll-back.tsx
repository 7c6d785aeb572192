import { Undo2 } from 'lucide-react';
import { useState } from 'react';
import { useGameApi } from '../api/game.ts';
import { useAction } from '../api/queries.ts';
import { useCampaign } from '../campaign/context.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';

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
            Whatever you have changed at the table since publishing it is undone.
          </p>
          <p className="muted">Everyone is told that it was rolled back, and it stays in the history.</p>
        </Confirm>
      )}
    </>
  );
}
