import { Link } from 'react-router';
import { counted } from '../../kernel/index.ts';
import { sideName } from '../../kernel/phrases.ts';
import type { Review } from '../../rulesets/meta-campaign/index.ts';
import { useGameQuery } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';
import { Notice } from '../ui/notice.tsx';
import { unfiledBySide } from './unfiled.ts';

/** Stances last and their orders do not, which is easily forgotten. */
export function UnfiledOrders({ review }: { review: Review }) {
  const { view, href } = useCampaign();
  const stances = useGameQuery('GET /api/campaigns/:game/stances').data?.stances ?? {};
  return unfiledBySide(view, stances, review.missing).map(([side, count]) => (
    <Notice
      key={side}
      tone="warn"
      actions={
        <Link className="button" to={href('staff', { side })}>
          Review and file them
        </Link>
      }
    >
      The staff’s orders for {sideName(view, side)} are not filed this round: {counted(count, 'unit')} with a stance
      will only hold.
    </Notice>
  ));
}
