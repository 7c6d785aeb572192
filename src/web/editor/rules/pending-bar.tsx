import { useState } from 'react';
import type { Revisions } from '../../../campaign/revisions.ts';
import { counted } from '../../../kernel/index.ts';
import type { CampaignCommand } from '../../../rulesets/meta-campaign/index.ts';
import { ClashNotice } from '../../clashes/clash-notice.tsx';
import type { Revising } from '../../clashes/use-revising.ts';
import { someOf } from '../../orders/options.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { LeaveGuard } from '../../ui/leave-guard.tsx';
import { Notice } from '../../ui/notice.tsx';
import type { Mistake } from '../model/check.ts';
import type { Consequences } from './consequences.ts';

interface PendingBarProps {
  outcome: Consequences | Mistake;
  commands: Revising<CampaignCommand[]>;
  onDiscard: () => void;
}

/** Puts the GM's changes in force, asking first if they would take anything from a unit. */
export function PendingBar({ outcome, commands, onDiscard }: PendingBarProps) {
  const sound = 'command' in outcome ? outcome : null;
  const [asking, ask] = useState<{ theirs?: Revisions } | null>(null);
  const send = (theirs?: Revisions) => {
    ask(null);
    if (sound) commands.mutate([sound.command], theirs);
  };
  const apply = (theirs?: Revisions) => (sound?.cuts.size ? ask({ theirs }) : send(theirs));
  const cut = new Set([...(sound?.cuts.values() ?? [])].flat()).size;
  const effects = [
    sound?.raised ? `${counted(sound.raised, 'unit')} will gain health or Supply.` : '',
    cut ? `${counted(cut, 'unit')} will be cut down.` : '',
  ];
  return (
    <>
      <ClashNotice of={commands} onInsist={sound !== null && apply} />
      <div className="card row wrap editor-pending">
        <div className="grow" role="status">
          {'message' in outcome ? (
            <Notice tone="bad">{outcome.message}</Notice>
          ) : (
            ['Your changes are not in force yet.', ...effects].join(' ')
          )}
        </div>
        <div className="row tight">
          <Button onClick={onDiscard}>Discard</Button>
          <Button look="primary" disabled={!sound} busy={commands.isPending} onClick={() => apply()}>
            Change the rules
          </Button>
        </div>
      </div>
      {asking && sound && (
        <Confirm
          danger
          title={`Cut down ${counted(cut, 'unit')}?`}
          action="Cut them down"
          onConfirm={() => send(asking.theirs)}
          onClose={() => ask(null)}
        >
          <ul className="stack tight">
            {[...sound.cuts].map(([what, units]) => (
              <li key={what}>
                <strong>{what}</strong>, for {someOf(units, 5)}.
              </li>
            ))}
          </ul>
          <p className="muted">You can undo it from this tab, until the round is published.</p>
        </Confirm>
      )}
      <LeaveGuard title="Leave the rules as they were?" action="Discard my changes" onLeave={onDiscard}>
        <p>Your changes are not in force yet.</p>
      </LeaveGuard>
    </>
  );
}
