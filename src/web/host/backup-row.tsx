import { Download, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { counted } from '../../kernel/index.ts';
import { someOf } from '../../kernel/phrases.ts';
import type { Backup, Hosting, ReplyOf } from '../../server/api/index.ts';
import { call, urlOf } from '../api/client.ts';
import { queryClient, useAction } from '../api/queries.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { Notice } from '../ui/notice.tsx';
import { localTime } from '../ui/time.ts';

export type Restored = ReplyOf<'POST /api/host/backups/:backup/restore'>;

interface BackupRowProps {
  backup: Backup;
  engine: Hosting['engine'];
  onRestored: (restored: Restored) => void;
}

function describeHoldings(holds: Backup['holds']): string {
  if (!holds) return 'Its games cannot be read';
  const campaigns = holds.campaigns.map(({ title, round }) => `${title} (round ${round})`);
  const skirmishes = holds.skirmishes > 0 && counted(holds.skirmishes, 'skirmish', 'skirmishes');
  return [someOf(campaigns), skirmishes].filter(Boolean).join(' · ') || 'No games';
}

export function BackupRow({ backup: { name, bytes, writtenAt, holds }, engine, onRestored }: BackupRowProps) {
  const [asking, ask] = useState<'restore' | 'delete' | null>(null);
  const close = () => ask(null);
  const params = { backup: name };
  const remove = useAction(() => call('DELETE /api/host/backups/:backup', { params }), { done: 'Deleted.' });
  const restore = useAction(() => call('POST /api/host/backups/:backup/restore', { params }), {
    quiet: true,
    onDone(restored) {
      // What the page remembers of each game is of a time that has been undone.
      queryClient.removeQueries({ type: 'inactive' });
      onRestored(restored);
      close();
    },
  });
  return (
    <li className="row wrap host-backup">
      <span className="grow">
        <strong>{localTime(writtenAt)}</strong>
        <br />
        <span className="written">{describeHoldings(holds)}</span>
        <br />
        <span className="small muted written">
          {name} · {Math.max(0.1, bytes / 2 ** 20).toFixed(1)} MB
        </span>
      </span>
      <div className="row">
        <Button aria-label={`Restore ${name}`} onClick={() => ask('restore')}>
          Restore
        </Button>
        <a
          className="button quiet icon-only"
          href={urlOf('GET /api/host/backups/:backup', { params })}
          aria-label={`Download ${name}`}
          title="Download"
        >
          <Download />
        </a>
        <IconButton icon={Trash2} label={`Delete ${name}`} onClick={() => ask('delete')} />
      </div>
      {asking === 'restore' && (
        <Confirm
          danger
          title="Restore this backup?"
          action="Restore"
          busy={restore.isPending}
          onConfirm={() => restore.mutate()}
          onClose={close}
        >
          <p>
            <b>Every game on this server</b> goes back to how it is in {name}, with its players&apos; links. What is
            here now is backed up first, so you can undo this.
          </p>
          <p>
            What the bot has posted stays in Discord, and it may answer some posts again. A round that is played again
            has the same dice.
          </p>
          {engine === 'PostgreSQL' && <p>Stop any other server that shares this PostgreSQL database first.</p>}
          <div role="alert">{restore.error && <Notice tone="bad">{restore.error.message}</Notice>}</div>
        </Confirm>
      )}
      {asking === 'delete' && (
        <Confirm
          danger
          title="Delete this backup?"
          action="Delete for good"
          busy={remove.isPending}
          onConfirm={() => remove.mutate()}
          onClose={close}
        >
          <p>{name} cannot be brought back.</p>
        </Confirm>
      )}
    </li>
  );
}
