import { ArrowRight, Clapperboard, Download, Handshake, Repeat, Skull, Trophy } from 'lucide-react';
import { Link, useLocation, useNavigate } from 'react-router';
import type { Result } from '../../kernel/index.ts';
import { reasonInWords, roundWord } from '../../kernel/phrases.ts';
import { useGameApi } from '../api/game.ts';
import { useAction } from '../api/queries.ts';
import { gameAddress } from '../entry/addresses.ts';
import { Button } from '../ui/button.tsx';
import { sideName, useTable } from './context.ts';
import { useCourse } from './lessons.ts';
import { SeriesEnding, useSeries } from './series.tsx';

/** How the game came out, and what to do next. */
export function Ending({ result: { winner, reason } }: { result: Result }) {
  const { position, ruleset: rules } = useTable();
  const { seat, ruleset, id } = position;
  const { call, url } = useGameApi();
  const navigate = useNavigate();
  const { search } = useLocation();
  const rematch = useAction(() => call('POST /api/tables/:game/rematch'), {
    onDone: (next) => navigate(gameAddress({ id: next.id, ruleset }, next.seat)),
  });
  const course = useCourse();
  const series = useSeries();
  const setUp = (scenario: string) => navigate(`/tables/new?scenario=${scenario}`);
  // Swapping sides with a bot would hand it the side that the lesson is for.
  const repeatsLesson = course && position.sides.some(({ bot }) => bot);
  const lost = seat.side !== null && winner !== null && winner !== seat.side;
  const own = lost ? 'Defeat' : 'Victory';
  const Icon = winner === null ? Handshake : lost ? Skull : Trophy;
  return (
    <section className="ending night stack" aria-label="The result">
      <div className="stack tight" role="status">
        <Icon />
        <h2>{winner === null ? 'A draw' : seat.side === null ? `Victory for ${sideName(position, winner)}` : own}</h2>
        <p className="muted">
          {position.forfeit === null
            ? reasonInWords(position, reason, roundWord(rules))
            : `${sideName(position, position.forfeit)} ran out of time.`}
        </p>
      </div>
      {series && <SeriesEnding series={series} />}
      {course && (
        <Button look="primary" icon={ArrowRight} onClick={() => void setUp(course.next.name)}>
          {course.next.teaching ? 'Next lesson' : 'On to a real battle'}
        </Button>
      )}
      {repeatsLesson && (
        <Button icon={Repeat} onClick={() => void setUp(course.lesson.name)}>
          Try this lesson again
        </Button>
      )}
      {seat.role === 'player' && course !== undefined && series !== undefined && !repeatsLesson && (
        <Button
          look={(course ?? series?.goesOn) ? undefined : 'primary'}
          icon={Repeat}
          busy={rematch.isPending}
          onClick={() => rematch.mutate()}
        >
          {position.rematch ? 'Join the rematch' : seat.side === null ? 'Rematch' : 'Rematch, sides swapped'}
        </Button>
      )}
      <div className="row wrap">
        <Link className="button grow" to={`/tables/${id}/replay${search}`}>
          <Clapperboard /> Watch the replay
        </Link>
        <a className="button grow" download href={url('GET /api/tables/:game/export')}>
          <Download /> Download the save
        </a>
      </div>
    </section>
  );
}
