import { Notice } from '../ui/notice.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { LogEntry } from '../ui/log-entry.tsx';
import { useCampaign } from './context.ts';

/** How the campaign ended, that the round was rolled back, and whatever the GM has announced since the round opened. */
export function Announcements() {
  const { view, status, notices } = useCampaign();
  const winner = view.sides.find(({ id }) => id === view.result?.winner);
  return (
    <>
      {view.result && (
        <Notice>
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
