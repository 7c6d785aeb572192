import { KeyRound, LogOut } from 'lucide-react';
import { useState } from 'react';
import { call } from '../api/client.ts';
import { useAction } from '../api/queries.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';

export function SessionActions({ host }: { host: boolean }) {
  const [asking, ask] = useState<'sign-out' | 'revoke' | null>(null);
  const close = () => ask(null);
  const signOut = useAction(() => call('DELETE /api/session'), { done: 'Signed out.' });
  const revoke = useAction(() => call('DELETE /api/host/links'), { done: 'Revoked.', onDone: close });
  return (
    <div className="row wrap">
      <Button look="quiet" icon={LogOut} onClick={() => ask('sign-out')}>
        Sign out of this browser
      </Button>
      {host && (
        <Button look="quiet" icon={KeyRound} onClick={() => ask('revoke')}>
          Revoke other host links
        </Button>
      )}
      {asking === 'sign-out' && (
        <Confirm
          title="Sign out of every seat?"
          action="Sign out"
          busy={signOut.isPending}
          onConfirm={() => signOut.mutate()}
          onClose={close}
        >
          <p>You will need your links to come back in.</p>
        </Confirm>
      )}
      {asking === 'revoke' && (
        <Confirm
          danger
          title="Revoke other host links?"
          action="Revoke"
          busy={revoke.isPending}
          onConfirm={() => revoke.mutate()}
          onClose={close}
        >
          <p>Only the host link that you came in by will still work. Links to seats in a game are not touched.</p>
        </Confirm>
      )}
    </div>
  );
}
