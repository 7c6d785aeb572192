import type { Result } from './ruleset.ts';
import { judge, type Standing } from './skirmish.ts';
import { opponentOf, scoreProspects, scoreResult, type Objective, type Prospects, type Terms } from './terms.ts';

/** What a ruleset says about its own pieces, for `reckonBy`. */
interface Measures<State, Piece> {
  terms: (state: State) => Terms;
  pieces: (state: State) => readonly Piece[];
  holder: (state: State, objective: Objective) => string | null;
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

/** Who has won and who is ahead, in a skirmish whose pieces lose their points only when they are destroyed. */
export function reckonBy<
  State extends { round: number; result: Result | null },
  Piece extends { side: string; health: number },
>({ terms, pieces, holder, points, strength }: Measures<State, Piece>): Reckoning<State> {
  function objectivesHeld(state: State, side: string): number {
    let held = 0;
    for (const objective of terms(state).objectives) if (holder(state, objective) === side) held++;
    return held;
  }

  function standingOf(state: State, side: string, timeIsUp: boolean): Standing {
    // This runs after every attack, and objectives matter only at the end.
    const standing = { side, unitsLeft: 0, objectivesHeld: timeIsUp ? objectivesHeld(state, side) : 0, pointsLost: 0 };
    for (const piece of pieces(state)) {
      if (piece.side !== side) continue;
      if (piece.health > 0) standing.unitsLeft++;
      else standing.pointsLost += points(state, piece);
    }
    return standing;
  }

  function prospectsOf(state: State, side: string): Prospects {
    let total = 0;
    for (const piece of pieces(state)) if (piece.side === side && piece.health > 0) total += strength(state, piece);
    return { strength: total, objectivesHeld: objectivesHeld(state, side) };
  }

  return {
    verdict(state, timeIsUp) {
      const { sides } = terms(state);
      return judge([standingOf(state, sides[0].id, timeIsUp), standingOf(state, sides[1].id, timeIsUp)], timeIsUp);
    },
    score(state, side) {
      if (state.result) return scoreResult(state.result, side);
      const { sides, objectives, rounds } = terms(state);
      const enemy = prospectsOf(state, opponentOf(sides, side));
      return scoreProspects(prospectsOf(state, side), enemy, objectives.length, state.round / rounds);
    },
  };
}
