import { groupBy } from '../../kernel/lists.ts';
import { sentence } from '../report/phrases.ts';
import type { Matter } from './matter.ts';
import type { Scrutiny } from './scrutiny.ts';

const STOPS = {
  obstacle: { concern: 'blocked', deed: 'Was stopped by the ground' },
  distance: { concern: 'short', deed: 'Ran out of Speed' },
  enemy: { concern: 'halted', deed: 'Halted on meeting the enemy' },
} as const;

/** The players' units that could not act, or stopped short. Each is listed once, for the worst of it. */
export function setbacksIn(draft: Scrutiny): Matter[] {
  const { round } = draft;
  const failures = groupBy(round.all('failed'), ({ unit }) => unit);
  const moves = new Map(round.all('moved').map((event) => [event.unit, event]));
  return draft.played.flatMap((id) => {
    const { problem, plan } = draft.orders.get(id) ?? {};
    if (!plan) return [];
    const answer = draft.answer(id, 'order', 'outcome');
    if (problem) return draft.matter('problem', id, sentence(problem.reason), answer);
    const failed = failures.get(id)?.map(({ reason }) => sentence(reason));
    if (failed) return draft.matter('failure', id, failed.join(' '), answer);

    const { stopped, path = [] } = moves.get(id) ?? {};
    const [end, goal] = [path.at(-1), plan.beyond.at(-1) ?? plan.route.at(-1)].map((at) => at && round.labelAt(at));
    // To meet the enemy is what an assault is for, and a standing order is meant to take several rounds.
    const expected =
      stopped === 'enemy' ? ['assault', 'charge'].includes(plan.type) : stopped === 'distance' && plan.order.standing;
    if (!stopped || !end || !goal || end === goal || expected) return [];
    const { concern, deed } = STOPS[stopped];
    return draft.matter(concern, id, `${deed} in ${end}, on its way to ${goal}.`, answer);
  });
}
