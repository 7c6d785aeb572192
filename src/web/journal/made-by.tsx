import { useGameQuery } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';
import { localTime, timeFrom, useNow } from '../ui/time.ts';

/** Such as "Kim, 2 hours ago". */
export function Signature({ by, at }: { by: string | null; at: string }) {
  // The server's clock may be a little ahead of this one.
  const now = Math.max(useNow(), Date.parse(at));
  return (
    <>
      {by !== null && `${by}, `}
      <time dateTime={at} title={localTime(at)}>
        {timeFrom(now, at)}
      </time>
    </>
  );
}

/** Who last changed a thing, by the id that its revision has. Only the GM has the journal. */
export function MadeBy({ thing }: { thing: string }) {
  const journal = useGameQuery('GET /api/campaigns/:game/journal', { enabled: useCampaign().seat.role === 'gm' });
  const entry = journal.data?.entries.find(({ things }) => things.includes(thing));
  return (
    entry && (
      <span className="small muted">
        By <Signature {...entry} />
      </span>
    )
  );
}
