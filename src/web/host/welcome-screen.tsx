import { ArrowRight } from 'lucide-react';
import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import type { Hosting } from '../../server/api/index.ts';
import { call } from '../api/client.ts';
import { useAction } from '../api/queries.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { Checkbox } from '../ui/fields.tsx';
import { Page, Section, Shell } from '../ui/shell.tsx';
import { Loaded } from '../ui/states.tsx';
import './host.css';
import { ReachCard } from './reach-card.tsx';
import { TokenCard } from './token-card.tsx';
import { useHosting } from './use-hosting.ts';

/** Where the host's link leads until they have said how players take part. */
export function WelcomeScreen() {
  const [unsaved, setUnsaved] = useState<string[]>([]);
  /** Each step saves itself, so Finish must know of what was typed there and not sent. */
  const watching = (what: string) => {
    const others = unsaved.filter((one) => one !== what);
    return { onChange: () => setUnsaved([...others, what]), onSubmit: () => setUnsaved(others) };
  };
  return (
    <Shell>
      <Page
        narrow
        title="Welcome"
        lead="Three steps, and you can start a campaign. You can change each later, under Hosting."
      >
        <Loaded query={useHosting()}>
          {(hosting) => (
            <>
              <Section title="1 · Players">
                <div {...watching('how players take part')}>
                  <ReachCard hosting={hosting} />
                </div>
              </Section>
              {hosting.reach && (
                <>
                  <Section title={hosting.reach === 'discord' ? '2 · Discord bot' : '2 · Discord bot, if you want one'}>
                    <div {...watching("the bot's token")}>
                      <TokenCard hosting={hosting} />
                    </div>
                  </Section>
                  <LastStep hosting={hosting} unsaved={unsaved} />
                </>
              )}
              {!hosting.reach && (
                <p className="muted">
                  Or <Link to="/">look round first</Link>, or <Link to="/host">restore a backup</Link> from another
                  computer.
                </p>
              )}
            </>
          )}
        </Loaded>
      </Page>
    </Shell>
  );
}

function LastStep({ hosting, unsaved }: { hosting: Hosting; unsaved: string[] }) {
  const [asking, ask] = useState(false);
  const navigate = useNavigate();
  const [daily, setDaily] = useState(true);
  const finish = useAction(() => call('PATCH /api/host/backups', { body: { daily } }), { onDone: () => navigate('/') });
  return (
    <>
      <Section title="3 · Backups">
        <div className="card">
          <Checkbox checked={daily} onChange={setDaily}>
            Back up every day, and keep the last {hosting.backups.dailyKept}
          </Checkbox>
        </div>
      </Section>
      <div className="row">
        <Button
          look="primary"
          icon={ArrowRight}
          busy={finish.isPending}
          onClick={() => (unsaved.length > 0 ? ask(true) : finish.mutate())}
        >
          Finish
        </Button>
      </div>
      {asking && (
        <Confirm
          title="Finish without saving?"
          action="Finish anyway"
          busy={finish.isPending}
          onConfirm={() => finish.mutate()}
          onClose={() => ask(false)}
        >
          <p>You have not saved {unsaved.join(', or ')}.</p>
        </Confirm>
      )}
    </>
  );
}
