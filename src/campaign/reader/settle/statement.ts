import { copy, LIMITS, sameJson } from '../../../kernel/index.ts';
import type { Order, OrderNote, OrderType } from '../../../rulesets/meta-campaign/index.ts';
import { isPace, type Parse, type Speaker } from '../grammar/index.ts';
import type { Callsigns } from '../lexicon/callsigns.ts';
import { quote } from '../lexicon/lexemes.ts';
import type { Origin, Statement } from '../types.ts';
import type { RoughOrder, Complaint } from './rough-order.ts';
import { workOutOrder, leaderOf } from './order.ts';

/** All that one post, or a post and its corrections, says about one unit. */
export interface Saying extends Origin {
  speaker: Speaker;
  parse: Parse;
  rp?: string;
  /** Slips in the post's other fields. */
  cautions: string[];
  /** It may be only talk, so it does not make its author the unit's player. */
  tentative?: boolean;
}

const MOST_READINGS = 6;

export function statementOf(saying: Saying, callsigns: Callsigns): Statement {
  const { speaker, parse, line, post, cautions } = saying;
  const unit = speaker.unit.id;
  const rough = workOutOrder(parse, speaker, !!post.pictures?.length);
  correctLeader(rough, callsigns);
  const note = (remark: Complaint): OrderNote => ({ unit, ...remark });
  const finished = (order: Order): Order => {
    const twin = copy(order);
    if (saying.rp !== undefined) twin.rp = saying.rp.slice(0, LIMITS.textLength);
    return twin;
  };
  const slips = cautions.map((reason) => note({ rule: 'MC-49', reason }));

  const [fault] = rough.faults;
  if (fault) {
    const readings = rough.readings
      .slice(0, 20)
      .filter((reading, index, all) => all.findIndex((other) => sameJson(other, reading)) === index);
    return {
      unit,
      line,
      post,
      problem: { ...note(fault), readings: readings.slice(0, MOST_READINGS).map(finished) },
      warnings: slips,
      ...(rough.faults.every(({ rule }) => rule === 'MC-50') && { begun: finished(rough.order) }),
    };
  }
  const { order } = rough;
  const leader = leaderOf(parse);
  const beside = order.type !== 'join' && leader?.isUnit ? leader.name : undefined;
  const type = parse.steps.findLast(
    ({ verb, role }) =>
      (isPace(verb) || verb === 'hold' || verb === 'dig-in') &&
      !(verb === 'advance' && role !== 'action' && role !== 'order-type'),
  )?.verb as OrderType | undefined;
  const accompanies = order.type === 'join' || (beside !== undefined && (isPace(order.type) || order.type === 'aid'));
  const warnings = [...slips, ...rough.warnings.map(note)];
  const statement: Statement = { unit, line, post, order: finished(order), warnings };
  if (accompanies) statement.company = copy({ beside, type });
  return statement;
}

/** A name that is no unit's is a group's, unless it is one slip from a friend's callsign. */
function correctLeader({ order, parse, unit, warnings }: RoughOrder, callsigns: Callsigns): void {
  if (order.with === undefined || leaderOf(parse)?.isUnit !== false) return;
  const [near, ...others] = callsigns.names.near(order.with).filter(({ side }) => side === unit.side);
  if (!near || others.length > 0 || near.id === order.with) return;
  warnings.push({ rule: 'MC-49', reason: `${quote(order.with)} was read as ${near.id}.` });
  order.with = near.id;
}

/** The orders that a statement gives or offers. */
export const readingsOf = ({ order, problem }: Statement): Order[] => (order ? [order] : (problem?.readings ?? []));
