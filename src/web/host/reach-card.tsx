import { Globe, MessagesSquare, Wifi } from 'lucide-react';
import { useId, useState } from 'react';
import type { Hosting, Reach } from '../../server/api/index.ts';
import { call } from '../api/client.ts';
import { useAction } from '../api/queries.ts';
import { Button } from '../ui/button.tsx';
import { Choices, Field, type Choice } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { FindingNotice } from './finding.tsx';

const REACHES: Choice<Reach>[] = [
  {
    value: 'discord',
    icon: MessagesSquare,
    label: 'In Discord only',
    detail: 'They post orders and read reports there. Nobody else opens this page. The simplest.',
  },
  {
    value: 'network',
    icon: Wifi,
    label: 'On this network',
    detail: 'Phones and laptops on the same Wi-Fi open this page too, as at a club night.',
  },
  {
    value: 'public',
    icon: Globe,
    label: 'At a public address',
    detail: 'Anyone with a link opens this page, from anywhere. It needs a tunnel or a server.',
  },
];

export function ReachCard({ hosting }: { hosting: Hosting }) {
  const { fixed, nearby, port } = hosting;
  const suggestions = useId();
  const [picked, pick] = useState<Reach>();
  const [typed, setTyped] = useState<Partial<Record<Reach, string>>>({});
  const reach = picked ?? hosting.reach ?? 'discord';
  const saved = reach === hosting.reach ? hosting.address : null;
  const address = typed[reach] ?? saved ?? (reach === 'network' ? nearby[0] : null) ?? '';
  const save = useAction(
    async () => {
      if (!fixed.address)
        await call('PUT /api/host/reach', { body: reach === 'discord' ? { reach } : { reach, address } });
      return reach === 'discord' ? null : call('POST /api/host/check');
    },
    { quiet: true, onDone: () => setTyped({}) },
  );
  const hasMoved = hosting.reach === 'network' && /\/\/[\d.]+:/.test(saved ?? '') && !nearby.includes(saved ?? '');
  const hints = {
    network: 'Nothing is encrypted, so use a network that you trust. If your firewall asks, let Node in.',
    public: address.startsWith('http:')
      ? 'With http:// nothing is encrypted, and Sandtable opens itself to the network. Prefer https://.'
      : `Point a tunnel, such as Tailscale Funnel, at port ${port} of this computer, and give its address here.`,
  };
  return (
    <form
      className="card stack host-reach"
      onChange={() => save.reset()}
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate();
      }}
    >
      {!fixed.address && (
        <Choices label="How will players take part?" width="100%" options={REACHES} value={reach} onChange={pick} />
      )}
      {reach !== 'discord' && (
        <Field label="Players' address" hint={fixed.address ? 'It was set with --public-url.' : hints[reach]}>
          <input
            required
            readOnly={fixed.address}
            inputMode="url"
            autoCapitalize="none"
            spellCheck={false}
            list={reach === 'network' ? suggestions : undefined}
            placeholder={reach === 'public' ? 'https://campaign.example.org' : undefined}
            value={address}
            onChange={({ target }) => setTyped({ ...typed, [reach]: target.value })}
          />
        </Field>
      )}
      <datalist id={suggestions}>
        {nearby.map((one) => (
          <option key={one} value={one} />
        ))}
      </datalist>
      {fixed.host !== null && (
        <Notice tone="plain">
          The server was started with <code>--host {fixed.host}</code>, and listens there whatever you choose.
        </Notice>
      )}
      {hasMoved && nearby[0] && save.data?.outcome !== 'reached' && (
        <Notice tone="warn">This computer&apos;s address on the network is now {nearby[0]}.</Notice>
      )}
      {hosting.address !== null && (reach === 'discord' || address !== hosting.address) && (
        <Notice tone="warn">The links that players have start with {hosting.address}, and may stop working.</Notice>
      )}
      <div className="row">
        <Button
          type="submit"
          look={hosting.reach === reach && !typed[reach] ? undefined : 'primary'}
          busy={save.isPending}
        >
          {reach === 'discord' ? 'Save' : fixed.address ? 'Check' : 'Save and check'}
        </Button>
      </div>
      <div role="status" className="stack">
        {save.error && <Notice tone="bad">{save.error.message}</Notice>}
        {save.data && <FindingNotice finding={save.data} hosting={hosting} />}
        {save.data === null && (
          <Notice tone="good">Saved. Players need only the bot, which calls out to Discord from this computer.</Notice>
        )}
      </div>
    </form>
  );
}
