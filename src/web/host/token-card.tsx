import { ExternalLink } from 'lucide-react';
import { useState } from 'react';
import type { Hosting } from '../../server/api/index.ts';
import { call } from '../api/client.ts';
import { useAction } from '../api/queries.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { Field } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';

export function TokenCard({ hosting: { bot, hasToken, fixed } }: { hosting: Hosting }) {
  const [removing, setRemoving] = useState(false);
  const remove = useAction(() => call('PUT /api/host/bot', { body: { token: null } }), {
    done: 'The token is removed.',
    onDone: () => setRemoving(false),
  });
  const needsToken = !hasToken || bot.state === 'failed';
  return (
    <div className="card stack">
      <div role="status" className="stack">
        {hasToken ? (
          <BotState bot={bot} />
        ) : (
          <p>The bot reads orders in your channels, answers each, and posts the reports.</p>
        )}
      </div>
      {fixed.token && (
        <p className="muted">
          Its token comes from <code>SANDTABLE_DISCORD_TOKEN</code>.
        </p>
      )}
      {!fixed.token && needsToken && <TokenForm />}
      {!fixed.token && !needsToken && (
        <Disclosure summary="Give another token">
          <TokenForm />
        </Disclosure>
      )}
      {!fixed.token && hasToken && (
        <div className="row">
          <Button look="quiet" onClick={() => setRemoving(true)}>
            Remove the token
          </Button>
        </div>
      )}
      {removing && (
        <Confirm
          danger
          title="Remove the token?"
          action="Remove"
          busy={remove.isPending}
          onConfirm={() => remove.mutate()}
          onClose={() => setRemoving(false)}
        >
          <p>The bot stops reading orders in every campaign, until it has a token again. Channels stay linked.</p>
        </Confirm>
      )}
    </div>
  );
}

function BotState({ bot: { state, name, invitation, trouble } }: Pick<Hosting, 'bot'>) {
  return (
    <>
      <div className="row wrap">
        <h3>{name ?? 'The bot'}</h3>
        {state === 'connected' && <Badge tone="good">Connected</Badge>}
        {state === 'failed' && <Badge tone="bad">Not connected</Badge>}
        {state !== 'connected' && state !== 'failed' && <Badge tone="warn">Connecting</Badge>}
        <span className="grow" />
        {invitation && (
          <a className="button" href={invitation} target="_blank" rel="noreferrer">
            <ExternalLink />
            Invite it to a server
          </a>
        )}
      </div>
      {trouble && <Notice tone="bad">{trouble}</Notice>}
      {state === 'connected' && (
        <p className="muted">
          Invite it to your Discord server. Then, in a campaign, choose its channels under <b>More</b> › <b>Discord</b>.
        </p>
      )}
    </>
  );
}

function TokenForm() {
  const [token, setToken] = useState('');
  const give = useAction(() => call('PUT /api/host/bot', { body: { token } }), {
    quiet: true,
    onDone: () => setToken(''),
  });
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        give.mutate();
      }}
    >
      <ol className="host-steps">
        <li>
          Open Discord&apos;s{' '}
          <a href="https://discord.com/developers/applications" target="_blank" rel="noreferrer">
            Developer Portal
          </a>
          , and press <b>New Application</b>.
        </li>
        <li>
          On its <b>Bot</b> page, switch on <b>Message Content Intent</b>, and save.
        </li>
        <li>
          There, press <b>Reset Token</b>, and copy the token.
        </li>
      </ol>
      <Field
        label="The bot's token"
        hint="It stays on the computer that runs Sandtable. No page, backup or export ever has it."
        error={give.error?.message}
      >
        <input
          required
          type="password"
          autoComplete="off"
          value={token}
          onChange={({ target }) => setToken(target.value)}
        />
      </Field>
      <div className="row">
        <Button type="submit" look="primary" busy={give.isPending}>
          Connect
        </Button>
      </div>
    </form>
  );
}
