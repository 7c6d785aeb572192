import { copy } from './json.ts';
import type { GameTypes, LogLine, Ruleset } from './ruleset.ts';
import type { RoundRecord } from './save.ts';
import type { Seat } from './seat.ts';

/** The state after the first `count` entries of a round, from its events alone: no rule is consulted and no die rolled. */
export function stateAfter<T extends GameTypes>(
  ruleset: Ruleset<T>,
  record: RoundRecord<T>,
  count = record.entries.length,
): T['state'] {
  const state = copy(record.snapshot);
  for (const { events } of record.entries.slice(0, count)) for (const event of events) ruleset.apply(state, event);
  return state;
}

/** A stretch of play as one seat knew it. Following `seen` from `before` gives every view in between. */
export interface Replay<T extends GameTypes = GameTypes> {
  before: T['view'];
  seen: T['seen'][];
  after: T['view'];
}

/** A round as a seat saw it, from the entry at `first` on. */
export function replayFor<T extends GameTypes>(
  ruleset: Ruleset<T>,
  record: RoundRecord<T>,
  seat: Seat,
  first = 0,
): Replay<T> {
  const state = stateAfter(ruleset, record, first);
  const before = copy(ruleset.view(state, seat));
  const seen: T['seen'][] = [];
  for (const { events } of record.entries.slice(first)) {
    for (const event of events) {
      ruleset.apply(state, event);
      // A projection may point into the state, which later events change.
      for (const known of ruleset.project(event, seat, state)) seen.push(known === event ? known : copy(known));
    }
  }
  return { before, seen, after: ruleset.view(state, seat) };
}

/** A replay in words. */
export function narrateReplay<T extends GameTypes>(
  ruleset: Ruleset<T>,
  { before, seen }: Pick<Replay<T>, 'before' | 'seen'>,
): LogLine[] {
  const view = copy(before);
  return seen.flatMap((known) => followInWords(ruleset, view, known) ?? []);
}

/** Brings a view up to date with an event, and gives the event's line. */
export function followInWords<T extends GameTypes>(
  ruleset: Ruleset<T>,
  view: T['view'],
  seen: T['seen'],
): LogLine | null {
  const change = ruleset.narrateChange?.(seen, view);
  ruleset.follow(view, seen);
  return change ?? ruleset.narrate(seen, view);
}
