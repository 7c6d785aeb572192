import { DatabaseBackup } from 'lucide-react';
import { useState } from 'react';
import { counted, InputError, LIMITS } from '../../kernel/index.ts';
import type { Hosting } from '../../server/api/index.ts';
import { call } from '../api/client.ts';
import { useAction } from '../api/queries.ts';
import { Button } from '../ui/button.tsx';
import { Checkbox, Field } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { BackupRow, type Restored } from './backup-row.tsx';

async function upload(file: File) {
  if (file.size > LIMITS.saveBytes)
    throw new InputError('This is too large to send. Copy it into the backups folder instead.');
  const body = new FormData();
  body.append('file', file);
  return call('POST /api/host/backups/import', { body });
}

export function BackupsCard({ hosting: { backups, engine } }: { hosting: Hosting }) {
  const [restored, setRestored] = useState<Restored>();
  const [daily, showDaily] = useState<boolean>();
  const setDaily = useAction((wanted: boolean) => call('PATCH /api/host/backups', { body: { daily: wanted } }));
  const make = useAction(() => call('POST /api/host/backups'), { done: 'Backed up.' });
  const add = useAction(upload, { quiet: true, done: 'It is in the list. Press Restore to use it.' });
  return (
    <div className="card stack host-backups">
      <div className="row wrap spread">
        <Checkbox
          checked={daily ?? backups.daily}
          onChange={(wanted) => {
            showDaily(wanted);
            setDaily.mutate(wanted, { onSettled: () => showDaily(undefined) });
          }}
        >
          Back up every day, and keep the last {backups.dailyKept}
        </Checkbox>
        <Button icon={DatabaseBackup} busy={make.isPending} onClick={() => make.mutate()}>
          Back up now
        </Button>
      </div>
      <div role="status" className="stack">
        {backups.trouble && (
          <Notice tone="bad">Today&apos;s backup failed, and will be tried each hour. {backups.trouble}</Notice>
        )}
        {restored && (
          <Notice tone="good">
            Restored {counted(restored.games, 'game')}. To undo it, restore <b>{restored.kept}</b>, which has all that
            was here.
          </Notice>
        )}
      </div>
      {backups.files.length === 0 && <p className="muted">There is no backup yet.</p>}
      {backups.files.length > 0 && (
        <ul className="list" aria-label="Backups">
          {backups.files.map((backup) => (
            <BackupRow key={backup.name} backup={backup} engine={engine} onRestored={setRestored} />
          ))}
        </ul>
      )}
      <p className="small muted written">
        They are in <code>{backups.folder}</code>. Download one now and then, to have it if that disk fails. A backup
        holds every hidden unit, so keep it from the players.
      </p>
      <Field label="Add a backup from another computer" hint={add.isPending && 'Sending…'} error={add.error?.message}>
        <input
          type="file"
          accept=".db"
          onClick={({ currentTarget }) => (currentTarget.value = '')}
          onChange={({ target }) => target.files?.[0] && add.mutate(target.files[0])}
        />
      </Field>
    </div>
  );
}
