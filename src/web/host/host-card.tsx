import { Server } from 'lucide-react';
import { Link } from 'react-router';
import { Badge } from '../ui/badge.tsx';
import { Notice } from '../ui/notice.tsx';
import { Section } from '../ui/shell.tsx';
import { useHosting } from './use-hosting.ts';

/** The home page's way to the server's settings. */
export function HostCard() {
  const { data } = useHosting();
  return (
    <Section title="This server">
      <Link className="card row wrap" to="/host">
        <Server size={28} />
        <span className="grow">
          <strong>Hosting</strong>
          <br />
          <span className="muted">The players&apos; address, the Discord bot and backups.</span>
        </span>
        {data?.backups.daily === false && <Badge tone="warn">No daily backups</Badge>}
      </Link>
    </Section>
  );
}

/** What has gone wrong on the server while nobody was looking. */
export function HostTroubles() {
  const { data } = useHosting();
  const troubles = [
    data?.bot.state === 'failed' && 'The Discord bot is not connected.',
    data?.backups.trouble && "Today's backup failed.",
  ].filter(Boolean);
  if (troubles.length === 0) return null;
  return (
    <Notice tone="bad">
      {troubles.join(' ')} <Link to="/host">See why</Link>
    </Notice>
  );
}
