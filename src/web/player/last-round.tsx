import { ArrowRight } from 'lucide-react';
import { useMemo } from 'react';
import { unitAccount, type UnitAccount } from '../../campaign/report/index.ts';
import type { Unit } from '../../rulesets/meta-campaign/index.ts';
import type { RoundReplay } from '../../server/api/index.ts';
import { useGameApi } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';
import { Button } from '../ui/button.tsx';
import type { Tone } from '../ui/classes.ts';
import { LogEntry } from '../ui/log-entry.tsx';
import { Notice } from '../ui/notice.tsx';
import { Section } from '../ui/shell.tsx';

function headline({ id, health: { before, after, full, counts } }: UnitAccount): [Tone, string] {
  const now = `${after} of ${full} ${counts}`;
  if (after === 0) return ['bad', before === 0 ? `${id} is out of action.` : `${id} was destroyed.`];
  if (after < before) return ['warn', `${id} was hit, and is down to ${now}.`];
  return ['good', after > before ? `${id} is back up to ${now}.` : `${id} took no damage.`];
}

/** What happened to one unit in the round that was last published. */
export function LastRound({ unit, replay, onDone }: { unit: Unit; replay: RoundReplay; onDone: () => void }) {
  const { ordersOpen } = useCampaign();
  const { url } = useGameApi();
  const account = useMemo(() => unitAccount(replay, unit.id), [replay, unit.id]);
  const [tone, text] = account
    ? headline(account)
    : ['info' as const, `${unit.id} took no part in round ${replay.round}.`];
  const story = replay.seen.flatMap((event) => (event.type === 'narrated' ? event.text : []));
  const report = url('GET /api/campaigns/:game/rounds/:round/files/:file', {
    params: { round: replay.round, file: 'report.html' },
  });
  return (
    <>
      <Notice tone={tone}>
        <strong>{text}</strong>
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
        <a className="button" href={report} target="_blank" rel="noreferrer">
          Full report
        </a>
        {ordersOpen && unit.health > 0 && (
          <Button look="primary" className="grow" onClick={onDone}>
            My next order <ArrowRight />
          </Button>
        )}
      </div>
    </>
  );
}
