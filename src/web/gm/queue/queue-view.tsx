import { CheckCheck, ChevronDown, CircleCheck } from 'lucide-react';
import type { Concern, Matter } from '../../../campaign/queue/index.ts';
import { groupBy } from '../../../kernel/lists.ts';
import { useCampaign } from '../../campaign/context.ts';
import { ClashNotice } from '../../clashes/clash-notice.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import type { Tone } from '../../ui/classes.ts';
import { Notice } from '../../ui/notice.tsx';
import { Empty } from '../../ui/states.tsx';
import { useTabState } from '../../ui/use-tab-state.ts';
import { useAmend } from '../actions.ts';
import type { Desk } from '../desk.ts';
import { MatterLine } from './matter-line.tsx';
import './queue.css';

const HEADINGS: Record<Concern, { title: string; tone: Tone; routine?: true }> = {
  'silent-death': { title: 'Destroyed, having sent nothing', tone: 'bad' },
  death: { title: 'Destroyed', tone: 'bad' },
  special: { title: 'Special orders', tone: 'info' },
  problem: { title: 'Order not followed', tone: 'warn' },
  failure: { title: 'Could not act', tone: 'warn' },
  blocked: { title: 'Stopped by the ground', tone: 'warn' },
  short: { title: 'Out of Speed', tone: 'plain', routine: true },
  halted: { title: 'Halted by the enemy', tone: 'plain', routine: true },
  dice: { title: 'Freak dice', tone: 'info' },
  stale: { title: 'Stale overrules', tone: 'warn' },
  silence: { title: 'Silent for weeks', tone: 'plain', routine: true },
};

/** The queue opens with about this many lines showing, however large the round, and the other headings folded. */
const OPENING_LINES = 8;
const FIRST_PAGE = 4;
const PAGE = 25;

/** How many lines show under each heading, until the GM says otherwise. */
function openingOf(groups: ReadonlyMap<Concern, Matter[]>): Partial<Record<Concern, number>> {
  const lines = [...groups.values()].flat().length;
  let room = OPENING_LINES;
  return Object.fromEntries(
    [...groups].map(([concern, { length }]) => {
      if (lines <= OPENING_LINES) return [concern, length];
      const shown = room > 0 && !HEADINGS[concern].routine ? Math.min(length, FIRST_PAGE) : 0;
      room -= shown;
      return [concern, shown];
    }),
  );
}

/** What the GM should look at before publishing. A line that is settled keeps its place, so that nothing moves under a finger. */
export function QueueView({ desk }: { desk: Desk }) {
  const { status } = useCampaign();
  const { matters, waiting, tick } = desk.queue;
  const amend = useAmend();
  const [chosen, choose] = useTabState<Partial<Record<Concern, number>>>(`queue.${status.id}.${status.round}`);
  const groups = groupBy(matters, ({ concern }) => concern);
  const showing = { ...openingOf(groups), ...chosen };
  const open = new Set(waiting);
  if (matters.length === 0) {
    return (
      <Empty icon={CircleCheck} tone="good" title="Nothing needs your eye">
        No player’s unit was destroyed or stopped short, no order waits for a ruling, and the dice were ordinary.
      </Empty>
    );
  }
  return (
    <>
      <ClashNotice of={amend} />
      <ul className="queue">
        {[...groups].map(([concern, own]) => {
          const { title, tone } = HEADINGS[concern];
          const left = own.filter((matter) => open.has(matter));
          const shown = showing[concern] ?? 0;
          const show = (lines: number) => choose({ ...chosen, [concern]: lines });
          return (
            <li key={concern} className={left.length > 0 ? tone : 'good'}>
              <div className="row tight">
                <button
                  type="button"
                  className="list-button queue-title"
                  aria-expanded={shown > 0}
                  onClick={() => show(shown > 0 ? 0 : PAGE)}
                >
                  <ChevronDown className="muted" />
                  <strong className="grow">{title}</strong>
                  <Badge tone={left.length > 0 ? tone : 'good'}>
                    {left.length === 0
                      ? `${own.length} done`
                      : left.length < own.length
                        ? `${left.length} of ${own.length}`
                        : own.length}
                  </Badge>
                </button>
                <IconButton
                  icon={CheckCheck}
                  label={`Tick off all: ${title}`}
                  disabled={left.length === 0}
                  onClick={() => tick(left, true)}
                />
              </div>
              <ul className="list">
                {own.slice(0, shown).map((matter) => (
                  <MatterLine
                    key={`${matter.subject} ${matter.unit ?? matter.key}`}
                    {...{ desk, matter, amend }}
                    settled={!open.has(matter)}
                  />
                ))}
              </ul>
              {shown > 0 && shown < own.length && (
                <Button look="quiet" aria-label={`Show more: ${title}`} onClick={() => show(shown + PAGE)}>
                  Show more ({own.length - shown} left)
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {waiting.length === 0 && <Notice tone="good">You have been through all of it.</Notice>}
    </>
  );
}
