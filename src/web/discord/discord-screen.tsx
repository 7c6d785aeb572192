import { useState } from 'react';
import type { DiscordSetup, DiscordStatus } from '../../server/api/index.ts';
import { useGameApi } from '../api/game.ts';
import { ClashNotice } from '../clashes/clash-notice.tsx';
import { useAsOpened, useRevising } from '../clashes/use-revising.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { Page } from '../ui/shell.tsx';
import { Loaded } from '../ui/states.tsx';
import { toast } from '../ui/toasts.tsx';
import { BotCard } from './bot-card.tsx';
import './discord.css';
import { savedText } from './form.ts';
import { OrdersChannels, Staff } from './parts.tsx';
import { Reports } from './reports.tsx';
import { useDiscord } from './use-discord.ts';

const REFRESH_MILLISECONDS = 3000;

/** Where the GM links the campaign to Discord. */
export function DiscordScreen() {
  const query = useDiscord(REFRESH_MILLISECONDS);
  return (
    <Page title="Discord" lead="Players post where they always have, and get their answers and reports there.">
      <Loaded query={query}>
        {(status) => (
          <>
            <BotCard status={status} />
            <SetupForm status={status} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function SetupForm({ status: { setup: saved, revisions: latest, bot } }: { status: DiscordStatus }) {
  const api = useGameApi();
  const [draft, setDraft] = useState<DiscordSetup | null>(null);
  const opened = useAsOpened(latest, draft !== null);
  const save = useRevising(
    (sent: DiscordSetup, revisions) => api.call('PUT /api/campaigns/:game/discord', { body: { ...sent, revisions } }),
    {
      seen: () => opened,
      quiet: true,
      onDone: () => {
        toast(savedText(draft ?? saved, bot));
        setDraft(null);
      },
    },
  );
  const setup = draft ?? saved;
  const part = { setup, onChange: (changes: Partial<DiscordSetup>) => setDraft({ ...setup, ...changes }) };
  return (
    <form
      className="stack loose"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate(setup);
      }}
    >
      <OrdersChannels {...part} bot={bot} />
      <Reports {...part} saved={saved} bot={bot} />
      <Staff {...part} />
      <ClashNotice of={save} onInsist={(theirs) => save.mutate(setup, theirs)} />
      {save.error && (
        <div role="alert">
          <Notice tone="bad">{save.error.message}</Notice>
        </div>
      )}
      <div className="row">
        <Button type="submit" look="primary" busy={save.isPending}>
          Save
        </Button>
        {draft && <span className="small muted">There are changes that have not been saved.</span>}
      </div>
    </form>
  );
}
