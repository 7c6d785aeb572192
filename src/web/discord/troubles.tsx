import { Link } from 'react-router';
import { counted } from '../../kernel/index.ts';
import { useGameApi } from '../api/game.ts';
import { useAction } from '../api/queries.ts';
import { useCampaign } from '../campaign/context.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { needsBot } from './form.ts';
import { useDiscord } from './use-discord.ts';

const REFRESH_MILLISECONDS = 10_000;

/** What is amiss with Discord, where the GM works: orders may be unread, or reports not posted. */
export function DiscordTroubles() {
  const { href } = useCampaign();
  const status = useDiscord(REFRESH_MILLISECONDS).data;
  if (!status) return null;
  const { bot, setup, troubles } = status;
  const [first, ...rest] = [...(needsBot(setup) && bot.trouble ? [bot.trouble] : []), ...troubles];
  if (first === undefined) return null;
  const link = (
    <Link className="button" to={href('discord')}>
      {rest.length > 0 ? `See this and ${counted(rest.length, 'other')}` : 'Open the Discord screen'}
    </Link>
  );
  return (
    <Notice tone="bad" actions={link}>
      <strong>Discord needs you.</strong> {first}
    </Notice>
  );
}

/** The GM's choice over the messages that Discord turned down. */
export function Refused({ count }: { count: number }) {
  const api = useGameApi();
  const settle = useAction((resend: boolean) =>
    api.call('POST /api/campaigns/:game/discord/refusals', { body: { resend } }),
  );
  return (
    <div className="row wrap">
      <Button busy={settle.isPending} onClick={() => settle.mutate(true)}>
        Send {counted(count, 'message')} again
      </Button>
      <Button disabled={settle.isPending} onClick={() => settle.mutate(false)}>
        Leave {count === 1 ? 'it' : 'them'}
      </Button>
    </div>
  );
}
