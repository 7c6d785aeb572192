import { CalendarClock, Lock } from 'lucide-react';
import { useState } from 'react';
import { deadlineThings, revisionsOf } from '../../campaign/revisions.ts';
import { useGameApi } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';
import { Form } from '../campaign/fields.tsx';
import { ClashNotice } from '../clashes/clash-notice.tsx';
import { useAsOpened, useRevising } from '../clashes/use-revising.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { localTime, timeFrom, useNow } from '../ui/time.ts';

/** A moment as a `datetime-local` input writes it, in the reader's time zone. */
function wallClock(time: Date): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** The moment that such an input means. */
export const momentOf = (wall: string): string => new Date(wall).toISOString();

const SPANS = [
  ['Tomorrow', 1],
  ['In 3 days', 3],
  ['In a week', 7],
] as const;

interface DeadlineFieldProps {
  label: string;
  required?: boolean;
  value: string;
  onChange: (wall: string) => void;
}

export function DeadlineField({ label, required, value, onChange }: DeadlineFieldProps) {
  const { deadline } = useCampaign().status;
  const now = useNow();
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  // A campaign keeps to its hour from week to week.
  const after = (days: number) => {
    const day = new Date(now);
    day.setDate(day.getDate() + days);
    const hour = value || (deadline && wallClock(new Date(deadline)));
    return `${wallClock(day).slice(0, 11)}${hour ? hour.slice(11) : '20:00'}`;
  };
  return (
    <div className="stack tight">
      <Field label={label} hint={`In your time zone, ${zone}. Each player sees it in their own.`}>
        <input
          type="datetime-local"
          required={required}
          min={wallClock(new Date(now))}
          max="9999-01-01T00:00"
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      </Field>
      <div className="row tight">
        {SPANS.map(([name, days]) => (
          <Button
            key={name}
            className="grow"
            aria-pressed={value === after(days)}
            onClick={() => onChange(after(days))}
          >
            {name}
          </Button>
        ))}
      </div>
    </div>
  );
}

/** The open round's deadline, to set, move or clear. */
export function Deadline() {
  const { round, deadline, locked } = useCampaign().status;
  const { call } = useGameApi();
  const now = useNow();
  const [wall, setWall] = useState<string | null>(null);
  const opened = useAsOpened(deadline, wall !== null);
  const save = useRevising(
    (time: string | null, revisions) =>
      call('PUT /api/campaigns/:game/deadline', { body: { round, deadline: time, revisions } }),
    {
      seen: () => revisionsOf(deadlineThings(opened)),
      onDone: () => setWall(null),
    },
  );
  const Icon = locked ? Lock : CalendarClock;
  return (
    <div className="card row deadline">
      <Icon />
      <div className="grow">
        <strong>{locked ? 'Orders are closed' : deadline ? `Due ${timeFrom(now, deadline)}` : 'No deadline'}</strong>
        <p className="small muted">{deadline ? localTime(deadline) : 'Orders stay open until you publish.'}</p>
      </div>
      <Button onClick={() => setWall(deadline && !locked ? wallClock(new Date(deadline)) : '')}>
        {locked ? 'Reopen' : deadline ? 'Move it' : 'Set one'}
      </Button>
      {wall !== null && (
        <Dialog title={`Round ${round}’s deadline`} onClose={() => setWall(null)}>
          <Form onSubmit={() => save.mutate(momentOf(wall))}>
            <p>After the deadline, only you can change orders. Nothing is resolved until you say so.</p>
            <DeadlineField
              required
              label="Orders are due"
              value={wall}
              onChange={(typed) => {
                save.reset();
                setWall(typed);
              }}
            />
            <ClashNotice of={save} />
            <div className="actions">
              {deadline && <Button onClick={() => save.mutate(null)}>No deadline</Button>}
              {!locked && (
                <Button onClick={() => save.mutate(new Date(now - 60_000).toISOString())}>Close orders now</Button>
              )}
              <Button look="primary" type="submit" busy={save.isPending}>
                Save
              </Button>
            </div>
          </Form>
        </Dialog>
      )}
    </div>
  );
}
