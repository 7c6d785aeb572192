import { useQuery } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import { useNavigate } from 'react-router';
import type { SeriesStanding } from '../../server/api/series.ts';
import { useGameApi } from '../api/game.ts';
import { useAction } from '../api/queries.ts';
import { gameAddress } from '../entry/addresses.ts';
import { Button } from '../ui/button.tsx';
import { sideName, useTable } from './context.ts';
import './series.css';

/** How the table's campaign stands. Null if it has none, and undefined until that is known. */
export function useSeries(): SeriesStanding | null | undefined {
  const { position } = useTable();
  const { call } = useGameApi();
  const { data, isError } = useQuery({
    // The cursor moves when the other player goes on.
    queryKey: ['series', position.id, position.cursor],
    queryFn: () => call('GET /api/tables/:game/series'),
    placeholderData: (earlier) => earlier,
  });
  return isError ? null : data?.series;
}

/** At the end of a campaign's battle: what came of it, the results so far, and the way on. */
export function SeriesEnding({
  series: { title, battle, of, story, results, goesOn, begun },
}: {
  series: SeriesStanding;
}) {
  const { position } = useTable();
  const { call } = useGameApi();
  const navigate = useNavigate();
  const goOn = useAction(() => call('POST /api/tables/:game/next'), {
    onDone: (next) => navigate(gameAddress({ id: next.id, ruleset: position.ruleset }, next.seat)),
  });
  return (
    <div className="series stack">
      <h3 className="eyebrow">
        {title} · {goesOn ? `battle ${battle}${of === null ? '' : ` of ${of}`}` : 'the end'}
      </h3>
      {story && <p className="written">{story}</p>}
      <ol className="small" aria-label="Battles fought">
        {results.map(({ title: fought, winner }, index) => (
          <li key={index}>
            <span>{fought}</span> <strong>{winner === null ? 'Drawn' : sideName(position, winner)}</strong>
          </li>
        ))}
      </ol>
      {goesOn && position.seat.role === 'player' && (
        <Button look="primary" icon={ArrowRight} busy={goOn.isPending} onClick={() => goOn.mutate()}>
          {begun ? 'Join the next battle' : 'On to the next battle'}
        </Button>
      )}
    </div>
  );
}
