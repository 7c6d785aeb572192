import { LoaderCircle } from 'lucide-react';
import { useEffect, useState, type CSSProperties } from 'react';
import { fillLine, type Action } from '../../kernel/index.ts';
import { sideColour } from '../../render/index.ts';
import { furnitureOf } from '../games/index.ts';
import { Button } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { localTime } from '../ui/time.ts';
import { Clock } from './absence.tsx';
import { isOneScreen, sideName, useTable } from './context.ts';
import { once } from './once.ts';
import { Attacks } from './plan-card.tsx';
import { openOptions, planOf } from './plans.ts';
import { isUrgent } from './selection.ts';
import type { Hand } from './use-hand.ts';

/** Side-wide actions that are kept in the menu, out of the way of a slip. */
export const DRASTIC = ['pass-all', 'resign'];

/** Whose turn it is, and what is asked of them. */
export function Turn() {
  const { position, prompt, scene, ruleset, view } = useTable();
  const { Status } = furnitureOf(ruleset.id);
  const toAct = position.sides.find(({ id }) => id === position.toAct);
  if (!toAct) return null;
  const mine = toAct.id === position.side && !toAct.bot;
  const waiting = toAct.bot ? `${toAct.name}: thinking` : `Waiting for ${toAct.name}`;
  const heading = !mine ? waiting : isOneScreen(position) ? `${toAct.name} to play` : 'Your turn';
  const task = mine ? prompt.title.replace(`${sideName(position, toAct.id)}: `, '') : prompt.meanwhile;
  return (
    <div
      className={classes('turn', mine && 'mine')}
      data-revision={position.revision}
      style={{ '--side': sideColour(scene.sides, toAct.id) } as CSSProperties}
    >
      <div className="grow" role="status">
        <h2 className="row tight">
          {heading} {toAct.bot && <LoaderCircle className="spin" />}
        </h2>
        {task && <p className="task">{task}</p>}
        {position.answerBy ? (
          <Countdown key={position.answerBy} until={position.answerBy} lapse={prompt.lapse} />
        ) : (
          <Clock />
        )}
      </div>
      {Status && <Status view={view} />}
    </div>
  );
}

function Countdown({ until, lapse = 'play goes on' }: { until: string; lapse?: string }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.round((Date.parse(until) - now) / 1000));
  return (
    <p className="small muted" role="timer">
      With no answer {seconds <= 300 ? `in ${seconds} seconds` : `by ${localTime(until)}`}, {lapse}.
    </p>
  );
}

/** What the side as a whole is asked, such as who starts, and what may be done out of turn. */
export function Questions({ hand }: { hand: Hand }) {
  const { prompt, play } = useTable();
  const asked = prompt.actions.filter(
    (action) => !action.unavailable && (action.unit === undefined ? !DRASTIC.includes(action.kind) : isUrgent(action)),
  );
  const answers = asked.flatMap(answersTo);
  if (answers.length === 0) return null;
  const attacks = asked.flatMap((action) => planOf(hand.footing, action, {}, [])?.attacks ?? []);
  return (
    <div className="stack tight">
      <div className="keys questions" role="group" aria-label="Your answer">
        {answers.map(({ label, line }) => (
          <Button key={line} onClick={once(() => play(line))}>
            {label}
          </Button>
        ))}
      </div>
      <Attacks attacks={attacks} />
    </div>
  );
}

function answersTo(action: Action): { label: string; line: string }[] {
  const [blank] = action.blanks;
  if (!blank) return [{ label: action.unit ? `${action.unit}: ${action.label}` : action.label, line: action.line }];
  return openOptions(blank).map(({ label, value }) => ({
    label: `${blank.label}: ${label}`,
    line: fillLine(action, { [blank.name]: value }),
  }));
}
