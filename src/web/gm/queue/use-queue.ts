import { useMutation } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { isSettled, queueOf, type Matter } from '../../../campaign/queue/index.ts';
import type { Draft, RoundReplay } from '../../../server/api/index.ts';
import { gameKey, useGameApi, useGameQuery, useSitting } from '../../api/game.ts';
import { queryClient } from '../../api/queries.ts';

export interface Queue {
  matters: Matter[];
  /** Those that are neither ticked off nor overruled. */
  waiting: Matter[];
  tick: (matters: readonly Matter[], ticked: boolean) => void;
}

type Ticks = Record<string, boolean>;

/** The rules tell the GM alone of these, as narration that the GM did not write. */
export function editsLeftOut({ interludes }: Pick<Draft, 'interludes'>, { seen }: RoundReplay): string[] {
  const written = new Set(interludes.map(({ text }) => text));
  return seen.flatMap((event) =>
    event.type === 'narrated' && event.stage && event.audience?.length === 0 && !written.has(event.text)
      ? event.text
      : [],
  );
}

/** What the GM should look at in the draft, and what has been. A tick shows at once, and is stored with the draft. */
export function useQueue(draft: Draft, truth: RoundReplay | undefined): Queue {
  const { round, stale, interludes } = draft;
  const { call } = useGameApi();
  const queryKey = gameKey(useSitting(), 'GET /api/campaigns/:game/draft');
  const season = useGameQuery('GET /api/campaigns/:game/season', { enabled: truth !== undefined }).data;
  const matters = useMemo(() => {
    const regulars = season?.sides.flatMap(({ players }) => players);
    return truth ? queueOf(truth, { stale, leftOut: editsLeftOut({ interludes }, truth), regulars }) : [];
  }, [truth, stale, interludes, season]);

  const [sending, setSending] = useState<Ticks[]>([]);
  const { mutate } = useMutation({
    mutationKey: ['ticks'],
    // One at a time, so that a tick and its undoing arrive in turn.
    scope: { id: 'ticks' },
    mutationFn: (changes: Ticks) => call('PATCH /api/campaigns/:game/draft', { body: { round, ticks: changes } }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey }),
    onSettled: (_stored, _error, changes) => setSending((all) => all.filter((other) => other !== changes)),
  });
  const ticks = new Set(draft.ticks);
  for (const [key, ticked] of sending.flatMap((changes) => Object.entries(changes))) {
    if (ticked) ticks.add(key);
    else ticks.delete(key);
  }
  return {
    matters,
    waiting: matters.filter((matter) => !isSettled(matter, ticks)),
    tick(some, ticked) {
      const changes = Object.fromEntries(some.map(({ key }) => [key, ticked]));
      setSending((all) => [...all, changes]);
      mutate(changes);
    },
  };
}
