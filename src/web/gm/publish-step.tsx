import { Send } from 'lucide-react';
import { useNavigate } from 'react-router';
import { counted } from '../../kernel/index.ts';
import { useGameApi } from '../api/game.ts';
import { queryClient, useAction } from '../api/queries.ts';
import { useCampaign } from '../campaign/context.ts';
import { Form } from '../campaign/fields.tsx';
import { useOpenForm } from '../campaign/use-open-form.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { localTime } from '../ui/time.ts';
import { changeCount } from './changes.tsx';
import { DeadlineField, momentOf } from './deadline.tsx';
import type { Desk } from './desk.ts';
import { OutOfDate, Stale, Unchecked } from './draft-step.tsx';
import { whyTheyHold } from './holding.ts';
import { OpenQueries } from './open-queries.tsx';
import { Specials, specialsIn } from './specials.tsx';

/** A last look at what is unsettled, and the next round's deadline. */
export function PublishStep({ desk }: { desk: Desk }) {
  const navigate = useNavigate();
  const { status, view, rows, href } = useCampaign();
  const { call } = useGameApi();
  const [wall, setWall] = useOpenForm<string>('next-deadline');
  const { draft, review } = desk;
  const { round, result } = draft;
  const publish = useAction(
    (id: string) =>
      call('POST /api/campaigns/:game/publish', {
        body: { round, draft: id, deadline: wall ? momentOf(wall) : undefined },
      }),
    {
      done: `Round ${round} is published, and round ${round + 1} is open.`,
      onDone: () => navigate(href('round', { published: String(round) }), { replace: true }),
    },
  );
  // A refusal means that something changed first, and the screen should say what.
  const send = (id: string) => publish.mutate(id, { onError: () => void queryClient.invalidateQueries() });
  const waiting = specialsIn(review, draft).filter(({ ruling }) => ruling === undefined);
  const holding = whyTheyHold(review, rows, view).join(' ');
  const changes = changeCount(draft);
  return (
    <Form onSubmit={() => result && send(result.id)}>
      <h2>Publish round {round}</h2>
      <p className="muted">
        Each side gets its own report, dispatches and maps, with only what it saw, and round {round + 1} opens for
        orders.
        {changes > 0 &&
          ` The draft has ${counted(changes, 'change')} of yours; players see where a result was overruled.`}{' '}
        You can roll it back afterwards.
      </p>
      <OutOfDate desk={desk} />
      <Stale desk={desk} />
      <Unchecked desk={desk} />
      <OpenQueries />
      {status.deadline && !status.locked && (
        <Notice tone="warn">Players were told that they have until {localTime(status.deadline)}.</Notice>
      )}
      {holding && <Notice rule="MC-5">{holding}</Notice>}
      <Specials specials={waiting} onRule={(unit) => desk.overrule(unit, 'ruling')} />
      <DeadlineField label={`Round ${round + 1}’s deadline, if any`} value={wall ?? ''} onChange={setWall} />
      <div className="actions">
        <Button onClick={() => desk.go('draft')}>Back to the draft</Button>
        <Button
          look="primary"
          type="submit"
          className="grow"
          icon={Send}
          disabled={result?.outOfDate}
          busy={publish.isPending}
        >
          Publish round {round}
        </Button>
      </div>
    </Form>
  );
}
