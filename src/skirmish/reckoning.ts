import { judge, opponentOf, scoreProspects, scoreResult } from '../kernel/index.ts';
import type { Objective, Prospects, Result, Standing, Terms } from '../kernel/index.ts';

/** What a ruleset says about its own pieces. */
interface Pieces<State, Piece> {
  terms: (state: State) => Terms;
  pieces: (state: State) => readonly Piece[];
  holder: (state: State, objective: Objective) => string | null;
}

interface Losses<State, Piece> extends Pieces<State, Piece> {
  stands: (piece: Piece) => boolean;
  pointsLost: (state: State, piece: Piece) => number;
}

interface Measures<State, Piece> extends Pieces<State, Piece> {
  /** What a piece cost, all of which is lost with it. */
  points: (state: State, piece: Piece) => number;
  /** What a living piece is worth to a bot, wounds counted. */
  strength: (state: State, piece: Piece) => number;
}

interface Reckoning<State> {
  /** How the game has ended, or null while it goes on. */
  verdict: (state: State, timeIsUp: boolean) => Result | null;
  /** How well a side stands, from -1 (lost) to 1 (won). */
  score: (state: State, side: string) => number;
}

function objectivesHeld<State, Piece>({ terms, holder }: Pieces<State, Piece>, state: State, side: string): number {
  let held = 0;
  for (const objective of terms(state).objectives) if (holder(state, objective) === side) held++;
  return held;
}

/** Who has won: the last side standing or, when time is up, by objectives and then by points lost. */
export function verdictBy<State, Piece extends { side: string }>(
  losses: Losses<State, Piece>,
): Reckoning<State>['verdict'] {
  const { terms, pieces, stands, pointsLost } = losses;

  function bothStand(state: State): boolean {
    let first: string | undefined;
    for (const piece of pieces(state)) if (stands(piece) && (first ??= piece.side) !== piece.side) return true;
    return false;
  }

  function standingOf(state: State, side: string): Standing {
    const own = pieces(state).filter((piece) => piece.side === side);
    return {
      side,
      unitsLeft: own.filter(stands).length,
      objectivesHeld: objectivesHeld(losses, state, side),
      pointsLost: Math.round(own.reduce((sum, piece) => sum + pointsLost(state, piece), 0)),
    };
  }

  return (state, timeIsUp) => {
    // This runs after every attack, and nearly always ends here.
    if (!timeIsUp && bothStand(state)) return null;
    const { sides } = terms(state);
    return judge([standingOf(state, sides[0].id), standingOf(state, sides[1].id)], timeIsUp);
  };
}

/** Who has won and who is ahead, in a skirmish whose pieces lose their points only when they are destroyed. */
export function reckonBy<
  State extends { round: number; result: Result | null },
  Piece extends { side: string; health: number },
>(measures: Measures<State, Piece>): Reckoning<State> {
  const { terms, pieces, points, strength } = measures;

  function prospectsOf(state: State, side: string): Prospects {
    let total = 0;
    for (const piece of pieces(state)) if (piece.side === side && piece.health > 0) total += strength(state, piece);
    return { strength: total, objectivesHeld: objectivesHeld(measures, state, side) };
  }

  return {
    verdict: verdictBy({
      ...measures,
      stands: ({ health }) => health > 0,
      pointsLost: (state, piece) => (piece.health > 0 ? 0 : points(state, piece)),
    }),
    score(state, side) {
      if (state.result) return scoreResult(state.result, side);
      const { sides, objectives, rounds } = terms(state);
      const enemy = prospectsOf(state, opponentOf(sides, side));
      return scoreProspects(prospectsOf(state, side), enemy, objectives.length, state.round / rounds);
    },
  };
}
