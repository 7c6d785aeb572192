import { copy } from '../../../kernel/index.ts';
import { reviewFew, type Campaign, type Order, type OrderNote } from '../../../rulesets/meta-campaign/index.ts';
import { writeOrder, type Post, type ReadOptions, type Statement } from '../../reader/index.ts';
import type { PictureReading, Saying } from '../types.ts';
import { distinct, RULE } from './orders.ts';

/**
 * All that one post says, given what its words say and what its pictures do. The words are the order, and a picture that
 * disagrees is a warning. A picture that gives nothing is a query, unless the words gave something.
 */
export function withPictures(
  view: Campaign,
  post: Post,
  written: readonly Statement[],
  pictures: readonly PictureReading[],
  { mayOrder = () => true }: Pick<ReadOptions, 'mayOrder'> = {},
): Statement[] {
  const origin = { line: post.line, post };
  const drawn = pictures.flatMap((picture) => (picture.outcome === 'placed' ? picture.sayings : []));
  const query = (unit: string | null, reason: string, readings: Order[] = []): Statement => {
    const text = post.text.trim() || (post.pictures?.[0] ?? 'A picture');
    return { ...origin, unit: null, warnings: [], query: { unit, text, reason, readings } };
  };
  const kept = written.filter((statement) => !pointsAtPicture(statement));
  if (drawn.length === 0) {
    if (kept.length > 0 || pictures.length === 0) return [...written];
    return [query(written[0]?.query?.unit ?? null, [...new Set(pictures.map(whyNothing))].join(' '))];
  }

  const spoken = new Set(kept.flatMap(({ unit }) => unit ?? []));
  const hesitation = kept.some(({ order }) => order)
    ? 'The picture has a mark that the words do not mention.'
    : post.text.includes('?') && 'The picture has a mark, but the words ask a question.';
  const added = drawn.flatMap((saying): Statement[] => {
    const { unit, order, problem, warnings } = saying;
    if (unit !== null && spoken.has(unit)) return [];
    const readings = readingsIn(saying).filter((reading) => mayOrder(post, reading.unit));
    if (unit !== null && !mayOrder(post, unit)) {
      const reason = `The picture has a mark for ${unit}, which its sender does not command.`;
      return [{ ...origin, unit: null, warnings: [], problem: { unit: null, rule: 'MC-49', reason } }];
    }
    if (unit === null && readings.some((reading) => spoken.has(reading.unit))) return [];
    if (hesitation) return [query(unit, hesitation, readings)];
    return [
      {
        ...origin,
        unit,
        warnings,
        ...(order && { order }),
        ...(problem && { problem: { ...problem, readings } }),
        ...(saying.unsure === 'unit' && { suspects: [...new Set(readings.map((reading) => reading.unit))] }),
      },
    ];
  });
  const compared = kept.map((statement) => {
    const saying = drawn.findLast(({ unit }) => unit !== null && unit === statement.unit) ?? among(drawn, statement);
    return saying ? together(view, statement, saying) : statement;
  });
  return [...compared, ...added];
}

const readingsIn = ({ order, problem }: Saying): Order[] => (order ? [order] : (problem?.readings ?? []));

const pointsAtPicture = ({ query }: Statement) => query?.readings.length === 0 && /\bpicture\b/.test(query.reason);

const whyNothing = (picture: PictureReading) =>
  picture.outcome === 'placed' ? 'No order was found drawn on the picture.' : picture.reason;

/** A mark that may be any of a stack's is for the one that the words name. */
function among(drawn: readonly Saying[], { unit }: Statement): Saying | undefined {
  const fitting = drawn.filter((saying) => readingsIn(saying).some((order) => order.unit === unit));
  const readings = fitting.flatMap(readingsIn).filter((order) => order.unit === unit);
  const [order, other] = readings;
  if (unit === null || !order) return undefined;
  if (!other && fitting[0]?.unsure === 'unit') return { unit, order, warnings: [] };
  const reason = `The picture has a mark that may be for ${unit}.`;
  return { unit, warnings: [], problem: { unit, rule: RULE, reason, readings } };
}

/** What the words say of a unit, in the light of its mark. */
function together(view: Campaign, statement: Statement, saying: Saying): Statement {
  const { unit, order, problem, warnings, begun } = statement;
  const readings = readingsIn(saying);
  if (begun) return finished(view, { ...statement, begun }, saying);
  if (problem) return { ...statement, problem: { ...problem, readings: [...(problem.readings ?? []), ...readings] } };
  const [shown] = readings;
  if (!shown || (order && readings.some((reading) => agree(view, order, reading)))) return statement;
  const warning: OrderNote = { unit, rule: RULE, reason: disagreement(view, shown), readings };
  return { ...statement, warnings: [...warnings, warning] };
}

/** Words such as "Assault, see picture" say what kind of order it is, and leave the mark to say where. */
function finished(
  view: Campaign,
  { begun, problem, ...statement }: Statement & { begun: Order },
  saying: Saying,
): Statement {
  const { unit } = begun;
  const isNamed = begun.type !== 'hold';
  const drawn = readingsIn(saying);
  const readings = distinct(
    drawn.map((order) => copy(isNamed ? { ...begun, path: order.path } : { ...begun, ...order })),
  );
  const [order] = readings;
  const isSure = saying.order !== undefined || (saying.unsure === 'kind' && isNamed);
  if (!order || !isSure || (isNamed && !order.path)) {
    const { rule = RULE, reason = '' } = saying.problem ?? problem ?? {};
    return { ...statement, problem: { unit, rule, reason, readings: order?.path ? readings : drawn } };
  }
  const note = (reason: string): OrderNote => ({ unit, rule: RULE, reason });
  const differs = saying.order && !agree(view, order, saying.order) ? [note(disagreement(view, saying.order))] : [];
  return {
    ...statement,
    order,
    warnings: [...statement.warnings, note('Where it goes was read from a picture.'), ...differs],
  };
}

const disagreement = (view: Campaign, shown: Order) =>
  `The picture shows "${writeOrder(view, shown)}", which is not what the words say. The words are the order.`;

/** The key has no mark for most orders, so a red arrow or a circle agrees with any other that ends in its tile. */
function agree(view: Campaign, written: Order, drawn: Order): boolean {
  if (written.type === 'join') return true;
  const [said, shown] = [written, drawn].map((order) => reviewFew(view, [order]).plans[0]);
  if (!said || !shown) return written.type === drawn.type;
  const isKeyed = ['advance', 'assault', 'charge', 'maneuver', 'bombard', 'hold'].includes(said.type);
  return said.tile === shown.tile && (said.type === shown.type || !isKeyed);
}
