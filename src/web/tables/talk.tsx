import { useMutation } from '@tanstack/react-query';
import { Send } from 'lucide-react';
import { useEffect, useState, type CSSProperties } from 'react';
import { LIMITS } from '../../kernel/index.ts';
import { sideColour } from '../../render/index.ts';
import type { Remark } from '../../server/api/index.ts';
import { newKey } from '../api/client.ts';
import { gameKey, useGameApi, useGameQuery, useSitting } from '../api/game.ts';
import { queryClient } from '../api/queries.ts';
import { Button } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import { recall, remember } from '../ui/remembered.ts';
import { localTime, timeFrom, useNow } from '../ui/time.ts';
import { useTabState } from '../ui/use-tab-state.ts';
import { isByLink, sideName, useTable } from './context.ts';

/** What has been said, and how much of it this browser has yet to show. `reading` is whether it is on show now. */
export function useTalk(reading: boolean): { remarks: Remark[]; unread: number } {
  const { position } = useTable();
  const { data: remarks = [] } = useGameQuery('GET /api/tables/:game/talk', { enabled: isByLink(position) });
  const name = `talk.${position.seat.id}.${position.id}`;
  const [read, setRead] = useState(() => Number(recall(name)));
  const last = remarks.at(-1)?.id ?? 0;
  if (reading && last > read) setRead(last);
  useEffect(() => {
    if (read > 0) remember(name, String(read));
  }, [name, read]);
  return { remarks, unread: remarks.filter(({ id, side }) => id > read && side !== position.seat.side).length };
}

/** The newest first, under the box to write in. */
export function Talk({ remarks }: { remarks: readonly Remark[] }) {
  const { position, scene } = useTable();
  const now = useNow();
  return (
    <>
      {position.seat.role === 'player' && position.seat.side !== null && <Speak />}
      {remarks.length === 0 && <p className="muted">Nobody has said anything yet.</p>}
      <div role="log" aria-label="Table talk">
        <ol className="talk">
          {remarks.toReversed().map(({ id, side, at, text }) => (
            <li key={id} style={{ '--side': sideColour(scene.sides, side) } as CSSProperties}>
              <p className="row spread small">
                <strong>{side === position.seat.side ? 'You' : sideName(position, side)}</strong>
                <time className="muted" dateTime={at} title={localTime(at)}>
                  {timeFrom(Math.max(now, Date.parse(at)), at)}
                </time>
              </p>
              <p dir="auto">{text}</p>
            </li>
          ))}
        </ol>
      </div>
    </>
  );
}

function Speak() {
  const sitting = useSitting();
  const { call } = useGameApi();
  // The words outlast a change of tab, and a failed sending. Their key makes a second try safe.
  const [unsent, setUnsent] = useTabState<{ text: string; key: string }>(`remark.${sitting.game}`);
  const say = useMutation({
    mutationFn: (body: { text: string; key: string }) => call('POST /api/tables/:game/talk', { body }),
    onSuccess: () => {
      setUnsent(null);
      return queryClient.invalidateQueries({ queryKey: gameKey(sitting, 'GET /api/tables/:game/talk') });
    },
  });
  const over = (unsent?.text.trim().length ?? 0) - LIMITS.remarkLength;
  return (
    <form
      className="row speak"
      onSubmit={(event) => {
        event.preventDefault();
        if (unsent?.text.trim() && over <= 0 && !say.isPending) say.mutate(unsent);
      }}
    >
      <Field
        label="Say something"
        unlabelled
        className="grow"
        hint="Spectators can read this too."
        error={over > 0 ? `This is over the limit of ${LIMITS.remarkLength} characters, by ${over}.` : null}
      >
        <input
          placeholder="Say something…"
          autoComplete="off"
          readOnly={say.isPending && unsent !== null}
          value={unsent?.text ?? ''}
          onChange={({ target }) => setUnsent({ text: target.value.replace(/\p{Cc}/gu, ' '), key: newKey() })}
        />
      </Field>
      <Button type="submit" icon={Send} busy={say.isPending}>
        Send
      </Button>
    </form>
  );
}
