import { NotebookPen } from 'lucide-react';
import { useState } from 'react';
import { groupBy } from '../../kernel/lists.ts';
import { useGameQuery } from '../api/game.ts';
import { Button } from '../ui/button.tsx';
import { Page, Section } from '../ui/shell.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { localTime } from '../ui/time.ts';

export function JournalScreen() {
  return (
    <Page narrow title="Changes" lead="Who changed what, and when. Each order says so itself, under Orders.">
      <Entries />
    </Page>
  );
}

/** A page of the journal, and on request the one before it. */
function Entries({ before }: { before?: number }) {
  const journal = useGameQuery('GET /api/campaigns/:game/journal', { query: { before } });
  const [wantsMore, setWantsMore] = useState(false);
  return (
    <Loaded query={journal}>
      {({ entries, more }) => (
        <>
          {entries.length === 0 && <Empty icon={NotebookPen} title="Nothing has been changed yet" />}
          {[...groupBy(entries, ({ round }) => round)].map(([round, made]) => (
            <Section key={round} title={`Round ${round}`}>
              <ol className="card stack">
                {made.map(({ id, by, at, lines }) => (
                  <li key={id}>
                    <p className="small muted">
                      <strong>{by}</strong> · <time dateTime={at}>{localTime(at)}</time>
                    </p>
                    <p className="written">{lines.join('\n')}</p>
                  </li>
                ))}
              </ol>
            </Section>
          ))}
          {more && !wantsMore && <Button onClick={() => setWantsMore(true)}>Show earlier changes</Button>}
          {more && wantsMore && <Entries before={entries.at(-1)?.id} />}
        </>
      )}
    </Loaded>
  );
}
