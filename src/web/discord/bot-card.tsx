import { ExternalLink } from 'lucide-react';
import { counted } from '../../kernel/index.ts';
import type { DiscordBot, DiscordStatus } from '../../server/api/index.ts';
import { Badge } from '../ui/badge.tsx';
import type { Tone } from '../ui/classes.ts';
import { Notice } from '../ui/notice.tsx';
import { Refused } from './troubles.tsx';

const STATES: Record<DiscordBot['state'], [Tone, string]> = {
  off: ['plain', 'Off'],
  connecting: ['warn', 'Connecting'],
  connected: ['good', 'Connected'],
  failed: ['bad', 'Not connected'],
};

export function BotCard({ status: { bot, waiting, refused, troubles } }: { status: DiscordStatus }) {
  const [tone, state] = STATES[bot.state];
  return (
    <section className="card stack">
      <div className="row wrap">
        <h2>{bot.name ?? 'The bot'}</h2>
        <Badge tone={tone}>{state}</Badge>
        <span className="grow small muted">{waiting > 0 && `${counted(waiting, 'message')} waiting to be posted`}</span>
        {bot.invitation && (
          <a className="button" href={bot.invitation} target="_blank" rel="noreferrer">
            <ExternalLink />
            Invite it to a server
          </a>
        )}
      </div>
      {bot.state === 'off' && (
        <>
          <p className="muted">A webhook posts reports without it. To have orders read and answered too:</p>
          <ol className="discord-steps">
            <li>In Discord&apos;s Developer Portal, make an application.</li>
            <li>On its Bot page, switch on the Message Content intent, and copy the token.</li>
            <li>The host pastes it under Hosting, on the home page. Then come back to invite the bot.</li>
          </ol>
        </>
      )}
      {[...(bot.trouble ? [bot.trouble] : []), ...troubles].map((trouble) => (
        <Notice key={trouble} tone="bad">
          {trouble}
        </Notice>
      ))}
      {refused > 0 && <Refused count={refused} />}
    </section>
  );
}
