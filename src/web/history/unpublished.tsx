import { History, Undo2 } from 'lucide-react';
import { Link } from 'react-router';
import { useGameQuery } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';
import { Empty, Loaded } from '../ui/states.tsx';

/** Says why a round has no replay. It may have been withdrawn while it was being watched, or since its link was posted. */
export function Unpublished({ round }: { round: number }) {
  const { status, href } = useCampaign();
  const rounds = useGameQuery('GET /api/campaigns/:game/rounds');
  const onward = (
    <Link className="button primary" to={href('')}>
      Go to round {status.round}
    </Link>
  );
  return (
    <Loaded query={rounds}>
      {(played) =>
        played.some((one) => one.round === round && one.withdrawn) ? (
          <Empty icon={Undo2} tone="warn" title={`The GM rolled back round ${round}`} actions={onward}>
            What happened in it no longer counts. Its orders are kept, and it will be played again with new dice.
          </Empty>
        ) : (
          <Empty icon={History} title={`Round ${round} has not been published here`} actions={onward} />
        )
      }
    </Loaded>
  );
}
