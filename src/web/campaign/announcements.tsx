import { ArrowRight, Medal } from 'lucide-react';
import { Link } from 'react-router';
import { gameAddress } from '../entry/addresses.ts';
import { Notice } from '../ui/notice.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { LogEntry } from '../ui/log-entry.tsx';
import { useCampaign } from './context.ts';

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
  const { view, status, notices, href } = useCampaign();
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
