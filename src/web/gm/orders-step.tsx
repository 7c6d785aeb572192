import { ChartColumn, Dices, History, Swords } from 'lucide-react';
import { Link } from 'react-router';
import { useCampaign } from '../campaign/context.ts';
import { JustPublished } from '../dispatches/post-list.tsx';
import { Downloads } from '../history/downloads.tsx';
import { RollBack } from '../history/roll-back.tsx';
import { MissionBrief } from '../mission/mission-brief.tsx';
import { Button } from '../ui/button.tsx';
import { Section } from '../ui/shell.tsx';
import { useParam } from '../ui/use-param.ts';
import { Changes, changeCount } from './changes.tsx';
import { Deadline } from './deadline.tsx';
import type { Desk } from './desk.ts';
import { EndCampaign } from './end-campaign.tsx';
import { whyTheyHold } from './holding.ts';
import { Muster } from './muster.tsx';
import { OpenQueries } from './open-queries.tsx';
import { Specials, specialsIn } from './specials.tsx';

/** The week before the dice: who has ordered, and what waits for the GM. */
export function OrdersStep({ desk }: { desk: Desk }) {
  const { status, view, rows, href } = useCampaign();
  const { draft, review } = desk;
  const last = status.round - 1;
  const [published] = useParam('published');
  return (
    <>
      {last >= status.firstRound ? (
        <div className="button-pair">
          <Link className="button" to={href(`history/${last}`)}>
            <History /> Round {last}’s report
          </Link>
          <Downloads round={last} />
        </div>
      ) : (
        <p className="muted">
          Gather the orders, then resolve the round into a draft that only you can see. Send out links from{' '}
          <Link to={href('players')}>Players</Link>, or open a line below to paste or give its orders.
        </p>
      )}
      {published === String(last) && <JustPublished round={last} />}
      <OpenQueries />
      <Deadline />
      <Specials specials={specialsIn(review, draft)} onRule={(unit) => desk.overrule(unit, 'ruling')} />
      <Muster review={review} />
      <MissionBrief />
      <div className="button-pair">
        <Link className="button" to={href('staff')}>
          <Swords /> Plan for the enemy
        </Link>
        <Link className="button" to={href('staff', { tab: 'forecast' })}>
          <ChartColumn /> Forecast the losses
        </Link>
      </div>
      {!draft.result && changeCount(draft) > 0 && <Changes desk={desk} />}
      <Section title="The campaign">
        <div className="row wrap tight">
          <RollBack />
          <EndCampaign />
        </div>
      </Section>
      <div className="actions">
        <p className="small muted grow gm-aside">
          {whyTheyHold(review, rows, view).join(' ') || 'Every unit has an order.'}
        </p>
        <Button look="primary" icon={Dices} busy={desk.resolving} onClick={desk.resolve}>
          {draft.result?.outOfDate === false ? 'See the draft' : `Resolve round ${draft.round}`}
        </Button>
      </div>
    </>
  );
}
