import { Page, Section, Shell } from '../ui/shell.tsx';
import { Loaded } from '../ui/states.tsx';
import { BackupsCard } from './backups-card.tsx';
import './host.css';
import { ReachCard } from './reach-card.tsx';
import { TokenCard } from './token-card.tsx';
import { useHosting } from './use-hosting.ts';

export function HostScreen() {
  return (
    <Shell>
      <Page narrow title="Hosting" lead="For the host alone, and for every game on this server.">
        <Loaded query={useHosting()}>
          {(hosting) => (
            <>
              <Section title="Players">
                <ReachCard hosting={hosting} />
              </Section>
              <Section title="Discord bot">
                <TokenCard hosting={hosting} />
              </Section>
              <Section title="Backups">
                <BackupsCard hosting={hosting} />
              </Section>
            </>
          )}
        </Loaded>
      </Page>
    </Shell>
  );
}
