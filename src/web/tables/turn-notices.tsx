import { useQuery } from '@tanstack/react-query';
import { Bell, BellOff, Bot, Webhook } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { NoticeStatus } from '../../server/api/index.ts';
import { useGameApi } from '../api/game.ts';
import { useAction } from '../api/queries.ts';
import { Button } from '../ui/button.tsx';
import { CopyButton } from '../ui/copy-button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { Section } from '../ui/shell.tsx';
import { Loaded } from '../ui/states.tsx';
import { hasStandIn, isByLink, playsOneSide, useTable } from './context.ts';

/** While the dialog is open, it waits on things that happen in Discord. */
const LOOK_EVERY = 1500;

function useNotices(refetchInterval?: number) {
  const { position } = useTable();
  const { call } = useGameApi();
  return useQuery({
    queryKey: ['notices', position.id, position.seat.id],
    queryFn: () => call('GET /api/tables/:game/notices'),
    enabled: playsOneSide(position),
    refetchInterval,
  });
}

/** Spares a player who is at the table its notice. A tab that is merely open says nothing, since nobody may be there. */
export function Presence() {
  const { toAct, side, revision } = useTable().position;
  const { call } = useGameApi();
  const awaited = Boolean(useNotices().data?.by) && (toAct === null || toAct === side);
  useEffect(() => {
    if (!awaited) return;
    const listening = new AbortController();
    const seen = () => {
      listening.abort();
      // If this is lost, the worst is a notice too many.
      call('POST /api/tables/:game/notices/seen').catch(() => null);
    };
    for (const type of ['pointermove', 'pointerdown', 'keydown'])
      window.addEventListener(type, seen, { signal: listening.signal, capture: true });
    return () => listening.abort();
  }, [awaited, revision, call]);
  return null;
}

/** Offered to someone who waits for another person, and would not hear of their turn. */
export function NoticeOffer() {
  const { position } = useTable();
  const { data } = useNotices();
  const [open, setOpen] = useState(false);
  const waiting =
    isByLink(position) &&
    !hasStandIn(position) &&
    position.sides.some(({ id, bot }) => id === position.toAct && id !== position.side && !bot);
  return (
    <>
      {waiting && data && (data.by === null || data.trouble !== null) && (
        <Button look="quiet" icon={Bell} onClick={() => setOpen(true)}>
          {data.by === null ? 'Tell me in Discord when it is my turn' : 'Your turn notices are not getting through'}
        </Button>
      )}
      {open && <TurnNotices onClose={() => setOpen(false)} />}
    </>
  );
}

export function TurnNotices({ onClose }: { onClose: () => void }) {
  const notices = useNotices(LOOK_EVERY);
  return (
    <Dialog title="Turn notices" onClose={onClose}>
      <p>
        When the game waits for you and you are not here, you get one message in Discord. It says nothing of the
        position, and signs nobody in.
      </p>
      <Loaded query={notices}>
        {(status) =>
          status.by ? (
            <Standing status={status} />
          ) : (
            <>
              {status.bot !== null && <ByBot name={status.bot} />}
              <ByWebhook />
            </>
          )
        }
      </Loaded>
    </Dialog>
  );
}

function Standing({ status: { by, waiting, trouble } }: { status: NoticeStatus }) {
  const { call } = useGameApi();
  const stop = useAction(() => call('DELETE /api/tables/:game/notices'));
  const way = by === 'bot' ? 'as direct messages from the bot' : 'to your webhook';
  return (
    <>
      <div role="status">
        {trouble === null ? (
          <Notice tone={waiting > 0 ? 'info' : 'good'}>
            Notices go {way}. {waiting > 0 ? 'One is on its way.' : 'Look there for the greeting.'}
          </Notice>
        ) : (
          <Notice tone="bad">
            Notices sent {way} are not getting through. {trouble}
          </Notice>
        )}
      </div>
      <div className="actions">
        <Button icon={BellOff} busy={stop.isPending} onClick={() => stop.mutate()}>
          Stop, or choose another way
        </Button>
      </div>
    </>
  );
}

function ByBot({ name }: { name: string }) {
  const { call } = useGameApi();
  const ask = useAction(() => call('POST /api/tables/:game/notices/code'));
  return (
    <Section title="From the bot">
      {ask.data ? (
        <div className="stack tight">
          <p>
            In a Discord server that has {name}, type <code>/turns</code> and give this code within 15 minutes.
          </p>
          <div className="row">
            <output className="notice-code grow" aria-label="Code">
              {ask.data.code}
            </output>
            <CopyButton text={ask.data.code} />
          </div>
        </div>
      ) : (
        <Button icon={Bot} busy={ask.isPending} onClick={() => ask.mutate()}>
          Get direct messages from {name}
        </Button>
      )}
    </Section>
  );
}

function ByWebhook() {
  const { call } = useGameApi();
  const [webhook, setWebhook] = useState('');
  const [user, setUser] = useState('');
  const save = useAction(
    () => call('PUT /api/tables/:game/notices', { body: { webhook, user: user.trim() || undefined } }),
    { quiet: true },
  );
  return (
    <Section title="To a channel">
      <form
        className="stack tight"
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate();
        }}
      >
        <Field label="Webhook URL" hint="In Discord: Edit Channel, Integrations, Webhooks, Copy Webhook URL.">
          <input required autoComplete="off" value={webhook} onChange={({ target }) => setWebhook(target.value)} />
        </Field>
        <Field
          label="Your user id, to be pinged"
          hint="Optional. With Developer Mode on, your profile has Copy User ID."
        >
          <input inputMode="numeric" value={user} onChange={({ target }) => setUser(target.value)} />
        </Field>
        <div role="alert">{save.error && <Notice tone="bad">{save.error.message}</Notice>}</div>
        <Button type="submit" icon={Webhook} busy={save.isPending}>
          Use this webhook
        </Button>
      </form>
    </Section>
  );
}
