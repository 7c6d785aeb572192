import { Dices } from 'lucide-react';
import type { CampaignStatus } from '../../server/api/index.ts';
import { Button } from '../ui/button.tsx';
import { Popover } from '../ui/popover.tsx';
import { localTime, timeFrom, useNow } from '../ui/time.ts';

export function CampaignHeading({ status }: { status: CampaignStatus }) {
  return (
    <>
      <p className="clip">{status.title}</p>
      <p className="round-line clip">
        <strong>Round {status.round}</strong> <Deadline status={status} />
      </p>
    </>
  );
}

function Deadline({ status: { deadline, locked, result } }: { status: CampaignStatus }) {
  const now = useNow();
  if (result) return 'The campaign is over';
  if (locked) return 'Orders are closed';
  if (!deadline) return 'No deadline';
  return (
    <time dateTime={deadline}>
      Due {localTime(deadline)}
      <span className="desktop-only"> · {timeFrom(now, deadline)}</span>
    </time>
  );
}

export function DiceProof({ status: { round, dice } }: { status: CampaignStatus }) {
  return (
    <>
      <p>
        This round's dice were fixed before any order was given. Their key is shown once the round is published, and
        anyone can check that its SHA-256 is this hash.
      </p>
      <p className="eyebrow">Round {round}'s hash</p>
      <code>{dice.hash}</code>
      <p className="eyebrow">Hash of the campaign's seed</p>
      <code>{dice.commitment}</code>
      {dice.seed && (
        <>
          <p className="eyebrow">The seed</p>
          <code>{dice.seed}</code>
        </>
      )}
    </>
  );
}

export function DiceSeal({ status }: { status: CampaignStatus }) {
  const seal = (
    <Button look="quiet" icon={Dices} className="dice-seal desktop-only">
      <span className="unseen">Sealed dice</span> <code>{status.dice.hash.slice(0, 8)}</code>
    </Button>
  );
  return (
    <Popover trigger={seal} label="Sealed dice">
      <h2>The dice are sealed</h2>
      <DiceProof status={status} />
    </Popover>
  );
}
