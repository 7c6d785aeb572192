import { Notice } from '../ui/notice.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { LogEntry } from '../ui/log-entry.tsx';
import { useCampaign } from './context.ts';

/** How the campaign ended, and whatever the GM has announced since the round opened. */
export function Announcements() {
  const { view, notices } = useCampaign();
  const winner = view.sides.find(({ id }) => id === view.result?.winner);
  return (
    <>
      {view.result && (
        <Notice>
          <strong>The campaign is over{winner ? `: ${winner.name} won` : ''}.</strong> {view.result.reason}
        </Notice>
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
