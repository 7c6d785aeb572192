import { ArrowRight, Play } from 'lucide-react';
import { useMemo } from 'react';
import { Link } from 'react-router';
import { unitAccount, verdictOn } from '../../campaign/report/index.ts';
import type { Unit } from '../../rulesets/meta-campaign/index.ts';
import type { RoundReplay } from '../../server/api/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { OverruledBadge } from '../playback/playback-log.tsx';
import { Button } from '../ui/button.tsx';
import { LogEntry } from '../ui/log-entry.tsx';
import { Notice } from '../ui/notice.tsx';
import { Section } from '../ui/shell.tsx';

/** What happened to one unit in the round that was last published. */
export function LastRound({ unit, replay, onDone }: { unit: Unit; replay: RoundReplay; onDone: () => void }) {
  const { ordersOpen, href } = useCampaign();
  const account = useMemo(() => unitAccount(replay, unit.id), [replay, unit.id]);
  const { tone, text } = account
    ? verdictOn(account)
    : { tone: 'info' as const, text: `${unit.id} took no part in round ${replay.round}.` };
  const story = replay.seen.flatMap((event) => (event.type === 'narrated' ? event.text : []));
  const overruled = replay.seen.some((event) =>
    event.type === 'attacked'
      ? event.overruled && event.target === unit.id
      : event.type === 'overruled' && event.what !== 'ruling' && event.unit === unit.id,
  );
  return (
    <>
      <Notice tone={tone}>
        <strong>{text}</strong> {overruled && <OverruledBadge />}
      </Notice>
      <ol className="list">
        {account?.lines.map((line, index) => (
          <li key={index} className={line.kind === 'warning' ? 'small muted' : undefined}>
            <LogEntry line={line} />
          </li>
        ))}
      </ol>
      {story.length > 0 && (
        <Section title="From the GM">
          {story.map((told, index) => (
            <p key={index} className="written">
              {told}
            </p>
          ))}
        </Section>
      )}
      <div className="actions">
        <Link className="button" to={href(`history/${replay.round}`)}>
          <Play /> Watch it
        </Link>
        {ordersOpen && unit.health > 0 && (
          <Button look="primary" className="grow" onClick={onDone}>
            My next order <ArrowRight />
          </Button>
        )}
      </div>
    </>
  );
}
