import { between, boxAround, pathLength, type Box, type Point } from '../../geometry/index.ts';
import type { Mark, Scene, Token } from '../../kernel/index.ts';
import { groupBy } from '../../kernel/lists.ts';
import { boxesMeet, type Context, type Easel } from '../easel.ts';
import { along } from '../marks/line.ts';
import type { MapPainter } from '../painter.ts';
import { cardViewport, drawCard } from './card.ts';
import { isStack, stacked, standing, type Stack } from './stacks.ts';

/** A round as a few shots, each of which plays it through. */
export interface Film {
  before: Scene;
  /** With the round's trails, fire and losses as its marks. */
  after: Scene;
  /** Their crops are all of one shape. */
  shots: { title: string; crop: Box; outcome: string }[];
}

export interface Frame {
  context: Context;
  milliseconds: number;
}

const RATIO = 1.6;
const STEPS = [0.2, 0.45, 0.7, 0.9];
const VOLLEYS = [0.4, 0.75];
const [LOOK, STEP, LINGER] = [800, 130, 2200];

/** Each frame is drawn when it is asked for. */
export function* drawFilm(easel: Easel, painter: MapPainter, film: Film): Generator<Frame> {
  const { before, after } = film;
  const [start, end] = [stacked(before, { from: 1 }), stacked(after, { from: 1 })];
  const marches = marchesOf(film, start, end);
  const fire = end.marks.flatMap((mark) => (mark.kind === 'path' && mark.style === 'hit' ? mark : []));
  const arrived = marches.map((march) => marchAt(march, 1));
  // Until the fire has fallen, everyone is as whole as they set out.
  const engaged = stacked({ ...before, tokens: arrived.flatMap(({ members }) => members), marks: [] }, { from: 1 });

  for (const { title, crop, outcome } of film.shots) {
    const inView = (points: readonly Point[]) => boxesMeet(crop, boxAround(points));
    const frame = (subtitle: string, milliseconds: number, tokens: Token[], marks: Mark[] = []): Frame => {
      const scene = { ...after, title, subtitle, tokens, marks };
      return { context: drawCard(easel, painter, scene, cardViewport(crop, RATIO)), milliseconds };
    };
    if (marches.some(({ route }) => pathLength(route) > 0 && inView(route))) {
      yield frame('Movement', LOOK, start.tokens);
      for (const share of STEPS) {
        yield frame(
          'Movement',
          STEP,
          marches.map((march) => marchAt(march, share)),
        );
      }
    }
    if (fire.some(({ points }) => inView(points))) {
      yield frame('Fire', LOOK / 2, engaged.tokens);
      for (const share of [...VOLLEYS, 1]) {
        const flying = fire.map(({ points: [from = [0, 0] as const, to = from] }): Mark => {
          return { kind: 'path', style: 'hit', points: [from, between(from, to, share * 0.85)] };
        });
        yield frame('Fire', share === 1 ? LOOK : STEP, engaged.tokens, flying);
      }
    }
    yield frame(
      outcome,
      LINGER,
      end.tokens,
      end.marks.filter(({ kind }) => kind !== 'path'),
    );
  }
}

/** Units that go from one stack to another together. */
interface March {
  stack: Stack;
  route: Point[];
}

function marchesOf({ after }: Film, start: Scene, end: Scene): March[] {
  const placesIn = ({ tokens }: Scene) =>
    tokens.filter(isStack).flatMap((stack) => stack.members.map((token) => [token.id, { token, stack }] as const));
  const [starts, ends] = [new Map(placesIn(start)), new Map(placesIn(end))];
  const trails = groupBy(
    after.marks.flatMap((mark) => (mark.kind === 'path' && mark.style === 'trail' ? mark : [])),
    ({ unit }) => unit,
  );
  const goers = [...new Map([...starts, ...ends])].flatMap(([id, last]) => {
    const trail = (trails.get(id) ?? []).flatMap(({ points }) => points);
    // An enemy that comes into sight starts where it is first seen, not where it was remembered.
    const first = starts.get(id)?.token.status === 'remembered' ? undefined : starts.get(id);
    const token = first?.token ?? { ...last.token, status: trail.length > 0 ? undefined : last.token.status };
    const route = [first?.stack.at ?? trail[0] ?? last.stack.at, ...trail.slice(1, -1), last.stack.at];
    const party = `${first?.stack.id ?? ''} ${last.stack.id}`;
    return { party, token: { ...token, at: last.token.at }, stack: first?.stack ?? last.stack, route };
  });
  return [...groupBy(goers, ({ party }) => party)].flatMap(([id, party]) => {
    const members = party.map(({ token }) => token);
    const [leader] = party;
    const status = standing(members)[0]?.status ?? (standing(members).length > 0 ? undefined : 'destroyed');
    return leader ? { stack: { ...leader.stack, id, members, status }, route: leader.route } : [];
  });
}

function marchAt({ stack, route }: March, share: number): Stack {
  const length = pathLength(route);
  return { ...stack, at: length > 0 ? along(route, length * share).at : (route[0] ?? stack.at) };
}
