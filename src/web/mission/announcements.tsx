import { ArrowRight, Medal } from 'lucide-react';
import { Link } from 'react-router';
import { listWords } from '../../kernel/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { gameAddress } from '../entry/addresses.ts';
import { Disclosure } from '../ui/disclosure.tsx';
import { LogEntry } from '../ui/log-entry.tsx';
import { Notice } from '../ui/notice.tsx';
import { DeploymentNotice } from './deployment-notice.tsx';
import { Story } from './story.tsx';

/** The way to the campaign that the season has gone on to, if it has. */
export function NextLink() {
  const { next } = useCampaign().status;
  return (
    next !== undefined && (
      <Link className="button primary" to={gameAddress({ id: next })}>
        Go to the next campaign <ArrowRight />
      </Link>
    )
  );
}

/** How the campaign ended, that the round was rolled back, and whatever the GM has announced since the round opened. */
export function Announcements() {
  const { view, status, seat, notices: lines, stories, href } = useCampaign();
  // A story cites no rule, and is shown whole.
  const notices = lines.filter(
    ({ text, rules }) => rules !== undefined || !stories.some((story) => story.text === text),
  );
  const ours = stories.filter(
    ({ battlegroups }) => seat.battlegroup === null || (battlegroups?.includes(seat.battlegroup) ?? true),
  );
  const winner = view.sides.find(({ id }) => id === view.result?.winner);
  return (
    <>
      {view.result && (
        <Notice
          actions={
            <>
              <Link className="button" to={href('season')}>
                <Medal /> The roll and the records
              </Link>
              <NextLink />
            </>
          }
        >
          <strong>The campaign is over{winner ? `: ${winner.name} won` : ''}.</strong> {view.result.reason}
        </Notice>
      )}
      {status.attempt > 1 && !view.result && (
        <Notice>The GM rolled back round {status.round}. It is played again, with new dice.</Notice>
      )}
      <DeploymentNotice />
      {ours.map(({ text, picture, battlegroups }, index) => (
        <Story key={index} text={text} picture={picture} label={battlegroups && `For ${listWords(battlegroups)}`} />
      ))}
      {notices.length > 0 && (
        <Disclosure summary={`From the GM this round (${notices.length})`}>
          <ul className="list">
            {notices.map((line, index) => (
              <li key={index}>
                <LogEntry line={line} />
              </li>
            ))}
          </ul>
        </Disclosure>
      )}
    </>
  );
}
